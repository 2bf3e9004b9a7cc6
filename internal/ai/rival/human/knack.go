package human

import (
	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/ai/moves"
)

// lapses is the percent of gestures that are made afresh, and not as the fingers have learnt them.
const lapses = 6

// knack is how the fingers make one gesture. It is the same whenever a piece has to turn so far and go so far.
type knack struct {
	turnsFirst, slides, tapsBack bool
	// beat is where its quick gaps lie among the player's, in percent.
	beat int
}

// knackFor returns the knack for taking the falling piece over a place.
func (a *attempt) knackFor(to moves.Placement) knack {
	manner, from := a.hands.manner, a.piece()
	way, beyond := Reach(from, to)
	gesture := uint64(to.Rotation-from.Rotation)&3 | uint64(min(way, 3))<<2 | uint64(min(beyond, 2))<<4
	if to.Piece().At.X < from.At.X {
		gesture |= 1 << 6
	}
	dice := &Dice{game.NewRand(uint64(manner.Piece), gesture)}
	if a.dice.Chance(lapses) {
		dice = &a.dice
	}
	const firmFrom, middle = 70, 40 // percent: a habit that hardly varies, and the spread of beats
	firm := func(share int) bool { return share >= firmFrom || share > 100-firmFrom && dice.Chance(share) }
	return knack{
		turnsFirst: firm(manner.TurnFirst), slides: firm(manner.Slides), tapsBack: firm(manner.TapsBack),
		beat: (100-middle)/2 + dice.Below(middle),
	}
}

// usualTurn returns the key that the player likes to turn with, and the other.
func (m *Manner) usualTurn() (usual, other fall.Button, usualWay fall.Rotation) {
	if m.Clockwise < 50 {
		return fall.TurnCCW, fall.TurnCW, fall.Anticlockwise
	}
	return fall.TurnCW, fall.TurnCCW, fall.Clockwise
}
