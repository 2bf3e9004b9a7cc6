package words

import (
	"fmt"
	"math"
	"strings"

	"blockfall/internal/learn/coach"
	"blockfall/internal/learn/insight"
)

// Insights is the words of that screen.
type Insights struct {
	Title, Import, Export, Exported, Empty, NoneLeft, Review, Reviewing string
	Tally, Games, Standing, LikeRank, Even, Unranked, WinRate           string
	WonAndLost, Against, Won, Lost, Seconds, Causes, NoLosses           string
	Openers, NoOpener, OpenerResult, Slips, Misdrops, Decisions, OneIn  string
	First, Then, Often, PeersOften, NotEnough, NoHabit, NotReviewed     string
	Moments, Round, OnlyMatches, Here, Percent                          string
	Target, FewRounds, NoHabitYet, Rates                                string

	Pages             [4]string
	Skills, HoldsBack [insight.SkillCount]string
	// Filters names each, and Any is its choice that leaves no game out.
	Filters, Any [5]string
	Periods      [4]string
}

// Percent spells a share.
func (w *Words) Percent(share float64) string {
	return fmt.Sprintf(w.Insights.Percent, Number(int(math.Round(100*share))))
}

// Tally counts the rounds and says how many were won, or counts lone games.
func (w *Words) Tally(s *insight.Summary) string {
	if !s.InMatches {
		return fmt.Sprintf(w.Insights.Games, Number(s.Rounds))
	}
	return fmt.Sprintf(w.Insights.Tally, Number(s.Rounds), w.Percent(s.WinRate()))
}

// HeldBack names the skill that lags behind the others, if one does.
func (w *Words) HeldBack(t insight.Totals) string {
	if weakest, standsOut := t.Weakest(); standsOut {
		return w.Insights.HoldsBack[weakest]
	}
	if t.Rounds < insight.EnoughRounds {
		return w.Insights.FewRounds
	}
	return w.Insights.Even
}

// HowOften says how often the player shows a habit. It adds how often their peers would in matches, or the cure for a habit of races.
func (w *Words) HowOften(s *insight.Summary, h *insight.Habit) (often, more string) {
	switch {
	case s.InMatches:
		more = fmt.Sprintf(w.Insights.PeersOften, Number(int(math.Round(h.Expected))))
	case h.Habit == coach.ExtraKeys:
		more = w.Lessons.Keys
	case h.Habit == coach.Hesitation:
		more = w.Lessons.Hesitation
	}
	return strings.NewReplacer("{count}", Number(len(h.Moments)), "{pieces}", Number(s.ReviewedPieces)).Replace(w.Plural(w.Insights.Often, len(h.Moments))), more
}

// NoHabit says why none is named.
func (w *Words) NoHabit(s *insight.Summary) string {
	switch {
	case !s.HasEnough():
		return fmt.Sprintf(w.Insights.NotEnough, Number(s.ReviewedPieces), Number(insight.EnoughPieces))
	case s.ReviewedPieces < s.Pieces:
		return w.Insights.NoHabitYet
	default:
		return w.Insights.NoHabit
	}
}
