package shell

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"blockfall/game/versus"
	"blockfall/internal/base/tomldoc"
	"blockfall/internal/data/store"
	"blockfall/internal/ui/screen"
	"blockfall/internal/ui/settings"
	"blockfall/internal/ui/widget"
)

var errNoRoom = errors.New("there is no room for another custom game")

// intake is the files of a drop, while the player is asked about them.
type intake struct {
	waiting, done []arrival
	you           []string // the names that the player has picked
}

// takeIn stores the files that wait, until one needs the player's answer.
func (s *Shell) takeIn() {
	in := &s.intake
	for len(in.waiting) > 0 {
		a := &in.waiting[0]
		sameGame := func(other arrival) bool { return len(other.imported) > 0 && other.imported[0].ID == a.imported[0].ID }
		if len(a.imported) > 0 && slices.ContainsFunc(in.done, sameGame) {
			in.waiting = in.waiting[1:]
			continue
		}
		side, sure := in.yourSide(a)
		if !sure {
			s.askWhoYouAre(a)
			return
		}
		s.storeNext(side)
	}
	done := in.done
	*in = intake{}
	s.showArrivals(done)
}

// yourSide returns which of an arrival's players the player is, if that needs no question.
func (in *intake) yourSide(a *arrival) (versus.Side, bool) {
	if len(a.imported) < int(versus.Sides) {
		return versus.First, true
	}
	names := a.imported[versus.First].Spec.Origin.Names
	you := slices.Concat(in.you, a.you)
	first, second := slices.Contains(you, names[versus.First]), slices.Contains(you, names[versus.Second])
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

// answerImport goes on with a drop, once the player has said who they are in a match.
func (s *Shell) answerImport(side versus.Side) {
	in := &s.intake
	s.follow(screen.Home{})
	switch {
	case len(in.waiting) == 0:
		return
	case side == versus.Nobody:
		in.waiting = in.waiting[1:]
	default:
		if name := in.waiting[0].imported[side].Spec.Origin.Names[versus.First]; name != "" {
			in.you = append(in.you, name)
		}
		s.storeNext(side)
	}
	s.takeIn()
}

// storeNext stores the first file that waits. A match is stored as one of its players saw it.
func (s *Shell) storeNext(side versus.Side) {
	in := &s.intake
	a := in.waiting[0]
	switch {
	case a.err != nil:
	case a.custom != nil:
		a.err = s.addCustom(*a.custom)
	case len(a.imported) > 0 && !a.known:
		a.imported = a.imported[side : side+1]
		s.env.Sessions.Import(a.imported[0], a.earlier)
	}
	in.waiting, in.done = in.waiting[1:], append(in.done, a)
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

// showArrivals opens a lone file. Of several, it lists the imports, after a page on any that were refused.
func (s *Shell) showArrivals(all []arrival) {
	w := s.env.Words
	var (
		troubles []string
		next     screen.Route
		imports  int
	)
	for _, a := range all {
		if trouble := a.trouble(w); trouble != "" {
			troubles = append(troubles, trouble)
		}
		switch {
		case a.err != nil:
		case len(a.imported) > 0:
			imports++
			next = screen.View{Timeline: a.imported[0], Alone: true}
			s.env.SayOnceStored(store.Replays, a.news(w))
		case next != nil:
		case a.challenge != nil:
			next = screen.Challenge{Challenge: a.challenge}
		case a.ours != nil:
			next = screen.View{Timeline: a.ours, Alone: true}
		default:
			next = screen.Home{}
		}
	}
	if imports > 1 {
		next = screen.Progress{Imported: true}
		s.env.SayOnceStored(store.Replays, fmt.Sprintf(w.Import.Several, imports))
	}
	switch {
	case len(troubles) == 0:
	case len(all) == 1 && all[0].isChallenge:
		// Its author needs time to read which line is wrong.
		next = screen.Message{Title: w.Challenge.Title, Text: troubles[0], Choices: []screen.Choice{{Label: w.Result.Menu, Route: screen.Home{}}}}
	case len(all) == 1:
		s.env.Receipt = screen.Receipt{}
		s.env.Say(troubles[0])
	default:
		s.env.Receipt = screen.Receipt{}
		const mostShown = 2
		text := fmt.Sprintf(w.Import.Troubles, len(troubles), len(all)) + " " + strings.Join(troubles[:min(len(troubles), mostShown)], " ")
		goOn := screen.Choice{Label: w.Play.Continue, Route: cmp.Or[screen.Route](next, screen.Home{})}
		next = screen.Message{Title: w.Import.Title, Text: text, Choices: []screen.Choice{goOn}}
	}
	s.env.Go(next)
}
