package fall

import (
	"cmp"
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
	maxBackfire = 400
	maxEarned   = 10_000_000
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
	if err := r.Garbage.check(); err != nil {
		return err
	}
	if err := cmp.Or(r.Foes[0].check(), r.Foes[1].check()); err != nil {
		return err
	}
	return check(
		limit{"previews", r.Previews, 0, maxPreviews},
		limit{"kicks", int(r.Kicks), 0, int(SRSPlus)},
		limit{"gravity", int(r.Gravity), 0, int(ModernGravity)},
		limit{"locking", int(r.Locking), 0, int(LockNever)},
		limit{"scoring", int(r.Scoring), 0, int(ModernScoring)},
		limit{"spins", int(r.Spins), 0, int(AllSpins)},
		limit{"the attack table", int(r.Attack), 0, int(LeagueAttack)},
		limit{"the start of the attack's growth", int(r.GrowAfter), 0, int(maxGoalTime)},
		limit{"the start of gravity's growth", int(r.SpeedUpAfter), 0, int(maxGoalTime)},
		limit{"the lock delay", int(r.LockDelay), 0, int(maxDelay)},
		limit{"the shrinking of delays", r.Shrink, 0, 100},
		limit{"the goal in attack", s.Goal.Attack, 0, maxLines},
		limit{"the goal in garbage dug", s.Goal.Dug, 0, maxLines},
		limit{"the entry delay", int(r.EntryDelay), 0, int(maxDelay)},
		limit{"the clear delay", int(r.ClearDelay), 0, int(maxDelay)},
		limit{"the start level", r.StartLevel, 0, maxLevel},
		limit{"lines a level", r.LinesPerLevel, 0, maxLines},
		limit{"the first rise in level", int(r.LevelAfter), 0, int(maxGoalTime)},
		limit{"the time a level", int(r.LevelEvery), 0, int(maxGoalTime)},
		limit{"the goal in lines", s.Goal.Lines, 0, maxLines},
		limit{"the goal in garbage rows", s.Goal.Dig, 0, maxLines},
		limit{"the goal in ms", int(s.Goal.Time), 0, int(maxGoalTime)},
		limit{"the combo", s.Chains.Clears, 0, maxEarned},
		limit{"back-to-back", s.Chains.HardClears, 0, maxEarned},
		limit{"the rows that wait", s.Waiting, 0, maxLines},
		limit{"the held piece", int(s.Held), 0, int(game.L)},
		limit{"a queued piece", int(slices.Max(s.Queue[:])), 0, int(game.L)})
}

func (g *Garbage) check() error {
	return check(
		limit{"the garbage delay", int(g.Delay), 0, int(maxDelay)},
		limit{"the garbage cap", g.Cap, 0, game.Height},
		limit{"the garbage's mess", g.Mess, 0, 100},
		limit{"the rows to dig", g.Dig, 0, maxLines},
		limit{"the time between waves", int(g.Every), 0, int(maxGoalTime)},
		limit{"the rows in a wave", g.Rows, 0, game.Height},
		limit{"the quickening of waves", g.Quicken, 0, 100},
		limit{"the backfire", g.Backfire, 0, maxBackfire})
}

func (f *Foe) check() error {
	if *f == (Foe{}) {
		return nil
	}
	return check(
		limit{"the time between a foe's attacks", int(f.Every), int(game.Second), int(maxGoalTime)},
		limit{"a foe's first attack", int(f.Attacks[0]), 1, MostFoeAttack},
		limit{"a foe's attack", int(slices.Max(f.Attacks[:])), 1, MostFoeAttack},
		limit{"the rows that a foe endures", int(f.Endures), 1, MostEndured})
}

func (h Handling) check() error {
	softDrop := limit{name: "soft drop", value: h.SoftDrop, least: MinSoftDrop, most: MaxSoftDrop}
	if h.SoftDrop == InstantDrop {
		softDrop = limit{}
	}
	return check(softDrop,
		limit{"DAS", int(h.DAS), 0, int(MaxDAS)},
		limit{"ARR", int(h.ARR), 0, int(MaxARR)},
		limit{"the DAS cut", int(h.DASCut), 0, int(MaxDASCut)},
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
	case OpShow:
		return check(
			limit{"a rotation", int(c.Piece.Rotation), 0, rotations - 1},
			limit{"x", c.Piece.At.X, -squareMargin, game.Width},
			limit{"y", c.Piece.At.Y, -squareMargin, game.Height})
	case OpSettle, OpConclude:
		return check(
			limit{"a spin", int(c.Earned.Spin), 0, int(FullSpin)},
			limit{"the points", c.Earned.Points, 0, maxEarned},
			limit{"an attack", c.Earned.Attack, 0, maxLines},
			limit{"the rows sent", c.Earned.Sent, 0, c.Earned.Attack})
	case OpRise:
		return check(
			limit{"a hole", c.Cell.X, 0, game.Width - 1},
			limit{"the rows", c.Amount, 1, game.Height})
	case OpExpect:
		return check(limit{name: "the rows that wait", value: c.Amount, least: 0, most: maxLines})
	case OpDeal, OpSupply:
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
