package screen

import (
	"fmt"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/ui"
	"blockfall/internal/words"
	"blockfall/render"
)

const (
	calloutTime             = game.Second
	calloutFade game.Millis = 250
)

// callout names the latest clear or spin, beside the board. It ages in game
// time, so a pause holds it.
type callout struct {
	clear     fall.Clear
	levelled  bool
	goneAfter game.Millis
}

func (o *callout) note(e fall.Event) {
	switch {
	case e.Kind == fall.LevelledUp:
		o.levelled = true
	case e.Kind == fall.Locked && (e.Clear.Rows != 0 || e.Clear.Spin != fall.NoSpin):
		*o = callout{clear: e.Clear, goneAfter: e.Time + calloutTime}
	}
}

func (o *callout) fading(now game.Millis) bool {
	return now < o.goneAfter && now >= o.goneAfter-calloutFade-longestDoze
}

// draw writes downwards from y, with its lines ending at x.
func (o *callout) draw(c *render.Canvas, g *fall.Game, w *words.Words, x, y float64) {
	opacity := min(float64(o.goneAfter-g.Stats().Time)/float64(calloutFade), 1)
	if opacity <= 0 {
		return
	}
	line := func(text string, size float64, color render.Color) {
		s := ui.LabelStyle(render.Fade(color, opacity), render.End)
		s.Size = size
		c.Text(text, x, y+size/2, s)
		y += size + 9
	}
	t := &w.Callouts
	if spin := [...]string{fall.MiniSpin: t.MiniSpin, fall.FullSpin: t.Spin}[o.clear.Spin]; spin != "" {
		line(spin, 16, render.Mix(c.Theme.Blocks[game.T], c.Theme.Text, 0.5))
	}
	if lines := min(o.clear.Rows.Count(), 4); lines > 0 {
		line([...]string{t.Single, t.Double, t.Triple, t.Four}[lines-1], 18+4*float64(lines), c.Theme.Text)
	}
	if o.clear.BackToBack > 0 {
		line(fmt.Sprintf(t.BackToBack, o.clear.BackToBack), 14, c.Theme.Gold)
	}
	if o.clear.Combo > 0 {
		line(fmt.Sprintf(t.Combo, o.clear.Combo), 14, c.Theme.Accent)
	}
	if o.clear.Perfect {
		line(t.Perfect, 18, c.Theme.Good)
	}
	if o.levelled {
		line(fmt.Sprintf(t.Level, g.Level()), 14, c.Theme.Text)
	}
}
