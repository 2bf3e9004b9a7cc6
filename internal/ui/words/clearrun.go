package words

import (
	"fmt"
	"strings"

	"blockfall/internal/ai/perfectclear"
	"blockfall/internal/learn/clearrun"
)

// ClearRun is the text of runs of perfect clears.
type ClearRun struct {
	Whole  Topic
	Titles [clearrun.Cycle]string

	About, Leftover, Length, Best, BestUnaided, Longest, NewRun, Record         string
	ShowSetUp, HideSetUp, SetUp, SetUpAbout, Built, NoSetUp, Hidden             string
	Missed, Weighing, Luck, Choice, ShowBetter, Study, StudyAbout, Yours, Ended string
	Unlucky, NoHope, UnluckySetUp, Rescue, Overlooked, WorsePlace, WorseStart   string
}

// Percent returns a chance, with a decimal where that matters.
func Percent(c perfectclear.Chance) string {
	return strings.TrimSuffix(Ratio(c.Thousandths(), 10, 1), ".0") + "%"
}

// VerdictOf says why a clear was missed.
func (w *ClearRun) VerdictOf(v clearrun.Verdict) string {
	had := Percent(v.Chance)
	switch {
	case v.Cause == clearrun.Overlooked:
		return fmt.Sprintf(w.Overlooked, v.Piece, v.Better.Played.Kind)
	case v.Cause == clearrun.WorsePlace:
		return fmt.Sprintf(w.WorsePlace, v.Piece, v.Better.Played.Kind, had, Percent(v.Better.Chance))
	case v.Cause == clearrun.WorseStart:
		return fmt.Sprintf(w.WorseStart, v.Piece, had, Percent(v.Better.Chance))
	case v.Cause == clearrun.UnluckySetUp && v.Better != nil:
		return fmt.Sprintf(w.UnluckySetUp, had) + " " + fmt.Sprintf(w.Rescue, v.Better.Piece, Percent(v.Better.Chance))
	case v.Cause == clearrun.UnluckySetUp:
		return fmt.Sprintf(w.UnluckySetUp, had)
	case v.Piece == 0:
		return w.NoHope
	default:
		return fmt.Sprintf(w.Unlucky, v.Piece, had)
	}
}
