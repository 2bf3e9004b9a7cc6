package main

import (
	"strings"

	"blockfall/internal/mode"
)

// choose looks up the value of --mode.
func choose(name flagText) (mode.Choice, error) {
	id, ok := mode.Find(mode.Names(), string(name))
	if !ok {
		return mode.Choice{}, usagef("--mode must be one of %s, not %q", strings.Join(mode.Names(), ", "), name)
	}
	return mode.ID(id).Default(), nil
}
