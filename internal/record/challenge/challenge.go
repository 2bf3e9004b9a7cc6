// Package challenge is a position with a goal: a lesson's board, a trainer's round, a drill, or one that a
// person wrote. It holds the value and its stored forms. The referee judges a try at one.
package challenge

import (
	"cmp"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/ai/moves"
)

// Challenge is all that it takes to play one, and to judge that.
type Challenge struct {
	ID    string `json:"id"`
	Title string `json:"title,omitempty"` // in its author's words. Ours are in the catalogue
	Hint  string `json:"hint,omitempty"`

	// Start has the rules of the game that the position is from. If it has a queue, only those pieces
	// and the held one may be placed. With none, its seed deals them.
	Start  fall.Setup `json:"-"`
	Goal   Goal       `json:"goal"`
	Limits Limits     `json:"limits,omitzero"`
	// StarLimits has what a win must keep within for its second star, and for its third.
	StarLimits [2]Limits `json:"stars,omitzero"`
	// Level has what a level adds: gravity, waves, rivals and feats.
	Level Level `json:"level,omitzero"`
	// Answer is moves that win. One that the coach grades has none, since it takes a search to find.
	Answer []moves.Placement `json:"-"`

	// Drag, if there is one, takes the place of the start, the goal, the limits and the answer.
	Drag *Drag `json:"drag,omitempty"`
}

// Limits is the most that a try may take. What is left at zero has no limit.
type Limits struct {
	Pieces  int `json:"pieces,omitzero"`
	Seconds int `json:"seconds,omitzero"`
	Keys    int `json:"keys,omitzero"`
}

// Allow reports whether a game's totals are within the limits.
func (l Limits) Allow(s fall.Stats) bool {
	within := func(got, most int) bool { return most == 0 || got <= most }
	return within(s.Pieces, l.Pieces) && within(int(s.Time), l.Seconds*int(game.Second)) && within(s.Presses, l.Keys)
}

// Help is how much of an answer a player has been shown.
type Help int

// The levels, from the least.
const (
	Unaided   Help = iota
	Hinted         // the columns of the next piece
	NextPlace      // its very place
	Answered       // the places of all
)

// MostStars is what a win gives when it kept within every limit, and needed no help.
const MostStars = 3

// StarsAfter returns what is left of some stars after help. A hint costs the third, and more help the second too.
func StarsAfter(help Help, stars int) int {
	return min(stars, MostStars-int(min(max(help, Unaided), NextPlace)))
}

// IsTimed reports whether time can lose a try, or a star.
func (c *Challenge) IsTimed() bool {
	return c.Limits.Seconds+c.StarLimits[0].Seconds+c.StarLimits[1].Seconds > 0
}

// Hand returns the pieces that the challenge gives.
func (c *Challenge) Hand() moves.Hand {
	return moves.Hand{Queue: c.Start.Queue.Pieces(), Held: c.Start.Held, HoldSpent: c.Start.HoldSpent}
}

// Setup returns the game that a try is played in. Unless it is a level, a piece waits there until it
// is dropped, and no more garbage comes.
func (c *Challenge) Setup(handling fall.Handling) fall.Setup {
	s := c.Start
	s.Handling = handling
	r := &s.Rules
	r.Gravity, r.Locking, r.EntryDelay, r.ClearDelay = fall.NoGravity, fall.LockNever, 0, 0
	r.Scripted, r.Forgiving, r.Finite = false, false, false
	r.Garbage.Dig, r.Garbage.Every, r.Garbage.Backfire = 0, 0, 0
	if c.IsLevel() {
		c.enliven(&s)
		return s
	}
	// Garbage that is to be blocked waits for the last piece.
	r.Garbage.Parked = c.Goal.Block > 0
	falling, other := s.Queue[0], cmp.Or(s.Held, s.Queue[1])
	if falling == game.Empty {
		return s
	}
	r.Finite = true
	hasRoom := func(kind game.Kind) bool {
		p := r.Spawn(kind)
		return s.Board.Fits(p.Shape(), p.At)
	}
	// A piece may have appeared above the stack, after a clear or in another game. It does so in a sandbox too.
	lifted := r.Headroom && s.Chains.Clears > 0
	r.Sandbox = r.Sandbox || !hasRoom(falling) || lifted && r.Hold && other != game.Empty && !hasRoom(other)
	return s
}
