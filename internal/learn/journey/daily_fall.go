package journey

import (
	"blockfall/internal/learn/lesson"
	"blockfall/internal/record/challenge"
)

// dealFalling deals a day's game on the falling road.
func dealFalling(Date) *challenge.Challenge { return new(*lesson.Lessons()[2].Boards[0]) }
