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
	return render.Rect{X: 148 + 476*float64(s), Y: 140, W: game.Width * matchCell, H: fall.VisibleRows * matchCell}
}

// Match paints a match, whether it is played or watched.
type Match struct {
	*Kit
	State *versus.Match
	Label replay.Label

	Names    [versus.Sides]string // of the sides that have one of their own
	Advice   [versus.Sides]Advice
	SinceEnd game.Millis // for which effects have gone on after the clock stopped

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
	case s == versus.First && label.Unranked == replay.ByBot:
		return w.OurBot
	case label.Spec.Opponent == mode.Friend:
		return c.Format(w.Player, int(s)+1)
	case s == versus.First:
		return w.You
	case label.Spec.Opponent == mode.Bot:
		return c.Format(w.Bot, label.Spec.Strength)
	default:
		return w.Program
	}
}

// Note takes in what happened on a side's board.
func (m *Match) Note(s versus.Side, events fall.Events) {
	m.effects[s].Note(events)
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

// Draw draws both boards, and the attacks between them.
func (m *Match) Draw(c *render.Canvas, remark string, dimmed bool) {
	first := m.State.Game(versus.First)
	status := c.Format(m.Words.Versus.Status, m.State.Round()+1, m.State.Goal(), first.Level())
	clock := words.Digits{}.RoughClock(first.Stats().Time)
	c.Digits(clock.Bytes(), render.Width/2+24, 28, render.Style{Size: 24, Color: c.Theme.Text, Bold: true, Align: render.Centre})
	c.Text(status, render.Width/2+24, 56, render.Style{Size: 13, Color: c.Theme.Quiet, Align: render.Centre, MaxWidth: 220})
	ui.Label(c, remark, render.Width/2+24, 82, render.Centre)
	for s := range versus.Sides {
		m.drawSide(c, s, dimmed || m.Decided())
		if m.Decided() {
			m.drawOutcome(c, s)
		} else if m.State.Wait() > 0 && !dimmed {
			Countdown{m.State.Wait(), versus.Countdown / 3}.Draw(c, MatchWell(s))
		}
	}
	for _, f := range m.flights {
		m.drawFlight(c, f)
	}
}

func (m *Match) drawSide(c *render.Canvas, s versus.Side, dimmed bool) {
	g, well := m.State.Game(s), MatchWell(s)
	w := &m.Words.Figures
	c.Text(m.SideName(c, m.Label, s, m.Names[s]), well.MidX(), 30, render.Style{Size: 22, Color: c.Theme.Text, Bold: true, Align: render.Centre, MaxWidth: well.W - 30})
	for i := range m.State.Goal() {
		pip := render.Rect{X: well.MidX() + 20*(float64(i)-float64(m.State.Goal())/2) + 3, Y: 52, W: 14, H: 14}
		c.Outline(pip, 2, c.Theme.Quiet)
		if i < m.State.Wins()[s] {
			c.Fill(pip, c.Theme.Gold)
		}
	}
	left, right := well.X-22, well.Right()+10
	if m.Advice[s].HoldFirst {
		c.Text(m.Words.Bot.HoldFirst, left, well.Y-16, render.Style{Size: 15, Color: c.Theme.Text, Align: render.End, MaxWidth: 112})
	}
	m.effects[s].DrawWell(c, g, well, m.WellStyle(dimmed, m.Advice[s].Piece), m.State.Now()+m.SinceEnd)
	ui.Label(c, w.Hold, left, well.Y+7, render.End)
	DrawHold(c, g, render.Rect{X: left - 76, Y: well.Y + 24, W: 76, H: 56}, 16)
	ui.Label(c, w.Next, right, well.Y+7, render.Start)
	DrawQueue(c, g, render.Rect{X: right, Y: well.Y + 24, W: 76, H: 240}, 16)
	m.effects[s].callout.draw(c, m.State.Now(), g.Level(), m.Words, render.Rect{X: left - 112, Y: well.Y + 100, W: 112})
	drawLockDelay(c, g, well)
	m.drawMeter(c, s)

	stats := g.Stats()
	ui.Figure{Label: w.PiecesPerSecond, Live: PiecesPerSecond(stats), Size: 22}.Draw(c, left, well.Bottom()-102, 110, render.End)
	ui.Figure{Label: w.AttackPerMinute, Live: AttackPerMinute(stats), Size: 22}.Draw(c, left, well.Bottom()-38, 110, render.End)
}

// meter returns the place of so many rows of waiting garbage.
func meter(s versus.Side, rows int) render.Rect {
	well := MatchWell(s)
	height := matchCell * float64(min(rows, fall.VisibleRows))
	return render.Rect{X: well.X - 14, Y: well.Bottom() - height, W: 9, H: height}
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
	c.Fill(meter(s, fall.VisibleRows), c.Theme.Panel)
	c.Outline(meter(s, waiting), 1, c.Theme.Bad)
	for row := range min(landed, fall.VisibleRows) {
		r := meter(s, row+1)
		r.H = matchCell - 1
		c.Fill(r, c.Theme.Bad)
	}
}

func (m *Match) drawFlight(c *render.Canvas, f flight) {
	share := float64(m.State.Now()-f.leftAt) / float64(flightTime)
	if share >= 1 || c.Still || m.Decided() {
		return
	}
	share *= share * (3 - 2*share)
	from, to := MatchWell(f.from), meter(f.from.Other(), m.State.Game(f.from.Other()).Incoming())
	fromY, size := from.Bottom()-matchCell*float64(f.fromRow), 20+2*float64(min(f.rows, 8))
	x := from.MidX() + (to.MidX()-from.MidX())*share
	y := fromY + (to.Y-fromY)*share - 240*share*(1-share)
	c.Fill(render.Rect{X: x - size/2, Y: y - size/2, W: size, H: size}, c.Theme.Bad)
	c.Text(c.Format("%d", f.rows), x, y, render.Style{Size: 16, Color: c.Theme.Well, Bold: true, Align: render.Centre})
}

func (m *Match) drawOutcome(c *render.Canvas, s versus.Side) {
	t, bar := &m.Words.Versus, BarOver(MatchWell(s))
	switch winner := m.State.Winner(); {
	case winner == versus.Nobody:
		ui.Bar(c, bar, t.Draw, ui.GoodTone)
	case winner == s:
		ui.Bar(c, bar, t.Winner, ui.GoodTone)
	case m.State.Forfeited():
		ui.Bar(c, bar, t.Forfeit, ui.GoodTone)
	case m.State.Phase() == game.Over:
		ui.Bar(c, bar, m.Words.Play.GameOver, ui.OverTone)
	}
}
