package board

import (
	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/game/versus"
	"blockfall/internal/record/mode"
	"blockfall/internal/record/replay"
	"blockfall/internal/ui/widget"
	"blockfall/render"
)

// SideName says who sits on a side, unless that has a name of its own.
func (k *Kit) SideName(c *render.Canvas, label replay.Label, s versus.Side, own string) string {
	w := &k.Words.Versus
	switch {
	case own != "":
		return own
	case s == versus.First && label.Spec.IsRemote() && label.Spec.Origin.Names[s] == label.Spec.Origin.Names[versus.Second]:
		return w.You
	case label.Unranked != replay.TakenOver && label.Spec.Origin.Names[s] != "":
		return label.Spec.Origin.Names[s]
	case s == versus.First && label.Unranked == replay.ByBot:
		return w.OurBot
	case label.Spec.Opponent == mode.Friend || (label.Spec.Opponent == mode.Recorded || label.Spec.IsRemote()) && s == versus.Second:
		return c.Format(w.Player, int(s)+1)
	case s == versus.First:
		return w.You
	case label.Spec.Opponent == mode.Bot:
		return k.Join(k.BotName(label.Spec.Strength), c.Format(w.Bot, label.Spec.Strength))
	default:
		return w.Program
	}
}

// BotName returns the name of the bot of a strength.
func (k *Kit) BotName(strength int) string { return k.Words.Versus.Names[strength-1] }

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
	c.Text(m.SideName(c, m.Label, s, m.Names[s]), x, 30, render.Style{Size: widget.LargeSize, Color: c.Theme.Text, Bold: true, Align: align, MaxWidth: 210})
	for i := range min(m.State.Goal(), mode.MostWins) {
		l := c.Lattice(x+inward*(9+21*float64(i)), 61, 18, game.Point{X: 1, Y: 1})
		if i < m.State.Wins()[s] {
			l.Block(game.Point{}, render.Paint{Color: c.Theme.Lit})
		} else {
			l.Outline(1, game.Point{}, c.Theme.Quiet)
		}
	}
}
