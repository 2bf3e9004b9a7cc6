package words

import (
	"strconv"
	"strings"

	"blockfall/internal/learn/referee"
	"blockfall/internal/record/challenge"
	"blockfall/internal/record/mode"
)

// GoalOf returns the sentences that say what a challenge asks for.
func (w *Words) GoalOf(c *challenge.Challenge) string { return strings.Join(w.TermsOf(c), " ") }

// TermsOf returns those sentences one by one.
func (w *Words) TermsOf(c *challenge.Challenge) (said []string) {
	for _, t := range c.Goal.Terms() {
		switch {
		case !t.IsAsked():
		case t.Count == &c.Goal.Rivals:
			said = append(said, w.beat(c))
		case t.Count == &c.Goal.Height && c.IsLevel():
			said = append(said, w.Falling.ToLine)
		case t.On != nil:
			said = append(said, w.Goals[t.Name])
		default:
			said = append(said, w.Counted(w.Goals[t.Name], *t.Count))
		}
	}
	return said
}

// LimitsOf is GoalOf for limits.
func (w *Words) LimitsOf(l challenge.Limits) string {
	return strings.Join(strings.Fields(w.Counted(w.Goals["most_pieces"], l.Pieces)+" "+w.Counted(w.Goals["most_seconds"], l.Seconds)+" "+w.Counted(w.Goals["most_keys"], l.Keys)), " ")
}

// MissOf returns the sentence for a miss, or nothing if there was none.
func (w *Words) MissOf(m referee.Miss) string {
	text := w.Misses[string(m.Fault)]
	if !strings.Contains(text, "{") {
		return text
	}
	return strings.NewReplacer("{column}", Number(m.Column), "{got}", Number(m.Got), "{want}", Number(m.Want)).Replace(text)
}

// beat names the rivals of a goal.
func (w *Words) beat(c *challenge.Challenge) string {
	name := func(i int) string {
		return w.Modes[mode.Versus.Name()].Variants[strconv.Itoa(int(c.Level.Rivals[i].Number))].Title
	}
	return strings.NewReplacer("{first}", name(0), "{second}", name(1)).Replace(w.Counted(w.Goals["rivals"], c.Goal.Rivals))
}

// GoalWithLimitsOf returns the goal of a falling level and its limits, in one line.
func (w *Words) GoalWithLimitsOf(c *challenge.Challenge) string {
	goal, rest := w.GoalOf(c), c.Limits
	within := func(format string, n int) {
		goal = strings.NewReplacer("{goal}", strings.TrimRight(goal, ".。"), "{n}", Number(n)).Replace(format)
	}
	switch {
	case rest.Seconds > 1:
		within(w.Falling.WithinSeconds, rest.Seconds)
		rest.Seconds = 0
	case rest.Pieces > 1:
		within(w.Falling.WithinPieces, rest.Pieces)
		rest.Pieces = 0
	}
	return strings.TrimSpace(goal + " " + w.LimitsOf(rest))
}

// StarOf returns the few words for what a falling level's second star asks, at 0, or its third.
func (w *Words) StarOf(c *challenge.Challenge, star int) string {
	limits := c.StarLimits[star]
	asked := append(c.Level.Feats[star].Terms(),
		challenge.Term{Name: "pieces", Count: &limits.Pieces}, challenge.Term{Name: "seconds", Count: &limits.Seconds}, challenge.Term{Name: "keys", Count: &limits.Keys})
	var said []string
	for _, t := range asked {
		switch {
		case !t.IsAsked():
		case t.On != nil:
			said = append(said, w.Falling.Stars[t.Name])
		default:
			said = append(said, w.Counted(w.Falling.Stars[t.Name], *t.Count))
		}
	}
	if said == nil {
		return w.Falling.Stars["unaided"]
	}
	return strings.Join(said, " · ")
}

// RemarkOn says of a try at a falling level that is over why it was lost and how near that was, or else why a star was missed.
func (w *Words) RemarkOn(t *referee.Try, help challenge.Help) string {
	switch stars := t.Stars(help); {
	case stars == challenge.MostStars:
		return ""
	case stars == 0:
		return w.lossOf(t)
	case len(t.Lacks(stars-1)) == 0:
		return w.Falling.Missed["unaided"]
	default:
		lack := t.Lacks(stars - 1)[0]
		return strings.NewReplacer("{got}", Number(lack.Got), "{want}", Number(lack.Want)).Replace(w.Falling.Missed[lack.Term])
	}
}

func (w *Words) lossOf(t *referee.Try) string {
	cause := w.MissOf(t.Miss)
	if t.Miss == t.Shortfall() && t.Goal.Earns() {
		cause = w.Falling.OutOfPieces
	}
	for _, c := range t.Counts() {
		if c.Left() == 0 {
			continue
		}
		near := w.Counted(w.Falling.Near[c.Term], c.Left())
		return cause + " " + strings.NewReplacer("{got}", Number(c.Got), "{want}", Number(c.Want), "{cells}", Number(t.Board.Cells())).Replace(near)
	}
	return cause
}
