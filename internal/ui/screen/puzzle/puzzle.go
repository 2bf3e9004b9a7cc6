// Package puzzle is the drag-and-drop game.
package puzzle

import (
	"cmp"

	"blockfall/game"
	"blockfall/game/place"
	"blockfall/input"
	"blockfall/internal/data/session"
	"blockfall/internal/record/replay"
	"blockfall/internal/ui/board"
	"blockfall/internal/ui/layout"
	"blockfall/internal/ui/play"
	"blockfall/internal/ui/scenery"
	"blockfall/internal/ui/screen"
	"blockfall/internal/ui/sound"
	"blockfall/internal/ui/widget"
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
	warning *warning     // nil unless it is up
	rescue  place.Rescue // after a loss; with no moves if there was no way out
	best    int          // the score to beat
	steered bool         // the keys have moved a piece since the mouse last did
}

// New returns the screen of a session.
func New(env *screen.Env, s *session.Session) *Screen {
	p := &Screen{env: env, session: s, history: s.Puzzle, hand: newHand()}
	best, _ := s.Ranks().Best()
	p.best = best.Score
	p.flow = play.NewFlow(env, s, p)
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
func (p *Screen) Leave() { p.env.Go(screen.After(p.session)) }

// Places puts the menu in the middle of the board.
func (p *Screen) Places() play.Places {
	at := placesIn(p.env.Kit)
	return play.Places{Board: at.Board, Menu: at.Board}
}

func placesIn(kit *board.Kit) board.PuzzlePlaces {
	return kit.PuzzlePlaces(kit.Page.Stage().Rect, true)
}

// tools returns the room for undo and the hint, and the place of the last button.
func (p *Screen) tools() (pair, last render.Rect) {
	if p.env.Page.Tall {
		return layout.Split(placesIn(p.env.Kit).Tools, 2.0/3, false)
	}
	rows := layout.Grid(placesIn(p.env.Kit).Tools, layout.Tight, 1, 2)
	return rows.At(0), rows.At(1)
}

// Update runs a frame.
func (p *Screen) Update(in *input.Frame) {
	p.burst.age += in.Elapsed
	p.hand.age += in.Elapsed
	if p.warning == nil {
		p.flow.Update(in)
	}
}

// Commands lists what can be asked for in the game's phase.
func (p *Screen) Commands(t *widget.Table) {
	if p.warning != nil {
		p.warningCommands(t)
		return
	}
	p.flow.Commands(t)
	switch {
	case p.flow.Over():
		p.endCommands(t)
	case p.flow.Running():
		p.playCommands(t)
	}
}

// namesKeys reports whether the hints are of the keys, rather than of dragging.
func (p *Screen) namesKeys() bool { return p.steered || p.env.Keys.Shown == input.Gamepad }

func (p *Screen) playCommands(t *widget.Table) {
	w, k := p.env.Words, t.Keys
	if p.namesKeys() {
		t.Hint(cmp.Or(k.NavLabel(input.Slot1, input.Slot2, input.Slot3), k.NavLabel(input.Switch)), w.Hints.Pick)
		t.Hint(k.NavLabel(input.Left, input.Up, input.Down, input.Right), w.Hints.Move)
		t.Hint(k.NavLabel(input.Confirm), w.Hints.Place)
	}
	if p.hand.holding() {
		t.Key(t.Nav(input.Back), w.Hints.PutBack, p.hand.putBack)
	} else {
		for _, slot := range placesIn(p.env.Kit).Slots {
			t.Target(slot)
		}
	}
	pair, lastTool := p.tools()
	row := layout.Row(pair, layout.Tight, 2)
	t.KeyButton(row.Next(), w.Puzzle.Undo, t.Bound(input.Undo).Or(t.Chord(widget.UndoChord)), p.undo)
	t.KeyButton(row.Next(), w.Puzzle.Hint, t.Bound(input.Hint), p.hint)
	t.KeyButton(lastTool, w.Puzzle.Pause, t.Bound(input.Pause).Or(t.Nav(input.Back)), p.flow.Pause)
	t.Rest(p.moveHand)
}

// moveHand follows the mouse and the arrows, and makes the move that they complete.
func (p *Screen) moveHand(in *input.Frame) {
	g, held := p.history.Game(), p.hand.holding()
	m, dropped := p.hand.update(in, new(placesIn(p.env.Kit)), &g, p.advice)
	if p.hand.holding() {
		p.steered = p.hand.grip == steered
	}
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
	p.burst = newBurst(&before, m, outcome).after(p.burst)
	p.env.Cues.Play(sound.Drop)
	if outcome.Lines() > 0 {
		p.env.Cues.PlayClear(outcome.Lines(), before.Stats().Streak)
	}
	if len(p.advice) > 0 && p.advice[0] == m {
		p.advice = p.advice[1:]
	} else {
		p.advice = nil
	}
	if score := before.Stats().Score; p.session.Policy().Ranked && p.best > 0 && score <= p.best && score+outcome.Points > p.best {
		p.env.Cues.Play(sound.PassBest)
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
	n, g := p.flow.Needs(), p.history.Game()
	n.Scene.Tally = scenery.TallyOfPuzzle(&g)
	n.Music.Pace = min(g.Stats().Moves+10*g.Stats().Streak, sound.FullPace)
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
