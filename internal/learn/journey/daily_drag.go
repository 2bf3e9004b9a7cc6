package journey

import (
	"blockfall/internal/learn/lesson"
	"blockfall/internal/record/challenge"
)

// dealDragging deals a day's game on the drag road.
func dealDragging(Date) *challenge.Challenge { return new(*lesson.Lessons()[2].Boards[0]) }
