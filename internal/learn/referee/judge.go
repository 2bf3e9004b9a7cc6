package referee

import (
	"context"

	"blockfall/internal/record/replay"
)

// Judge returns how the try that a replay holds came out.
func Judge(t *replay.Timeline) Try {
	if t.Try.IsDrag() {
		return judgeDrag(t)
	}
	try := Begin(t.Try.Challenge)
	for turn := range t.Turns() {
		try = try.Place(new(turn.Game.Board()), turn.Lock, turn.Stats)
	}
	if try.IsLevel() {
		end := t.Falling(t.Time)
		try = try.Watch(end.Game.Stats(), end.Game.ToppedOut())
	}
	if try.Ungraded {
		return try.Grade(context.Background())
	}
	return try
}

func judgeDrag(t *replay.Timeline) Try {
	end, _ := t.Puzzle(t.Time)
	return Try{Challenge: t.Try.Challenge, Won: end.Stars() > 0, dragStars: end.Stars()}
}
