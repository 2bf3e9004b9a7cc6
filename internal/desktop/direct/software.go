// Package direct puts pixels in an X11 window without OpenGL. With no graphics card, OpenGL
// works through every pixel of the window twice for each frame, however little has changed.
package direct

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
)

var (
	// mesaDriver is the library that has Mesa's software renderer. From Mesa 24.2 it has the other drivers too.
	mesaDriver   = regexp.MustCompile(`/(kms_)?swrast_dri\.so|/libgallium[^/]*\.so`)
	graphicsCard = regexp.MustCompile(`^/dev/(dri/|nvidia|dxg|kgsl|mali)`)
)

// IsSoftwareGL reports whether this process's OpenGL, which must have started, runs on the processor.
// Ebitengine does not tell. It is false wherever there is no /proc.
func IsSoftwareGL() bool {
	libraries, _ := os.ReadFile("/proc/self/maps")
	links, _ := filepath.Glob("/proc/self/fd/*")
	var open []string
	for _, link := range links {
		// One that has been closed meanwhile has no name.
		name, _ := os.Readlink(link)
		open = append(open, name)
	}
	return isSoftware(string(libraries), open)
}

func isSoftware(libraries string, open []string) bool {
	return mesaDriver.MatchString(libraries) && len(open) > 0 && !slices.ContainsFunc(open, graphicsCard.MatchString)
}
