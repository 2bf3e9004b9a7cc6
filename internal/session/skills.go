package session

import (
	"blockfall/game/fall"
	"blockfall/internal/player"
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
func (m *Manager) NotePress(b fall.Button) {
	m.presses[b]++
	if learnt := skillOf(b); m.presses[b] == usesToLearn && !m.skills.Get()[learnt] {
		m.skills.Change(func(before skills) skills { return with(before, learnt, true) })
	}
}

// KnowsKeys reports whether the player has used each of the keys that some rules have, a few times.
func (m *Manager) KnowsKeys(rules fall.Rules) bool {
	for b := range fall.ButtonCount {
		if !m.skills.Get()[skillOf(b)] && (b != fall.Hold || rules.Hold) {
			return false
		}
	}
	return true
}

// askedForName is no skill, but is as little worth asking twice.
const askedForName skill = "name"

// KnowsName reports whether the player has given a name for the ranks, or has been asked for one.
func (m *Manager) KnowsName() bool {
	return m.settings.Name != player.DefaultName || m.skills.Get()[askedForName]
}

// NoteAskedForName keeps the question from coming again.
func (m *Manager) NoteAskedForName() {
	m.skills.Change(func(before skills) skills { return with(before, askedForName, true) })
}
