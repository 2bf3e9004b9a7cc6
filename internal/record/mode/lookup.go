package mode

import (
	"slices"
	"strings"

	"blockfall/game"
)

// ID is a built-in mode.
type ID uint8

// Name returns the mode's name in flags and files.
func (id ID) Name() string { return modes[id].name }

// Pictures returns the boards that illustrate the mode, as game.ParseGrid reads them.
func (id ID) Pictures() []string { return modes[id].pictures }

// Look is what a mode looks and sounds like.
type Look struct {
	Hue        game.Kind // of its frames: that piece's colour in the theme
	Place      Place
	PlaceEvery int // so many levels take it on to the next place; 0 stays
	// Its card shows a piece that drops onto a stack. Each is a board, of which eight columns show.
	Stack, Piece string
}

// Look returns the mode's look.
func (id ID) Look() Look { return modes[id].look }

// Default returns the mode's first variant at its lowest level.
func (id ID) Default() Spec { return id.variant(0) }

func (id ID) variant(index int) Spec {
	s := modes[id].variants[index]
	s.Mode = id
	return s
}

// VariantNames returns the names of the mode's variants, the default first.
func (id ID) VariantNames() (names []string) {
	for _, v := range modes[id].variants {
		names = append(names, v.Variant)
	}
	return names
}

// Names returns the names of all modes, in order.
func Names() (names []string) {
	for id := range Count {
		names = append(names, id.Name())
	}
	return names
}

// All returns every mode's every variant, in the order of the menu.
func All() (all []Spec) {
	for id := range Count {
		for index := range modes[id].variants {
			all = append(all, id.variant(index))
		}
	}
	return all
}

// Named returns the mode of a name, in any letter case.
func Named(name string) (ID, bool) {
	index := indexOf(Names(), name)
	return ID(max(index, 0)), index >= 0
}

// Lookup returns the game that the names of a mode and a variant stand for.
func Lookup(name, variant string) (Spec, bool) {
	id, known := Named(name)
	index := indexOf(id.VariantNames(), variant)
	if !known || index < 0 {
		return Spec{}, false
	}
	return id.variant(index), true
}

func indexOf(names []string, name string) int {
	return slices.IndexFunc(names, func(n string) bool { return strings.EqualFold(n, name) })
}

// Trainer returns the game in which finesse is practised.
func Trainer() Spec { return first(func(s Spec) bool { return s.Trainer }) }

// Remote returns the match against a friend on another computer.
func Remote() Spec { return first(func(s Spec) bool { return s.IsRemote() }) }

// Daily returns the daily puzzle.
func Daily() Spec { return first(func(s Spec) bool { return s.Daily }) }

func first(is func(Spec) bool) Spec {
	all := All()
	return all[slices.IndexFunc(all, is)]
}
