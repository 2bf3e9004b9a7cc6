// Package learn is the lessons, and the trainers for openers and perfect clears.
package learn

import (
	"blockfall/internal/ui/board"
	"blockfall/internal/ui/play"
	"blockfall/internal/ui/screen"
	"blockfall/internal/ui/widget"
	"blockfall/render"
)

// benchNeeds returns what a board asks of the window. busy says that something else is on the move.
func benchNeeds(b *board.Bench, busy bool) screen.Needs {
	n := screen.Needs{Sleep: screen.Still, Live: !b.Stopped, NoPaste: true, Sky: board.Sky{Hue: b.Hue}}
	now := b.Game.Stats().Time
	if n.Live {
		n.Sleep = play.UntilChange(*b.Game)
	}
	if busy || b.Effects.Running(now) || b.Effects.CalloutFades(now, n.Sleep) {
		n.Sleep = min(n.Sleep, screen.Ticking)
	}
	return n
}

// praiseStyle is that of "Well done", in a box over the board.
func praiseStyle(c *render.Canvas, box render.Rect) render.Style {
	return render.Style{Size: widget.TitleSize, Color: c.Theme.Text, Lettering: render.Blocks, Align: render.Centre, MaxWidth: box.W - 40}
}
