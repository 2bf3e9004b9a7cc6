package profile

import (
	"blockfall/game/fall"
	"blockfall/internal/data/store"
)

// usesToLearn is how often a key is pressed before the legend need not name it.
const usesToLearn = 5

// skill is something that a player does to a piece, by its name in the file.
type skill string

type skills map[skill]bool

// skillOf returns what a button is for. Any way to turn will do.
func skillOf(b fall.Button) skill {
	return [...]skill{
		fall.Hold: "hold", fall.TurnCW: "turn", fall.TurnCCW: "turn", fall.TurnHalf: "turn",
		fall.Left: "move", fall.Right: "move", fall.SoftDrop: "soft_drop", fall.HardDrop: "hard_drop",
	}[b]
}

// NotePress counts a use of a button.
func (p *Profile) NotePress(b fall.Button) {
	p.presses[b]++
	if learnt := skillOf(b); p.presses[b] == usesToLearn && !p.skills.Get()[learnt] {
		p.skills.Change(func(before skills) skills { return store.With(before, learnt, true) })
	}
}

// KnowsKeys reports whether the player has used each of the keys that some rules have, a few times.
func (p *Profile) KnowsKeys(rules fall.Rules) bool {
	for b := range fall.ButtonCount {
		if !p.skills.Get()[skillOf(b)] && (b != fall.Hold || rules.Hold) {
			return false
		}
	}
	return true
}

// askedForName is no skill, but is as little worth asking twice.
const askedForName skill = "name"

// WasAskedForName reports whether the player has been asked for a name for the ranks.
func (p *Profile) WasAskedForName() bool { return p.skills.Get()[askedForName] }

// NoteAskedForName keeps the question from coming again.
func (p *Profile) NoteAskedForName() {
	p.skills.Change(func(before skills) skills { return store.With(before, askedForName, true) })
}
