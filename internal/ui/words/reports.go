package words

import (
	"cmp"
	"fmt"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/ai/moves"
	"blockfall/internal/learn/coach"
	"blockfall/internal/record/mode"
)

// Seconds spells a time to a tenth of a second or, under one, to a hundredth. It rounds down, so as to claim no more.
func Seconds(t game.Millis) string {
	if t < game.Second && t > 0 {
		return Ratio(int(t/10), 100, 2)
	}
	return Ratio(int(t/100), 10, 1)
}

// KeyNames names some moves and turns. The same key several times over is named once, with its count.
func (w *Words) KeyNames(keys []moves.Key) (names []string) {
	if len(keys) == 0 {
		return []string{w.Time.OnlyDrop}
	}
	for len(keys) > 0 {
		run := 1
		for run < len(keys) && keys[run] == keys[0] {
			run++
		}
		name := [fall.ButtonCount]string{
			fall.Left: w.Hints.Left, fall.Right: w.Hints.Right,
			fall.TurnCW: w.Hints.Rotate, fall.TurnCCW: w.Hints.RotateBack, fall.TurnHalf: w.Hints.Flip,
		}[keys[0].Button]
		if keys[0].Far {
			name = fmt.Sprintf(w.Time.Held, name)
		}
		if run > 1 {
			name = fmt.Sprintf("%s ×%d", name, run)
		}
		names = append(names, name)
		keys = keys[run:]
	}
	return names
}

// HabitTitle says what to do about a habit.
func (w *Words) HabitTitle(h coach.Habit) string {
	return cmp.Or(w.Habits[string(h)], w.Slips[string(h)].Title)
}

// TimeLost returns a line on extra keys, and one on hesitation.
func (w *Words) TimeLost(t *coach.Timing) (faults, pauses string) {
	faults, pauses = w.Time.NoFaults, w.Time.NoPauses
	if t.Faults > 0 {
		faults = fmt.Sprintf(w.Time.Faults, Number(t.Faults), Seconds(t.FaultTime))
	}
	if t.Pauses > 0 {
		pauses = fmt.Sprintf(w.Time.Pauses, Number(t.Pauses), Seconds(t.PauseTime))
	}
	return faults, pauses
}

// Outcome names the round, and says how it ended.
func (w *Words) Outcome(b *coach.Bout) string {
	switch {
	case b.Won:
		return fmt.Sprintf(w.Rounds.Won, b.Number)
	case b.Lost:
		return fmt.Sprintf(w.Rounds.Lost, b.Number)
	default:
		return fmt.Sprintf(w.Rounds.Open, b.Number)
	}
}

// Story says where a lost round turned. It is empty for any other round.
func (w *Words) Story(b *coach.Bout) string {
	t := b.Turn
	switch {
	case !b.Lost:
		return ""
	case t == nil:
		return w.Rounds.NoTurn
	}
	story := fmt.Sprintf(w.Rounds.Stacked, Number(t.Move.Number), coach.SafeRows)
	if t.Attack > 0 {
		story = fmt.Sprintf(w.Rounds.Attacked, Number(t.Move.Number), coach.SafeRows, t.Attack)
	}
	if t.Slip != nil {
		story += " " + fmt.Sprintf(w.Rounds.Slipped, Number(t.Slip.Number), w.Slips[string(t.Slip.Reason.Slip)].Title)
	}
	return story
}

// NearerRules says which of our rules stand in for those of an import. It is empty if none have to.
func (w *Words) NearerRules(spec mode.Spec) string {
	switch {
	case !spec.IsImported() || spec.Origin.Exact:
		return ""
	case spec.Rules.Attack == fall.LeagueAttack:
		return w.Import.NearLeague
	default:
		return w.Import.NearGuideline
	}
}
