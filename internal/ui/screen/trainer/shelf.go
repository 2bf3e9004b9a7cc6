package trainer

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"blockfall/game"
	"blockfall/input"
	"blockfall/internal/ai/opener"
	"blockfall/internal/base/task"
	"blockfall/internal/data/profile"
	"blockfall/internal/learn/trainer"
	"blockfall/internal/record/fumen"
	"blockfall/internal/ui/layout"
	"blockfall/internal/ui/screen"
	"blockfall/internal/ui/widget"
	"blockfall/render"
)

// The tabs of the list of openers.
const (
	wellKnownTab = iota
	yoursTab
	tabCount
)

// shelfRows is how many rows a column of either tab has room for.
const shelfRows = (profile.MostOwnOpeners + 2) / 2

// covers is the first bags that build each opener.
type covers map[opener.ID]*trainer.Cover

// shelf is what the list of openers has beyond other lists: the player's own on a second tab, and the repertoire.
type shelf struct {
	*Picker
	tab        int
	chosenOn   [tabCount]int
	mine       profile.Openers // that the entries were made from
	own        []*opener.Opener
	repertoire trainer.Repertoire
	deleting   widget.Twice

	covers   covers
	covering task.Task[covers]
}

// NewOpeners lists the openers, on the first that is not learnt.
func NewOpeners(env *screen.Env) *Picker {
	p := &Picker{env: env, title: env.Words.Learn.Openers, hue: game.T}
	p.shelf = &shelf{Picker: p, covers: covers{}}
	p.chosen = max(slices.Index(opener.All(), env.Profile.NextOpener()), 0)
	p.shelf.restock()
	return p
}

// update takes a pasted fumen, the shares once they are there, and any change to the player's openers.
func (s *shelf) update() {
	if book := s.env.Pasted; book != nil {
		s.env.Pasted = nil
		s.env.Go(screen.AddOpener{Pages: book.Pages})
	}
	if s.covering.Poll() {
		maps.Copy(s.covers, s.covering.Value)
		s.list()
	}
	if before := s.mine; !before.Same(s.env.Profile.Openers()) {
		s.restock()
		// One that has just been added is the one to show.
		if last := len(s.own) - 1; last >= 0 && before.Find(s.own[last].ID) == nil {
			s.openTab(yoursTab)
			s.chosen = last + 1
		}
	}
}

// restock takes the player's openers as they now are, and has any share worked out that is not known.
func (s *shelf) restock() {
	s.mine = s.env.Profile.Openers()
	s.own, s.repertoire, s.deleting = s.mine.All(), s.mine.Repertoire(), widget.Twice{}
	s.list()
	unknown := slices.DeleteFunc(slices.Concat(s.own, opener.All()), func(o *opener.Opener) bool { return o.Pattern || s.covers[o.ID] != nil })
	if len(unknown) == 0 {
		return
	}
	s.covering.Start(func(ctx context.Context) covers {
		found := covers{}
		for _, o := range unknown {
			found[o.ID] = trainer.CoverOf(ctx, o)
		}
		return found
	})
}

// list makes the entries of the open tab.
func (s *shelf) list() {
	w := s.env.Words
	if s.tab == wellKnownTab {
		quiz := subject{label: w.Learn.Openers, title: w.Learn.Quiz.Title, about: w.Learn.Quiz.About, hue: game.T, key: profile.QuizKey}
		s.entries = append(s.entriesOf(opener.All()), entry{subject: quiz, picture: opener.All()[0].Picture, route: screen.Quiz{}})
	} else {
		add := subject{label: w.Learn.Openers, title: w.Own.Add.Title, about: w.Own.Add.About, hue: game.T}
		s.entries = slices.Concat([]entry{s.repertoireEntry()}, s.entriesOf(s.own), []entry{{subject: add, picture: opener.ByID("dt_cannon").Picture, route: screen.Paste{}}})
	}
	s.chosen = min(s.chosen, len(s.entries)-1)
}

func (s *shelf) entriesOf(openers []*opener.Opener) (entries []entry) {
	for _, o := range openers {
		exercise := trainer.Opener{Opener: o}
		e := entry{subject: subjectOf(exercise, s.env.Words), picture: o.Picture, route: screen.Train{Exercise: exercise}, opener: o}
		e.share = shareText(s.env.Words.Own.Share, s.covers[o.ID])
		entries = append(entries, e)
	}
	return entries
}

