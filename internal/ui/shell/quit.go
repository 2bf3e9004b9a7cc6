package shell

import (
	"slices"

	"blockfall/input"
	"blockfall/internal/data/notice"
	"blockfall/internal/data/store"
	"blockfall/internal/ui/screen"
)

// quitPage says whether all is stored. While something is not, it is Stay that has the focus.
type quitPage struct {
	messagePage
	warns bool
}

func newQuitPage(env *screen.Env) *quitPage {
	w := &env.Words.Menu
	p := &quitPage{messagePage: messagePage{env: env, Message: screen.Message{
		Title: w.QuitTitle, Receipt: screen.Receipt{File: store.Everything, Text: w.QuitText},
		Choices: []screen.Choice{{Label: w.Quit, Route: screen.Quit{}}, {Label: w.Stay, Route: screen.Back{}}},
	}}}
	p.Update(nil)
	return p
}

func (p *quitPage) Update(in *input.Frame) {
	p.messagePage.Update(in)
	w, warns := &p.env.Words.Menu, len(p.writes.Failed) > 0
	if p.writes.Waiting || warns == p.warns {
		return
	}
	p.warns = warns
	p.Choices[0], p.advice = screen.Choice{Label: w.Quit, Route: screen.Quit{}}, ""
	if warns {
		p.Choices[0], p.advice, p.focus = screen.Choice{Label: w.QuitAnyway, Route: screen.Quit{Anyway: true}}, w.StayAdvice, 1
	}
}

// CloseWindow answers the window's close button. If something is not stored, the first press only says so.
func (s *Shell) CloseWindow() {
	page, isAsking := s.top().Screen.(*quitPage)
	if s.top().session != nil {
		// This pauses the game, so that it waits for a player who stays.
		s.Update(&input.Frame{Away: true})
	}
	s.Go(screen.Quit{Anyway: isAsking && page.warns})
}

// tryToQuit ends the program, unless something would be lost that staying can still save.
func (s *Shell) tryToQuit() {
	_, isAsking := s.top().Screen.(*quitPage)
	s.saveGames()
	s.env.Settings.Save()
	s.env.Store.Flush()
	canBeSaved := func(n notice.Notice) bool { return n.Trouble != notice.Newer }
	s.quit = !slices.ContainsFunc(s.env.Store.Writes(store.Everything).Failed, canBeSaved)
	if !s.quit && !isAsking {
		s.push(newQuitPage(s.env))
	}
}
