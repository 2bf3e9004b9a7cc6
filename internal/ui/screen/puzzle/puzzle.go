// Package puzzle is the drag-and-drop game.
package puzzle

import (
	"blockfall/game"
	"blockfall/game/place"
	"blockfall/input"
	"blockfall/internal/data/session"
	"blockfall/internal/record/replay"
	"blockfall/internal/ui/layout"
	"blockfall/internal/ui/placing"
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

	desk    *placing.Desk
	warning *warning     // nil unless it is up
	rescue  place.Rescue // after a loss; with no moves if there was no way out
	best    int          // the score to beat
}

// New returns the screen of a session.
func New(env *screen.Env, s *session.Session) *Screen {
	p := &Screen{env: env, session: s, history: s.Puzzle, desk: placing.NewDesk(env, s.Puzzle)}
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
	p.desk.PutBack()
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
	at := p.places()
	return play.Places{Board: at.Board, Menu: at.Board}
}

func (p *Screen) places() placing.Places {
	return placing.PuzzlePlaces(p.env.Page, p.env.Page.Stage().Rect, new(p.history.Game()).Size(), true)
}

// tools returns the room for undo and the hint, and the place of the last button.
func (p *Screen) tools() (pair, last render.Rect) {
	if p.env.Page.Tall {
		return layout.Split(p.places().Tools, 2.0/3, false)
	}
	rows := layout.Grid(p.places().Tools, layout.Tight, 1, 2)
	return rows.At(0), rows.At(1)
}

// Update runs a frame.
func (p *Screen) Update(in *input.Frame) {
	p.desk.Advance(in.Elapsed)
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

func (p *Screen) playCommands(t *widget.Table) {
	w := p.env.Words
	p.desk.Commands(t, new(p.places()))
	pair, lastTool := p.tools()
	row := layout.Row(pair, layout.Tight, 2)
	t.KeyButton(row.Next(), w.Puzzle.Undo, t.Bound(input.Undo).Or(t.Chord(widget.UndoChord)), p.undo)
	t.KeyButton(row.Next(), w.Puzzle.Hint, t.Bound(input.Hint), p.hint)
	t.KeyButton(lastTool, w.Puzzle.Pause, t.Bound(input.Pause).Or(t.Nav(input.Back)), p.flow.Pause)
	t.Rest(p.moveHand)
}

// moveHand follows the mouse and the arrows, and makes the move that they complete.
func (p *Screen) moveHand(in *input.Frame) {
	before := p.history.Game()
	outcome, moved := p.desk.Follow(in, new(p.places()))
	if !moved {
		return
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
	if p.desk.Moves() {
		n.Sleep = screen.Animating
	}
	return n
}

// Close has nothing to end. The shell saves the game.
func (p *Screen) Close() {}
