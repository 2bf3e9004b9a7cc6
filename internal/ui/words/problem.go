package words

import (
	"fmt"
	"strings"

	"blockfall/internal/record/challenge"
)

// Problems is the words of the rated problems.
type Problems struct {
	Title, Short, About, Rated, Play, Rating, Like, Unrated, Record, ByTheme, Untried, Weakest, Train string
	Pieces, PlaceAll, Sitting, Hint, GiveUp, Next, ShowAnswer, Counts, Returns, Known                 string
	Solved, SolvedLate, Missed, WentWrong, LastWrong, Revealed, TryAnswer                             string
	Start, Score, Time, End, Again, Waits, Penalty, NewBest, Place, MissesReturn                      string
	CountedAsMiss, InTheme, MedalAt, Solving                                                          string
	// Themes is keyed by problem.Theme, Races by problem.Race, and Notes by the name of a goal's term.
	Themes, Races map[string]Topic
	Notes         map[string]string
}

// BriefOf returns what a problem asks for: the main thing, the rest, and what a newcomer may not know of its terms.
func (w *Words) BriefOf(c *challenge.Challenge) (main, rest, note string) {
	terms := w.TermsOf(c)
	if !c.Goal.Earns() {
		terms = append([]string{fmt.Sprintf(w.Plural(w.Problems.PlaceAll, c.Limits.Pieces), c.Limits.Pieces)}, terms...)
	}
	for _, t := range c.Goal.Terms() {
		if t.IsAsked() && note == "" {
			note = w.Problems.Notes[t.Name]
		}
	}
	return terms[0], strings.Join(terms[1:], " "), note
}
