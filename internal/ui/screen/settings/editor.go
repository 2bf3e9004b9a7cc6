package settings

import (
	"blockfall/game/fall"
	"blockfall/internal/data/session"
	"blockfall/internal/record/mode"
	"blockfall/internal/ui/screen"
	"blockfall/internal/ui/settings"
	"blockfall/internal/ui/words"
)

// editor is a custom game that is being made or changed.
type editor struct {
	env          *screen.Env
	game, stored settings.Custom
	deleted      bool
}

// NewEditor opens a custom game. A ready-made one becomes a new game once it is changed or played, and a copy in any case.
func NewEditor(env *screen.Env, route screen.EditGame) *Screen {
	e := &editor{env: env, game: route.Game}
	if route.AsCopy || e.game.Path == "" {
		e.game = settings.Custom{Choices: route.Game.Choices}
		e.game.Name = env.Settings.Games.FreeName(env.Words.Custom.NewName, "")
	}
	if !route.AsCopy {
		e.stored = e.game
	}
	w := &env.Words.Custom
	s := &Screen{env: env, title: &w.Title, close: e.close, buttons: []button{
		{label: &env.Words.Menu.Play, press: e.play},
		{label: &w.Done, press: e.leave},
	}}
	if e.game.Path != "" {
		s.buttons = append(s.buttons, button{label: &w.Delete, again: &w.DeleteAgain, press: e.delete})
	}
	s.leave = e.leave
	for i, page := range [...]settings.Page{settings.GamePage, settings.PiecesPage, settings.SpeedPage, settings.GarbagePage} {
		s.tabs = append(s.tabs, tab{&w.Pages[i], e.page(s.view, page)})
	}
	return s
}

func (e *editor) page(in view, page settings.Page) *valuesPage {
	p := &valuesPage{env: e.env, view: in, page: page, compact: true, player: 1, trial: trial{env: e.env, spec: e.trialSpec}}
	if page == settings.GamePage {
		p.values = append(p.values, e.nameRow())
	}
	for _, s := range e.game.Page(page) {
		row := value{Row: s.Row, text: s.Text}
		if s.Text(e.env.Words).Title == e.env.Words.Options["goal.amount"].Title {
			row.inactive = e.hasNoGoal
		}
		p.values = append(p.values, row)
	}
	p.trial.deal(p.player)
	return p
}

func (e *editor) hasNoGoal() bool { return e.game.Ruleset().Goal == fall.Goal{} }

func (e *editor) nameRow() value {
	return value{name: &nameField{at: &e.game.Name}, text: func(w *words.Words) words.Option { return w.Custom.Name }}
}

// trialSpec is the rules as they stand, with no way to lose.
func (e *editor) trialSpec() mode.Spec { return mode.Zen.Default().Under(e.game.Ruleset()) }

// save stores the game, and chooses it in the menu.
func (e *editor) save() {
	e.game = e.env.Settings.SaveCustom(e.game)
	e.stored = e.game
	e.env.Settings.ChooseCustom(e.game)
}

// close saves any change, however the screen is left.
func (e *editor) close() {
	if e.game != e.stored && !e.deleted {
		e.save()
		e.env.SayOnceStored(e.game.Path, e.env.Words.Custom.Saved)
	}
}

func (e *editor) leave() { e.env.Go(screen.Home{}) }

func (e *editor) play() {
	if e.game != e.stored || e.game.Path == "" {
		e.save()
	}
	e.env.Go(screen.Play{Start: session.Start{Spec: mode.Custom.Default().Under(e.game.Ruleset())}})
}

func (e *editor) delete() {
	e.env.Settings.DeleteCustom(e.stored)
	e.deleted = true
	e.leave()
}
