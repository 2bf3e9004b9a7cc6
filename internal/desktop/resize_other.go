//go:build !linux

package desktop

// skipX11ResizeWait has work to do only on X11.
func skipX11ResizeWait() {}
