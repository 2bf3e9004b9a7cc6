package main

import (
	"strings"

	"blockfall/internal/mode"
)

// choose looks up the values of --mode and --variant.
func choose(name, variant flagText) (mode.Choice, error) {
	id, ok := mode.Find(mode.Names(), string(name))
	if !ok {
		return mode.Choice{}, usagef("--mode must be one of %s, not %q", strings.Join(mode.Names(), ", "), name)
	}
	choice := mode.ID(id).Default()
	if variant == "" {
		return choice, nil
	}
	m := choice.ID.Mode()
	if choice.Variant, ok = mode.Find(m.VariantNames(), string(variant)); !ok {
		return mode.Choice{}, usagef("--variant must be one of %s for %s, not %q", strings.Join(m.VariantNames(), ", "), m.Name, variant)
	}
	return choice, nil
}
