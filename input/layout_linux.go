package input

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/jezek/xgb"
	"github.com/jezek/xgb/xproto"
)

// presentKeys returns a test for the keys with a character that the X keymap has.
func presentKeys() func(ebiten.Key) bool {
	names, err := askKeyNames()
	if err != nil {
		// Any keyboard has the letters.
		return func(k ebiten.Key) bool { return k >= ebiten.KeyA && k <= ebiten.KeyZ }
	}
	places := keyPlaces()
	return func(k ebiten.Key) bool { return places[k] != "" && slices.Contains(names, places[k]) }
}

// keyPlaces returns X11's name for each key with a character.
func keyPlaces() map[ebiten.Key]string {
	places := map[ebiten.Key]string{
		ebiten.KeyBackquote: "TLDE", ebiten.KeyBackslash: "BKSL", ebiten.KeyIntlBackslash: "LSGT",
	}
	rows := map[string]string{"AE": "1234567890-=", "AD": "QWERTYUIOP[]", "AC": "ASDFGHJKL;'", "AB": "ZXCVBNM,./"}
	for row, characters := range rows {
		for i, character := range characters {
			control, _ := ParseControl(Keyboard, string(character))
			places[control.key()] = fmt.Sprintf("%s%02d", row, i+1)
		}
	}
	return places
}

// askKeyNames returns the names of the keymap's keys. The X library lacks the
// keyboard extension, so its two requests are spelt out here.
func askKeyNames() ([]string, error) {
	const (
		extension    = "XKEYBOARD"
		useExtension = 0
		getNames     = 17
		version      = 1
		coreKeyboard = 0x100
		keyNames     = 1 << 9
	)
	xgb.Logger.SetOutput(io.Discard)
	conn, err := xgb.NewConn()
	if err != nil {
		return nil, err
	}
	defer conn.Close()
	xkb, err := xproto.QueryExtension(conn, uint16(len(extension)), extension).Reply()
	if err != nil {
		return nil, err
	}
	if !xkb.Present {
		return nil, errors.ErrUnsupported
	}
	_, err = ask(conn, xkb.MajorOpcode, useExtension, version)
	if err != nil {
		return nil, err
	}
	reply, err := ask(conn, xkb.MajorOpcode, getNames, coreKeyboard, keyNames)
	if err != nil {
		return nil, err
	}
	// After a header, each key has four bytes.
	const headerSize = 32
	var names []string
	for name := range slices.Chunk(reply[min(headerSize, len(reply)):], 4) {
		names = append(names, strings.TrimRight(string(name), "\x00"))
	}
	return names, nil
}

// ask sends a request of an X extension, and returns the reply.
func ask(conn *xgb.Conn, extension, kind byte, arguments ...uint32) ([]byte, error) {
	words := 1 + len(arguments)
	request := make([]byte, 4*words)
	request[0] = extension
	request[1] = kind
	xgb.Put16(request[2:], uint16(words))
	for i, argument := range arguments {
		xgb.Put32(request[4+4*i:], argument)
	}
	cookie := conn.NewCookie(true, true)
	conn.NewRequest(request, cookie)
	return cookie.Reply()
}
