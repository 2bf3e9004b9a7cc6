package script

import (
	"fmt"

	"blockfall/game"
)

// Limits, all far above real use.
const (
	MaxFileBytes             = 16 << 20
	MaxRounds                = 99
	MaxTime      game.Millis = 4 * 60 * game.Minute // of all the games in a file together
	MaxSteps                 = 1_000_000            // likewise
)

// CheckSize returns an error if a file has too many bytes.
func CheckSize(bytes int64) error {
	if bytes > MaxFileBytes {
		return fmt.Errorf("%w: it is larger than %d MB", ErrTooLarge, MaxFileBytes>>20)
	}
	return nil
}

// CheckLimits returns an error if a file's games together are too long, or have too many steps.
func CheckLimits(length game.Millis, steps int) error {
	switch {
	case length > MaxTime:
		return fmt.Errorf("%w: it lasts more than %d minutes", ErrTooLarge, MaxTime/game.Minute)
	case steps > MaxSteps:
		return fmt.Errorf("%w: it has more than %d steps", ErrTooLarge, MaxSteps)
	default:
		return nil
	}
}
