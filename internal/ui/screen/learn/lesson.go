package learn

import (
	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/input"
	"blockfall/internal/ai/moves"
	"blockfall/internal/ai/tiling"
	"blockfall/internal/data/profile"
	"blockfall/internal/learn/lesson"
	"blockfall/internal/record/replay"
	"blockfall/internal/ui/board"
	"blockfall/internal/ui/play"
	"blockfall/internal/ui/screen"
	"blockfall/internal/ui/sound"
)

// How long a board stays as a try left it, unless a key goes on at once.
const (
	solvedTime game.Millis = 900
	missedTime game.Millis = 1500
)

// help is how much a lesson has given away on a board. Each wrong try gives the next level.
type help int

const (
	unaided help = iota
	toldWhy
	hinted
	answered
)

// Lesson plays a lesson: its demonstration, and then each of its boards.
type Lesson struct {
	env    *screen.Env
	lesson *lesson.Lesson
	bench  board.Bench

	demo     *demo // nil unless one is being watched
	index    int   // of the board
	loop     *play.Loop
	try      lesson.Try
	miss     lesson.Miss // of the last try
	sinceEnd game.Millis // of the try or the lesson

	help, mostHelp help // on this board, and on any
	stars          int  // 0 until the lesson is finished
	focus          int
}

// NewLesson opens a lesson on its demonstration.
func NewLesson(env *screen.Env, lesson *lesson.Lesson) *Lesson {
	l := &Lesson{env: env}
	l.open(lesson)
	return l
}

func (l *Lesson) open(lesson *lesson.Lesson) {
	*l = Lesson{env: l.env, lesson: lesson}
	l.watch(&lesson.Demo)
}

func (l *Lesson) board() *lesson.Board { return &l.lesson.Boards[l.index] }

// isIntro reports whether the demonstration is on show, and no board has been played yet.
func (l *Lesson) isIntro() bool { return l.loop == nil }

func (l *Lesson) watch(b *lesson.Board) {
	l.demo = newDemo(b)
	l.bench = board.Bench{Kit: l.env.Kit, Game: &l.demo.game, Hue: l.lesson.Chapter.Hue}
	l.syncBench()
}

// begin starts a try at the board.
func (l *Lesson) begin() {
	b := l.board()
	l.demo, l.try, l.sinceEnd = nil, b.Begin(), 0
	l.loop = play.NewLoop(l.env, replay.Record(b.Setup(l.env.Settings.Handling[0])), l)
	for _, c := range b.Opening() {
		l.loop.Apply(c, nil)
	}
	l.bench = board.Bench{Kit: l.env.Kit, Game: l.loop.Game(), Hue: l.lesson.Chapter.Hue}
	l.syncBench()
}

// Judge stops play once the try is solved or failed.
func (l *Lesson) Judge(_ *fall.Game, lock fall.Event) play.Call {
	l.try = l.try.Place(lock)
	switch {
	case l.try.Solved:
		l.miss = lesson.Miss{}
		l.env.Cues.Play(sound.Solved)
	case l.try.IsOver():
		l.miss = l.try.Miss
		l.env.Cues.Play(sound.Refuse)
	default:
		return play.Accept
	}
	return play.Finish
}

// giveHelp goes up a level. The answer is played first, and then outlined.
func (l *Lesson) giveHelp(level help) {
	wasAnswered := l.help == answered
	l.help = min(level, answered)
	l.mostHelp = max(l.mostHelp, l.help)
	if l.help == answered && !wasAnswered {
		l.watch(l.board())
	} else {
		l.begin()
	}
}

// askForHelp gives the hint, then the answer, and then that again.
func (l *Lesson) askForHelp() {
	if l.help == answered {
		l.watch(l.board())
		return
	}
	l.giveHelp(max(l.help+1, hinted))
}

// leaveTry goes on from a try that has ended: to more help, the next board or the stars.
func (l *Lesson) leaveTry() {
	switch {
	case !l.try.Solved:
		l.giveHelp(l.help + 1)
	case l.index+1 < len(l.lesson.Boards):
		l.index++
		l.help = unaided
		l.begin()
	default:
		l.stars = profile.MostStars - int(max(l.mostHelp-toldWhy, 0))
		l.sinceEnd = 0
		l.env.Profile.FinishLesson(l.lesson, l.stars)
		l.env.Cues.Play(sound.Medal)
	}
}

// Update runs the demonstration or the try. A key that steers cuts any wait short, and acts unless it is a drop.
func (l *Lesson) Update(in *input.Frame) {
	steers := l.env.Steers(in)
	switch {
	case l.stars > 0:
		l.sinceEnd += in.Elapsed
		l.loop.Advance(in.Elapsed, nil)
	case l.demo != nil:
		l.updateDemo(in, steers)
	case l.try.IsOver():
		l.updateEnded(in, steers)
	default:
		l.bench.Effects.Note(l.loop.Step(in), l.loop.Game())
	}
	l.syncBench()
}

func (l *Lesson) updateDemo(in *input.Frame, steers bool) {
	events := l.demo.advance(in.Elapsed)
	l.bench.Effects.Note(events, &l.demo.game)
	l.env.Cues.PlayEvents(events)
	if steers || l.demo.isOver() {
		l.begin()
		l.passKeysOn(in)
	}
}

func (l *Lesson) updateEnded(in *input.Frame, steers bool) {
	l.sinceEnd += in.Elapsed
	l.loop.Advance(in.Elapsed, nil)
	if steers || l.try.Solved && l.sinceEnd >= solvedTime || l.sinceEnd >= missedTime {
		l.leaveTry()
		in.StopRepeats()
		l.passKeysOn(in)
	}
}

// passKeysOn gives a try that has just begun the keys that began it. A drop would only throw it away.
func (l *Lesson) passKeysOn(in *input.Frame) {
	if l.demo == nil && l.stars == 0 && !l.env.Keys.Pressed(in, input.HardDrop) {
		l.loop.Step(in)
	}
}

// syncBench tells the painter what is on the board.
func (l *Lesson) syncBench() {
	b, try := l.board(), &l.try
	if l.demo != nil {
		try, l.bench.Down = &l.demo.try, l.demo.down
	}
	if l.isIntro() {
		b = &l.lesson.Demo
	}
	dealt := try.Placed() + 1
	if held, _ := l.bench.Game.Held(); held != game.Empty && b.Held == game.Empty {
		dealt++
	}
	l.bench.Stopped, l.bench.Previews = try.IsOver(), b.Queue[min(dealt, len(b.Queue)):]
	l.bench.Wrong = try.Wrong()
	if try.Miss.Fault == lesson.WrongPlace {
		// The right place stays on show beside the wrong one.
		return
	}
	l.bench.Outline, l.bench.Next, l.bench.Hinted = tiling.Filling{}, moves.Placement{}, moves.Placement{}
	switch rest, next := try.Guide(); {
	case l.lesson.Goal.Outline || l.help == answered || l.demo != nil:
		l.bench.Outline, l.bench.Next = rest, next
	case l.help == hinted:
		l.bench.Hinted = next
	}
}

// Needs keeps frames coming while anything waits for its time.
func (l *Lesson) Needs() screen.Needs {
	celebrates := l.stars > 0 && l.sinceEnd < board.CelebrationTime
	return benchNeeds(&l.bench, l.demo != nil || l.stars == 0 && l.try.IsOver() || celebrates)
}

// Close has nothing to end.
func (l *Lesson) Close() {}
