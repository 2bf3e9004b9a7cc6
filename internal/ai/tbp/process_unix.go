//go:build unix

package tbp

import (
	"os/exec"
	"syscall"
)

// isolate gives a program its own process group, so that a script's children end with it.
func isolate(cmd *exec.Cmd) { cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true} }

// kill ends a program's process group. That fails only if all of it has ended already.
func kill(cmd *exec.Cmd) { _ = syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) }