func (s *shelf) repertoireEntry() entry {
	w := s.env.Words
	e := entry{subject: subjectOf(s.repertoire, w)}
	if len(s.repertoire) == 0 {
		e.about, e.picture = e.about+" "+w.Own.NoneChosen, opener.All()[0].Picture
		return e
	}
	var names []string
	for _, o := range s.repertoire {
		names = append(names, w.OpenerOf(o).Title)
		e.several = append(e.several, o.Picture)
	}
	e.about, e.route, e.share = strings.Join(names, " · "), screen.Train{Exercise: s.repertoire}, shareText(w.Own.Covers, s.covered())
	return e
}

// covered returns the bags that the repertoire covers, or nil until that is known.
func (s *shelf) covered() *trainer.Cover {
	var all trainer.Cover
	for _, o := range s.repertoire {
		if s.covers[o.ID] == nil {
			return nil
		}
		all = all.With(s.covers[o.ID])
	}
	return &all
}

func (s *shelf) openTab(tab int) {
	s.chosenOn[s.tab] = s.chosen
	s.tab, s.chosen, s.deleting = tab, s.chosenOn[tab], widget.Twice{}
	s.list()
}

func (s *shelf) isInRepertoire(o *opener.Opener) bool {
	return o != nil && slices.ContainsFunc(s.repertoire, func(in *opener.Opener) bool { return in.ID == o.ID })
}

func (s *shelf) toggle(o *opener.Opener) {
	w, in := &s.env.Words.Own, s.isInRepertoire(o)
	if !in && len(s.repertoire) == profile.MostInRepertoire {
		s.env.Say(fmt.Sprintf(w.TooMany, profile.MostInRepertoire))
		return
	}
	s.env.Profile.SetInRepertoire(o.ID, !in)
	s.restock()
	s.env.Say(shareText(w.NowCovers, s.covered()))
}

// commands lists the tabs, and what can be done with the chosen opener besides training it.
func (s *shelf) commands(t *widget.Table, at *pickerPlaces) {
	w := s.env.Words
	t.Key(t.Nav(input.Switch), w.Hints.Page, func() { s.openTab((s.tab + 1) % tabCount) })
	for tab := range tabCount {
		t.Key(t.Click(layout.Row(at.tabs, 0, tabCount).At(tab)), "", func() { s.openTab(tab) })
	}
	o := s.entries[s.chosen].opener
	if o == nil {
		return
	}
	if label := w.Own.PutIn; o.IsFirstBag() {
		if s.isInRepertoire(o) {
			label = w.Own.TakeOut
		}
		t.KeyButton(at.toggle, label, t.Nav(input.PlayPause), func() { s.toggle(o) })
	}
	if !o.Own {
		return
	}
	t.Keeping(at.keeping, &s.deleting, widget.Keeping{
		Name:   string(o.Name),
		Rename: func() { s.rename(o) },
		Copy:   func() { s.copy(o) },
		Delete: func() {
			s.env.Profile.DeleteOpener(o)
			s.env.Say(fmt.Sprintf(w.Library.Deleted, o.Name))
			s.restock()
		},
	})
}

func (s *shelf) copy(o *opener.Opener) {
	text, err := fumen.Encode(trainer.PagesOf(o))
	if err != nil {
		s.env.Say(s.env.Words.Fumen.TooLarge)
		return
	}
	s.env.Go(screen.CopyText{Text: text, Done: s.env.Words.Own.Copied})
}

func (s *shelf) rename(o *opener.Opener) {
	s.deleting = widget.Twice{}
	s.env.Go(screen.Name{Title: s.env.Words.Library.Rename, Offered: string(o.Name), Pictures: picturesOf(o), Done: func(name string) screen.Route {
		s.env.Profile.RenameOpener(o.ID, name)
		s.restock()
		return screen.Back{}
	}})
}

func (s *shelf) drawTabs(c *render.Canvas, area render.Rect) {
	for tab, title := range s.env.Words.Own.Tabs {
		widget.DrawTab(c, layout.Row(area, 0, tabCount).At(tab), title, tab == s.tab)
	}
}

// drawLegend says what the rows' marks mean.
func (s *shelf) drawLegend(c *render.Canvas, area render.Rect) {
	w, style := &s.env.Words.Own, widget.Quiet(c, widget.TinySize)
	line := layout.In(layout.Inset(area, 10, 0), 6)
	s.drawLearnt(c, line.CutLeft(markSize))
	line.CutLeft(widget.Line(c, w.Learnt, line.Rect, style) + layout.Gap)
	drawStar(c, line.CutLeft(markSize))
	widget.Line(c, c.Format(w.InRepertoire, len(s.repertoire), profile.MostInRepertoire), line.Rect, style)
}
