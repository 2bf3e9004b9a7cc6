package desktop

import (
	"os"
	"time"

	"github.com/jezek/xgb"
	"github.com/jezek/xgb/xproto"
)

// skipX11ResizeWait takes a tenth of a second off the start. After it creates a window,
// Ebitengine waits that long for word of a new size, which on X11 seldom comes. This
// gives that word to our own window, and takes it back at once. If anything here
// fails, Ebitengine just waits.
func skipX11ResizeWait() {
	conn, err := xgb.NewConn()
	if err != nil {
		return
	}
	// Close the connection on return, or after five seconds, which ends the loop below.
	closer := time.AfterFunc(5*time.Second, conn.Close)
	defer closer.Reset(0)
	const pidProperty = "_NET_WM_PID"
	pid, err := xproto.InternAtom(conn, false, uint16(len(pidProperty)), pidProperty).Reply()
	if err != nil || conn.DefaultScreen >= len(xproto.Setup(conn).Roots) {
		return
	}
	root := xproto.Setup(conn).DefaultScreen(conn).Root
	xproto.ChangeWindowAttributes(conn, root, xproto.CwEventMask, []uint32{xproto.EventMaskSubstructureNotify})
	for {
		event, err := conn.WaitForEvent()
		if event == nil && err == nil {
			return
		}
		if e, created := event.(xproto.CreateNotifyEvent); created && e.Width > 1 && isOurs(conn, e.Window, pid.Atom) {
			announceSize(conn, e)
			return
		}
	}
}

// isOurs reports whether this process made a window. It waits a moment for a new one to be given its process's number.
func isOurs(conn *xgb.Conn, window xproto.Window, pid xproto.Atom) bool {
	for range 10 {
		property, err := xproto.GetProperty(conn, false, window, pid, xproto.AtomCardinal, 0, 1).Reply()
		if err != nil {
			return false
		}
		if len(property.Value) == 4 {
			return int(xgb.Get32(property.Value)) == os.Getpid()
		}
		time.Sleep(2 * time.Millisecond)
	}
	return false
}

func announceSize(conn *xgb.Conn, of xproto.CreateNotifyEvent) {
	for _, width := range [...]uint16{of.Width + 1, of.Width} {
		event := xproto.ConfigureNotifyEvent{Event: of.Window, Window: of.Window, X: of.X, Y: of.Y, Width: width, Height: of.Height}
		// With no mask, only the client that made the window gets the event.
		xproto.SendEvent(conn, false, of.Window, xproto.EventMaskNoEvent, string(event.Bytes()))
	}
	conn.Sync()
}
