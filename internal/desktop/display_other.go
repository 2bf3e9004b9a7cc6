//go:build !linux

package desktop

import "time"

// displays has work to do only on X11.
type displays struct{}

func openDisplays() displays { return displays{} }

// interval is 0, for no limit. Here Ebitengine knows the display's rate, and keeps to it by itself.
func (displays) interval() time.Duration { return 0 }
