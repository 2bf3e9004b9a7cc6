package bot_test

import (
	"time"

	"golang.org/x/sys/windows"
)

// processorTime returns how long the process has computed, which other programs on the machine do not add to.
func processorTime() (time.Duration, error) {
	const tick = 100 * time.Nanosecond
	var began, ended, kernel, user windows.Filetime
	err := windows.GetProcessTimes(windows.CurrentProcess(), &began, &ended, &kernel, &user)
	ticks := func(t windows.Filetime) time.Duration {
		return time.Duration(t.HighDateTime)<<32 | time.Duration(t.LowDateTime)
	}
	return (ticks(kernel) + ticks(user)) * tick, err
}
