package trainer

import (
	"fmt"

	"blockfall/game"
	"blockfall/internal/ai/opener"
	"blockfall/internal/data/profile"
	"blockfall/internal/learn/trainer"
	"blockfall/internal/ui/words"
)

// subject is how an exercise is presented.
type subject struct {
	label, title, about string
	hue                 game.Kind
	key                 profile.TrainerKey // empty if no tally is kept
	// isPuzzle hides the plan until it is asked for, and shows every piece.
	isPuzzle bool
	// repeats goes straight on to the next round.
	repeats bool
	chance  opener.Chance
}

func subjectOf(e trainer.Exercise, all *words.Words) subject {
	w := &all.Learn
	switch e := e.(type) {
	case trainer.Opener:
		text := all.OpenerOf(e.Opener)
		s := subject{label: w.Opener, title: text.Title, about: text.About, hue: game.T, key: profile.OpenerKey(e.Opener), repeats: e.Pattern, chance: e.Chance}
		if e.Own {
			s.label = all.Own.Yours
		}
		return s
	case trainer.Repertoire:
		return subject{label: w.Openers, title: all.Own.Repertoire.Title, about: all.Own.Repertoire.About, hue: game.T, key: profile.RepertoireKey}
	case trainer.Clear:
		s := subject{label: w.Clear, hue: game.O, key: profile.ClearKey(e), isPuzzle: true}
		s.title, s.about = fmt.Sprintf(w.LastPieces.Title, e.Pieces), w.LastPieces.About
		switch {
		case e.SetUp != nil:
			s.title, s.about, s.chance = all.Openers[string(e.SetUp.ID)].Title, w.FromSetUp, e.SetUp.Chance
		case e.Second:
			s.title, s.about = w.SecondClear.Title, w.SecondClear.About
		case e.IsWhole():
			s.title, s.about = w.FirstClear.Title, w.FirstClear.About
		}
		return s
	default:
		return subject{label: w.Diagram.Title, title: w.BuildIt, about: w.Diagram.About, hue: game.L}
	}
}

func (s *subject) keepsTally() bool { return s.key != "" }

// chanceText says how often a set-up leads to a perfect clear, if it is known to.
func (s *subject) chanceText(w *words.Words) string {
	if s.chance.Total == 0 {
		return ""
	}
	return fmt.Sprintf(w.Learn.Chance, words.Ratio(100*s.chance.Solved, s.chance.Total, 1))
}
