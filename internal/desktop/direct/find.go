package direct

import (
	"errors"
	"slices"
	"time"

	"github.com/jezek/xgb"
	"github.com/jezek/xgb/xproto"
)

var (
	errNoWindow    = errors.New("no window has that title")
	errOtherPixels = errors.New("the window's pixels are not blue, green, red and a spare byte")
)

// find returns the window that has a title. It looks several times, since the title comes
// through another connection, and a window manager may be moving the window into its frame.
func find(conn *xgb.Conn, title string) (xproto.Window, error) {
	const tries, deepest = 5, 4
	for range tries {
		var level []xproto.Window
		for _, screen := range xproto.Setup(conn).Roots {
			level = append(level, screen.Root)
		}
		for range deepest {
			level = childrenOf(conn, level)
			if i := slices.Index(titlesOf(conn, level), title); i >= 0 {
				return level[i], nil
			}
		}
		time.Sleep(5 * time.Millisecond)
	}
	return 0, errNoWindow
}

// childrenOf asks for all before it waits for any. It passes over a window that has closed meanwhile.
func childrenOf(conn *xgb.Conn, parents []xproto.Window) (children []xproto.Window) {
	var asked []xproto.QueryTreeCookie
	for _, parent := range parents {
		asked = append(asked, xproto.QueryTree(conn, parent))
	}
	for _, cookie := range asked {
		if tree, err := cookie.Reply(); err == nil && tree != nil {
			children = append(children, tree.Children...)
		}
	}
	return children
}

func titlesOf(conn *xgb.Conn, windows []xproto.Window) []string {
	const mostWords = 32
	var asked []xproto.GetPropertyCookie
	for _, window := range windows {
		asked = append(asked, xproto.GetProperty(conn, false, window, xproto.AtomWmName, xproto.GetPropertyTypeAny, 0, mostWords))
	}
	titles := make([]string, len(windows))
	for i, cookie := range asked {
		if title, err := cookie.Reply(); err == nil && title != nil {
			titles[i] = string(title.Value)
		}
	}
	return titles
}

// depthOf returns a window's depth, if its pixels have the usual form.
func depthOf(conn *xgb.Conn, window xproto.Window) (byte, error) {
	attributes, err := xproto.GetWindowAttributes(conn, window).Reply()
	if err != nil {
		return 0, err
	}
	setup := xproto.Setup(conn)
	isUsual := func(v xproto.VisualInfo) bool {
		return v.VisualId == attributes.Visual && v.RedMask == 0xff0000 && v.GreenMask == 0xff00 && v.BlueMask == 0xff
	}
	for _, screen := range setup.Roots {
		for _, d := range screen.AllowedDepths {
			fourBytes := slices.Contains(setup.PixmapFormats, xproto.Format{Depth: d.Depth, BitsPerPixel: 32, ScanlinePad: 32})
			if fourBytes && setup.ImageByteOrder == xproto.ImageOrderLSBFirst && slices.ContainsFunc(d.Visuals, isUsual) {
				return d.Depth, nil
			}
		}
	}
	return 0, errOtherPixels
}

// stopResizeSync withdraws the window's promise to say when it has drawn a new size. Ebitengine
// keeps that only when OpenGL shows a picture, so a window manager would wait in vain.
func stopResizeSync(conn *xgb.Conn, window xproto.Window) error {
	const mostProtocols = 16
	var atoms []xproto.Atom
	for _, name := range []string{"WM_PROTOCOLS", "_NET_WM_SYNC_REQUEST", "_NET_WM_SYNC_REQUEST_COUNTER"} {
		reply, err := xproto.InternAtom(conn, false, uint16(len(name)), name).Reply()
		if err != nil {
			return err
		}
		atoms = append(atoms, reply.Atom)
	}
	protocols, request, counter := atoms[0], atoms[1], atoms[2]
	offered, err := xproto.GetProperty(conn, false, window, protocols, xproto.AtomAtom, 0, mostProtocols).Reply()
	if err != nil {
		return err
	}
	var kept []byte
	for atom := range slices.Chunk(offered.Value, 4) {
		if xproto.Atom(xgb.Get32(atom)) != request {
			kept = append(kept, atom...)
		}
	}
	xproto.DeleteProperty(conn, window, counter)
	return xproto.ChangePropertyChecked(conn, xproto.PropModeReplace, window, protocols, xproto.AtomAtom, 32, uint32(len(kept)/4), kept).Check()
}
