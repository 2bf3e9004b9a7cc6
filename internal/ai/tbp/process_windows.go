package tbp

import (
	"os/exec"
	"syscall"
)

// isolate keeps a program from opening a console window.
func isolate(cmd *exec.Cmd) {
	const createNoWindow = 0x08000000
	cmd.SysProcAttr = &syscall.SysProcAttr{CreationFlags: createNoWindow}
}

// kill ends a program. That fails only if it has ended already.
func kill(cmd *exec.Cmd) { _ = cmd.Process.Kill() }
