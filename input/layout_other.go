//go:build !linux

package input

import "github.com/hajimehoshi/ebiten/v2"

// presentKeys allows every key: Ebitengine's tables for Windows and macOS are fixed.
func presentKeys() func(ebiten.Key) bool {
	return func(ebiten.Key) bool { return true }
}
