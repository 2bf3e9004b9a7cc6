package words

import (
	"cmp"
	"fmt"
	"strings"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/ai/moves"
	"blockfall/internal/ai/worth"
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

// Story says why a round was lost: a few words, and a sentence. Both are empty while that is not known.
func (w *Words) Story(b *coach.Bout, why coach.Why) (title, sentence string) {
	topic := w.Defeats[why.Cause]
	if why.IsSlip {
		sentence, _ = w.Explain(&why.Move.Verdict, &why.Move.Scene)
		return topic.Title, sentence
	}
	return topic.Title, strings.NewReplacer(
		"{rows}", Number(why.Rows), "{dug}", Number(b.Stats.Dug), "{pieces}", Number(b.Stats.Pieces), "{their_pieces}", Number(b.Rivals.Pieces),
		"{attack}", Number(b.Stats.Attack), "{their_attack}", Number(b.Rivals.Attack),
	).Replace(topic.About)
}

// Cost says what a slip lost of its mode's own figure, for someone who takes so long over a piece. It is empty in a match.
func (w *Words) Cost(m *coach.Move, usual game.Millis) string {
	lost := int(m.AtBest - m.AsPlayed)
	tenths := Ratio(lost/int(worth.Whole/10), 10, 1)
	switch figure := m.Scale().Figure(); {
	case !m.Grade.IsSlip() || m.Reason.Slip == coach.TopsOut || figure == worth.Chance:
		return ""
	case figure == worth.Rows:
		return fmt.Sprintf(w.Review.CostsRows, tenths)
	case figure == worth.Points:
		return fmt.Sprintf(w.Review.CostsPoints, Number(lost/100*100))
	case figure == worth.Time:
		return fmt.Sprintf(w.Review.CostsTime, Seconds(game.Millis(lost*int(usual)/int(worth.Whole))))
	default:
		return fmt.Sprintf(w.Review.CostsClears, tenths)
	}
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
