//go:build unix

package bot_test

import (
	"syscall"
	"time"
)

// processorTime returns how long the process has computed, which other programs on the machine do not add to.
func processorTime() (time.Duration, error) {
	var used syscall.Rusage
	err := syscall.Getrusage(syscall.RUSAGE_SELF, &used)
	return time.Duration(used.Utime.Nano() + used.Stime.Nano()), err
}
