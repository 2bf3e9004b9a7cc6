package level

import (
	"slices"

	"blockfall/game"
	"blockfall/game/place"
	"blockfall/input"
	"blockfall/internal/record/challenge"
	"blockfall/internal/record/replay"
	"blockfall/internal/ui/placing"
	"blockfall/internal/ui/scenery"
	"blockfall/internal/ui/screen"
	"blockfall/internal/ui/sound"
	"blockfall/internal/ui/widget"
	"blockfall/render"
)

const (
	// hintWidth is how many positions the search for a hint follows, where all of the pieces are known.
	hintWidth = 250
	// fewMoves is how many have to be left for the music to grow urgent.
	fewMoves = 3
)

// dragAttempt is a try at a level of the drag road.
type dragAttempt struct {
	env      *screen.Env
	level    *challenge.Drag
	label    replay.Label
	history  *replay.PuzzleRecorder
	desk     *placing.Desk
	standing Standing
	idle     game.Millis // since a piece was last in hand
	kept     *replay.Replay

	hintUntil int // the number of the first move that has no hint
}

func newDrag(env *screen.Env, c *challenge.Challenge, label replay.Label, history *replay.PuzzleRecorder) Attempt {
	a := &dragAttempt{env: env, level: c.Drag, label: label, history: history}
	a.desk = placing.NewDesk(env, a.history)
	a.takeStock()
	return a
}

func drawDragPicture(c *render.Canvas, level *challenge.Challenge, area render.Rect) {
	placing.DrawPicture(c, new(level.Drag.Start()), area, 0)
}

func (a *dragAttempt) game() *place.Game { return new(a.history.Game()) }

func (a *dragAttempt) places(area render.Rect) *placing.Places {
	return new(placing.LevelPlaces(a.env.Page, area, a.game().Size(), notesHeight(&a.level.Level, a.env.Page.Tall)))
}

func (a *dragAttempt) Board(area render.Rect) render.Rect { return a.places(area).Board }

func (a *dragAttempt) Standing() Standing { return a.standing }

// takeStock follows the start, and each move.
func (a *dragAttempt) takeStock() {
	a.standing = dragStanding(a.env.Words, a.game(), a.label.Try.Help)
	if (a.level.Guided || a.game().Stats().Moves < a.hintUntil) && !a.standing.Over {
		a.advise()
	}
}

func (a *dragAttempt) Update(in *input.Frame, _ render.Rect) {
	a.desk.Advance(in.Elapsed)
	a.idle += in.Elapsed
	if a.desk.Holding() {
		a.idle = 0
	}
	if !a.standing.Over {
		// A frame of over a second is a stall, not thought.
		a.history.Advance(min(in.Elapsed, game.Second))
	}
}

func (a *dragAttempt) Commands(t *widget.Table, area render.Rect) {
	if a.standing.Over {
		return
	}
	at := a.places(area)
	a.desk.Commands(t, at)
	if a.guides() {
		// Someone with no mouse has to be told how to begin.
		t.Hint(t.Keys.NavLabel(input.Confirm), a.env.Words.Hints.Pick)
	}
	t.Rest(func(in *input.Frame) {
		if _, moved := a.desk.Follow(in, at); moved {
			a.takeStock()
		}
	})
}

// Hint lasts for three moves. It costs the third star, unless it has nothing to show or shows what the level does anyway.
func (a *dragAttempt) Hint() {
	switch {
	case a.standing.Over || a.level.Guided:
		a.idle = guideWait
	case a.advise():
		a.label.Try.Help, a.hintUntil = challenge.Hinted, a.game().Stats().Moves+place.Slots
		a.standing.Hinted = true
	default:
		a.env.Say(a.env.Words.Drag.NoWay)
	}
}

// advise shows the answer's next move while the player keeps to that, and else searches. It reports whether it found one.
func (a *dragAttempt) advise() bool {
	g, made, answer := a.game(), a.history.Moves(), a.level.Answer
	switch {
	case len(made) < len(answer) && slices.Equal(made, answer[:len(made)]):
		a.desk.Advice = answer[len(made):][:1]
	case a.level.IsFixed():
		if way, found := g.Solve(1, hintWidth); found {
			a.desk.Advice = way[:1]
		}
	default:
		m, _ := g.Hint()
		a.desk.Advice = []place.Move{m}
	}
	return len(a.desk.Advice) > 0
}

func (a *dragAttempt) Draw(c *render.Canvas, area render.Rect) {
	at := a.places(area)
	a.desk.Draw(c, at, 0)
	a.drawNotes(c, at.Notes)
	if !a.standing.Over {
		a.desk.DrawAim(c, at)
	}
}

func (a *dragAttempt) DrawHeld(c *render.Canvas, area render.Rect) {
	at := a.places(area)
	a.desk.DrawHeld(c, at)
	if a.guides() {
		a.drawGuide(c, at)
	}
}

func (a *dragAttempt) Needs() (n screen.Needs) {
	g := a.game()
	n.Sleep = screen.Still
	if a.desk.Moves() || a.guides() {
		n.Sleep = screen.Animating
	}
	n.Scene.Tally = scenery.TallyOfPuzzle(g)
	n.Music.Pace = min(sound.FullPace*g.Stats().Moves/a.level.Limit()+5*g.Stats().Streak, sound.FullPace)
	n.Music.Danger = !a.standing.Over && !a.level.IsFixed() && g.Got(place.Spare) <= fewMoves
	return n
}

func (a *dragAttempt) Replay() *replay.Replay { return a.history.Replay(a.label) }

func (a *dragAttempt) Close() *replay.Replay {
	if a.kept == nil && a.game().Stats().Moves > 0 {
		a.kept = a.Replay()
		a.env.Store.KeepTry(a.kept)
	}
	return a.kept
}
