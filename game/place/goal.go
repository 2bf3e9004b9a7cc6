package place

import (
	"fmt"
	"slices"

	"blockfall/game"
)

// Term is a figure of a game that a goal can ask for.
type Term uint8

// The terms, in the order in which a goal is read out.
const (
	Picture Term = iota // the coloured blocks that the board began with, cleared
	Gems
	Ice // blocks of it, broken
	Lines
	Rows
	Columns
	AtOnce  // lines, by one move
	Doubles // moves that clear two lines or more
	Crosses // moves that clear a row and a column
	Streak  // moves in a row that clear
	Combo
	Empty // times that the board is emptied
	Score
	Pieces // placed
	Spare  // moves left over, which only a star can ask for
	TermCount
)

var termNames = [TermCount]string{
	"picture", "gems", "ice", "lines", "rows", "columns", "at_once", "doubles", "crosses", "streak", "combo", "empty", "score", "pieces", "spare",
}

// String returns the term's name in files, and in the message catalogue.
func (t Term) String() string { return termNames[t] }

// IsSwitch reports whether a goal has the term or not, with no figure to choose.
func (t Term) IsSwitch() bool { return t == Picture || t == Empty }

// MarshalText writes the name.
func (t Term) MarshalText() ([]byte, error) { return []byte(t.String()), nil }

// UnmarshalText reads a name.
func (t *Term) UnmarshalText(text []byte) error {
	i := slices.Index(termNames[:], string(text))
	if i < 0 {
		return fmt.Errorf("unknown field %.20q", text)
	}
	*t = Term(i)
	return nil
}

// Goal is the least that each of some terms has to reach. That of a switch is 1.
type Goal map[Term]int

// Want is one term of a goal, and the figure that it has to reach.
type Want struct {
	Term
	Figure int
}

// MostStars is what a win earns if it meets the terms of both further stars.
const MostStars = 3

// Wants returns what a level asks for a star, from 0 for its goal.
func (g *Game) Wants(star int) []Want { return g.stage.wants[star] }

// Got returns how far a term has come. That of a streak or a combo is the best so far.
func (p *position) Got(t Term) int {
	switch t {
	case Lines:
		return p.stats.Lines
	case Score:
		return p.stats.Score
	case Pieces:
		return p.stats.Moves
	case Spare:
		return p.stage.limit - p.stats.Moves
	default:
		return int(p.counts[t])
	}
}

// Going is Got, but of a streak or a combo it returns the one that is still alive.
func (p *position) Going(t Term) int {
	switch t {
	case Streak:
		return p.run
	case Combo:
		return p.stats.Streak
	default:
		return p.Got(t)
	}
}

func (p *position) meets(wants []Want) bool {
	for _, w := range wants {
		if p.Got(w.Term) < w.Figure {
			return false
		}
	}
	return true
}

func (p *position) isWon() bool { return p.stage != nil && p.meets(p.stage.wants[0]) }

func (p *position) isOutOfMoves() bool { return p.stage != nil && p.stats.Moves >= p.stage.limit }

// Stars returns what a level has earned: 0 until it is won. The third star needs the second.
func (p *position) Stars() (stars int) {
	for p.stage != nil && stars < MostStars && p.meets(p.stage.wants[stars]) {
		stars++
	}
	return stars
}

// WasOneMoveShort reports whether a level that ran out of moves could have been won with a piece that is still in the tray.
func (g *Game) WasOneMoveShort() bool {
	return g.phase == game.Over && !g.isWon() && slices.ContainsFunc(g.Moves(), func(m Move) bool {
		next := g.position
		next.play(m)
		return next.isWon()
	})
}
