// Package rounds says how many seeds a long random test plays.
package rounds

import "testing"

// Of returns the full count, or a third of it under -short, which "make test" passes.
func Of(full int) uint64 {
	if testing.Short() {
		return uint64(full+2) / 3
	}
	return uint64(full)
}
