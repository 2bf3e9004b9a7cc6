//go:build !linux

package input

// keyboardProbe has nothing to do where every release reaches the window.
type keyboardProbe struct{}

func (*keyboardProbe) allKeysUp() bool { return false }

func (*keyboardProbe) releaseAll() {}
