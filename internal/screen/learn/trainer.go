package learn

import (
	"context"
	"slices"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/input"
	"blockfall/internal/bot/moves"
	"blockfall/internal/outline"
	"blockfall/internal/play"
	"blockfall/internal/replay"
	"blockfall/internal/screen"
	"blockfall/internal/session"
	"blockfall/internal/sound"
	"blockfall/internal/task"
	"blockfall/internal/training"
	"blockfall/internal/ui"
	"blockfall/internal/view"
)

// repeatTime is how long a pattern's last clear stays on show, before its wall grows back.
const repeatTime game.Millis = 1000

// Trainer plays round after round of an exercise. All that takes a search runs in the background.
type Trainer struct {
	env      *screen.Env
	exercise training.Exercise
	subject  subject
	bench    view.Bench
	loop     *play.Loop

	round   training.Round
	turn    turn   // as the falling piece appeared
	earlier []turn // for undo
	score   score
	since   game.Millis // the round was done

	wantsNext bool
	next      task.Task[training.Round] // is dealt ahead, so that it is there when it is wanted
	verdict   task.Task[training.Round]
	solutions solutions
	ownHelp   session.Help // of an exercise that has no tally
}

// turn is a round and its game.
type turn struct {
	round training.Round
	mark  replay.Mark
}

// score is what counts of the present try.
type score struct {
	took     game.Millis
	begun    bool // the clock runs from the first key
	counted  bool // as a failure
	laps     int
	mostHelp session.Help
	best     bool // it was the quickest so far
}

// NewTrainer opens an exercise, on an empty board until its first round is dealt.
func NewTrainer(env *screen.Env, e training.Exercise) *Trainer {
	tr := &Trainer{env: env, exercise: e, subject: subjectOf(e, env.Words), wantsNext: true}
	tr.loop = play.NewLoop(env, replay.Record(fall.Setup{Rules: training.Rules()}), play.AcceptAll{})
	tr.bench = view.Bench{Kit: env.Kit, Game: tr.loop.Game(), Hue: tr.subject.hue, Stopped: true}
	tr.deal()
	// A bag that was chosen is for the first round alone.
	if o, isOpener := e.(training.Opener); isOpener {
		tr.exercise = training.Opener{Opener: o.Opener}
	}
	return tr
}

func (tr *Trainer) deal() {
	exercise, seed := tr.exercise, tr.env.Sessions.Seed()
	tr.next.Start(func(context.Context) training.Round { return exercise.Deal(seed) })
}

func (tr *Trainer) begin(r training.Round) {
	tr.loop = play.NewLoop(tr.env, replay.Record(r.Setup(tr.env.Settings.Handling[0])), play.AcceptAll{})
	tr.bench = view.Bench{Kit: tr.env.Kit, Game: tr.loop.Game(), Hue: tr.subject.hue}
	tr.wantsNext, tr.earlier, tr.since = false, nil, 0
	tr.score = score{mostHelp: tr.help()}
	tr.solutions.forget()
	tr.solutions.shown = false
	tr.setRound(r)
	tr.turn = turn{r, tr.loop.Mark()}
}

func (tr *Trainer) tally() session.Tally { return tr.env.Sessions.Tally(tr.subject.key) }

func (tr *Trainer) help() session.Help {
	switch {
	case tr.subject.isPuzzle && tr.solutions.shown:
		return session.WholeOutline
	case tr.subject.isPuzzle:
		return session.NoHelp
	case tr.subject.key == "":
		return tr.ownHelp
	default:
		return tr.tally().Help
	}
}

func (tr *Trainer) setHelp(help session.Help) {
	tr.ownHelp = help
	tr.score.mostHelp = min(tr.score.mostHelp, help)
	if !tr.score.begun {
		tr.score.mostHelp = help
	}
	if tr.subject.key != "" {
		tr.env.Sessions.SetHelp(tr.subject.key, help)
	}
	tr.show()
}

// isLive reports whether the keys steer a piece.
func (tr *Trainer) isLive() bool {
	return !tr.wantsNext && (tr.round.Standing == training.Open || tr.round.Standing == training.Unsure)
}

// setRound takes the round as it now stands, and counts a loss or a lap.
func (tr *Trainer) setRound(r training.Round) {
	tr.round = r
	tr.verdict.Cancel()
	switch {
	case r.Standing == training.Unsure:
		tr.verdict.Start(r.Replan)
	case r.Standing.IsLost():
		tr.env.Cues.Play(sound.Refuse)
		tr.countFailure()
	}
	if laps := r.Progress().Laps; laps > tr.score.laps {
		tr.countLap(laps)
	}
}

func (tr *Trainer) countFailure() {
	if !tr.score.counted && tr.subject.key != "" {
		tr.env.Sessions.NoteFailure(tr.subject.key)
	}
	tr.score.counted = true
}

func (tr *Trainer) countLap(laps int) {
	s := &tr.score
	s.laps = laps
	tr.env.Cues.Play(sound.Solved)
	if !s.counted && tr.subject.key != "" {
		before := tr.tally().Best
		s.best = before > 0 && s.took < before
		tr.env.Sessions.NoteSuccess(tr.subject.key, max(s.took, 1), s.mostHelp)
	}
	if tr.round.Standing != training.Done {
		*s = score{begun: true, laps: laps, mostHelp: tr.help()}
	}
}

