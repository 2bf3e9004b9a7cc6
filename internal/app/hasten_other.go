//go:build !linux

package app

// hastenWindow has work to do only on X11.
func hastenWindow() {}
