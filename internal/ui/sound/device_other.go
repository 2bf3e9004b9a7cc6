//go:build !linux && !windows

package sound

// systemDevice leaves it to macOS, which moves the sound to whichever device is the default.
func systemDevice() device { return &otoDevice{present: func() bool { return true }} }
