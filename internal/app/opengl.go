package app

import (
	"os"
	"runtime"
)

// desktopGLSwitch makes Ebitengine choose desktop OpenGL over OpenGL ES when it is "1".
// Steam sets it, and Ebitengine offers no other way to ask.
const desktopGLSwitch = "SteamEnv"

// preferDesktopGL asks for desktop OpenGL on a Linux PC, and returns a function that withdraws
// the request, so that a bot program does not inherit it. With OpenGL ES, Ebitengine first runs glxinfo; where that
// is missing, software rendering sends each picture through a socket instead of shared memory.
// Other processors keep OpenGL ES, which is all that some small boards have.
func preferDesktopGL() (withdraw func()) {
	_, chosen := os.LookupEnv(desktopGLSwitch)
	if chosen || runtime.GOOS != "linux" || runtime.GOARCH != "amd64" {
		return func() {}
	}
	// If either call fails, the game only runs as it would have without them.
	_ = os.Setenv(desktopGLSwitch, "1")
	return func() { _ = os.Unsetenv(desktopGLSwitch) }
}
