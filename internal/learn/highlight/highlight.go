// Package highlight finds the moment of a game that its player would show to a friend. It reads only
// what each piece earned, so it needs no review.
package highlight

import (
	"slices"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/learn/referee"
	"blockfall/internal/record/mode"
	"blockfall/internal/record/replay"
)

// Kind is what makes a moment the best, by its name in the message catalogue.
type Kind string

// The kinds.
const (
	Plain   Kind = ""      // nothing stands out
	Lines   Kind = "lines" // Size of them at once
	Spin    Kind = "spin"
	Combo   Kind = "combo" // of Size
	Spike   Kind = "spike" // of Size rows
	Perfect Kind = "perfect"
	Win     Kind = "win" // of a round, just after an attack
	Finish  Kind = "finish"
)

// Kinds returns all that have a name.
func Kinds() []Kind { return []Kind{Lines, Spin, Combo, Spike, Perfect, Win, Finish} }

// Highlight is a moment, in a stretch that leads up to it and lets it sink in. That lasts ten seconds at most.
type Highlight struct {
	Span
	At   game.Millis
	Kind Kind
	Size int
}

const (
	// window is how far back clears count towards a moment.
	window = 6 * game.Second
	// leadIn comes before the first of those, and a moment has usualLead before it at least.
	leadIn                = 2 * game.Second
	usualLead             = 5 * game.Second
	followUp  game.Millis = 1700
)

// What is worth a name.
const (
	longCombo = 4
	bigSpike  = 8
	manyLines = 3
)

// Worths are in tenths of a row of attack.
const (
	rowWorth     = 10
	perfectWorth = 120
	giftWorth    = 10 // a round that the other side lost unaided
	roundWorth   = 60
	matchWorth   = 100
)

// strike is a placement that cleared lines.
type strike struct {
	at                   game.Millis
	lines, attack, combo int
	sent                 int // of the attack, after cancelling
	spin, perfect        bool
	worth                int
}

// strikesOf returns those of the timeline's side within a span.
func strikesOf(t *replay.Timeline, within Span) (all []strike) {
	if t.IsPuzzle() {
		return puzzleStrikes(t, within)
	}
	for _, e := range t.Locks {
		c := e.Clear
		s := strike{at: e.Time, lines: c.Rows.Count(), attack: c.Attack, sent: c.Sent, combo: c.Combo, spin: c.Spin == fall.FullSpin, perfect: c.Perfect}
		if s.lines > 0 && within.Holds(s.at) {
			// Some rules have no attack, and there a four is still a feat.
			s.worth = rowWorth * max(s.attack, s.lines*s.lines/4)
			all = append(all, s)
		}
	}
	return all
}

func puzzleStrikes(t *replay.Timeline, within Span) (all []strike) {
	g, moves := t.Puzzle(-1)
	for i, m := range moves {
		o, _ := g.Play(m)
		if lines := o.Lines(); lines > 0 && within.Holds(t.Placed[i]) {
			all = append(all, strike{at: t.Placed[i], lines: lines, combo: g.Stats().Streak, perfect: o.Emptied, worth: rowWorth * lines * lines})
		}
	}
	return all
}

// candidate is a highlight with what it is worth.
type candidate struct {
	Highlight
	worth int
}

// endingAt weighs a moment by the strikes that led to it, which are the last of some.
func endingAt(at game.Millis, strikes []strike) candidate {
	c := candidate{Highlight: Highlight{Span: Span{at - usualLead, at + followUp}, At: at}}
	var most strike
	for i := len(strikes) - 1; i >= 0 && strikes[i].at >= at-window; i-- {
		s := strikes[i]
		worth := s.worth + s.lines + 2*s.combo
		if s.perfect {
			worth += perfectWorth
		}
		// What is older counts for less, so that a clip ends on its peak and not on a single after it.
		c.worth += worth * int(2*window-(at-s.at)) / int(2*window)
		c.From = min(c.From, s.at-leadIn)
		most.attack += s.attack
		most.lines, most.combo = max(most.lines, s.lines), max(most.combo, s.combo)
		most.spin, most.perfect = most.spin || s.spin, most.perfect || s.perfect
	}
	c.Kind, c.Size = most.name()
	return c
}

func (s strike) name() (Kind, int) {
	switch {
	case s.perfect:
		return Perfect, 0
	case s.combo >= longCombo && 2*s.combo >= s.attack:
		return Combo, s.combo
	case s.attack >= bigSpike:
		return Spike, s.attack
	case s.spin:
		return Spin, 0
	case s.lines >= manyLines:
		return Lines, s.lines
	default:
		return Plain, 0
	}
}

// Best returns the best moment of the timeline's side within a span. That of a race or a level is its finish.
// If no line was cleared and nothing won, it is the end.
func Best(t *replay.Timeline, within Span) Highlight {
	strikes := strikesOf(t, within)
	best := endingAt(within.To, nil)
	if within.To == t.Time && hasFinish(t) {
		best = endingAt(t.Time, strikes)
		best.Kind, best.Size = Finish, 0
		return best.keptTo(within)
	}
	consider := func(c candidate) {
		if c.worth > best.worth {
			best = c
		}
	}
	for i, s := range strikes {
		consider(endingAt(s.at, strikes[:i+1]))
	}
	for _, c := range wins(t, within, strikes) {
		consider(c)
	}
	return best.keptTo(roundAt(t, best.At).Within(within))
}

func (h Highlight) keptTo(limits Span) Highlight {
	h.Span = h.Within(limits)
	return h
}

// hasFinish reports whether the point of a game was to get to its end, and it did.
func hasFinish(t *replay.Timeline) bool {
	if c := t.Try.Challenge; c != nil {
		return (c.Drag != nil || c.IsLevel()) && referee.Judge(t).Won
	}
	return t.Ending == replay.Finished && t.Spec.Ranking == mode.ByTime
}

// wins returns the end of each round that the side won. One that the other side gave up is no feat,
// and only one whose stretch shows an attack is named.
func wins(t *replay.Timeline, within Span, strikes []strike) (all []candidate) {
	passed := 0
	for i, round := range t.Rounds {
		if round.Winner != t.Side() {
			continue
		}
		at := decidedAt(t, i)
		end := t.Falling(at)
		if !within.Holds(at) || end.Match.Forfeited() {
			continue
		}
		for passed < len(strikes) && strikes[passed].at <= at {
			passed++
		}
		c := endingAt(at, strikes[:passed])
		shown := Span{max(at-window, Round(t, i).From), at}
		switch {
		case !slices.ContainsFunc(strikes, func(s strike) bool { return s.sent > 0 && shown.Holds(s.at) }):
			c.worth += giftWorth
		case end.Match.Phase() == game.Over:
			c.Kind, c.Size, c.worth = Win, 0, c.worth+matchWorth
		default:
			c.Kind, c.Size, c.worth = Win, 0, c.worth+roundWorth
		}
		all = append(all, c)
	}
	return all
}
