package referee

import (
	"cmp"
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
}

// Rehearse starts a level, and waits for the beat of its first move.
func Rehearse(c *challenge.Challenge) *Rehearsal {
	r := &Rehearsal{Recorder: replay.Record(c.Setup(bot.Handling())), Try: Begin(c)}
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
		return move, "The goal has been reached already"
	case g.Stats().Pieces != r.Try.Stats.Pieces:
		return move, "The piece locks by itself first. Set a shorter answer_pace"
	}
	made, why = reachable(g, move)
	if why != "" {
		return move, why
	}
	before, hands := g.Board(), listener{Recorder: r.Recorder}
	if !bot.Perform(g, &hands, made) {
		return move, "The piece has fallen too far to get there. Set a shorter answer_pace"
	}
	lock := hands.events[slices.IndexFunc(hands.events, fall.Event.IsLock)]
	r.Try = r.Try.Place(&before, lock, g.Stats()).Watch(g.Stats(), g.ToppedOut())
	if !r.Try.IsOver() {
		r.waitForBeat()
	}
	return made, ""
}

// listener keeps the events of a recording that another plays.
type listener struct {
	*replay.Recorder
	events fall.Events
}

func (l *listener) Advance(d game.Millis, _ *fall.Events) { l.Recorder.Advance(d, &l.events) }

func (l *listener) Apply(c fall.Command, _ *fall.Events) { l.Recorder.Apply(c, &l.events) }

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
		return nil, nil, AnswerError{Move: len(c.Answer), Miss: cmp.Or(r.Try.Shortfall(), Miss{Fault: Stuck})}
	}
	return r.Recorder, &c, nil
}