// Update takes what the background has found, and plays a frame.
func (tr *Trainer) Update(in *input.Frame) {
	tr.next.Poll()
	if tr.round.Standing == training.Done {
		tr.since += in.Elapsed
		tr.wantsNext = tr.wantsNext || tr.subject.repeats && tr.since >= repeatTime
	}
	if tr.wantsNext && tr.next.Ready {
		tr.begin(tr.next.Value)
		tr.deal()
	}
	if tr.verdict.Poll() {
		tr.takeVerdict(tr.verdict.Value)
	}
	tr.updateSolutions()
	if tr.isLive() {
		tr.play(in)
	} else {
		tr.loop.Advance(in.Elapsed, nil)
	}
	tr.show()
}

// takeVerdict deals the game any other pieces that the verdict came with.
func (tr *Trainer) takeVerdict(r training.Round) {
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
	return !tr.wantsNext && tr.round.Standing != training.Done && (len(tr.earlier) > 0 || tr.round.Hand.HoldSpent)
}

// undo takes back a hold or, with none, the last placement.
func (tr *Trainer) undo() {
	if !tr.round.Hand.HoldSpent {
		last := len(tr.earlier) - 1
		tr.turn, tr.earlier = tr.earlier[last], tr.earlier[:last]
	}
	tr.loop.Rewind(tr.turn.mark)
	tr.bench.Effects = view.Effects{}
	tr.solutions.forget()
	tr.setRound(tr.turn.round)
	tr.show()
}

// show tells the painter what is on the board.
func (tr *Trainer) show() {
	b, queue := &tr.bench, tr.round.Hand.Queue
	b.Stopped, b.Previews = !tr.isLive(), queue[min(len(queue), 1):]
	if !tr.subject.isPuzzle {
		b.Previews = b.Previews[:min(len(b.Previews), b.Game.Rules().Previews)]
	}
	b.Outline, b.Next = tr.round.Guide()
	if tr.round.Standing == training.Outside {
		// The outline stays, to show what the piece missed.
		b.Outline, _ = tr.earlier[len(tr.earlier)-1].round.Guide()
	}
	switch tr.help() {
	case session.NextPiece:
		b.Outline = outline.Filling{}
	case session.NoHelp:
		b.Outline, b.Next = outline.Filling{}, moves.Placement{}
	default:
	}
}

// Commands lists the help, undo, the next round and the way out. Enter takes the one that the moment calls for.
func (tr *Trainer) Commands(t *ui.Table) {
	w, standing := tr.env.Words, tr.round.Standing
	enter := func(calledFor bool, key ui.Key) ui.Key {
		if calledFor {
			return t.Nav(input.Confirm).Or(key)
		}
		return key
	}
	if tr.subject.isPuzzle {
		t.Add(ui.Command{Key: t.Bound(input.Hint), Label: tr.solutions.label(&w.Learn), Area: helpRow, ShowKey: true, Off: tr.wantsNext || standing == training.Done}, tr.askSolution)
	} else {
		tr.helpCommands(t)
	}
	column := panelButtons(3)
	lost, done := standing.IsLost(), standing == training.Done && !tr.subject.repeats
	undo := enter(lost, t.Bound(input.Undo).Or(t.Chord(ui.UndoChord)))
	t.Add(ui.Command{Key: undo, Label: w.Practice.Undo, Area: column.Next(), ShowKey: true, Lit: lost, Off: !tr.canUndo()}, tr.undo)
	another := w.Learn.NewBag
	if tr.subject.isPuzzle {
		another = w.Learn.NewProblem
	}
	t.Add(ui.Command{Key: enter(done, t.Bound(input.Restart)), Label: another, Area: column.Next(), ShowKey: true, Lit: done}, func() { tr.wantsNext = true })
	t.KeyButton(column.Next(), w.Learn.Leave, leaveKey(t, tr.isLive()), tr.env.GoBack)
}

func (tr *Trainer) helpCommands(t *ui.Table) {
	w, help := tr.env.Words, tr.help()
	t.Key(t.Bound(input.Hint), w.Hints.Help, func() { tr.setHelp((help + 1) % session.HelpLevels) })
	row := ui.Row(helpRow, 6, int(session.HelpLevels))
	for level := range session.HelpLevels {
		t.Button(row.Next(), w.Learn.HelpLevels[level], func() { tr.setHelp(level) })
	}
}

// Needs keeps frames coming until the background has answered.
func (tr *Trainer) Needs() screen.Needs {
	celebrates := tr.round.Standing == training.Done && tr.since < view.CelebrationTime
	return benchNeeds(&tr.bench, tr.wantsNext || tr.verdict.Running() || tr.solutions.wanted || celebrates)
}

// Close drops the work in the background.
func (tr *Trainer) Close() {
	tr.next.Cancel()
	tr.verdict.Cancel()
	tr.solutions.forget()
}
