package board

import (
	"cmp"
	"slices"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/game/versus"
	"blockfall/internal/record/replay"
	"blockfall/internal/ui/emblem"
	"blockfall/internal/ui/layout"
	"blockfall/internal/ui/scenery"
	"blockfall/internal/ui/widget"
	"blockfall/internal/ui/words"
	"blockfall/render"
)

// Match paints a match, whether it is played or watched.
type Match struct {
	*Kit
	State *versus.Match
	Label replay.Label

	Names    [versus.Sides]string // of the sides that have one of their own
	Advice   [versus.Sides]Advice
	Sayings  [versus.Sides]Saying
	Local    versus.Side // whom "You win" is for; Nobody if no one person is
	SinceEnd game.Millis // for which effects have gone on after the clock stopped

	RoundsLeftOut int // of an import, before this one

	effects [versus.Sides]Effects
	flights []flight
}

// Saying is what a side says in place of its name, if anything, and the face that it makes.
type Saying struct {
	Text string
	emblem.Expression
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

// Recall is Effects.Recall for a side.
func (m *Match) Recall(s versus.Side, before func(lock game.Millis) *fall.Game) {
	m.effects[s].Recall(m.State.Now()+m.SinceEnd, before)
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

// Scene returns the match's place, which answers the play of the player's side.
func (m *Match) Scene() scenery.Scene {
	side := m.Local
	if side == versus.Nobody {
		side = versus.First
	}
	return scenery.Scene{Place: m.Label.Spec.Mode.Look().Place, Tally: scenery.TallyOf(m.State.Game(side))}
}

// Draw draws both boards, and the attacks between them. While paused or decided, the middle is left free.
func (m *Match) Draw(c *render.Canvas, at *MatchPlaces, remark string, paused bool) {
	m.drawStand(c, at.stand, remark)
	for s := range versus.Sides {
		m.drawPlayer(c, at.players[s], s)
		if m.Decided() && !paused {
			m.drawOutcome(c, at.Fields[s].Well, s)
		} else {
			m.drawSide(c, at, s, paused)
		}
	}
	if !m.Decided() && !paused {
		m.drawComparison(c, at.compare)
	}
	for _, f := range m.flights {
		m.drawFlight(c, at, f)
	}
}

// drawStand draws the score, and beside or under it the round, its clock and a remark.
func (m *Match) drawStand(c *render.Canvas, panel render.Rect, remark string) {
	wins, first := m.State.Wins(), m.State.Game(versus.First)
	widget.Panel(c, panel)
	room := layout.In(layout.Inset(panel, layout.Tight, layout.Hair), layout.Hair)
	score := room.Rect
	switch {
	case m.State.Phase() == game.Over && remark == "":
	case panel.H > playerHeight:
		score = room.CutTop(40)
	default:
		score = room.CutLeft(76)
	}
	widget.Line(c, c.Format("%d–%d", wins[versus.First], wins[versus.Second]), score, widget.Blocks(c, 36).Aligned(render.Centre))
	quiet, lines := widget.Quiet(c, widget.TinySize).Aligned(render.Centre), layout.Grid(room.Rect, 0, 1, 2)
	if m.State.Phase() == game.Over {
		widget.Centred(c, remark, room.Rect, quiet)
		return
	}
	widget.Line(c, c.Format(m.Words.Versus.Status, m.State.Round()+1+m.RoundsLeftOut, m.State.Goal()), lines.Next(), quiet)
	under := layout.In(lines.Next(), layout.Hair)
	widget.Digits(c, words.Digits{}.RoughClock(first.Stats().Time), under.CutLeft(36), quiet.Aligned(render.Start))
	widget.Line(c, cmp.Or(remark, c.Format(m.Words.Versus.Level, first.Level())), under.Rect, quiet.Aligned(render.End))
}

func (m *Match) drawSide(c *render.Canvas, at *MatchPlaces, s versus.Side, paused bool) {
	g, f, now := m.State.Game(s), at.Fields[s], m.State.Now()+m.SinceEnd
	face := emblem.FaceOf(m.Label, s)
	style := m.WellStyle(paused, m.Advice[s].Piece)
	style.Rim, style.Headroom = c.Theme.Blocks[face.Hue()], Headroom(g.Rules())
	if c.Theme.Flat {
		style.Rim = c.Theme.Line
	}
	if !paused {
		f.DrawHold(c, g, m.Words, style.Rim, m.Advice[s].HoldFirst)
		f.DrawNext(c, g, m.Words, style.Rim)
		beside := layout.In(at.callouts[s], layout.Tight)
		if m.Advice[s].HoldFirst {
			m.drawHoldFirst(c, &beside)
		}
		m.effects[s].drawCallouts(c, g, now, m.Words, beside.Rect)
	}
	m.drawMeter(c, f.Well, s)
	m.effects[s].DrawWell(c, g, f.Well, style, now)
	drawLockDelay(c, g, f.Well)
	if !paused {
		m.effects[s].callout.drawPerfect(c, now, m.Words, f.Well)
	}
	if m.State.Wait() > 0 && !paused {
		Countdown{m.State.Wait(), versus.Countdown / 3}.Draw(c, f.Well)
	}
}

// drawComparison draws both sides' speed and attack, each pair under one label.
func (m *Match) drawComparison(c *render.Canvas, panel render.Rect) {
	w := &m.Words.Figures
	widget.Panel(c, panel)
	lines := layout.Grid(layout.Inset(panel, layout.Gap, layout.Tight), 0, 1, 4)
	compare := func(label string, figure func(fall.Stats) words.Digits) {
		widget.LabelIn(c, label, lines.Next(), render.Centre)
		halves := layout.Row(lines.Next(), layout.Hair, int(versus.Sides))
		for s := range versus.Sides {
			widget.Digits(c, figure(m.State.Game(s).Stats()), halves.Next(), widget.Strong(c, widget.BodySize).Aligned(render.Centre))
		}
	}
	compare(w.PiecesPerSecond, PiecesPerSecond)
	compare(w.AttackPerMinute, AttackPerMinute)
}
