package screen

import (
	"fmt"

	"blockfall/game/fall"
	"blockfall/internal/bot"
	"blockfall/internal/fumen"
	"blockfall/internal/mode"
	"blockfall/internal/replay"
	"blockfall/internal/ui"
	"blockfall/internal/words"
)

func (r *Router) toMenu() {
	r.endProgram()
	r.store.Refresh()
	r.current = newMenu(r.store, r.keys, r.words, r.sources.Now, menuRoutes{
		play: r.Play, resume: r.resume, watch: r.watchFile,
		spectate: func(choice mode.Choice) { r.spectate(choice, bot.Strongest) },
		guide:    func(id mode.ID) { r.current = &guide{r.keys, r.words, r.back(), int(id)} },
		drills:   r.toDrills, progress: r.toProgress, settings: r.toSettings, quit: func() { r.quit = true },
	})
}

// back returns the way back to the current screen.
func (r *Router) back() func() {
	here := r.current
	return func() { r.current = here }
}

func (r *Router) toSettings() {
	r.keep()
	from := r.current
	r.current = newSettings(r.store, r.keys, r.words, func() {
		r.current = from
		retranslate(from)
	})
}

func (r *Router) toProgress() {
	r.current = newProgress(r.store, r.keys, r.words, r.watchFile, r.toMenu)
}

func (r *Router) toResult(s summary) {
	r.current = &result{s, r.resultMenu(s.game, s.review, ui.Button{Label: r.words.Result.Again, Do: s.again})}
}

// resultMenu adds the buttons that every result has.
func (r *Router) resultMenu(played *replay.Replay, job *reviewJob, first ...ui.Button) resultMenu {
	w := &r.words.Result
	toReview := func(index int) { r.toReview(job, index, r.back()) }
	return resultMenu{r.keys, r.words, r.toMenu, ui.Buttons{Items: ui.Row(resultButtons, 12, append(first,
		ui.Button{Label: r.words.Review.Title, Do: func() { toReview(-1) }},
		ui.Button{Label: w.Watch, Do: func() { r.watch(string(played.ID), played, nil, r.back()) }},
		ui.Button{Label: w.Menu, Do: r.toMenu})...)}, job, toReview}
}

func (r *Router) newLabel(choice mode.Choice) replay.Label {
	return replay.NewLabel(choice, r.sources.Now(), "")
}

func (r *Router) scoreboard(choice mode.Choice) scoreboard {
	r.store.Refresh()
	return scoreboard{store: r.store, words: r.words, choice: choice, now: r.sources.Now}
}

func (r *Router) gameRoutes(choice mode.Choice) gameRoutes {
	return gameRoutes{
		restart: func() { r.restart(choice) }, again: func() { r.Play(choice) }, settings: r.toSettings, result: r.toResult,
		review: func(played *replay.Replay) *reviewJob { return r.startReview(played, true) },
		leave:  func() { r.keep(); r.toMenu() }, leaveLabel: &r.words.Play.SaveAndLeave,
	}
}

func (r *Router) newSetup(choice mode.Choice) fall.Setup {
	settings := r.store.Settings()
	return choice.Setup(r.sources.Seed(), settings.Handling, settings.Kicks)
}

// Play starts a new game.
func (r *Router) Play(choice mode.Choice) {
	label, routes := r.newLabel(choice), r.gameRoutes(choice)
	switch {
	case choice.ID == mode.Practice:
		r.practise(r.newSetup(choice), nil, 0)
	case choice.ID == mode.Versus:
		r.playMatch(label)
	case choice.ID != mode.Puzzle:
		r.toFalling(label, replay.Record(r.newSetup(choice)), nil, routes)
	case choice.Form().Daily:
		r.toPuzzle(label, replay.RecordPuzzle(choice.Form().Puzzle, mode.DailySeed(label.Began)), routes)
	default:
		r.toPuzzle(label, replay.RecordPuzzle(choice.Form().Puzzle, r.sources.Seed()), routes)
	}
}

func (r *Router) restart(choice mode.Choice) {
	r.Play(choice)
	if g, ok := r.current.(interface{ hurry() }); ok {
		g.hurry()
	}
}

func (r *Router) toFalling(label replay.Label, recorder *replay.Recorder, locks fall.Events, routes gameRoutes) *falling {
	f := newFalling(recorder, locks, newHUD(label, r.scoreboard(label.Choice), r.keys), routes)
	if r.current = f; label.Choice.Form().Trainer {
		r.current = newTrainer(f)
	}
	return f
}

func (r *Router) toPuzzle(label replay.Label, recorder *replay.PuzzleRecorder, routes gameRoutes) {
	r.current = newPuzzle(recorder, label, r.scoreboard(label.Choice), r.keys, routes)
}

func (r *Router) toPractice(label replay.Label, recorder *replay.Recorder, past []replay.Mark, routes gameRoutes) *practice {
	var p *practice
	if label.Unranked != replay.TakenOver {
		routes.restart = func() { r.practise(recorder.Setup(), p.here().pages, p.here().page) }
	}
	p = newPractice(r.toFalling(label, recorder, nil, routes), past, practiceRoutes{r.copyPosition, r.paste, r.banner.say})
	r.current = p
	return p
}

// Practise opens a fumen in Practice.
func (r *Router) Practise(pages []fumen.Page) {
	// A fumen has no checksum, so its length is the one sign that it came whole.
	r.banner.say(fmt.Sprintf(r.words.Fumen.Opened, words.Number(len(pages))))
	if p, ok := r.current.(*practice); ok {
		p.turnTo(pages, 0)
	} else {
		r.practise(fall.Setup{}, pages, 0)
	}
}

// practise starts from a page if there are any, and else from a setup's position.
func (r *Router) practise(from fall.Setup, pages []fumen.Page, page int) {
	if pages != nil {
		deal := dealOf(pages, page)
		from = fall.Setup{Board: pages[page].Board, Held: deal.Held}
		copy(from.Queue[:], deal.Pieces)
	}
	choice := mode.Practice.Default()
	setup := r.newSetup(choice)
	setup.Board, setup.Held, setup.Queue = from.Board, from.Held, from.Queue
	r.toPractice(r.newLabel(choice), replay.Record(setup), nil, r.gameRoutes(choice)).show(pages, page)
}

// spectate watches the bot play a new game, which is not kept unless it is taken over.
func (r *Router) spectate(choice mode.Choice, strength bot.Strength) {
	setup, label := r.newSetup(choice), replay.NewLabel(choice, r.sources.Now(), replay.ByBot)
	if choice.ID == mode.Versus {
		r.playMatch(label)
		return
	}
	setup.Handling = bot.Handling()
	r.current = newSpectator(replay.Record(setup), strength, newHUD(label, r.scoreboard(choice), r.keys), spectatorRoutes{
		again: func(s bot.Strength) { r.spectate(choice, s) }, back: r.toMenu,
		takeOver: r.takeOverFromBot,
	})
}
