package referee

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"time"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/ai/moves"
	"blockfall/internal/base/tomldoc"
	"blockfall/internal/record/challenge"
	"blockfall/internal/record/replay"
)

// AnswerError says why a challenge's answer does not win.
type AnswerError struct {
	Move  int // from 1
	Cause string
	Miss  Miss // in place of a cause
}

func (e AnswerError) Error() string {
	return fmt.Sprintf("the answer does not win at move %d. %s", e.Move, cmp.Or(e.Cause, string(e.Miss.Fault)))
}

// wonAlready is the Cause of an answer that goes on after its win.
const wonAlready = "The goal has been reached already"

// fallsShort returns the error of a try that has played its whole answer, and has not won.
func fallsShort(t *Try) AnswerError {
	return AnswerError{Move: len(t.Answer), Miss: cmp.Or(t.Shortfall(), Miss{Fault: Stuck})}
}

// Solve plays a challenge's answer by the fewest keys. It returns the recording, and the challenge with the
// spins that those moves make. It fails unless the last of them wins.
func Solve(c challenge.Challenge) (*replay.Recorder, *challenge.Challenge, error) {
	if c.IsLevel() {
		return solveLevel(c)
	}
	// A watcher needs time to follow, unless time counts.
	look, handling := game.Millis(600), fall.DefaultHandling()
	if c.IsTimed() {
		look, handling = 1, fall.Handling{DAS: 1, SoftDrop: fall.MaxSoftDrop}
	}
	c.Answer = slices.Clone(c.Answer)
	r, try := replay.Record(c.Setup(handling)), Begin(&c)
	generator := moves.NewGenerator(r.Game().Rules())
	for i, move := range c.Answer {
		r.Advance(look, nil)
		g, wrong := r.Game(), AnswerError{Move: i + 1}
		c.Answer[i], wrong.Cause = reachable(g, generator, move)
		if try.Won {
			wrong.Cause = wonAlready
		}
		if wrong.Cause != "" {
			return nil, nil, wrong
		}
		before, lock := g.Board(), press(r, c.Answer[i])
		try = try.Place(&before, lock, g.Stats()).Watch(g.Stats(), g.ToppedOut())
		if try.IsLost() {
			return nil, nil, AnswerError{Move: i + 1, Miss: try.Miss}
		}
	}
	if !try.Won {
		return nil, nil, fallsShort(&try)
	}
	return r, &c, nil
}

// reachable returns a placement with the best spin that its cells allow, or why it cannot be made.
func reachable(g *fall.Game, generator *moves.Generator, move moves.Placement) (best moves.Placement, why string) {
	hand := moves.HandOf(g)
	if _, atHand := hand.After(move.Kind); !atHand {
		return move, fmt.Sprintf("The piece is %s, and hold does not give %s", hand.Queue[0], move.Kind)
	}
	board := moves.BoardOf(new(g.Board()))
	best, found := move.Among(generator.Append(nil, &board, generator.Spawn(move.Kind)))
	if !found {
		return move, "The piece cannot come to rest in those cells. Count rows on the board as it is after any clear"
	}
	return best, ""
}

// press makes a placement, and returns its lock.
func press(r *replay.Recorder, move moves.Placement) fall.Event {
	var events fall.Events
	for _, s := range moves.Strokes(*r.Game(), move) {
		r.Apply(fall.Press(s.Button), &events)
		r.Advance(s.Held, &events)
		r.Apply(fall.Release(s.Button), &events)
	}
	return events[slices.IndexFunc(events, fall.Event.IsLock)]
}

// Read returns the challenge of a file, if nothing is wrong in it and its answer wins. explain puts a miss into words.
func Read(file tomldoc.File, explain func(Miss) string) (*challenge.Challenge, error) {
	c, err := challenge.Read(file)
	if err != nil {
		return nil, err
	}
	if c.Drag != nil {
		_, err = SolveDrag(c.Drag)
	} else {
		_, c, err = Solve(*c)
	}
	if wrong, isWrong := errors.AsType[AnswerError](err); isWrong {
		if wrong.Cause == "" {
			wrong.Cause = explain(wrong.Miss)
		}
		return nil, challenge.LineError{Line: file.Doc.LineOf(challenge.AnswerKey, wrong.Move), Cause: wrong}
	}
	return c, nil
}

// AnswerReplay returns a replay in which a challenge of either kind is won by its answer.
func AnswerReplay(c *challenge.Challenge, now time.Time) (*replay.Replay, error) {
	if c.Drag != nil {
		r, err := SolveDrag(c.Drag)
		if err != nil {
			return nil, err
		}
		return r.Replay(replay.TryLabel(c, now)), nil
	}
	r, c, err := Solve(*c)
	if err != nil {
		return nil, err
	}
	return r.Replay(replay.TryLabel(c, now)), nil
}
