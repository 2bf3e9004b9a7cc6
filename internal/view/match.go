package view

import (
	"slices"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/mode"
	"blockfall/internal/replay"
	"blockfall/internal/ui"
	"blockfall/internal/versus"
	"blockfall/internal/words"
	"blockfall/render"
)

const (
	matchCell = 24
	// flightTime ends just before the garbage can rise.
	flightTime game.Millis = 420
)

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

// flight is an attack on its way across the screen.
type flight struct {
	from    versus.Side
	rows    int
	fromRow int
	leftAt  game.Millis
}

// SideName says who sits on a side, unless that has a name of its own.
func (k *Kit) SideName(c *render.Canvas, label replay.Label, s versus.Side, own string) string {
	w := &k.Words.Versus
	switch {
	case own != "":
		return own
	case s == versus.First && label.Spec.IsFar() && label.Spec.Origin.Names[s] == label.Spec.Origin.Names[versus.Second]:
		return w.You
	case label.Unranked != replay.TakenOver && label.Spec.Origin.Names[s] != "":
		return label.Spec.Origin.Names[s]
	case s == versus.First && label.Unranked == replay.ByBot:
		return w.OurBot
	case label.Spec.Opponent == mode.Friend || (label.Spec.Opponent == mode.Recorded || label.Spec.IsFar()) && s == versus.Second:
		return c.Format(w.Player, int(s)+1)
	case s == versus.First:
		return w.You
	case label.Spec.Opponent == mode.Bot:
		return k.BotName(c, label.Spec.Strength)
	default:
		return w.Program
	}
}

// BotName returns a bot's name with its strength.
func (k *Kit) BotName(c *render.Canvas, strength int) string {
	return k.Join(k.Words.Versus.Names[strength-1], c.Format(k.Words.Versus.Bot, strength))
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
	sky.Glow = m.effects[versus.First].SkyGlow(m.State.Now() + m.SinceEnd)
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
	ui.Label(c, remark, middle, 122, render.Centre)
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
	quiet := render.Style{Size: ui.TinySize, Color: c.Theme.Quiet, Align: render.Centre, MaxWidth: 236}
	c.Text(c.Format(m.Words.Versus.Status, m.State.Round()+1+m.RoundsLeftOut, m.State.Goal(), first.Level()), middle, 86, quiet)
	clock := words.Digits{}.RoughClock(first.Stats().Time)
	c.Digits(clock.Bytes(), middle, 104, quiet)
}

// drawPlayer draws a side's face, its name and the rounds that it has won, over the outer edge of its well.
func (m *Match) drawPlayer(c *render.Canvas, s versus.Side) {
	well, face := m.well(s), FaceOf(m.Label, s)
	x, inward, align := well.X+23, 1.0, render.Start
	if s == versus.Second {
		x, inward, align = well.Right()-23, -1, render.End
	}
	expression := Smiling
	switch {
	case m.Decided() && m.State.Winner() == s:
		expression = Laughing
	case m.Decided() || stackHeight(m.State.Game(s)) >= fall.VisibleRows-2*dangerRows:
		expression = Glum
	}
	if !c.Theme.Flat {
		c.Fill(render.Rect{X: x - 29, Y: 15, W: 58, H: 58}, render.Mix(c.Theme.Well, c.Theme.Blocks[face.Hue()], 0.24))
	}
	face.Draw(c, x, 44, 6, expression)
	x += 43 * inward
	c.Text(m.SideName(c, m.Label, s, m.Names[s]), x, 30, render.Style{Size: ui.LargeSize, Color: c.Theme.Text, Bold: true, Align: align, MaxWidth: 210})
	for i := range min(m.State.Goal(), mode.MostWins) {
		l := c.Lattice(x+inward*(9+21*float64(i)), 61, 18, game.Point{X: 1, Y: 1})
		if i < m.State.Wins()[s] {
			l.Block(game.Point{}, render.Paint{Color: c.Theme.Lit})
		} else {
			l.Outline(1, game.Point{}, c.Theme.Quiet)
		}
	}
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
		m.effects[s].callout.drawPerfect(c, m.State.Now(), m.Words, well)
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
		ui.Glow(c, hold, c.Theme.Lit)
		ui.Paragraph(c, m.Words.Bot.HoldFirst, hold.X, hold.Bottom()+24, render.Style{Size: ui.SmallSize, Color: c.Theme.Text, MaxWidth: hold.W})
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
			ui.Label(c, label, render.Width/2-2, y, render.Centre)
		}
		c.Digits(figure.Bytes(), at.x(), y, render.Style{Size: ui.BodySize, Color: c.Theme.Text, Bold: true, Align: at.align, MaxWidth: 52})
	}
	row(w.PiecesPerSecond, PiecesPerSecond(stats), well.Bottom()-40)
	row(w.AttackPerMinute, AttackPerMinute(stats), well.Bottom()-10)
}

func cellOf(well render.Rect) float64 { return well.W / game.Width }

// meter returns the place of so many rows of waiting garbage.
func (m *Match) meter(s versus.Side, rows int) render.Rect {
	well := m.well(s)
	height := cellOf(well) * float64(min(rows, fall.VisibleRows))
	return render.Rect{X: well.X - 17, Y: well.Bottom() - height, W: 9, H: height}
}

// drawMeter shows the garbage that waits, in outline while it is still in flight.
func (m *Match) drawMeter(c *render.Canvas, s versus.Side) {
	waiting := m.State.Game(s).Incoming()
	landed := waiting
	for _, f := range m.flights {
		if f.from != s && m.State.Now()-f.leftAt < flightTime {
			landed -= f.rows
		}
	}
	c.Outline(m.meter(s, waiting), 1, c.Theme.Bad)
	for row := range min(landed, fall.VisibleRows) {
		r := m.meter(s, row+1)
		r.H = cellOf(m.well(s)) - 1
		c.Fill(r, c.Theme.Bad)
	}
}

func (m *Match) drawFlight(c *render.Canvas, f flight) {
	share := float64(m.State.Now()-f.leftAt) / float64(flightTime)
	if share >= 1 || c.Still || m.Decided() {
		return
	}
	share *= share * (3 - 2*share)
	from, to := m.well(f.from), m.meter(f.from.Other(), m.State.Game(f.from.Other()).Incoming())
	fromY, size := from.Bottom()-cellOf(from)*float64(f.fromRow), 20+2*float64(min(f.rows, 8))
	x := from.MidX() + (to.MidX()-from.MidX())*share
	y := fromY + (to.Y-fromY)*share - 240*share*(1-share)
	c.Fill(render.Rect{X: x - size/2, Y: y - size/2, W: size, H: size}, c.Theme.Bad)
	c.Text(c.Format("%d", f.rows), x, y, render.Style{Size: ui.BodySize, Color: c.Theme.Well, Bold: true, Align: render.Centre})
}
