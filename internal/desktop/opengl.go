package desktop

import (
	"errors"
	"fmt"
	"os"
	"runtime"
	"syscall"
)

const (
	// desktopGLSwitch makes Ebitengine choose desktop OpenGL over OpenGL ES when it is "1".
	// Steam sets it, and Ebitengine offers no other way to ask.
	desktopGLSwitch = "SteamEnv"
	// libraryChoice is Ebitengine's own variable. With any value, the choice is left to Ebitengine, which tries OpenGL ES first.
	libraryChoice = "EBITENGINE_GRAPHICS_LIBRARY"
)

// ErrDesktopGL says that desktop OpenGL failed, and that RestartWithGLES may help.
var ErrDesktopGL = errors.New("desktop OpenGL failed")

// glRequest is a request for desktop OpenGL. It stands in the environment, so no program may be started meanwhile.
type glRequest struct{ made bool }

// preferDesktopGL asks for desktop OpenGL on a Linux PC. With OpenGL ES, Ebitengine first runs glxinfo; where that
// is missing, software rendering sends each picture through a socket instead of shared memory.
// Other processors keep OpenGL ES, which is all that some small boards have.
func preferDesktopGL() glRequest {
	_, chosen := os.LookupEnv(desktopGLSwitch)
	if chosen || os.Getenv(libraryChoice) != "" || runtime.GOOS != "linux" || runtime.GOARCH != "amd64" {
		return glRequest{}
	}
	return glRequest{made: os.Setenv(desktopGLSwitch, "1") == nil}
}

func (r glRequest) withdraw() {
	if r.made {
		// It fails only for a bad name.
		_ = os.Unsetenv(desktopGLSwitch)
	}
}

// explain turns a failure to open the window into advice, and marks one that the request may have caused.
func (r glRequest) explain(err error) error {
	if r.made && adviceFor(runtime.GOOS, os.Getenv("DISPLAY"), err.Error()) == noGL {
		return fmt.Errorf("%w: %w", ErrDesktopGL, adviseOn(err))
	}
	return adviseOn(err)
}

// RestartWithGLES puts a new run of the program in this one's place, since Ebitengine starts only once
// in a process. It returns only if that fails.
func RestartWithGLES() error {
	program, err := os.Executable()
	if err != nil {
		return err
	}
	if err := os.Setenv(libraryChoice, "opengl"); err != nil {
		return err
	}
	return syscall.Exec(program, os.Args, os.Environ())
}
