package learn

import (
	"context"
	"slices"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/input"
	"blockfall/internal/ai/moves"
	"blockfall/internal/ai/tiling"
	"blockfall/internal/base/task"
	"blockfall/internal/data/profile"
	"blockfall/internal/learn/trainer"
	"blockfall/internal/record/replay"
	"blockfall/internal/ui/board"
	"blockfall/internal/ui/play"
	"blockfall/internal/ui/screen"
	"blockfall/internal/ui/sound"
)

// repeatTime is how long a pattern's last clear stays on show, before its wall grows back.
const repeatTime game.Millis = 1000

// Trainer plays round after round of an exercise. All that takes a search runs in the background.
type Trainer struct {
	env      *screen.Env
	exercise trainer.Exercise
	subject  subject
	bench    board.Bench
	loop     *play.Loop

	round     trainer.Round
	turn      turn   // as the falling piece appeared
	earlier   []turn // for undo
	score     score
	sinceDone game.Millis

	wantsNext  bool
	next       task.Task[trainer.Round] // is dealt ahead, so that it is there when it is wanted
	replanning task.Task[trainer.Round]
	solutions  solutions
	ownHelp    profile.Help // of an exercise that has no tally
}

// turn is a round and its game.
type turn struct {
	round trainer.Round
	mark  replay.Mark
}

// NewTrainer opens an exercise, on an empty board until its first round is dealt.
func NewTrainer(env *screen.Env, e trainer.Exercise) *Trainer {
	tr := &Trainer{env: env, exercise: e, subject: subjectOf(e, env.Words), wantsNext: true}
	tr.loop = play.NewLoop(env, replay.Record(fall.Setup{Rules: trainer.Rules()}), play.AcceptAll{})
	tr.bench = board.Bench{Kit: env.Kit, Game: tr.loop.Game(), Hue: tr.subject.hue, Stopped: true}
	tr.deal()
	// A bag that was chosen is for the first round alone.
	if o, isOpener := e.(trainer.Opener); isOpener {
		tr.exercise = trainer.Opener{Opener: o.Opener}
	}
	return tr
}

func (tr *Trainer) deal() {
	exercise, seed := tr.exercise, tr.env.Sessions.Seed()
	tr.next.Start(func(context.Context) trainer.Round { return exercise.Deal(seed) })
}

func (tr *Trainer) begin(r trainer.Round) {
	tr.loop = play.NewLoop(tr.env, replay.Record(r.Setup(tr.env.Settings.Handling[0])), play.AcceptAll{})
	tr.bench = board.Bench{Kit: tr.env.Kit, Game: tr.loop.Game(), Hue: tr.subject.hue}
	tr.wantsNext, tr.earlier, tr.sinceDone = false, nil, 0
	tr.score = score{mostHelp: tr.help()}
	tr.solutions.forget()
	tr.solutions.shown = false
	tr.setRound(r)
	tr.turn = turn{r, tr.loop.Mark()}
}

// isLive reports whether the keys steer a piece.
func (tr *Trainer) isLive() bool {
	return !tr.wantsNext && (tr.round.Standing == trainer.Open || tr.round.Standing == trainer.Unsure)
}

// setRound takes the round as it now stands, and counts a loss or a lap.
func (tr *Trainer) setRound(r trainer.Round) {
	tr.round = r
	tr.replanning.Cancel()
	switch {
	case r.Standing == trainer.Unsure:
		tr.replanning.Start(r.Replan)
	case r.Standing.IsLost():
		tr.env.Cues.Play(sound.Refuse)
		tr.countFailure()
	}
	if laps := r.Progress().Laps; laps > tr.score.laps {
		tr.countLap(laps)
	}
}

