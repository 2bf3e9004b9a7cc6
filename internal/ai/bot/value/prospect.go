package value

import (
	"blockfall/game"
)

// Pressure is how much garbage a player has to expect.
type Pressure uint8

// The pressures.
const (
	Calm    Pressure = iota // none
	Trickle                 // a row or two now and then
	Fire                    // an opponent's attacks

	// Pressures is how many there are.
	Pressures = iota
)

// Sight is the most pieces to come that a network is told of.
const Sight = 4

// Prospect is what a network is told of the future.
type Prospect struct {
	Next     [Sight]game.Kind // as far as they are known
	Known    uint8
	Bag      Bag // what is left after those
	Pressure Pressure
}

// Cut returns the prospect with no more than so many pieces known.
func (p Prospect) Cut(known uint8) Prospect {
	for p.Known > known {
		p.Known--
		p.Bag = p.Bag.Before(p.Next[p.Known])
		p.Next[p.Known] = game.Empty
	}
	return p
}

// Mirrored returns the prospect as a mirror shows it.
func (p Prospect) Mirrored() Prospect {
	for i, kind := range p.Next {
		p.Next[i] = kind.Mirrored()
	}
	p.Bag = p.Bag.mirrored()
	return p
}

// Sign numbers one fact about the pieces and the garbage to come, such as "the T is second".
// A sign adds to the hidden units as a feature does, and also changes what each unit is worth.
type Sign uint16

// arrivals is how many ways there are for a piece to come: at a known place, or else in this bag
// or the next, by the pieces that are known and those left in the bag.
const arrivals = Sight + 2*(Sight+1)*game.PieceKinds

// The first sign of each group.
const (
	// AnySign is one that every prospect has.
	AnySign       = 0
	pressureSigns = AnySign + 1
	heldSigns     = pressureSigns + Pressures
	arrivalSigns  = heldSigns + game.PieceKinds + 1

	// SignCount is how many signs there are.
	SignCount = arrivalSigns + game.PieceKinds*arrivals
)

// HeldSign returns the sign of a held piece.
func HeldSign(held game.Kind) Sign { return heldSigns + Sign(held) }

// Signs returns those of a prospect.
func (p Prospect) Signs() (signs [2 + game.PieceKinds]Sign) {
	signs[0] = AnySign
	signs[1] = pressureSigns + Sign(p.Pressure)
	for i := range game.PieceKinds {
		signs[2+i] = Sign(arrivalSigns + i*arrivals + p.arrival(game.I+game.Kind(i)))
	}
	return signs
}

func (p Prospect) arrival(kind game.Kind) int {
	for place, next := range p.Next[:p.Known] {
		if next == kind {
			return place
		}
	}
	return Sight + (int(p.Known)*game.PieceKinds+p.Bag.Size())*2 + bit(p.Bag.Has(kind))
}
