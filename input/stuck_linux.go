package input

import (
	"io"
	"slices"

	"github.com/jezek/xgb"
	"github.com/jezek/xgb/xproto"
)

// keyboardProbe asks X11 what is really down. While a window manager grabs the
// keyboard, as for Alt+Tab, releases never reach the window, and Ebitengine
// goes on believing that those keys are held.
type keyboardProbe struct {
	conn  *xgb.Conn
	tried bool
}

// allKeysUp reports whether no key at all is down. It is false if X11 cannot say.
func (p *keyboardProbe) allKeysUp() bool {
	if !p.tried {
		p.tried = true
		xgb.Logger.SetOutput(io.Discard)
		// Without a connection, a stuck key is freed by pressing it again.
		p.conn, _ = xgb.NewConn()
	}
	if p.conn == nil {
		return false
	}
	reply, err := xproto.QueryKeymap(p.conn).Reply()
	return err == nil && slices.Max(reply.Keys) == 0
}

// releaseAll sends the focused window a release of every key. Call it only after
// allKeysUp has reported true, while our window has the focus.
func (p *keyboardProbe) releaseAll() {
	focus, err := xproto.GetInputFocus(p.conn).Reply()
	if err != nil {
		return
	}
	setup := xproto.Setup(p.conn)
	for code := int(setup.MinKeycode); code <= int(setup.MaxKeycode); code++ {
		event := xproto.KeyReleaseEvent{Detail: xproto.Keycode(code), Event: focus.Focus, SameScreen: true}.Bytes()
		// The library encodes a release as a press.
		event[0] = xproto.KeyRelease
		xproto.SendEvent(p.conn, false, focus.Focus, xproto.EventMaskKeyRelease, string(event))
	}
}
