// Package screen holds the screens and the routes between them. A screen takes
// an input.Frame and draws on a render.Canvas, so it needs no window.
package screen

import (
	"time"

	"blockfall/game"
	"blockfall/input"
	"blockfall/internal/mode"
	"blockfall/internal/store"
	"blockfall/internal/ui"
	"blockfall/internal/words"
	"blockfall/render"
)

type screen interface {
	update(in *input.Frame)
	draw(c *render.Canvas)
	needs() Needs
}

// Needs is what the screen asks of the window until the next frame.
type Needs struct {
	Sleep    game.Millis // for how long the picture stays as it is without input
	Live     bool        // pieces are falling
	Caret    render.Rect // the text field that has the keyboard, if any
	EveryKey bool        // a control is being chosen, so none is a shortcut
}

// The usual lengths of Needs.Sleep.
const (
	still     = game.Minute
	ticking   = game.Millis(16) // for clocks and meters
	animating = game.Millis(8)
)

// Sources is what makes one run differ from another.
type Sources struct {
	Now  func() time.Time
	Seed func() uint64
}

// Router shows one screen at a time, and knows where each leads.
type Router struct {
	store   *store.Store
	keys    *input.Keymap
	words   *words.Words
	sources Sources

	current screen
	banner  banner
	away    bool
	quit    bool
}

// NewRouter opens the menu.
func NewRouter(s *store.Store, keys *input.Keymap, w *words.Words, sources Sources) *Router {
	r := &Router{store: s, keys: keys, words: w, sources: sources, banner: banner{store: s, words: w}}
	keys.Bindings = s.Settings().Bindings
	r.toMenu()
	return r
}

// Update gives a frame to the current screen.
func (r *Router) Update(in *input.Frame) {
	if r.away && !in.Away {
		r.store.Refresh()
	}
	r.away = in.Away
	r.banner.update(in)
	shown := r.current
	if shown.update(in); r.current != shown {
		in.StopRepeats()
	}
	r.keys.Bindings, r.keys.Shown = r.store.Settings().Bindings, in.LastUsed
}

// Draw draws the current screen.
func (r *Router) Draw(c *render.Canvas) {
	r.current.draw(c)
	r.banner.draw(c)
}

// Needs returns what the current screen asks of the window.
func (r *Router) Needs() Needs { return r.current.needs() }

// Quit reports whether the player chose to quit.
func (r *Router) Quit() bool { return r.quit }

func (r *Router) toMenu() {
	r.store.Refresh()
	r.current = newMenu(r.store, r.keys, r.words, r.sources.Now, menuRoutes{
		play:     r.Play,
		resume:   r.resume,
		settings: r.toSettings,
		quit:     func() { r.quit = true },
	})
}

// Play starts a new game.
func (r *Router) Play(choice mode.Choice) {
	seed := r.sources.Seed()
	if choice.Form().Daily {
		seed = mode.DailySeed(r.sources.Now())
	}
	if choice.ID == mode.Puzzle {
		r.toPuzzle(choice, store.Puzzle{Seed: seed})
		return
	}
	settings := r.store.Settings()
	setup := choice.Setup(seed, settings.Handling, settings.Kicks)
	r.current = newFalling(setup, r.scoreboard(choice), r.keys, r.words, r.gameRoutes(choice))
}

func (r *Router) resume(choice mode.Choice) {
	if saved, ok := r.store.Puzzle(choice); ok {
		r.toPuzzle(choice, saved)
	}
}

func (r *Router) toPuzzle(choice mode.Choice, saved store.Puzzle) {
	routes := r.gameRoutes(choice)
	routes.leave.Label = r.words.Play.SaveAndLeave
	r.current = newPuzzle(saved, r.scoreboard(choice), r.keys, r.words, routes)
}

func (r *Router) scoreboard(choice mode.Choice) scoreboard {
	r.store.Refresh()
	return scoreboard{store: r.store, words: r.words, choice: choice, now: r.sources.Now}
}

func (r *Router) gameRoutes(choice mode.Choice) gameRoutes {
	return gameRoutes{
		restart: func() { r.restart(choice) }, settings: r.toSettings, result: r.toResult,
		leave: ui.Button{Label: r.words.Play.Leave, Do: r.toMenu},
	}
}

func (r *Router) restart(choice mode.Choice) {
	r.Play(choice)
	if f, ok := r.current.(*falling); ok && f.countdown.running() {
		f.countdown = newCountdown(quickBeat)
	}
}

// toSettings opens the settings over the current screen, and comes back to it.
func (r *Router) toSettings() {
	under := r.current
	r.current = newSettings(r.store, r.keys, r.words, func() { r.current = under })
}

func (r *Router) toResult(s summary) {
	r.current = newResult(s, r.keys, r.words, func() { r.Play(s.board.choice) }, r.toMenu)
}
