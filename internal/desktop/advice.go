package desktop

import (
	"fmt"
	"os"
	"runtime"
	"strings"
)

const (
	noDisplay = `there is no display to open a window on (%s).
Start it from a desktop session, or over "ssh -X". On Wayland, install XWayland:
  Debian, Ubuntu: sudo apt install xwayland
  Fedora:         sudo dnf install xorg-x11-server-Xwayland`
	noX11 = `the X11 library is missing. To get it:
  Debian, Ubuntu: sudo apt install libx11-6
  Fedora:         sudo dnf install libX11`
	noGL = `OpenGL is missing or does not work on this display. To get it:
  Debian, Ubuntu: sudo apt install libgl1 libegl1 libgles2 libgl1-mesa-dri
  Fedora:         sudo dnf install mesa-libGL mesa-libEGL libglvnd-gles mesa-dri-drivers`
	noDriver = "the window could not be opened. Start it from a desktop session, and update the graphics driver."
	noKey    = "the keyboard layout lacks a key that was asked about. Choose a standard layout, and start again."
	noWindow = "the window could not be opened."
)

// adviseOn turns a failure to open the window into what to do about it.
// Ebitengine's errors have no types, so their text has to tell.
func adviseOn(err error) error {
	detail := strings.Join(strings.Fields(err.Error()), " ")
	advice := adviceFor(runtime.GOOS, os.Getenv("DISPLAY"), detail)
	return fmt.Errorf("%s\nDetail: %s", advice, detail)
}

// adviceFor names a cause only if the detail shows it.
func adviceFor(system, display, detail string) string {
	switch {
	case strings.Contains(detail, "scancode"):
		return noKey
	case system != "linux":
		return noDriver
	case display == "":
		return fmt.Sprintf(noDisplay, "DISPLAY is not set")
	case strings.Contains(detail, "libX11"):
		return noX11
	case strings.Contains(detail, "open display") || strings.Contains(detail, "no window system"):
		return fmt.Sprintf(noDisplay, "nothing answers at DISPLAY="+display)
	case mentionsGL(detail):
		return noGL
	default:
		return noWindow
	}
}

// mentionsGL looks for OpenGL, GLX or EGL. Any error of the window may say "glfw".
func mentionsGL(detail string) bool {
	rest := strings.ReplaceAll(strings.ToLower(detail), "glfw", "")
	return strings.Contains(rest, "gl")
}
