package screen

import (
	"blockfall/game"
	"blockfall/game/place"
	"blockfall/input"
	"blockfall/internal/replay"
	"blockfall/internal/sound"
	"blockfall/internal/store"
	"blockfall/internal/ui"
	"blockfall/internal/words"
	"blockfall/render"
)

// longPuzzle is after how many moves a game is too much to lose to a stray key.
const longPuzzle = 10

// puzzle is the placement game in any of its phases.
type puzzle struct {
	board  scoreboard
	keys   *input.Keymap
	words  *words.Words
	routes gameRoutes

	history *replay.PuzzleRecorder
	label   replay.Label
	begun   bool         // it has had a move; until then, an earlier save stays
	advice  []place.Move // moves to show, one after another

	heading puzzleHeading
	hand    hand
	burst   burst
	effects
	tools   ui.Buttons
	pause   pauseMenu
	restart restartKey
	warning *warning
	popup   popup
}

func newPuzzle(history *replay.PuzzleRecorder, label replay.Label, board scoreboard, keys *input.Keymap, routes gameRoutes) *puzzle {
	w := board.words
	p := &puzzle{
		board: board, keys: keys, words: w, routes: routes, restart: restartKey{keys: keys, words: w},
		history: history, label: label, hand: newHand(),
	}
	p.routes.restart = func() {
		board.abandon(p.inProgress())
		routes.restart()
	}
	p.pause = newPauseMenu(barOver(puzzleBoard), keys, w, func() { history.SetPaused(false) }, p.routes)
	p.retranslate()
	return p
}

func (p *puzzle) retranslate() {
	w := &p.words.Puzzle
	p.heading = headingOf(p.label.Choice, p.history.Seed(), p.words)
	p.tools = ui.Buttons{Items: ui.Column(render.Rect{X: 720, Y: 318, W: 120, H: 36}, 8,
		ui.Button{Label: w.Undo, Do: p.undo}, ui.Button{Label: w.Hint, Do: p.hint}, ui.Button{Label: w.Pause, Do: p.suspend})}
	p.pause.retranslate()
}

// keep saves the game, if it is still going.
func (p *puzzle) keep() {
	if soFar := p.inProgress(); soFar != nil {
		p.board.save(soFar)
	}
}

func (p *puzzle) inProgress() *replay.Replay {
	if g := p.history.Game(); !p.begun || g.Phase() == game.Over {
		return nil
	}
	return p.history.Replay(p.label)
}

func (p *puzzle) update(in *input.Frame) {
	p.burst.age += in.Elapsed
	p.hand.age += in.Elapsed
	g := p.history.Game()
	over := g.Phase() == game.Over
	muchToLose := !over && g.Stats().Moves >= longPuzzle
	switch {
	case p.warning != nil:
		p.warning.update(in, p.keys)
	case over && !p.popup.update(in):
	case p.restart.wanted(in, false, muchToLose):
		p.routes.restart()
	case over:
		p.popup.choose(in)
	case g.Phase() == game.Paused:
		p.pause.update(in, muchToLose)
	default:
		p.play(in, &g)
	}
}

func (p *puzzle) play(in *input.Frame, g *place.Game) {
	// A longer frame is a stall, not thought.
	p.history.Advance(min(in.Elapsed, game.Second))
	switch {
	case in.Nav(input.Back) && p.hand.holding():
		p.hand.putBack()
	case in.Nav(input.Back) || in.Away || p.keys.Shortcut(in, input.Pause):
		p.suspend()
	case p.keys.Shortcut(in, input.Undo):
		p.undo()
	case p.keys.Shortcut(in, input.Hint):
		p.hint()
	case p.tools.Point(in):
		p.tools.Items[p.tools.Focus].Do()
	default:
		held := p.hand.holding()
		switch m, dropped := p.hand.update(in, g, p.advice); {
		case dropped:
			p.move(m)
		case held && !p.hand.holding():
			p.hear(sound.Refuse)
		case !held && p.hand.holding():
			p.hear(sound.Turn)
		}
	}
}

func (p *puzzle) suspend() {
	p.hand.putBack()
	p.pause.open()
	p.history.SetPaused(true)
	p.keep()
}

func (p *puzzle) move(m place.Move) {
	before := p.history.Game()
	outcome, _ := p.history.Play(m)
	p.begun, p.burst = true, newBurst(&before, m, outcome)
	if p.hear(sound.Drop); outcome.Lines() > 0 {
		p.cues = append(p.cues, clearCue(outcome.Lines(), before.Stats().Streak))
	}
	if len(p.advice) > 0 && p.advice[0] == m {
		p.advice = p.advice[1:]
	} else {
		p.advice = nil
	}
	p.keep()
	// The rank goes to disk before the save is removed, so a kill loses neither.
	if r := p.history.Replay(p.label); r.Ending != replay.Unfinished {
		rank := store.Rank{ID: r.ID, Score: r.Score, Lines: r.Lines, Time: r.Time}
		p.popup = p.newPopup(p.board.enter(rank, r.Unranked == ""))
		p.hear(p.popup.cue(false))
		p.board.store.Archive(r)
	}
}

func (p *puzzle) needs() Needs {
	n := Needs{Sleep: still}
	g := p.history.Game()
	if n.Music = g.Phase() == game.Playing; g.Phase() == game.Over && p.warning == nil {
		n = p.popup.needs()
	}
	if p.burst.running() || p.hand.moving() || p.restart.prompting() {
		n.Sleep = animating
	}
	return n
}

// reopen readies a saved game.
func (p *puzzle) reopen() { p.begun = true }
