package mode

import (
	"blockfall/game/fall"
	"blockfall/game/versus"
)

// Imported is the mode of games that were played elsewhere. It is past Count, since no menu or flag offers it.
const Imported = Count

// Origin says where an imported game was played, and by whom.
type Origin struct {
	Source string               `json:"source"`
	Names  [versus.Sides]string `json:"names"`
	// Exact says that our rules give its spins and attack. If not, ours are only the nearer of the two.
	Exact bool `json:"exact"`
}

// ImportedSpec returns the game of a variant of Imported, with the rules that a take-over plays by.
func ImportedSpec(variant string, from Origin, rules fall.Rules, goal fall.Goal) (Spec, bool) {
	index := indexOf(Imported.VariantNames(), variant)
	if index < 0 {
		return Spec{}, false
	}
	s := Imported.variant(index)
	s.Origin, s.Rules, s.Goal = from, rules, goal
	s.Rules.Scripted = false
	return s, true
}

// IsImported reports whether the game began elsewhere.
func (s *Spec) IsImported() bool { return s.Origin.Source != "" }

// Stored is Named for a name in a file, which may also be that of Imported.
func Stored(name string) (ID, bool) {
	if name == Imported.Name() {
		return Imported, true
	}
	return Named(name)
}
