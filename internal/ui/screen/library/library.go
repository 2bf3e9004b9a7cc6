// Package library lists the player's own positions, and asks for the name of a position or an opener.
package library

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"blockfall/game"
	"blockfall/input"
	"blockfall/internal/base/playername"
	"blockfall/internal/data/session"
	"blockfall/internal/record/fumen"
	"blockfall/internal/record/mode"
	"blockfall/internal/record/replay"
	"blockfall/internal/ui/board"
	"blockfall/internal/ui/screen"
	"blockfall/internal/ui/widget"
)

const (
	hue                   = game.L
	saveChord input.Chord = "S"
)

func page() screen.Needs { return screen.PageIn(mode.Practice.Look().Place, hue) }

// Screen lists the positions whose names have what is typed, beside the chosen one.
type Screen struct {
	env  *screen.Env
	from *session.Session // the Practice game under it

	search   widget.NameField
	spelling bool // a gamepad's arrows are in the search, and not in the list
	list     widget.List
	deleting widget.Twice

	// found is those of all that have query.
	all   []session.Position
	query playername.Name
	found []entry
}

// entry is a position, and how it stands.
type entry struct {
	*session.Position
	shown fumen.Page
}

// New opens the library over a Practice game.
func New(env *screen.Env, from *session.Session) *Screen {
	s := &Screen{env: env, from: from, search: widget.NameField{Long: true}}
	s.list.Picture = s.drawThumbnail
	env.Sessions.RefreshLibrary()
	s.find()
	return s
}

// Update follows the wheel, and what has changed in the library.
func (s *Screen) Update(in *input.Frame) {
	before := s.list.Chosen
	s.list.Update(in, s.places().list)
	s.spelling = s.spelling && in.LastUsed == input.Gamepad
	s.follow(before)
}

// follow finds the positions again if the library or the search has changed. Delete is asked anew of another row.
func (s *Screen) follow(chosenBefore int) {
	all := s.env.Sessions.Library()
	// A list that is stored is never changed, only replaced.
	if len(all) != len(s.all) || len(all) > 0 && &all[0] != &s.all[0] || s.search.Name() != s.query {
		s.find()
	} else if s.list.Chosen != chosenBefore {
		s.deleting = widget.Twice{}
	}
}

// find lists the named positions and then the others, each the newest first. The chosen one stays so if it can.
func (s *Screen) find() {
	chosen := s.chosenID()
	s.all, s.query, s.found, s.list.Rows = s.env.Sessions.Library(), s.search.Name(), nil, nil
	wanted := strings.Fields(strings.ToLower(string(s.query)))
	for _, named := range [...]bool{true, false} {
		for i := range s.all {
			p := &s.all[i]
			name := strings.ToLower(s.nameOf(p))
			if (p.Name != "") == named && !slices.ContainsFunc(wanted, func(word string) bool { return !strings.Contains(name, word) }) {
				s.found = append(s.found, entry{p, p.Shown()})
				s.list.Rows = append(s.list.Rows, widget.ListRow{Text: s.nameOf(p), Note: s.dateOf(p)})
			}
		}
	}
	s.choose(chosen)
	if s.chosenID() != chosen {
		s.deleting = widget.Twice{}
	}
}

// choose goes to a position or, if that is gone, stays about where it was.
func (s *Screen) choose(id replay.ID) {
	if i := slices.IndexFunc(s.found, func(e entry) bool { return e.ID == id }); i >= 0 {
		s.list.Chosen = i
	}
	s.list.Chosen = max(min(s.list.Chosen, len(s.found)-1), 0)
	s.list.Update(&input.Frame{}, s.places().list)
}

func (s *Screen) chosenID() replay.ID {
	if len(s.found) == 0 {
		return ""
	}
	return s.found[s.list.Chosen].ID
}

func (s *Screen) nameOf(p *session.Position) string {
	return cmp.Or(playername.Caption(p.Name), s.env.Words.Library.Unnamed)
}

