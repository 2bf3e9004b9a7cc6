package shell

import (
	"slices"

	"blockfall/internal/data/session"
	"blockfall/internal/ui/screen"
	"blockfall/internal/ui/screen/home"
)

// layer is a screen on the stack, with what the shell does for it. Most have only the screen.
type layer struct {
	screen.Screen
	session  *session.Session // the game that is played on it
	saveTry  func()           // keeps the try at a level
	comeBack func()           // hears that the player is back from a screen on top
}

func (s *Shell) top() layer { return s.stack[len(s.stack)-1] }

// push opens a screen on top of the others.
func (s *Shell) push(next screen.Screen) { s.pushLayer(layer{Screen: next}) }

func (s *Shell) pushLayer(next layer) {
	s.saveGames()
	s.stack = append(s.stack, next)
}

// replace opens a screen in place of all others.
func (s *Shell) replace(next screen.Screen) {
	s.closeAll()
	s.push(next)
}

// pushOnMenu opens a screen in place of all others but the menu, so that Back finds the menu as it was left.
func (s *Shell) pushOnMenu(next screen.Screen) {
	for len(s.stack) > 0 && !s.isOnMenu() {
		s.closeTop()
	}
	s.push(next)
}

func (s *Shell) isOnMenu() bool {
	_, onMenu := s.top().Screen.(*home.Screen)
	return onMenu
}

// back closes the top screen. Under the last one is the menu.
func (s *Shell) back() {
	if len(s.stack) == 1 {
		s.env.Go(screen.Home{})
		return
	}
	s.closeTop()
	if comeBack := s.top().comeBack; comeBack != nil {
		comeBack()
	}
}

func (s *Shell) closeTop() {
	s.saveGames()
	s.top().Close()
	s.stack = s.stack[:len(s.stack)-1]
}

// closeAll empties the stack. No game leaves it unsaved.
func (s *Shell) closeAll() {
	s.saveGames()
	for _, l := range slices.Backward(s.stack) {
		l.Close()
	}
	s.stack = nil
}

func (s *Shell) saveGames() {
	for _, l := range s.stack {
		if l.session != nil {
			l.session.Save()
		}
		if l.saveTry != nil {
			l.saveTry()
		}
	}
}
