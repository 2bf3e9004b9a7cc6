package board

import (
	"blockfall/game"
	"blockfall/internal/record/mode"
	"blockfall/internal/record/rank"
	"blockfall/internal/ui/emblem"
	"blockfall/internal/ui/layout"
	"blockfall/internal/ui/widget"
	"blockfall/internal/ui/words"
	"blockfall/render"
)

// MedalFigure spells what a medal needs. Its times are whole seconds.
func MedalFigure(m rank.Medal, spec mode.Spec) words.Digits {
	if spec.Ranking == mode.ByTime {
		return words.Digits{}.RoughClock(game.Millis(m.Needs(spec)))
	}
	return words.Digits{}.Number(m.Needs(spec))
}

// DrawNextMedal says what the medal after a figure's needs, and shows under that how near it is.
func (k *Kit) DrawNextMedal(c *render.Canvas, area render.Rect, has rank.Medal, figure int, spec mode.Spec) {
	style, room := widget.Quiet(c, widget.SmallSize), layout.In(area, 0)
	if has == rank.Diamond {
		widget.Fitted(c, k.Words.Medals.Top, area, style)
		return
	}
	next := has + 1
	widget.Meter(c, room.CutBottom(6), next.Share(figure, spec), c.Theme.Lit)
	widget.Phrase(c, k.Words.Medals.At[next-rank.Bronze], MedalFigure(next, spec), room.Rect, style)
}

// DrawMedalBar draws a medal and its name, where the end of a game would otherwise be announced.
func (k *Kit) DrawMedalBar(c *render.Canvas, r render.Rect, m rank.Medal) {
	widget.HuedPanel(c, r, emblem.MedalColor(m))
	emblem.DrawMedal(c, m, r.MidX(), r.Y+48, 6)
	style := render.Style{Size: widget.TitleSize, Color: c.Theme.Text, Lettering: render.Blocks, Align: render.Centre, MaxWidth: r.W - 40}
	c.Text(k.Words.Medals.Names[m-rank.Bronze], r.MidX(), r.Bottom()-28, style)
}
