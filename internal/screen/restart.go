package screen

import (
	"fmt"

	"blockfall/game"
	"blockfall/input"
	"blockfall/internal/ui"
	"blockfall/internal/words"
	"blockfall/render"
)

const (
	restartHold   game.Millis = 600
	restartPrompt             = 2 * game.Second
)

// restartKey restarts at a press, or after a short hold when that would throw
// a long game away.
type restartKey struct {
	keys  *input.Keymap
	words *words.Words

	promptLeft game.Millis
	heldFor    game.Millis
}

// wanted is told whether the keys are live, or a menu has the first claim on them.
func (r *restartKey) wanted(in *input.Frame, live, muchToLose bool) bool {
	r.promptLeft = max(r.promptLeft-in.Elapsed, 0)
	if r.keys.Shortcut(in, input.Restart) || live && r.keys.Pressed(in, input.Restart) {
		if !muchToLose {
			return true
		}
		r.promptLeft = restartPrompt
	}
	r.heldFor, _ = r.keys.Held(in, input.Restart)
	return r.prompting() && r.heldFor >= restartHold
}

func (r *restartKey) prompting() bool { return r.promptLeft > 0 }

// draw fills an area with the prompt, if it is up.
func (r *restartKey) draw(c *render.Canvas, area render.Rect) {
	if !r.prompting() {
		return
	}
	c.Fill(area, c.Theme.Panel)
	c.Text(fmt.Sprintf(r.words.Play.HoldToRestart, r.keys.ActionLabel(input.Restart)), area.MidX(), area.MidY()-2,
		render.Style{Size: 15, Color: c.Theme.Text, Align: render.Centre, MaxWidth: area.W - 12})
	ui.Meter(c, render.Rect{X: area.X, Y: area.Bottom() - 4, W: area.W, H: 4}, float64(r.heldFor)/float64(restartHold), c.Theme.Accent)
}
