// Package puzzle is the drag-and-drop game.
package puzzle

import (
	"cmp"

	"blockfall/game"
	"blockfall/game/place"
	"blockfall/input"
	"blockfall/internal/play"
	"blockfall/internal/replay"
	"blockfall/internal/screen"
	"blockfall/internal/session"
	"blockfall/internal/sound"
	"blockfall/internal/ui"
	"blockfall/internal/view"
	"blockfall/render"
)

// longPuzzle is after how many moves a game is too much to lose to a stray key.
const longPuzzle = 10

// Screen is the puzzle in any of its phases.
type Screen struct {
	env     *screen.Env
	session *session.Session
	flow    *play.Flow
	history *replay.PuzzleRecorder

	advice  []place.Move // moves to show, one after another
	hand    hand
	burst   burst
	warning *warning // nil unless it is up
	popup   popup
}

// New returns the screen of a session.
func New(env *screen.Env, s *session.Session) *Screen {
	p := &Screen{env: env, session: s, history: s.Puzzle, hand: newHand()}
	p.flow = play.NewFlow(env, s, p, view.PuzzleBoard)
	return p
}

// Phase returns where the game stands.
func (p *Screen) Phase() game.Phase {
	g := p.history.Game()
	return g.Phase()
}

// SetPaused pauses or resumes the game. A piece in hand goes back.
func (p *Screen) SetPaused(paused bool) {
	p.hand.putBack()
	p.history.SetPaused(paused)
}

// Play lets the clock run. A frame of over a second is a stall, not thought.
func (p *Screen) Play(in *input.Frame) { p.history.Advance(min(in.Elapsed, game.Second)) }

// Sync has nothing to follow, since no key is held in a puzzle.
func (p *Screen) Sync(*input.Frame) {}

// MuchToLose reports whether the game is a long one.
func (p *Screen) MuchToLose() bool {
	g := p.history.Game()
	return g.Stats().Moves >= longPuzzle
}

// Restart gives the game up for another.
func (p *Screen) Restart() { p.env.Go(screen.Play{Start: p.session.Restart()}) }

// Leave goes to the menu.
func (p *Screen) Leave() { p.env.Go(screen.Home{}) }

// Update runs a frame.
func (p *Screen) Update(in *input.Frame) {
	p.burst.age += in.Elapsed
	p.hand.age += in.Elapsed
	if p.warning == nil {
		p.flow.Update(in)
	}
}

// Commands lists what can be asked for in the game's phase.
func (p *Screen) Commands(t *ui.Table) {
	if p.warning != nil {
		p.warningCommands(t)
		return
	}
	p.flow.Commands(t)
	switch {
	case p.flow.Over():
		p.popupCommands(t)
	case p.flow.Running():
		p.playCommands(t)
	}
}

func (p *Screen) playCommands(t *ui.Table) {
	w, k := p.env.Words, t.Keys
	t.Hint(cmp.Or(k.NavLabel(input.Slot1, input.Slot2, input.Slot3), k.NavLabel(input.Switch)), w.Hints.Pick)
	t.Hint(k.NavLabel(input.Left, input.Up, input.Down, input.Right), w.Hints.Move)
	t.Hint(k.NavLabel(input.Confirm), w.Hints.Place)

	column := ui.Column(render.Rect{X: 720, Y: 318, W: 120, H: 36}, 8)
	t.Add(ui.Command{Key: t.Bound(input.Undo).Or(t.Chord(ui.UndoChord)), Hint: w.Hints.Undo, Label: w.Puzzle.Undo, Area: column.Next()}, p.undo)
	t.Add(ui.Command{Key: t.Bound(input.Hint), Hint: w.Hints.Hint, Label: w.Puzzle.Hint, Area: column.Next()}, p.hint)
	pause := ui.Command{Key: t.Bound(input.Pause).Or(t.Nav(input.Back)), Hint: w.Hints.Pause, Label: w.Puzzle.Pause, Area: column.Next()}
	if p.hand.holding() {
		pause.Hint = ""
		t.Key(t.Nav(input.Back), w.Hints.PutBack, p.hand.putBack)
	}
	t.Add(pause, p.flow.Pause)
	t.Rest(p.moveHand)
}

// moveHand follows the mouse and the arrows, and makes the move that they complete.
func (p *Screen) moveHand(in *input.Frame) {
	g, held := p.history.Game(), p.hand.holding()
	m, dropped := p.hand.update(in, &g, p.advice)
	switch {
	case dropped:
		p.move(m)
	case held && !p.hand.holding():
		p.env.Cues.Play(sound.Refuse)
	case !held && p.hand.holding():
		p.env.Cues.Play(sound.Turn)
	}
}

func (p *Screen) move(m place.Move) {
	before := p.history.Game()
	outcome, _ := p.history.Play(m)
	p.burst = newBurst(&before, m, outcome)
	p.env.Cues.Play(sound.Drop)
	if outcome.Lines() > 0 {
		p.env.Cues.PlayClear(outcome.Lines(), before.Stats().Streak)
	}
	if len(p.advice) > 0 && p.advice[0] == m {
		p.advice = p.advice[1:]
	} else {
		p.advice = nil
	}
	p.session.NoteMove()
	if p.flow.Over() {
		p.end()
	} else {
		p.session.Save()
	}
}

// Needs animates while something glides or bursts.
func (p *Screen) Needs() screen.Needs {
	n := p.flow.Needs()
	if p.warning != nil {
		n.Caret = render.Rect{}
	}
	if p.burst.running() || p.hand.moving() {
		n.Sleep = screen.Animating
	}
	return n
}

// Close has nothing to end. The shell saves the game.
func (p *Screen) Close() {}
