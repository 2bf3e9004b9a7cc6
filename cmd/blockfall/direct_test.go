package main

import (
	"image"
	"strings"
	"testing"

	"blockfall/internal/testkit/xdesktop"
)

// Most players' pictures go through OpenGL, but on Xvfb only when they are told to.
const throughOpenGL, withoutOpenGL = "BLOCKFALL_OPENGL=1", "BLOCKFALL_OPENGL=0"

// lookAlike reports whether two pictures differ by no more than the edges of type and a clock's digits do: in no whole patch of 8×8 pixels.
func lookAlike(a, b xdesktop.Picture) bool {
	const patch, tolerance = 8, 8
	far := func(x, y uint8) bool { return max(x, y)-min(x, y) > tolerance }
	for y := 0; y < a.Size.Y; y += patch {
		for x := 0; x < a.Size.X; x += patch {
			differing := 0
			for i := range patch * patch {
				at := image.Pt(x+i%patch, y+i/patch)
				if p, q := a.At(at), b.At(at); far(p.R, q.R) || far(p.G, q.G) || far(p.B, q.B) {
					differing++
				}
			}
			if differing == patch*patch {
				return false
			}
		}
	}
	return a.Size == b.Size && a.Size.X > 0
}

func TestTheWindowLooksTheSameWithAndWithoutOpenGL(t *testing.T) {
	t.Parallel()
	var both []session
	for _, variable := range []string{throughOpenGL, withoutOpenGL} {
		desktop := xdesktop.NewDesktop(t, "800x640")
		desktop.Setenv(variable)
		s := open(t, desktop, withSettings(t, "window = { width = 640, height = 480 }\ndisplay.reduced_motion = true\n"), "--mode", "practice", "--seed", "7")
		both = append(both, s)
		s.Await("a first picture", func() bool { return s.sees(s.theme.Panel, everywhere) })
		// Only OpenGL answers a window manager that waits for a resize.
		properties := s.Run("xprop", "-id", s.ID, "WM_NAME", "WM_PROTOCOLS")
		if strings.Contains(properties, "_NET_WM_SYNC_REQUEST") != (variable == throughOpenGL) || !strings.Contains(properties, "WM_DELETE_WINDOW") {
			t.Errorf("%s: the window has %s", variable, properties)
		}
		s.Await("the title", func() bool { return s.Run("xdotool", "getwindowname", s.ID) == "Blockfall" })
	}
	var last xdesktop.Picture
	for _, step := range []string{"sleep 0.2", "key Up Left", "key space sleep 0.3 key c", "windowsize %ID 700 560", "key p"} {
		for _, s := range both {
			s.Do(strings.ReplaceAll(step, "%ID", s.ID))
		}
		before := last
		both[0].Await("the same new picture after "+step, func() bool {
			last = both[0].Look()
			return !lookAlike(last, before) && lookAlike(last, both[1].Look())
		})
	}
	// X forgets what is off the screen.
	for _, s := range both {
		s.Do("windowmove " + s.ID + " 500 400 sleep 0.3 windowmove " + s.ID + " 0 0")
		s.Await("the picture to come back", func() bool { return lookAlike(last, s.Look()) })
	}
}
