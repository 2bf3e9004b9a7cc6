package shell

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"blockfall/game/versus"
	"blockfall/internal/base/task"
	"blockfall/internal/base/tomldoc"
	"blockfall/internal/record/replay"
	"blockfall/internal/ui/screen"
	"blockfall/internal/ui/settings"
	"blockfall/internal/ui/widget"
)

var (
	errNoRoom   = errors.New("there is no room for another custom game")
	errNotYours = errors.New("it is not known which player you are")
)

// intake is files on their way in. They are read a few at a time in the background, and let go of once
// they are stored, so that memory does not grow with their number.
type intake struct {
	unread  []foundFile
	waiting []arrival // that have been read
	reading task.Errand
	shelf   *shelf
	all     int

	watched bool   // they are from the watched folder
	unasked bool   // it runs by itself, so it opens no screen
	ifNone  string // what to say if none of them is ours to read

	you      map[string]bool // the player's names
	answered bool            // one of these matches was theirs, or they are known and have skipped one
	skipped  bool
	seen     map[replay.ID]bool
	passed   []foundFile // of the watched folder
	outcome  outcome
}

// startIntake reads an intake's first files while the top screen waits. find lists them, and runs in the background too.
func (s *Shell) startIntake(in *intake, find func() ([]foundFile, error)) {
	if _, busy := s.top().Screen.(*importPage); busy && s.intake != nil {
		s.env.Say(s.env.Words.Import.Busy)
		return
	}
	s.dropIntake()
	s.startOpening(func(ctx context.Context) func() { return s.beginReading(ctx, in, find) })
}

// beginReading runs in the background, and returns the step that takes in the first files.
func (s *Shell) beginReading(ctx context.Context, in *intake, find func() ([]foundFile, error)) func() {
	files, err := find()
	if err != nil || len(files) == 0 {
		return func() { s.findNothing(in, err) }
	}
	// The files are compared with the games on disk.
	s.env.Store.Flush()
	stored := shelfOf(s.env.Store.ReadGames())
	first, rest := s.readSome(ctx, files, stored)
	return func() {
		s.dropIntake()
		in.waiting, in.unread, in.all = first, rest, len(files)
		in.shelf, in.you, in.seen = stored, stored.yourNames(), map[replay.ID]bool{}
		s.intake = in
		s.takeIn()
	}
}

func (s *Shell) dropIntake() {
	if s.intake != nil {
		s.intake.reading.Cancel()
		s.intake = nil
	}
}

// takeIn stores the files that wait, until one needs the player's answer, and then reads on.
func (s *Shell) takeIn() {
	in := s.intake
	for len(in.waiting) > 0 {
		a := &in.waiting[0]
		side, sure := in.yourSide(a)
		switch {
		case errors.Is(a.err, errPassedOver), len(a.imported) > 0 && in.seen[a.imported[0].ID]:
			s.passNext()
		case sure:
			s.storeNext(side)
		case in.unasked, in.answered && !a.picked:
			a.err = errNotYours
			s.storeNext(side)
		default:
			s.askWhoYouAre(a)
			return
		}
	}
	if len(in.unread) == 0 {
		s.endIntake()
	} else {
		s.readOn()
	}
}

// readOn reads the next files, behind a page that shows how far it has got.
func (s *Shell) readOn() {
	in := s.intake
	if _, shown := s.top().Screen.(*importPage); !shown && !in.unasked {
		s.replace(&importPage{env: s.env, intake: in, stop: s.stopIntake})
	}
	files := in.unread
	in.reading.Start(func(ctx context.Context) func() {
		// Waiting for the disk keeps games from piling up in memory.
		s.env.Store.Flush()
		read, rest := s.readSome(ctx, files, in.shelf)
		return func() {
			in.waiting, in.unread = read, rest
			s.takeIn()
		}
	})
}

// stopIntake keeps what has come in, and leaves the rest.
func (s *Shell) stopIntake() {
	if s.intake.watched {
		// Or else the rest would come in by itself.
		s.env.Profile.Watch("")
	}
	s.endIntake()
}

// yourSide returns which of an arrival's players the player is, if that needs no question.
func (in *intake) yourSide(a *arrival) (versus.Side, bool) {
	if len(a.imported) < int(versus.Sides) {
		return versus.First, true
	}
	names := a.imported[versus.First].Spec.Origin.Names
	first, second := in.you[names[versus.First]], in.you[names[versus.Second]]
	if second {
		return versus.Second, !first
	}
	return versus.First, first
}

func (s *Shell) askWhoYouAre(a *arrival) {
	w := s.env.Words
	question := screen.Message{Title: w.Import.Who, Text: fmt.Sprintf(w.Import.WhoAbout, widget.Shortened(a.name, 40))}
	for side, name := range a.imported[versus.First].Spec.Origin.Names {
		label := cmp.Or(name, fmt.Sprintf(w.Versus.Player, side+1))
		question.Choices = append(question.Choices, screen.Choice{Label: label, Route: screen.ImportAs{Side: versus.Side(side)}})
	}
	question.Choices = append(question.Choices, screen.Choice{Label: w.Import.Skip, Route: screen.ImportAs{Side: versus.Nobody}})
	s.env.Go(question)
}

// answerImport goes on with an intake, once the player has said who they are in a match.
func (s *Shell) answerImport(side versus.Side) {
	in := s.intake
	s.follow(screen.Home{})
	switch {
	case in == nil || len(in.waiting) == 0:
		return
	case side == versus.Nobody:
		in.skipped = true
		s.passNext()
	default:
		if name := in.waiting[0].imported[side].Spec.Origin.Names[versus.First]; name != "" {
			in.you[name] = true
		}
		s.storeNext(side)
	}
	in.answered = len(in.you) > 0
	s.takeIn()
}

// storeNext stores the first file that waits. A match is stored as one of its players saw it.
func (s *Shell) storeNext(side versus.Side) {
	in := s.intake
	a := &in.waiting[0]
	switch {
	case a.err != nil:
	case a.custom != nil:
		a.err = s.addCustom(*a.custom)
	case len(a.imported) > 0:
		a.imported = a.imported[side : side+1]
		in.seen[a.imported[0].ID] = true
		in.answered = in.answered || a.imported[0].IsMatch() && len(in.you) > 0
		if !a.known {
			s.env.Sessions.Import(a.imported[0], a.earlier)
		}
	}
	in.outcome.add(a, s.env.Words)
	s.passNext()
}

// passNext is done with the first file that waits.
func (s *Shell) passNext() {
	in := s.intake
	if a := &in.waiting[0]; in.watched {
		in.passed = append(in.passed, a.foundFile)
	}
	in.waiting = in.waiting[1:]
}

// addCustom adds a custom game to the player's, unless they have it, and chooses it in the menu.
func (s *Shell) addCustom(file tomldoc.File) error {
	g, notices := settings.ReadCustom(file)
	if len(notices) > 0 {
		return errors.New(settings.Explain(notices[0]))
	}
	if _, has := s.env.Settings.Games.Of(g.Ruleset()); !has {
		if s.env.Settings.Games.IsFull() {
			return errNoRoom
		}
		g = s.env.Settings.SaveCustom(g)
		s.env.SayOnceStored(g.Path, s.env.Words.Custom.Saved)
	}
	s.env.Settings.ChooseCustom(g)
	return nil
}
