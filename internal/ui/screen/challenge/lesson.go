// Package challenge has the screens for a lesson, a drill, a second try, a round to survive and a challenge from a file.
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
	"blockfall/internal/ui/trying"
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
	*trying.Screen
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
func NewLesson(env *screen.Env, route screen.Lesson) *trying.Screen {
	s := trying.New(env, game.Empty)
	openLesson(s, route.Lesson, route.Board)
	return s
}

func openLesson(s *trying.Screen, l *lesson.Lesson, first int) {
	w := s.Env.Words
	s.Bench.Hue = l.Chapter.Hue
	openCourse(s, &course{lesson: l, boards: l.Boards, label: w.Chapters[string(l.Chapter.ID)], text: w.Course[string(l.ID)], first: first})
}

// NewFile opens a challenge that someone wrote.
func NewFile(env *screen.Env, c *challenge.Challenge) *trying.Screen {
	s, w := trying.New(env, game.T), env.Words
	text := words.Lesson{Title: c.Title, Goal: w.GoalOf(c), Hint: c.Hint}
	openCourse(s, &course{boards: []*challenge.Challenge{c}, label: w.Challenge.Title, text: text})
	return s
}

func openCourse(s *trying.Screen, l *course) {
	l.Screen, l.index, l.miss, l.fewestStars, l.finished = s, l.first, referee.Miss{}, challenge.MostStars, false
	s.KeepReplay()
	s.Series, s.Session, s.Help, s.PanelHeight = l, nil, challenge.Unaided, trying.LowPanel
	s.Foretells = true
	if l.lesson != nil && l.first == 0 {
		s.Watch(l.lesson.Demo)
	} else {
		l.retry()
	}
}

func (l *course) retry() { l.Begin(l.boards[l.index]) }

// isIntro reports whether the demonstration is on show, and no board has been played yet.
func (l *course) isIntro() bool { return l.Session == nil }

// giveHelp gives the hint, then the answer, and then that again. The answer is played first, and then outlined.
func (l *course) giveHelp() {
	if l.Help == challenge.Unaided {
		l.Help = challenge.Hinted
		l.retry()
		return
	}
	l.Help = challenge.Answered
	l.Watch(l.boards[l.index])
}

func (l *course) Ended() {}

// leaveTry goes on from a try that has ended: to the next board, the stars or another try. After
// a lesson has said why a try was wrong, each further wrong one gives more help.
func (l *course) leaveTry() {
	toldWhy := l.miss != referee.Miss{}
	l.miss = l.Try.Miss
	if l.Try.Won {
		l.fewestStars = min(l.fewestStars, l.Try.Stars(l.Help))
	}
	switch {
	case l.Try.IsLost() && toldWhy && l.lesson != nil && l.Help < challenge.Answered:
		l.giveHelp()
	case l.Try.IsLost():
		l.retry()
	case l.index+1 < len(l.boards):
		l.index++
		l.Help = challenge.Unaided
		l.retry()
	default:
		l.finished, l.SinceEnd = true, 0
		l.Env.Cues.Play(sound.Star)
		if l.lesson != nil && l.first == 0 {
			l.Env.Profile.FinishLesson(l.lesson, l.fewestStars)
		}
	}
}

// Prepare ends a wait once its time is up. A key that steers cuts it short.
func (l *course) Prepare(in *input.Frame) (busy bool) {
	steers := l.Env.Steers(in)
	switch {
	case l.finished || l.IsLive():
		return false
	case l.Demo != nil && (steers || l.Demo.IsOver()):
		l.retry()
	case l.Demo == nil && (steers || l.Try.Won && l.SinceEnd >= solvedTime || l.SinceEnd >= missedTime):
		l.leaveTry()
		in.StopRepeats()
	default:
		return true
	}
	l.IgnoreDrop(in)
	return true
}

// List lists the help and the ways out or, at the end, the ways on.
func (l *course) List(t *widget.Table) {
	w, column := &l.Env.Words.Learn, l.PanelButtons(3)
	switch {
	case l.finished:
		t.Choose(&l.Focus, t.Keys.NavLabel(input.Up, input.Down))
		l.onwardButton(t, column.Next())
		t.KeyButton(column.Next(), w.Again, t.Bound(input.Restart), func() {
			l.first = 0
			openCourse(l.Screen, l)
		})
	case l.Demo != nil:
		column = l.PanelButtons(2)
		t.Add(widget.Command{Key: t.Nav(input.Confirm), Label: w.YourTurn, Area: column.Next(), Lit: true, ShowKey: true}, l.retry)
	default:
		label := w.Hint
		if l.Help > challenge.Unaided {
			label = w.Answer
		}
		t.Add(widget.Command{Key: t.Bound(input.Hint), Label: label, Area: column.Next(), ShowKey: true, Off: l.Try.Won}, l.giveHelp)
		t.Add(widget.Command{Key: t.Bound(input.Restart), Label: l.Env.Words.Play.Restart, Area: column.Next(), ShowKey: true, Off: l.Try.Won}, l.retry)
	}
	l.LeaveButton(t, column.Next())
}

func (l *course) onwardButton(t *widget.Table, area render.Rect) {
	switch w := l.Env.Words; {
	case l.lesson == nil:
		t.KeyButton(area, w.Result.WatchIt, widget.Key{}, func() { l.Env.Go(screen.Watch{Game: l.Last}) })
	case l.lesson.Number == len(l.lesson.Chapter.Lessons):
		t.KeyButton(area, w.Journey.Trial, widget.Key{}, func() { l.Env.Go(screen.Level{Level: journey.Trial(l.lesson.Chapter), InPlace: true}) })
	default:
		t.KeyButton(area, w.Learn.NextLesson, widget.Key{}, func() { openLesson(l.Screen, l.lesson.Next(), 0) })
	}
}
