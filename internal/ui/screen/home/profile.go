package home

import (
	"slices"

	"blockfall/internal/record/mode"
	"blockfall/internal/ui/trophies"
)

// newProfile returns the page of the Progress tab, whose doors lead to the other sections.
func (m *Screen) newProfile() *trophies.Page {
	return trophies.New(m.env, trophies.Doors{
		Game:   m.showGame,
		Ladder: func() { m.open(versusSection) },
		Course: func() { m.open(learnSection) },
	})
}

// showGame opens Play on a game's card.
func (m *Screen) showGame(spec mode.Spec) {
	m.env.Settings.Choices[spec.Mode] = m.env.Settings.Choices[spec.Mode].With(mode.VariantOption, spec.Get(mode.VariantOption))
	m.open(playSection)
	m.choose(slices.IndexFunc(m.cards(), func(k card) bool { return k.spec.Mode == spec.Mode }))
}