// Update takes what the background has found, and plays a frame.
func (tr *Trainer) Update(in *input.Frame) {
	tr.next.Poll()
	if tr.round.Standing == trainer.Done {
		tr.sinceDone += in.Elapsed
		tr.wantsNext = tr.wantsNext || tr.subject.repeats && tr.sinceDone >= repeatTime
	}
	if tr.wantsNext && tr.next.Ready {
		tr.begin(tr.next.Value)
		tr.deal()
	}
	if tr.replanning.Poll() {
		tr.takeReplanned(tr.replanning.Value)
	}
	tr.updateSolutions()
	if tr.isLive() {
		tr.play(in)
	} else {
		tr.loop.Advance(in.Elapsed, nil)
	}
	tr.syncBench()
}

// takeReplanned takes a round that has been planned again, and deals the game any other pieces that it came with.
func (tr *Trainer) takeReplanned(r trainer.Round) {
	if !slices.Equal(r.Hand.Queue, tr.round.Hand.Queue) {
		tr.loop.Apply(fall.Deal(r.Hand.Held, r.Hand.Queue), nil)
		r.Hand.HoldSpent = false
		tr.turn.mark = tr.loop.Mark()
	}
	if !r.Hand.HoldSpent {
		tr.turn.round = r
	}
	tr.setRound(r)
}

func (tr *Trainer) play(in *input.Frame) {
	if tr.score.begun && !in.Away {
		tr.score.took += in.Elapsed
	}
	tr.score.begun = tr.score.begun || tr.env.Steers(in)
	events := tr.loop.Step(in)
	tr.bench.Effects.Note(events, tr.loop.Game())
	for _, e := range events {
		switch e.Kind {
		case fall.Swapped:
			tr.solutions.forget()
			tr.setRound(tr.round.Hold())
		case fall.Locked:
			tr.solutions.forget()
			tr.setRound(tr.round.Place(moves.Locked(e)))
			tr.earlier = append(tr.earlier, tr.turn)
			tr.turn = turn{tr.round, tr.loop.Mark()}
		default:
		}
	}
}

func (tr *Trainer) canUndo() bool {
	return !tr.wantsNext && tr.round.Standing != trainer.Done && (len(tr.earlier) > 0 || tr.round.Hand.HoldSpent)
}

// undo takes back a hold or, with none, the last placement.
func (tr *Trainer) undo() {
	if !tr.round.Hand.HoldSpent {
		last := len(tr.earlier) - 1
		tr.turn, tr.earlier = tr.earlier[last], tr.earlier[:last]
	}
	tr.loop.Rewind(tr.turn.mark)
	tr.bench.Effects = board.Effects{}
	tr.solutions.forget()
	tr.setRound(tr.turn.round)
	tr.syncBench()
}

// syncBench tells the painter what is on the board.
func (tr *Trainer) syncBench() {
	b, queue := &tr.bench, tr.round.Hand.Queue
	b.Stopped, b.Previews = !tr.isLive(), queue[min(len(queue), 1):]
	if !tr.subject.isPuzzle {
		b.Previews = b.Previews[:min(len(b.Previews), b.Game.Rules().Previews)]
	}
	b.Outline, b.Next = tr.round.Guide()
	if tr.round.Standing == trainer.Outside {
		// The outline stays, to show what the piece missed.
		b.Outline, _ = tr.earlier[len(tr.earlier)-1].round.Guide()
	}
	switch tr.help() {
	case profile.NextPiece:
		b.Outline = tiling.Filling{}
	case profile.NoHelp:
		b.Outline, b.Next = tiling.Filling{}, moves.Placement{}
	default:
	}
}

// Needs keeps frames coming until the background has answered.
func (tr *Trainer) Needs() screen.Needs {
	celebrates := tr.round.Standing == trainer.Done && tr.sinceDone < board.CelebrationTime
	return benchNeeds(&tr.bench, tr.wantsNext || tr.replanning.Running() || tr.solutions.wanted || celebrates)
}

// Close drops the work in the background.
func (tr *Trainer) Close() {
	tr.next.Cancel()
	tr.replanning.Cancel()
	tr.solutions.forget()
}
