package board

import (
	"fmt"
	"strings"

	"blockfall/game/place"
	"blockfall/internal/record/mode"
	"blockfall/internal/record/rank"
	"blockfall/internal/record/replay"
	"blockfall/internal/ui/layout"
	"blockfall/internal/ui/widget"
	"blockfall/internal/ui/words"
	"blockfall/render"
)

// PuzzleHeading is what stands beside a puzzle's board: its name and its figures.
type PuzzleHeading struct {
	Label replay.Label
	Seed  uint64
	Stats place.Stats
	Best  int // the score to beat

	ComboLeft int  // in moves, in the 8×8 puzzle
	Aimless   bool // the lines stand in place of what there is to aim for
}

// DrawPuzzleHeading draws a heading, on a panel beside the board or a strip above it.
func (k *Kit) DrawPuzzleHeading(c *render.Canvas, area render.Rect, h PuzzleHeading) {
	w, spec := k.Words, h.Label.Spec
	title := k.Title(spec)
	if spec.Daily {
		year, month, day := mode.DailyDate(h.Seed)
		title = k.Join(title, c.Format(mode.DateFormat, year, month, day))
	}
	widget.HuedPanel(c, area, k.HueColor(c))
	room := layout.In(layout.Inset(area, layout.Gap, layout.Tight), layout.Hair)
	var name, score, aim, streak render.Rect
	linesAlign := render.Start
	if area.W > 2*area.H {
		linesAlign = render.End
		aim = layout.Inset(room.CutRight(0.4*room.W), 0, layout.Hair)
		name = room.CutTop(16)
		streak, score = room.CutRight(84), room.Rect
	} else {
		name = room.CutTop(40)
		widget.LabelIn(c, w.Figures.Score, room.CutTop(layout.Pad), render.Start)
		score, aim = room.CutTop(48), room.CutTop(48)
		streak = room.Rect
	}
	widget.Beside(c, title, name, k.TitleStyle(c))
	style := widget.Blocks(c, min(1.3*score.H, 56))
	if h.Label.Unranked == "" && h.Best > 0 && h.Stats.Score > h.Best {
		style.Color = c.Theme.Gold
	}
	widget.Digits(c, words.Digits{}.Number(h.Stats.Score), score, style)
	switch {
	case h.Aimless:
		widget.Figure{Label: w.Figures.Lines, Live: words.Digits{}.Number(h.Stats.Lines), Size: widget.LargeSize}.Draw(c, aim, linesAlign)
	case h.Label.Unranked == "":
		k.drawScoreToBeat(c, aim, h.Stats.Score, h.Best, spec)
	default:
		lines := layout.Grid(aim, 0, 1, 2)
		widget.LabelIn(c, w.Puzzle.NotRanked, lines.Next(), render.Start)
		widget.Line(c, w.UnrankedWhy[string(h.Label.Unranked)], lines.Next(), widget.Quiet(c, widget.TinySize))
	}
	switch {
	case h.ComboLeft > 0:
		k.DrawCombo(c, layout.Centred(streak, streak.W, 44), h.Stats.Streak, h.ComboLeft)
	case h.Stats.Streak > 0:
		widget.Tag(c, c.Format(w.Puzzle.Streak, h.Stats.Streak), streak.X, streak.MidY(), widget.TinySize, render.Start)
	}
}

// DrawCombo names a combo, over a pip for each move that it has left. The last one is a warning.
func (k *Kit) DrawCombo(c *render.Canvas, area render.Rect, combo, movesLeft int) {
	color := c.Theme.Gold
	if movesLeft == 1 {
		color = c.Theme.Bad
	}
	room := layout.In(area, layout.Hair)
	widget.Pips(c, room.CutBottom(10), movesLeft, place.ComboMoves, color)
	widget.Fitted(c, c.Format(k.Words.Callouts.DragCombo, combo), room.Rect, widget.Strong(c, layout.Clamp(area.W/6.5, widget.TinySize, widget.LargeSize)).In(c.Theme.Gold))
}

// DailyText returns a daily puzzle's result as a few lines to pass on. They give none of its pieces away.
func (k *Kit) DailyText(seed uint64, score, lines, moves int) string {
	w := k.Words
	year, month, day := mode.DailyDate(seed)
	medal := rank.MedalFor(score, mode.Daily())
	marks := strings.Repeat("■", int(medal)) + strings.Repeat("□", int(rank.Diamond-medal))
	if medal > rank.NoMedal {
		marks += " " + w.Medals.Names[medal-rank.Bronze]
	}
	return strings.Join([]string{
		fmt.Sprintf(w.Today.Shared, fmt.Sprintf(mode.DateFormat, year, month, day)),
		fmt.Sprintf(w.Today.SharedFigures, words.Number(score), words.Number(lines), words.Number(moves)),
		marks,
	}, "\n")
}
