package view

import (
	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/ui"
	"blockfall/internal/words"
	"blockfall/render"
)

const (
	// CalloutTime outlasts every other effect.
	CalloutTime             = game.Second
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
		if e.Time >= o.goneAfter {
			*o = callout{levelled: true, goneAfter: e.Time + CalloutTime}
		}
	case e.Kind == fall.Locked && (e.Clear.Rows != 0 || e.Clear.Spin != fall.NoSpin):
		*o = callout{clear: e.Clear, goneAfter: e.Time + CalloutTime}
	}
}

// CalloutFades reports whether a callout is fading, or will be within some time.
func (fx *Effects) CalloutFades(now, within game.Millis) bool {
	goneAfter := fx.callout.goneAfter
	return now < goneAfter && now >= goneAfter-calloutFade-within
}

// draw writes downwards from the top of an area, against its right edge.
func (o *callout) draw(c *render.Canvas, now game.Millis, level int, w *words.Words, area render.Rect) {
	opacity := min(float64(o.goneAfter-now)/float64(calloutFade), 1)
	if opacity <= 0 {
		return
	}
	if c.Still {
		opacity = 1
	}
	line := func(text string, size float64, color render.Color) {
		s := ui.LabelStyle(render.Fade(color, opacity), render.End)
		s.Size, s.MaxWidth = size, area.W
		c.Text(text, area.Right(), area.Y+size/2, s)
		area.Y += size + 9
	}
	t := &w.Callouts
	if spin := [...]string{fall.MiniSpin: t.MiniSpin, fall.FullSpin: t.Spin}[o.clear.Spin]; spin != "" {
		line(spin, 16, render.Mix(c.Theme.Blocks[game.T], c.Theme.Text, 0.5))
	}
	if lines := min(o.clear.Rows.Count(), 4); lines > 0 {
		line([...]string{t.Single, t.Double, t.Triple, t.Four}[lines-1], 18+4*float64(lines), c.Theme.Text)
	}
	if o.clear.BackToBack > 0 {
		format := t.BackToBack
		if area.W < 160 {
			format = t.BackToBackShort
		}
		line(c.Format(format, o.clear.BackToBack), 14, c.Theme.Gold)
	}
	if o.clear.Combo > 0 {
		line(c.Format(t.Combo, o.clear.Combo), 14, c.Theme.Accent)
	}
	if o.clear.Perfect {
		line(t.Perfect, min(18, area.W/8), c.Theme.Good)
	}
	if o.levelled {
		line(c.Format(t.Level, level), 14, c.Theme.Text)
	}
}
