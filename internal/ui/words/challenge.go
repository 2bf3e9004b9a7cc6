package words

import (
	"strings"

	"blockfall/internal/learn/referee"
	"blockfall/internal/record/challenge"
)

// GoalOf returns the sentences that say what a challenge asks for.
func (w *Words) GoalOf(c *challenge.Challenge) string {
	var said []string
	for _, t := range c.Goal.Terms() {
		switch {
		case !t.IsAsked():
		case t.On != nil:
			said = append(said, w.Goals[t.Name])
		default:
			said = append(said, w.counted(t.Name, *t.Count))
		}
	}
	return strings.Join(said, " ")
}

// LimitsOf is GoalOf for limits.
func (w *Words) LimitsOf(l challenge.Limits) string {
	return strings.Join(strings.Fields(w.counted("most_pieces", l.Pieces)+" "+w.counted("most_seconds", l.Seconds)+" "+w.counted("most_keys", l.Keys)), " ")
}

// counted returns a sentence of Goals for a count, which has one of its own if that is 1, and none if it is 0.
func (w *Words) counted(key string, n int) string {
	switch one := w.Goals[key+"_1"]; {
	case n == 0:
		return ""
	case n == 1 && one != "":
		return one
	default:
		return strings.ReplaceAll(w.Goals[key], "{n}", Number(n))
	}
}

// MissOf returns the sentence for a miss, or nothing if there was none.
func (w *Words) MissOf(m referee.Miss) string {
	text := w.Misses[string(m.Fault)]
	if !strings.Contains(text, "{") {
		return text
	}
	return strings.NewReplacer("{column}", Number(m.Column), "{got}", Number(m.Got), "{want}", Number(m.Want)).Replace(text)
}
