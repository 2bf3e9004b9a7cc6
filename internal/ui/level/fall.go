package level

import (
	"blockfall/internal/record/challenge"
	"blockfall/internal/ui/board"
	"blockfall/internal/ui/screen"
	"blockfall/internal/ui/words"
	"blockfall/render"
)

func beginFall(*screen.Env, *challenge.Challenge) Attempt { return nil }

func fallBrief(w *words.Words, c *challenge.Challenge) Brief { return Brief{Goal: w.GoalOf(c)} }

func drawFallPicture(c *render.Canvas, level *challenge.Challenge, area render.Rect) {
	board.DrawPicture(c, &level.Start.Board, 8, area)
}
