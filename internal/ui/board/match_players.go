package board

import (
	"strconv"
	"strings"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/game/versus"
	"blockfall/internal/ai/rival"
	"blockfall/internal/record/mode"
	"blockfall/internal/record/replay"
	"blockfall/internal/ui/emblem"
	"blockfall/internal/ui/layout"
	"blockfall/internal/ui/widget"
	"blockfall/render"
)

// SideName says who sits on a side, unless that has a name of its own.
func (k *Kit) SideName(c *render.Canvas, label replay.Label, s versus.Side, own string) string {
	w, number := &k.Words.Versus, rival.Number(label.RivalOn(s))
	switch {
	case own != "":
		return own
	case s == versus.First && label.Spec.IsRemote() && label.Spec.Origin.Names[s] == label.Spec.Origin.Names[versus.Second]:
		return w.You
	case label.Unranked != replay.TakenOver && label.Spec.Origin.Names[s] != "":
		return label.Spec.Origin.Names[s]
	case number != 0 && rival.Of(number).Rank != "":
		return k.Join(k.RivalName(number), rival.Of(number).Rank)
	case number != 0:
		return k.RivalName(number)
	case s == versus.First && label.Unranked == replay.ByBot:
		return w.OurBot
	case label.Spec.Opponent == mode.Friend || (label.Spec.Opponent == mode.Recorded || label.Spec.IsRemote()) && s == versus.Second:
		return c.Format(w.Player, int(s)+1)
	case s == versus.First:
		return w.You
	case label.Spec.Opponent == mode.Sparring:
		return k.Variant(label.Spec).Title
	default:
		return w.Program
	}
}

// RivalName returns a rival's name.
func (k *Kit) RivalName(n rival.Number) string {
	return k.Words.Modes[mode.Versus.Name()].Variants[strconv.Itoa(int(n))].Title
}

// drawPlayer draws a side's face, its name and the rounds that it has won.
func (m *Match) drawPlayer(c *render.Canvas, panel render.Rect, s versus.Side) {
	const pip = 16
	face, room := emblem.FaceOf(m.Label, s), layout.In(panel, layout.Hair)
	portrait, inward, align := room.CutLeft(panel.H), 1.0, render.Start
	if s == versus.Second && !m.Page.Tall {
		room = layout.In(panel, layout.Hair)
		portrait, inward, align = room.CutRight(panel.H), -1, render.End
	}
	expression := emblem.Smiling
	switch {
	case m.Sayings[s].Text != "":
		expression = m.Sayings[s].Expression
	case m.Decided() && m.State.Winner() == s:
		expression = emblem.Laughing
	case m.Decided() || stackHeight(m.State.Game(s)) >= fall.VisibleRows-2*dangerRows:
		expression = emblem.Glum
	case m.State.Game(s).Incoming() >= 4:
		expression = emblem.Startled
	case m.State.Game(s.Other()).Incoming() >= 4:
		expression = emblem.Laughing
	}
	widget.Panel(c, panel)
	room.Gap = 0
	name := m.SideName(c, m.Label, s, m.Names[s])
	if short, _, long := strings.Cut(name, " · "); long && c.TextWidth(name, widget.Strong(c, widget.SmallSize)) > room.W {
		name = short
	}
	// A name matters more than a face.
	if 0.8*c.TextWidth(name, widget.Strong(c, widget.TinySize)) > room.W-layout.Tight {
		room.Rect = panel
	} else {
		face.DrawPortrait(c, portrait, expression)
	}
	room.Rect = layout.Grown(room.Rect, -layout.Hair)
	if text := m.Sayings[s].Text; text != "" {
		c.Fill(room.Rect, c.Theme.Lit)
		widget.Fitted(c, text, layout.Inset(room.Rect, layout.Hair, 0), widget.Strong(c, widget.BodySize).In(widget.InkOn(c.Theme.Lit)).Aligned(render.Centre))
		return
	}
	widget.Fitted(c, name, room.CutTop(24), widget.Strong(c, widget.BodySize).Aligned(align))
	if withheld := m.State.Handicap()[s]; withheld > 0 {
		cut := room.CutRight
		if inward < 0 {
			cut = room.CutLeft
		}
		widget.Line(c, c.Format("%d%%", 100-withheld), cut(36), widget.Quiet(c, widget.TinySize).Aligned(render.Centre))
	}
	goal := min(m.State.Goal(), mode.MostWins)
	pitch := min(pip, room.W/float64(goal))
	for i := range goal {
		x := room.MidX() - inward*(room.W/2-pitch*(float64(i)+0.5))
		l := c.Lattice(x, room.MidY(), pitch-3, game.Point{X: 1, Y: 1})
		if i < m.State.Wins()[s] {
			l.Block(game.Point{}, render.Paint{Color: c.Theme.Lit})
		} else {
			l.Outline(1, game.Point{}, c.Theme.Quiet)
		}
	}
}
