// Package screen holds the screens and the routes between them. A screen takes
// an input.Frame and draws on a render.Canvas, so it needs no window.
package screen

import (
	"cmp"
	"context"
	"sync"
	"time"

	"blockfall/game"
	"blockfall/input"
	"blockfall/internal/replay"
	"blockfall/internal/sound"
	"blockfall/internal/store"
	"blockfall/internal/tbp"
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
	Music    bool
	Pace     int // of the music
}

// The usual lengths of Needs.Sleep.
const (
	still     = game.Minute
	ticking   = game.Millis(16) // for clocks and meters
	animating = game.Millis(8)
)

const arrivalTime game.Millis = 120

// Sources is what the screens take from the world outside.
type Sources struct {
	Now       func() time.Time
	Seed      func() uint64
	Clipboard Clipboard
	Version   string
	// Language is for this run, until the player chooses one, and System is the system's.
	Language, System words.Language
	// Crashed gets the report of a panic in a frame, and its path if it could be written.
	Crashed func(report, path string)
	Program string // a bot to play Versus against, in place of the setting
}

// Router shows one screen at a time, and knows where each leads.
type Router struct {
	store   *store.Store
	keys    *input.Keymap
	words   *words.Words
	sources Sources

	language   words.Language // the setting when the catalogue was last chosen
	needs      Needs
	needsOf    screen
	cues       []sound.Cue
	arrived    game.Millis // how long the screen has been on show
	current    screen
	crashed    screen // the one that tells of a panic
	banner     banner
	errand     later[func()]            // work in the background, and what to do once it is done
	program    *tbp.Program             // the opponent, while a match against one is open
	reviews    map[replay.ID]*reviewJob // those that run on by themselves
	alive      context.Context          // ends with Close
	stop       context.CancelFunc
	background sync.WaitGroup // reviews, and programs that have been told to quit
	away       bool
	quit       bool
}

// NewRouter opens the menu.
func NewRouter(s *store.Store, keys *input.Keymap, sources Sources) *Router {
	w := cmp.Or(sources.Language, s.Settings().Language, sources.System).Words()
	r := &Router{store: s, keys: keys, words: w, sources: sources, language: s.Settings().Language, arrived: arrivalTime, reviews: map[replay.ID]*reviewJob{}, banner: banner{store: s, words: w}}
	r.alive, r.stop = context.WithCancel(context.Background())
	keys.Bindings = s.Settings().Bindings
	r.toMenu()
	r.tellIfMuted()
	return r
}

// Update gives a frame to the current screen.
func (r *Router) Update(in *input.Frame) {
	defer r.rescue()
	if r.away && !in.Away {
		r.store.Refresh()
	}
	r.away = in.Away
	r.banner.update(in)
	shown, before := r.current, r.currentNeeds()
	r.muteIfWanted(in, before)
	if r.exchange(in, before); r.current == shown {
		shown.update(in)
	}
	if r.arrived += in.Elapsed; r.current != shown {
		in.StopRepeats()
		r.arrived = 0
	}
	r.followLanguage()
	r.needs, r.needsOf = r.current.needs(), r.current
	r.listen(in, shown, before)
	r.keys.Bindings, r.keys.Shown = r.store.Settings().Bindings, in.LastUsed
}

// followLanguage changes the catalogue in place, so that every screen has the new one.
func (r *Router) followLanguage() {
	if chosen := r.store.Settings().Language; chosen != r.language {
		r.language, *r.words = chosen, *cmp.Or(chosen, r.sources.System).Words()
		retranslate(r.current)
	}
}

// retranslate has a screen take up again any text that it keeps.
func retranslate(s screen) {
	if keeps, ok := s.(interface{ retranslate() }); ok {
		keeps.retranslate()
	}
}

// Draw draws the current screen. A new one fades in, but takes input at once.
func (r *Router) Draw(c *render.Canvas, view render.View) {
	defer r.rescue()
	c.Begin(view, r.store.Look())
	if r.current.draw(c); r.arrived < arrivalTime && !c.Still {
		c.Veil(render.Fade(c.Theme.Backdrop, 0.6*float64(arrivalTime-r.arrived)/float64(arrivalTime)))
	}
	r.banner.draw(c)
}

// currentNeeds asks a screen once a frame, since a game plays ahead to answer.
func (r *Router) currentNeeds() Needs {
	if r.needsOf != r.current {
		return r.current.needs()
	}
	return r.needs
}

// Needs returns what the current screen asks of the window.
func (r *Router) Needs() Needs {
	n := r.currentNeeds()
	if r.errand.running() || r.arrived < arrivalTime {
		n.Sleep = min(n.Sleep, ticking)
	}
	return n
}

// Quit reports whether the player chose to quit.
func (r *Router) Quit() bool { return r.quit }

// keep saves the game on the screen, if there is one.
func (r *Router) keep() {
	if g, ok := r.current.(interface{ keep() }); ok {
		g.keep()
	}
}

// Close saves the game on the screen, and ends all work in the background.
func (r *Router) Close() {
	r.keep()
	r.endProgram()
	r.stop()
	r.background.Wait()
}
