package settings

import (
	"strings"

	"blockfall/internal/base/tomldoc"
	"blockfall/internal/data/notice"
	"blockfall/internal/ui/words"
)

// Page is a page of the settings screen.
type Page uint8

// The pages. A setting with none is only in the file.
const (
	NoPage Page = iota
	GeneralPage
	HandlingPage
	DisplayPage
	ExtrasPage // more of handling, and the mouse and rumble

	// The pages of a custom game.
	GamePage
	PiecesPage
	SpeedPage
	GarbagePage
)

// Setting is one key of the file and, if it has a page, one row of the screen.
type Setting struct {
	Row
	Page   Page
	Player int // 1 or 2, if each of two players has their own

	key       tomldoc.Key
	allowed   notice.Allowed
	evident   bool                          // the file needs no comment on what is allowed
	below     int                           // settings with a higher one stand lower on their page
	permanent bool                          // resetting its page leaves it alone
	read      func(tomldoc.Value) (ok bool) // changes nothing unless ok
	write     func() tomldoc.Literal
	restore   func()
}

// Row is a value as the screen sees it: a whole number in a range.
type Row struct {
	Least, Most int
	Stride      int  // of an arrow key on a slider; 0 for a row that steps through names
	IsTime      bool // it counts milliseconds, which players also count in frames
	Get         func() int
	Set         func(int)
	Spell       func(n int, w *words.Words) (value, aside string)
}

func (s Setting) on(page Page) Setting {
	s.Page = page
	return s
}

// last puts a setting under the others of its page.
func (s Setting) last() Setting {
	s.below = 1
	return s
}

// by sets how far an arrow key moves a number.
func (s Setting) by(stride int) Setting {
	s.Stride = stride
	return s
}

// orOff has the screen call a number's zero "off".
func (s Setting) orOff() Setting {
	spell := s.Spell
	s.Spell = func(n int, w *words.Words) (value, aside string) {
		if n == 0 {
			return w.Settings.Off, ""
		}
		return spell(n, w)
	}
	return s
}

// Text returns the setting's title and what it is for.
func (s Setting) Text(w *words.Words) words.Option { return textOf(s.key, w) }

// Reset puts the default back, for a reset of the setting's page.
func (s Setting) Reset() {
	if !s.permanent {
		s.restore()
	}
}

// textOf finds a key's text. The second player's settings share the first's.
func textOf(key tomldoc.Key, w *words.Words) words.Option {
	return w.Options[strings.TrimPrefix(string(key), "player2_")]
}

func onPage(page Page, all ...Setting) []Setting {
	for i := range all {
		all[i].Page = page
	}
	return all
}
