package fall

import (
	"fmt"
	"slices"

	"blockfall/game"
)

// Limits that no real game comes near.
const (
	maxPreviews = 6
	maxDelay    = 5 * game.Second
	maxLevel    = 99
	maxLines    = 100_000
	maxGoalTime = 24 * 60 * game.Minute
)

// limit is a named figure and its range.
type limit struct {
	name               string
	value, least, most int
}

func check(limits ...limit) error {
	for _, l := range limits {
		if l.value < l.least || l.value > l.most {
			return fmt.Errorf("%s is %d, but must be from %d to %d", l.name, l.value, l.least, l.most)
		}
	}
	return nil
}

// Check reports the first figure that is out of range. New needs a setup that
// passes, so call it on any that comes from outside.
func (s *Setup) Check() error {
	r := &s.Rules
	if err := s.Handling.check(); err != nil {
		return err
	}
	return check(
		limit{"previews", r.Previews, 1, maxPreviews},
		limit{"kicks", int(r.Kicks), 0, int(SRSPlus)},
		limit{"gravity", int(r.Gravity), 0, int(ModernGravity)},
		limit{"locking", int(r.Locking), 0, int(LockNever)},
		limit{"scoring", int(r.Scoring), 0, int(ModernScoring)},
		limit{"the entry delay", int(r.EntryDelay), 0, int(maxDelay)},
		limit{"the clear delay", int(r.ClearDelay), 0, int(maxDelay)},
		limit{"the start level", r.StartLevel, 0, maxLevel},
		limit{"lines a level", r.LinesPerLevel, 0, maxLines},
		limit{"the first rise in level", int(r.LevelAfter), 0, int(maxGoalTime)},
		limit{"the time a level", int(r.LevelEvery), 0, int(maxGoalTime)},
		limit{"the goal in lines", s.Goal.Lines, 0, maxLines},
		limit{"the goal in garbage rows", s.Goal.Dig, 0, maxLines},
		limit{"the goal in ms", int(s.Goal.Time), 0, int(maxGoalTime)},
		limit{"the held piece", int(s.Held), 0, int(game.L)},
		limit{"a queued piece", int(slices.Max(s.Queue[:])), 0, int(game.L)})
}

func (h Handling) check() error {
	softDrop := limit{name: "soft drop", value: h.SoftDrop, least: MinSoftDrop, most: MaxSoftDrop}
	if h.SoftDrop == InstantDrop {
		softDrop = limit{}
	}
	return check(softDrop,
		limit{"DAS", int(h.DAS), 0, int(MaxDAS)},
		limit{"ARR", int(h.ARR), 0, int(MaxARR)},
		limit{"the drop guard", int(h.DropGuard), 0, int(MaxDropGuard)})
}

// Check reports the first figure that is out of range.
func (c *Command) Check() error {
	switch c.Op {
	case OpHandling:
		return c.Handling.check()
	case OpReceive:
		return check(limit{name: "an attack", value: c.Amount, least: 0, most: game.Height})
	case OpPaint:
		return check(
			limit{"x", c.Cell.X, 0, game.Width - 1},
			limit{"y", c.Cell.Y, 0, game.Height - 1},
			limit{"a cell", int(c.Kind), 0, int(game.Garbage)})
	case OpDeal:
		for _, kind := range c.Pieces {
			if err := check(limit{name: "a dealt piece", value: int(kind), least: int(game.I), most: int(game.L)}); err != nil {
				return err
			}
		}
		return check(
			limit{"the held piece", int(c.Kind), 0, int(game.L)},
			limit{"the queue's length", len(c.Pieces), 0, MaxQueue})
	default:
		return check(
			limit{"a button", int(c.Button), 0, int(ButtonCount) - 1},
			limit{"an amount", c.Amount, 0, int(MaxDAS)})
	}
}
