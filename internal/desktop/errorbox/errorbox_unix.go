//go:build unix

package errorbox

import (
	"os"
	"os/exec"
	"runtime"
	"strings"
)

// startedByClick reports whether the Finder or the Dock started the program. They
// have launchd do it, which is process 1.
func startedByClick() bool { return runtime.GOOS == "darwin" && os.Getppid() == 1 }

// show runs the first of the system's dialog programs that is installed.
func show(message string) {
	for _, words := range commands(runtime.GOOS, message) {
		cmd := exec.Command(words[0], words[1:]...)
		if cmd.Err == nil {
			// There is nowhere left to report a failure.
			_ = cmd.Run()
			return
		}
	}
}

// commands returns the ways to show a box. The message is always an argument of its
// own, so that a file's name in it is never read as script or as an option.
func commands(system, message string) [][]string {
	message = strings.TrimLeft(message, "-")
	if system == "darwin" {
		const alert = `display alert "` + title + `" message (item 1 of argv) as critical`
		return [][]string{{"/usr/bin/osascript", "-e", "on run argv", "-e", "activate", "-e", alert, "-e", "end run", message}}
	}
	return [][]string{
		{"zenity", "--error", "--no-markup", "--title", title, "--text", message},
		{"kdialog", "--title", title, "--error", message},
		{"xmessage", "-center", "-title", title, message},
	}
}
