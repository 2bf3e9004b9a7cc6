package board

import (
	"slices"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/game/versus"
	"blockfall/internal/record/replay"
	"blockfall/internal/ui/widget"
	"blockfall/internal/ui/words"
	"blockfall/render"
)

const matchCell = 24

// MatchWell returns the area of a side's well.
func MatchWell(s versus.Side) render.Rect {
	return render.Rect{X: 106 + 508*float64(s), Y: 144, W: game.Width * matchCell, H: fall.VisibleRows * matchCell}
}

// well returns the area of a side's well. With a third row above it, its cells are smaller, so that its frame is no higher.
func (m *Match) well(s versus.Side) render.Rect {
	well := MatchWell(s)
	if !m.State.Game(s).Rules().Headroom {
		return well
	}
	const width, height = game.Width * (matchCell - 1), fall.VisibleRows * (matchCell - 1)
	return render.Rect{X: well.MidX() - width/2, Y: well.Bottom() - height, W: width, H: height}
}

// Match paints a match, whether it is played or watched.
type Match struct {
	*Kit
	State *versus.Match
	Label replay.Label

	Names    [versus.Sides]string // of the sides that have one of their own
	Advice   [versus.Sides]Advice
	Local    versus.Side // whom "You win" is for; Nobody if no one person is
	SinceEnd game.Millis // for which effects have gone on after the clock stopped

	RoundsLeftOut int // of an import, before this one

	effects [versus.Sides]Effects
	flights []flight
}

// Note takes in what happened on a side's board.
func (m *Match) Note(s versus.Side, events fall.Events) {
	m.effects[s].Note(events, m.State.Game(s))
	for _, e := range events {
		m.flights = slices.DeleteFunc(m.flights, func(f flight) bool { return e.Time-f.leftAt > flightTime })
		if e.Kind == fall.Locked && e.Clear.Sent > 0 {
			m.flights = append(m.flights, flight{from: s, rows: e.Clear.Sent, fromRow: e.Piece.At.Y + 1, leftAt: e.Time})
		}
	}
}

// Forget drops every effect, as after a seek.
func (m *Match) Forget() {
	m.effects = [versus.Sides]Effects{}
	m.flights = m.flights[:0]
}

// Decided reports whether the boards show a round that is over.
func (m *Match) Decided() bool {
	return m.State.Phase() == game.Over || m.State.Wait() > versus.Countdown
}

// sinceDecided returns for how long the boards have shown a round that is over.
func (m *Match) sinceDecided() game.Millis {
	if m.State.Phase() == game.Over {
		return m.SinceEnd
	}
	return versus.Aftermath + versus.Countdown - m.State.Wait()
}

// SkyNow returns the match's sky.
func (m *Match) SkyNow() Sky {
	sky := SkyOf(m.Label.Spec.Mode)
	sky.Glow = m.effects[versus.First].skyGlow(m.State.Now() + m.SinceEnd)
	return sky
}

// Draw draws both boards, and the attacks between them. While paused or decided, the middle is left free.
func (m *Match) Draw(c *render.Canvas, remark string, paused bool) {
	const middle = render.Width / 2
	wins := m.State.Wins()
	c.Text(c.Format("%d–%d", wins[versus.First], wins[versus.Second]), middle, 46,
		render.Style{Size: 56, Color: c.Theme.Text, Lettering: render.Blocks, Align: render.Centre})
	if m.State.Phase() != game.Over {
		m.drawStatus(c)
	}
	widget.Label(c, remark, middle, 122, render.Centre)
	for s := range versus.Sides {
		m.drawPlayer(c, s)
		if m.Decided() && !paused {
			m.drawOutcome(c, s)
		} else {
			m.drawSide(c, s, paused)
		}
	}
	for _, f := range m.flights {
		m.drawFlight(c, f)
	}
}

// drawStatus draws the round and its clock, under the score.
func (m *Match) drawStatus(c *render.Canvas) {
	const middle = render.Width / 2
	first := m.State.Game(versus.First)
	quiet := render.Style{Size: widget.TinySize, Color: c.Theme.Quiet, Align: render.Centre, MaxWidth: 236}
	c.Text(c.Format(m.Words.Versus.Status, m.State.Round()+1+m.RoundsLeftOut, m.State.Goal(), first.Level()), middle, 86, quiet)
	clock := words.Digits{}.RoughClock(first.Stats().Time)
	c.Digits(clock.Bytes(), middle, 104, quiet)
}

func (m *Match) drawSide(c *render.Canvas, s versus.Side, paused bool) {
	g, well := m.State.Game(s), m.well(s)
	face := FaceOf(m.Label, s)
	style := m.WellStyle(paused, m.Advice[s].Piece)
	style.Rim, style.Headroom = c.Theme.Blocks[face.Hue()], Headroom(g.Rules())
	if c.Theme.Flat {
		style.Rim = c.Theme.Line
	}
	if !paused {
		m.drawBeside(c, s, style.Rim)
	}
	m.drawMeter(c, s)
	m.effects[s].DrawWell(c, g, well, style, m.State.Now()+m.SinceEnd)
	drawLockDelay(c, g, well)
	if !paused {
		m.effects[s].callout.drawPerfect(c, m.State.Now()+m.SinceEnd, m.Words, well)
	}
	if m.State.Wait() > 0 && !paused {
		Countdown{m.State.Wait(), versus.Countdown / 3}.Draw(c, well)
	}
}

// drawBeside draws a side's pieces beside its well, and its callouts and figures in the middle.
func (m *Match) drawBeside(c *render.Canvas, s versus.Side, hue render.Color) {
	g, well, w := m.State.Game(s), m.well(s), &m.Words.Figures
	hold := render.Rect{X: well.X - 98, Y: well.Y - 6, W: 76, H: 84}
	if g.Rules().Hold {
		DrawHold(c, g, titledPanel(c, hold, w.Hold, hue), 15)
	}
	if previews := g.Rules().Previews; previews > 0 {
		next := render.Rect{X: well.Right() + 18, Y: hold.Y, W: 76, H: 45 + 41*float64(min(previews, 5))}
		DrawQueue(c, g, titledPanel(c, next, w.Next, hue), 15)
	}
	if m.Advice[s].HoldFirst {
		widget.Glow(c, hold, c.Theme.Lit)
		widget.Paragraph(c, m.Words.Bot.HoldFirst, hold.X, hold.Bottom()+24, render.Style{Size: widget.SmallSize, Color: c.Theme.Text, MaxWidth: hold.W})
	}
	at := calloutPlace{render.Rect{X: well.Right() + 18, Y: 404, W: 112}, render.Start}
	if s == versus.Second {
		at = calloutPlace{render.Rect{X: well.X - 22 - 112, Y: 404, W: 112}, render.End}
	}
	m.effects[s].drawCallouts(c, g, m.State.Now()+m.SinceEnd, m.Words, at)
	stats := g.Stats()
	// The two sides' figures stand either side of one label.
	row := func(label string, figure words.Digits, y float64) {
		if s == versus.First {
			widget.Label(c, label, render.Width/2-2, y, render.Centre)
		}
		c.Digits(figure.Bytes(), at.x(), y, render.Style{Size: widget.BodySize, Color: c.Theme.Text, Bold: true, Align: at.align, MaxWidth: 52})
	}
	row(w.PiecesPerSecond, PiecesPerSecond(stats), well.Bottom()-40)
	row(w.AttackPerMinute, AttackPerMinute(stats), well.Bottom()-10)
}
