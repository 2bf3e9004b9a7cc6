package challenge

import (
	"blockfall/game"
	"blockfall/input"
	"blockfall/internal/learn/journey"
	"blockfall/internal/learn/lesson"
	"blockfall/internal/learn/referee"
	"blockfall/internal/record/challenge"
	"blockfall/internal/ui/screen"
	"blockfall/internal/ui/sound"
	"blockfall/internal/ui/widget"
	"blockfall/internal/ui/words"
	"blockfall/render"
)

// How long a board stays as a try left it, unless a key goes on at once.
const (
	solvedTime game.Millis = 900
	missedTime game.Millis = 1500
)

// course is the series of a lesson's boards, or of the one challenge of a file.
type course struct {
	*Screen
	lesson *lesson.Lesson // nil for a file
	boards []*challenge.Challenge
	label  string
	text   words.Lesson

	first, index int          // of the board that it began on, and of the present one
	miss         referee.Miss // of the last try
	fewestStars  int          // on any board so far
	finished     bool
}

// NewLesson opens a lesson on its demonstration or, given a later board, on that.
func NewLesson(env *screen.Env, route screen.Lesson) *Screen {
	s := newScreen(env, game.Empty)
	s.openLesson(route.Lesson, route.Board)
	return s
}

func (s *Screen) openLesson(l *lesson.Lesson, first int) {
	w := s.env.Words
	s.bench.Hue = l.Chapter.Hue
	s.openCourse(&course{lesson: l, boards: l.Boards, label: w.Chapters[string(l.Chapter.ID)], text: w.Course[string(l.ID)], first: first})
}

// NewFile opens a challenge that someone wrote.
func NewFile(env *screen.Env, c *challenge.Challenge) *Screen {
	s, w := newScreen(env, game.T), env.Words
	text := words.Lesson{Title: c.Title, Goal: w.GoalOf(c), Hint: c.Hint}
	s.openCourse(&course{boards: []*challenge.Challenge{c}, label: w.Challenge.Title, text: text})
	return s
}

func (s *Screen) openCourse(l *course) {
	l.Screen, l.index, l.miss, l.fewestStars, l.finished = s, l.first, referee.Miss{}, challenge.MostStars, false
	s.keepReplay()
	s.series, s.session, s.help, s.panelHeight = l, nil, challenge.Unaided, lowPanel
	if l.lesson != nil && l.first == 0 {
		s.watch(l.lesson.Demo)
	} else {
		l.retry()
	}
}

func (l *course) retry() { l.begin(l.boards[l.index]) }

// isIntro reports whether the demonstration is on show, and no board has been played yet.
func (l *course) isIntro() bool { return l.session == nil }

// giveHelp gives the hint, then the answer, and then that again. The answer is played first, and then outlined.
func (l *course) giveHelp() {
	if l.help == challenge.Unaided {
		l.help = challenge.Hinted
		l.retry()
		return
	}
	l.help = challenge.Answered
	l.watch(l.boards[l.index])
}

func (l *course) ended() {}

// leaveTry goes on from a try that has ended: to the next board, the stars or another try. After
// a lesson has said why a try was wrong, each further wrong one gives more help.
func (l *course) leaveTry() {
	toldWhy := l.miss != referee.Miss{}
	l.miss = l.try.Miss
	if l.try.Won {
		l.fewestStars = min(l.fewestStars, l.try.Stars(l.help))
	}
	switch {
	case l.try.IsLost() && toldWhy && l.lesson != nil && l.help < challenge.Answered:
		l.giveHelp()
	case l.try.IsLost():
		l.retry()
	case l.index+1 < len(l.boards):
		l.index++
		l.help = challenge.Unaided
		l.retry()
	default:
		l.finished, l.sinceEnd = true, 0
		l.env.Cues.Play(sound.Star)
		if l.lesson != nil && l.first == 0 {
			l.env.Profile.FinishLesson(l.lesson, l.fewestStars)
		}
	}
}

// update ends a wait once its time is up. A key that steers cuts it short, and acts unless it is a drop, which would only throw the try away.
func (l *course) update(in *input.Frame) (busy bool) {
	steers := l.env.Steers(in)
	switch {
	case l.finished || l.isLive():
		return false
	case l.demo != nil && (steers || l.demo.isOver()):
		l.retry()
	case l.demo == nil && (steers || l.try.Won && l.sinceEnd >= solvedTime || l.sinceEnd >= missedTime):
		l.leaveTry()
		in.StopRepeats()
	default:
		return true
	}
	l.waitsForNextFrame = l.env.Keys.Pressed(in, input.HardDrop)
	return true
}

// commands lists the help and the ways out or, at the end, the ways on.
func (l *course) commands(t *widget.Table) {
	w, column := &l.env.Words.Learn, l.panelButtons(3)
	switch {
	case l.finished:
		t.Choose(&l.focus, t.Keys.NavLabel(input.Up, input.Down))
		l.onwardButton(t, column.Next())
		t.KeyButton(column.Next(), w.Again, t.Bound(input.Restart), func() {
			l.first = 0
			l.openCourse(l)
		})
	case l.demo != nil:
		column = l.panelButtons(2)
		t.Add(widget.Command{Key: t.Nav(input.Confirm), Label: w.YourTurn, Area: column.Next(), Lit: true, ShowKey: true}, l.retry)
	default:
		label := w.Hint
		if l.help > challenge.Unaided {
			label = w.Answer
		}
		t.Add(widget.Command{Key: t.Bound(input.Hint), Label: label, Area: column.Next(), ShowKey: true, Off: l.try.Won}, l.giveHelp)
		t.Add(widget.Command{Key: t.Bound(input.Restart), Label: w.StartOver, Area: column.Next(), ShowKey: true, Off: l.try.Won}, l.retry)
	}
	l.leaveButton(t, column.Next())
}

func (l *course) onwardButton(t *widget.Table, area render.Rect) {
	switch w := l.env.Words; {
	case l.lesson == nil:
		t.KeyButton(area, w.Result.WatchIt, widget.Key{}, func() { l.env.Go(screen.Watch{Game: l.last}) })
	case l.lesson.Number == len(l.lesson.Chapter.Lessons):
		t.KeyButton(area, w.Journey.Trial, widget.Key{}, func() { l.env.Go(screen.Level{Level: journey.Trial(l.lesson.Chapter), InPlace: true}) })
	default:
		t.KeyButton(area, w.Learn.NextLesson, widget.Key{}, func() { l.openLesson(l.lesson.Next(), 0) })
	}
}
