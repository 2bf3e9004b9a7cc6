package shell

import (
	"cmp"
	"errors"
	"fmt"

	"blockfall/internal/data/store"
	"blockfall/internal/record/imports"
	"blockfall/internal/ui/screen"
	"blockfall/internal/ui/screen/picker"
	"blockfall/internal/ui/words"
)

// outcome is what has become of an intake's files so far.
type outcome struct {
	files, added, known int
	hasMatch            bool
	troubles            []fileTrouble
	isChallenge         bool // the last file was one

	// next opens the last import, or else the first other file, and news says what became of that import.
	next screen.Route
	news string
}

// fileTrouble is why a file, or some of it, did not come in.
type fileTrouble struct{ file, text string }

func (o *outcome) add(a *arrival, w *words.Words) {
	o.files++
	o.isChallenge = a.isChallenge
	if trouble := a.trouble(w); trouble != "" {
		o.troubles = append(o.troubles, fileTrouble{a.name, trouble})
	}
	switch {
	case a.err != nil:
	case len(a.imported) > 0:
		o.next, o.news = screen.View{Timeline: a.imported[0], Alone: true}, a.news(w)
		o.hasMatch = o.hasMatch || a.imported[0].IsMatch()
		if a.known {
			o.known++
		} else {
			o.added++
		}
	case o.next != nil:
	case a.settings != nil:
		o.next = a.settings
	case a.challenge != nil:
		o.next = screen.Challenge{Challenge: a.challenge}
	case a.ours != nil:
		o.next = screen.View{Timeline: a.ours, Alone: true}
	default:
		o.next = screen.Home{}
	}
}

// tally says how many games are new, and how many were there already.
func (o *outcome) tally(w *words.Words) string {
	text := fmt.Sprintf(w.Import.Several, words.Number(o.added))
	if o.known > 0 {
		text += " " + fmt.Sprintf(w.Import.HadAlready, words.Number(o.known))
	}
	return text
}

// findNothing says why an intake has no file.
func (s *Shell) findNothing(in *intake, err error) {
	w := s.env.Words
	s.dropIntake()
	switch {
	case in.unasked:
	case errors.Is(err, imports.ErrTooMany):
		s.env.Say(fmt.Sprintf(w.Import.TooMany, words.Number(imports.MostFiles)))
	case err != nil:
		s.env.Say(w.Import.Unlisted)
	default:
		s.env.Say(in.ifNone)
	}
}

// endIntake opens a lone file. After several it opens what they add up to, behind a list of any that were refused.
func (s *Shell) endIntake() {
	in, w := s.intake, s.env.Words
	o := &in.outcome
	s.dropIntake()
	s.noteSeen(in.passed)
	if in.unasked {
		s.tellOfWatched(o)
		return
	}
	switch games := o.added + o.known; {
	case games > 1 && o.hasMatch:
		o.next, o.news = screen.Insights{}, o.tally(w)
	case games > 1:
		o.next, o.news = screen.Progress{Imported: true}, o.tally(w)
	case o.files == 0 && !in.skipped:
		s.env.Say(in.ifNone)
	}
	if _, picking := s.top().Screen.(*picker.Screen); picking && len(s.stack) > 1 && o.next != nil && len(o.troubles) == 0 {
		s.closeTop()
	}
	_, onPage := s.top().Screen.(*importPage)
	if onPage && o.next == nil {
		o.next = screen.Home{}
	}
	switch {
	case len(o.troubles) == 0 && o.news != "":
		s.env.SayOnceStored(store.Replays, o.news)
	case len(o.troubles) == 0:
	case o.files == 1 && o.isChallenge:
		// Its author needs time to read which line is wrong.
		o.next = screen.Message{Title: w.Challenge.Title, Text: o.troubles[0].text, Choices: []screen.Choice{{Label: w.Result.Menu, Route: screen.Home{}}}}
	case o.files == 1:
		s.env.Say(o.troubles[0].text)
	default:
		s.env.Receipt = screen.Receipt{}
		s.replace(newRefusalsPage(s.env, o, cmp.Or[screen.Route](o.next, screen.Home{})))
		return
	}
	s.env.Go(o.next)
}
