package play

import (
	"fmt"

	"blockfall/game"
	"blockfall/input"
	"blockfall/internal/ui/widget"
	"blockfall/internal/ui/words"
	"blockfall/render"
)

const (
	restartHold   game.Millis = 600
	restartPrompt             = 2 * game.Second
)

// restartKey asks for the key to be held, when a press would throw a long game away.
type restartKey struct {
	promptLeft game.Millis
	heldFor    game.Millis
}

func (r *restartKey) prompt() { r.promptLeft = restartPrompt }

func (r *restartKey) prompting() bool { return r.promptLeft > 0 }

// update reports whether the key has been held for long enough.
func (r *restartKey) update(in *input.Frame, keys *input.Keymap) bool {
	r.promptLeft = max(r.promptLeft-in.Elapsed, 0)
	r.heldFor, _ = keys.Held(in, input.Restart)
	return r.prompting() && r.heldFor >= restartHold
}

// draw fills an area with the prompt, if it is up.
func (r *restartKey) draw(c *render.Canvas, area render.Rect, keys *input.Keymap, w *words.Words) {
	if !r.prompting() {
		return
	}
	widget.Panel(c, area)
	c.Text(fmt.Sprintf(w.Play.HoldToRestart, keys.ActionLabel(input.Restart)), area.MidX(), area.MidY()-2,
		render.Style{Size: widget.SmallSize, Color: c.Theme.Text, Align: render.Centre, MaxWidth: area.W - 12})
	widget.Meter(c, render.Rect{X: area.X, Y: area.Bottom() - 4, W: area.W, H: 4}, float64(r.heldFor)/float64(restartHold), c.Theme.Accent)
}
