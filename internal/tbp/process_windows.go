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

// kill fails only if the program has ended already.
func kill(cmd *exec.Cmd) { _ = cmd.Process.Kill() }
