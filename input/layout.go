package input

import "github.com/hajimehoshi/ebiten/v2"

// layout asks what is printed on the keys.
type layout struct{ has func(ebiten.Key) bool }

// nameOf returns the character on a key, or nothing if the keyboard lacks that key.
// Asking Ebitengine about such a key would end the game.
func (l *layout) nameOf(k ebiten.Key) string {
	// Ask once, as Ebitengine does: it never hears of keys that come later.
	if l.has == nil {
		l.has = presentKeys()
	}
	if !l.has(k) {
		return ""
	}
	return ebiten.KeyName(k)
}

// fullscreenLabel replaces F11 on a Mac, where that key shows the desktop. The
// binding stays, since settings files hold it; Ebitengine's Window menu answers
// the Mac's own keys.
func fullscreenLabel(system, label string) string {
	if system == "darwin" && label == "F11" {
		return "Ctrl+Cmd+F"
	}
	return label
}
