package mode

import (
	"slices"
	"strings"
)

// ID is a built-in mode.
type ID uint8

// Name returns the mode's name in flags and files.
func (id ID) Name() string { return modes[id].name }

// Pictures returns the boards that illustrate the mode, as game.ParseGrid reads them.
func (id ID) Pictures() []string { return modes[id].pictures }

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
