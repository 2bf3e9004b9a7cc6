package human

import (
	"slices"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/ai/bot"
	"blockfall/internal/ai/moves"
)

// Situation is something about a piece that changes how long people think.
type Situation string

// The situations.
const (
	ByBook  Situation = "book"    // it is part of an opener
	Easy    Situation = "easy"    // a few placements stand out
	Hard    Situation = "hard"    // several are as good, or as bad
	Awkward Situation = "awkward" // it leaves a gap under itself
	Mending Situation = "mending" // the piece before it did
	Messy   Situation = "messy"   // the stack has holes of the player's own making
	Cleared Situation = "cleared" // the piece before it cleared rows
	Garbage Situation = "garbage" // a large attack has lately risen
)

// pressingLoad is the height, with the garbage that waits, from which a player is under pressure.
const pressingLoad = 12

// IsPressed reports whether a player is under pressure: from the stack, from garbage or from gravity.
func IsPressed(p *bot.Position) bool { return p.Board.Top()+p.Incoming+p.Sink >= pressingLoad }

// IsAtEase reports whether a player is free to build: under no pressure, with no hole to mend and no garbage to uncover.
func IsAtEase(p *bot.Position) bool {
	own := OverGarbage(p)
	_, slotLines := bot.Slot(&own)
	_, isOpen := KeptWell(p)
	return !IsPressed(p) && (own.AllHoles() == 0 || slotLines > 0) && (p.DigRows == 0 || isOpen)
}

// KeptWell returns the column that people keep for a four: that of the garbage's top hole, or else the one on the right.
func KeptWell(p *bot.Position) (column int, isOpen bool) {
	column = game.Width - 1
	for x, cells := range &p.Board {
		if p.DigRows > 0 && cells>>(p.DigRows-1)&1 == 0 {
			column = x
		}
	}
	return column, p.Board.Height(column) <= p.DigRows
}

// Plainly returns rules without the half turn. People use that key in the open, and hardly ever to get under the stack.
func Plainly(rules fall.Rules) fall.Rules {
	rules.HalfTurn = false
	return rules
}

// OverGarbage returns the stack without the rows of garbage under it.
func OverGarbage(p *bot.Position) moves.Board {
	own := p.Board
	for x := range own {
		own[x] >>= p.DigRows
	}
	return own
}

// Eye sees a position as people do at a glance. It is not for concurrent use.
type Eye struct{ searcher bot.Searcher }

// Options returns the placements that there are.
func (e *Eye) Options(p *bot.Position) []moves.Placement { return e.searcher.Placements(p) }

// Scores returns what some people make of each placement.
func (e *Eye) Scores(people *People, p *bot.Position, options []moves.Placement) []int {
	e.searcher.Weights = people.Taste
	scores := e.searcher.Glance(p, options)
	for i, move := range options {
		scores[i] += people.Reluctance.Of(p, move)
	}
	return scores
}

// Turn is a piece, and what the player does with it.
type Turn struct {
	Seen    *bot.Position
	Options []moves.Placement
	Move    moves.Placement
	ByBook  bool
	Rose    int // rows of garbage, just before it
}

// Attention follows a player's turns through a game.
type Attention struct {
	eye      Eye
	roofed   bool
	startled int // for how many more pieces
}

// Situations returns those of the next turn.
func (a *Attention) Situations(people *People, t Turn) (all []Situation) {
	const (
		largeAttack, startlesFor = 4, 5
		easyLead, hardLead       = 4 * PointsALogit, 1 * PointsALogit
	)
	note := func(s Situation, holds bool) {
		if holds {
			all = append(all, s)
		}
	}
	if t.Rose >= largeAttack {
		a.startled = startlesFor
	}
	note(Garbage, a.startled > 0)
	note(ByBook, t.ByBook)
	after := t.Seen.Board
	roofs := !t.ByBook && after.Roofs(t.Move) && after.Lock(t.Move) == 0
	if !t.ByBook && len(t.Options) > 0 {
		// The lead is that of the best placement over the fourth.
		scores, own := a.eye.Scores(people, t.Seen, t.Options), OverGarbage(t.Seen)
		slices.Sort(scores)
		lead := scores[len(scores)-1] - scores[max(len(scores)-4, 0)]
		note(Easy, lead >= easyLead)
		note(Hard, lead < hardLead)
		note(Awkward, roofs)
		note(Mending, a.roofed)
		note(Messy, own.AllHoles() > 0)
		note(Cleared, t.Seen.Chains.Clears > 0)
	}
	a.roofed, a.startled = roofs, max(a.startled-1, 0)
	return all
}
