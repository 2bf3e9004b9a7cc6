package review

import (
	"cmp"
	"fmt"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/bot/moves"
	"blockfall/internal/words"
)

// Seconds spells a time to a tenth of a second or, under one, to a hundredth. It rounds down, so as to claim no more.
func Seconds(t game.Millis) string {
	if t < game.Second && t > 0 {
		return words.Ratio(int(t/10), 100, 2)
	}
	return words.Ratio(int(t/100), 10, 1)
}

// KeyNames names some moves and turns. The same key several times over is named once, with its count.
func KeyNames(keys []moves.Key, w *words.Words) (names []string) {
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

// Title says what to do about a habit.
func (h Habit) Title(w *words.Words) string {
	return cmp.Or(w.Habits[string(h)], w.Slips[string(h)].Title)
}

// Summary returns a line on extra keys, and one on hesitation.
func (t *Timing) Summary(w *words.Words) (faults, pauses string) {
	faults, pauses = w.Time.NoFaults, w.Time.NoPauses
	if t.Faults > 0 {
		faults = fmt.Sprintf(w.Time.Faults, words.Number(t.Faults), Seconds(t.FaultTime))
	}
	if t.Pauses > 0 {
		pauses = fmt.Sprintf(w.Time.Pauses, words.Number(t.Pauses), Seconds(t.PauseTime))
	}
	return faults, pauses
}

// Outcome names the round, and says how it ended.
func (b *Bout) Outcome(w *words.Words) string {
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
func (b *Bout) Story(w *words.Words) string {
	t := b.Turn
	switch {
	case !b.Lost:
		return ""
	case t == nil:
		return w.Rounds.NoTurn
	}
	story := fmt.Sprintf(w.Rounds.Stacked, words.Number(t.Move.Number), safeRows)
	if t.Attack > 0 {
		story = fmt.Sprintf(w.Rounds.Attacked, words.Number(t.Move.Number), safeRows, t.Attack)
	}
	if t.Slip != nil {
		story += " " + fmt.Sprintf(w.Rounds.Slipped, words.Number(t.Slip.Number), w.Slips[string(t.Slip.Reason.Slip)].Title)
	}
	return story
}
