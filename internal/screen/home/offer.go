package home

import (
	"fmt"

	"blockfall/input"
	"blockfall/internal/course"
	"blockfall/internal/opener"
	"blockfall/internal/screen"
	"blockfall/internal/session"
	"blockfall/internal/training"
	"blockfall/internal/ui"
)

// offer is the lesson that Today puts forward, and what that was worked out from.
type offer struct {
	lesson  *course.Lesson // nil once every one has a star
	next    *course.Lesson
	reviews int
	known   bool
}

// isOfferStale reports whether a lesson has been finished or a game reviewed since the offer was made.
func (m *Screen) isOfferStale() bool {
	sessions, o := m.env.Sessions, &m.offer
	return !o.known || o.next != sessions.NextLesson() || o.reviews != sessions.ReviewCount() || o.lesson != nil && sessions.Stars(o.lesson) > 0
}

// updateOffer brings the offer up to date. The choice in the course moves on to the next lesson with it.
func (m *Screen) updateOffer() {
	if !m.isOfferStale() {
		return
	}
	sessions := m.env.Sessions
	next := sessions.NextLesson()
	if m.lesson != nil && next != nil && next != m.offer.next {
		m.lesson = next
	}
	m.offer = offer{lesson: sessions.LessonForToday(), next: next, reviews: sessions.ReviewCount(), known: true}
}

// offerItem returns Today's row for a lesson or, after the course, for an opener or the perfect clears.
func (m *Screen) offerItem() item {
	w, sessions := m.env.Words, m.env.Sessions
	it := item{Choice: screen.Choice{Label: w.Learn.Clears, Route: screen.Clears{}}, done: sessions.Day(0).Lessons > 0}
	switch l, o := m.offer.lesson, sessions.NextOpener(); {
	case sessions.IsNewcomer():
		it.Choice, it.tag = screen.Choice{Label: w.Learn.FirstLesson, Route: screen.Lesson{Lesson: course.Lessons()[0]}}, w.Learn.NewHere
	case l != nil:
		it.Choice = screen.Choice{Label: m.stepTitle(session.Step{Lesson: l.ID}), Route: screen.Lesson{Lesson: l}}
	case o != nil:
		it.Choice = screen.Choice{Label: m.stepTitle(session.Step{Trainer: session.OpenerKey(o)}), Route: screen.Train{Exercise: training.Opener{Opener: o}}}
	}
	// The row stays that of the step which was taken, and leads on to the next.
	if it.done {
		it.Label, it.figure, it.tag = m.stepTitle(sessions.Day(0).Step), w.Learn.OneMore, ""
	}
	return it
}

func (m *Screen) stepTitle(step session.Step) string {
	w := m.env.Words
	if lesson, known := w.Course[string(step.Lesson)]; known {
		return fmt.Sprintf(w.Learn.LessonIs, lesson.Title)
	}
	for _, o := range opener.All() {
		if step.Trainer == session.OpenerKey(o) {
			return w.Openers[string(o.ID)].Title
		}
	}
	switch step.Trainer {
	case "":
		return w.Learn.TodaysLesson
	case session.QuizKey:
		return w.Learn.Quiz.Title
	default:
		return w.Learn.Clears
	}
}

// offerCommand gives a newcomer a key for the first lesson. Enter still plays.
func (m *Screen) offerCommand(t *ui.Table) {
	if m.section == playSection && m.env.Sessions.IsNewcomer() {
		t.Key(t.Nav(input.TakeOver), m.env.Words.Learn.FirstLessonHint, func() { m.env.Go(m.offerItem().Route) })
	}
}
