package xdesktop

import (
	"bytes"
	"image"
	"image/color"
	"os"
	"os/exec"
	"strconv"

	"github.com/jezek/xgb"
	"github.com/jezek/xgb/xproto"
)

// Window is a running program's window.
type Window struct {
	*Desktop
	ID      string
	id      xproto.Window
	program *exec.Cmd
	output  *bytes.Buffer
	exited  <-chan struct{}
}

// Launch starts a program, and does not wait for its window.
func (d *Desktop) Launch(program string, args ...string) *Window {
	d.t.Helper()
	w := &Window{Desktop: d, program: d.Command(program, args...), output: &bytes.Buffer{}}
	w.program.Dir = d.t.TempDir()
	w.program.Stderr = w.output
	w.exited = d.start(w.program)
	return w
}

// Open starts a program and waits for its window to have the focus.
func (d *Desktop) Open(program string, args ...string) *Window {
	d.t.Helper()
	w := d.Launch(program, args...)
	d.Await("a window", func() bool {
		if w.hasExited() {
			d.t.Fatalf("%s ended with no window:\n%s", program, w.output)
		}
		w.id = xproto.Window(d.number(d.root(), "_NET_ACTIVE_WINDOW"))
		return int(d.number(w.id, "_NET_WM_PID")) == w.program.Process.Pid
	})
	w.ID = strconv.Itoa(int(w.id))
	return w
}

// number returns a window's property, or 0 if there is no such window or property.
func (d *Desktop) number(of xproto.Window, name string) uint32 {
	d.t.Helper()
	atom, err := xproto.InternAtom(d.conn, false, uint16(len(name)), name).Reply()
	d.must(err)
	property, err := xproto.GetProperty(d.conn, false, of, atom.Atom, xproto.GetPropertyTypeAny, 0, 1).Reply()
	if err != nil || len(property.Value) < 4 {
		return 0
	}
	return xgb.Get32(property.Value)
}

func (w *Window) hasExited() bool {
	select {
	case <-w.exited:
		return true
	default:
		return false
	}
}

// Close closes the window as its close button does, and expects a clean exit.
func (w *Window) Close() {
	w.t.Helper()
	w.Do("key alt+F4")
	w.Await("the program to end", w.hasExited)
	if !w.program.ProcessState.Success() {
		w.t.Fatalf("%v:\n%s", w.program.ProcessState, w.output)
	}
}

// AltTab opens the window switcher and lets go of Alt, which the program then never learns.
func (w *Window) AltTab() {
	w.t.Helper()
	before := w.windowsShown()
	w.Do("keydown alt key Tab")
	// Until the switcher shows, the release would still go to the program.
	w.Await("the window switcher", func() bool { return w.windowsShown() > before })
	w.Do("keyup alt")
}

// windowsShown counts the windows on the screen, the window manager's own included.
func (d *Desktop) windowsShown() (count int) {
	d.t.Helper()
	tree, err := xproto.QueryTree(d.conn, d.root()).Reply()
	d.must(err)
	for _, child := range tree.Children {
		// This fails for a window that has closed meanwhile.
		state, err := xproto.GetWindowAttributes(d.conn, child).Reply()
		if err == nil && state.MapState == xproto.MapStateViewable {
			count++
		}
	}
	return count
}

// Kill ends the program with no chance to save.
func (w *Window) Kill() {
	w.t.Helper()
	w.Signal(os.Kill)
}

// Signal sends a signal that ends the program, and waits for that.
func (w *Window) Signal(signal os.Signal) {
	w.t.Helper()
	w.must(w.program.Process.Signal(signal))
	w.Await("the program to end", w.hasExited)
}

// Bounds returns where the window's contents are on the screen.
func (w *Window) Bounds() image.Rectangle {
	w.t.Helper()
	size, err := xproto.GetGeometry(w.conn, xproto.Drawable(w.id)).Reply()
	w.must(err)
	at, err := xproto.TranslateCoordinates(w.conn, w.id, size.Root, 0, 0).Reply()
	w.must(err)
	return image.Rect(0, 0, int(size.Width), int(size.Height)).Add(image.Pt(int(at.DstX), int(at.DstY)))
}

// Picture is a window's pixels, four bytes each: blue, green, red and one spare.
type Picture struct {
	Size   image.Point
	held   image.Rectangle // the part that was read
	pixels []byte
}

// Look returns what the window shows. It is empty while the window changes size.
func (w *Window) Look() Picture {
	w.t.Helper()
	return w.LookAt(func(size image.Point) image.Rectangle { return image.Rectangle{Max: size} })
}

// LookAt reads only the part of the window that is chosen for its size, which is far cheaper.
func (w *Window) LookAt(choose func(size image.Point) image.Rectangle) Picture {
	w.t.Helper()
	size := w.Bounds().Size()
	part := choose(size).Intersect(image.Rectangle{Max: size})
	reply, err := xproto.GetImage(w.conn, xproto.ImageFormatZPixmap, xproto.Drawable(w.id),
		int16(part.Min.X), int16(part.Min.Y), uint16(part.Dx()), uint16(part.Dy()), ^uint32(0)).Reply()
	if err != nil {
		return Picture{}
	}
	return Picture{size, part, reply.Data}
}

// At returns a pixel's colour, or the zero colour outside what was read.
func (p Picture) At(at image.Point) color.RGBA {
	if !at.In(p.held) {
		return color.RGBA{}
	}
	at = at.Sub(p.held.Min)
	pixel := p.pixels[4*(at.Y*p.held.Dx()+at.X):]
	return color.RGBA{R: pixel[2], G: pixel[1], B: pixel[0], A: 0xff}
}

// Has reports whether a colour is anywhere in an area.
func (p Picture) Has(c color.RGBA, area image.Rectangle) bool {
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			if p.At(image.Pt(x, y)) == c {
				return true
			}
		}
	}
	return false
}
