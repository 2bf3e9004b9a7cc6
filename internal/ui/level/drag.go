package level

import (
	"blockfall/internal/record/challenge"
	"blockfall/internal/ui/board"
	"blockfall/internal/ui/screen"
	"blockfall/internal/ui/words"
	"blockfall/render"
)

func beginDrag(*screen.Env, *challenge.Challenge) Attempt { return nil }

func dragBrief(w *words.Words, c *challenge.Challenge) Brief { return Brief{Goal: w.GoalOf(c)} }

func drawDragPicture(c *render.Canvas, level *challenge.Challenge, area render.Rect) {
	board.DrawPicture(c, &level.Start.Board, 8, area)
}