// dateOf has the time too for a position with no name, since that is all there is to tell it by.
func (s *Screen) dateOf(p *session.Position) string {
	saved := p.Saved.In(s.env.Sessions.Now().Location())
	if p.Name == "" {
		return saved.Format(board.DateAndTime)
	}
	return saved.Format(time.DateOnly)
}

// Commands lists the ways through the list, what can be done with a position, and the search's letters.
func (s *Screen) Commands(t *widget.Table) {
	w, at, before := s.env.Words, s.places(), s.list.Chosen
	// With nothing to open, Enter saves.
	save := t.ChordOrPad(saveChord, input.PlayPause).Or(widget.When(len(s.all) == 0 && t.In.Nav(input.Confirm)))
	t.Add(widget.Command{Key: save, Label: w.Library.Save, Area: at.save, ShowKey: true, Lit: len(s.all) == 0}, s.save)
	t.Key(widget.When(t.In.Nav(input.Switch) && t.In.LastUsed == input.Gamepad), "", func() { s.spelling = !s.spelling })
	switch {
	case s.spelling:
		t.SpellingHints()
		t.Key(t.Nav(input.Confirm).Or(t.Nav(input.Back)), w.Hints.Done, func() { s.spelling = false })
	case len(s.found) > 0:
		s.list.Commands(t, at.list, nil)
		s.positionCommands(t, &at)
	}
	t.BackButton(w.Learn.Leave, s.env.GoBack)
	t.Rest(func(in *input.Frame) {
		if s.spelling || in.LastUsed != input.Gamepad || in.Typed != "" {
			s.search.Update(in)
		}
		s.follow(before)
	})
}

func (s *Screen) positionCommands(t *widget.Table, at *places) {
	w, e := &s.env.Words.Library, &s.found[s.list.Chosen]
	t.Add(widget.Command{Key: t.Nav(input.Confirm), Label: w.Open, Area: at.open, Lit: true}, func() { s.env.Go(screen.Reopen{Position: *e.Position}) })
	t.Keeping(at.keeping, &s.deleting, widget.Keeping{
		Name:   s.nameOf(e.Position),
		Rename: func() { s.rename(e) },
		Copy:   func() { s.env.Go(screen.Copy{Page: e.shown}) },
		Delete: func() {
			s.env.Say(fmt.Sprintf(w.Deleted, s.nameOf(e.Position)))
			s.env.Sessions.DeletePosition(e.ID)
			s.find()
		},
	})
}

func (s *Screen) rename(e *entry) {
	w, id := &s.env.Words.Library, e.ID
	s.deleting = widget.Twice{}
	s.env.Go(screen.Name{Title: w.Rename, Offered: cmp.Or(e.Name, w.NewName), Pictures: []game.Grid{e.shown.Board}, Done: func(name string) screen.Route {
		s.env.Sessions.RenamePosition(id, name)
		s.showAll(id)
		return screen.Back{}
	}})
}

// save asks for a name for the game under the library.
func (s *Screen) save() {
	w := &s.env.Words.Library
	s.deleting = widget.Twice{}
	ask := screen.Name{Title: w.Save, Offered: w.NewName, Pictures: []game.Grid{s.from.Solo.Game().Board()}}
	if before, named := s.from.Named(); named {
		ask.Offered, ask.Note = before.Name, w.Updates
	}
	ask.Done = func(name string) screen.Route {
		if s.from.SaveAs(name) != nil {
			s.env.Say(w.Full)
			return screen.Back{}
		}
		saved, _ := s.from.Named()
		s.showAll(saved.ID)
		s.env.SayOnceStored(session.LibraryFile, w.Saved)
		return screen.Back{}
	}
	s.env.Go(ask)
}

// showAll empties the search, which might hide a position that has just got its name, and goes to that.
func (s *Screen) showAll(id replay.ID) {
	s.search = widget.NameField{Long: true}
	s.find()
	s.choose(id)
}

// Needs gives the keyboard to the search.
func (s *Screen) Needs() screen.Needs {
	n := page()
	n.Caret = s.places().search
	return n
}

// Close has nothing to end.
func (s *Screen) Close() {}
