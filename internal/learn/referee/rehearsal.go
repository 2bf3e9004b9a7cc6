package referee

import (
	"slices"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/ai/bot"
	"blockfall/internal/ai/moves"
	"blockfall/internal/record/challenge"
	"blockfall/internal/record/replay"
)

// Rehearsal plays a level as its answer is played: each move on a steady beat, so that every wave comes between the same two.
type Rehearsal struct {
	Recorder *replay.Recorder
	Try      Try

	generator *moves.Generator
}

// Rehearse starts a level, and waits for the beat of its first move.
func Rehearse(c *challenge.Challenge) *Rehearsal {
	r := &Rehearsal{Recorder: replay.Record(c.Setup(bot.Handling())), Try: Begin(c)}
	r.generator = moves.NewGenerator(r.Recorder.Game().Rules())
	r.waitForBeat()
	return r
}

func (r *Rehearsal) waitForBeat() {
	stats := r.Recorder.Game().Stats()
	r.Recorder.Advance(game.Millis(stats.Pieces+1)*r.Try.Level.AnswerPace()-stats.Time, nil)
}

// Place makes a move, and waits for the next beat. It returns the move with its spin, or why it cannot be made.
func (r *Rehearsal) Place(move moves.Placement) (made moves.Placement, why string) {
	g := r.Recorder.Game()
	switch {
	case r.Try.Won:
		return move, wonAlready
	case g.Stats().Pieces != r.Try.Stats.Pieces:
		return move, "The piece locks by itself first. Set a shorter answer_pace"
	}
	made, why = reachable(g, r.generator, move)
	if why != "" {
		return move, why
	}
	before := g.Board()
	lock, isMade := r.press(made)
	if !isMade {
		return move, "The piece has fallen too far to get there. Set a shorter answer_pace"
	}
	r.Try = r.Try.Place(&before, lock, g.Stats()).Watch(g.Stats(), g.ToppedOut())
	if !r.Try.IsOver() {
		r.waitForBeat()
	}
	return made, ""
}

// press makes a placement by the fewest keys, all at once. It reports false if the piece cannot get there from where it is.
func (r *Rehearsal) press(move moves.Placement) (lock fall.Event, made bool) {
	var events fall.Events
	tap := func(b fall.Button, held game.Millis) {
		r.Recorder.Apply(fall.Press(b), &events)
		r.Recorder.Advance(held, &events)
		r.Recorder.Apply(fall.Release(b), &events)
	}
	g := r.Recorder.Game()
	if piece, _ := g.Piece(); piece.Kind != move.Kind {
		tap(fall.Hold, 0)
	}
	piece, falling := g.Piece()
	keys, found := r.generator.Keys(new(moves.BoardOf(new(g.Board()))), moves.Of(piece), move)
	if !falling || !found {
		return lock, false
	}
	for _, key := range keys {
		// A soft drop is a tap for each row. A direction reaches the wall in a millisecond.
		for range max(key.Rows, 1) {
			tap(key.Button, game.Millis(one(key.Far && key.Rows == 0)))
		}
	}
	tap(fall.HardDrop, 0)
	i := slices.IndexFunc(events, fall.Event.IsLock)
	if i < 0 {
		return lock, false
	}
	return events[i], moves.Locked(events[i]) == move
}

// solveLevel is Solve for a level.
func solveLevel(c challenge.Challenge) (*replay.Recorder, *challenge.Challenge, error) {
	c.Answer = slices.Clone(c.Answer)
	r := Rehearse(&c)
	for i, move := range c.Answer {
		wrong := AnswerError{Move: i + 1}
		c.Answer[i], wrong.Cause = r.Place(move)
		wrong.Miss = r.Try.Miss
		if wrong.Cause != "" || r.Try.IsLost() {
			return nil, nil, wrong
		}
	}
	if !r.Try.Won {
		return nil, nil, fallsShort(&r.Try)
	}
	return r.Recorder, &c, nil
}
