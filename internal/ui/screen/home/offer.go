package home

import (
	"fmt"
	"strings"

	"blockfall/input"
	"blockfall/internal/ai/opener"
	"blockfall/internal/base/playername"
	"blockfall/internal/data/profile"
	"blockfall/internal/learn/lesson"
	"blockfall/internal/learn/trainer"
	"blockfall/internal/ui/screen"
	"blockfall/internal/ui/widget"
)

// offer is the lesson that Today puts forward, and what that was worked out from.
type offer struct {
	lesson  *lesson.Lesson // nil once every one has a star
	next    *lesson.Lesson
	reviews int
	known   bool
}

// isOfferStale reports whether a lesson has been finished or a game reviewed since the offer was made.
func (m *Screen) isOfferStale() bool {
	player, o := m.env.Profile, &m.offer
	return !o.known || o.next != player.NextLesson() || o.reviews != player.ReviewCount() || o.lesson != nil && player.Stars(o.lesson) > 0
}

// updateOffer brings the offer up to date. The choice in the course moves on to the next lesson with it.
func (m *Screen) updateOffer() {
	if !m.isOfferStale() {
		return
	}
	player := m.env.Profile
	next := player.NextLesson()
	if m.lesson != nil && next != nil && next != m.offer.next {
		m.lesson, m.onTrial = next, false
	}
	m.offer = offer{lesson: player.LessonForToday(), next: next, reviews: player.ReviewCount(), known: true}
}

// offerItem returns Today's row for a lesson or, after the course, for an opener or the perfect clears.
func (m *Screen) offerItem() item {
	w, player := m.env.Words, m.env.Profile
	it := item{Choice: screen.Choice{Label: w.Learn.Clears, Route: screen.Clears{}}, done: player.Day(0).Lessons > 0}
	switch l, o := m.offer.lesson, player.NextOpener(); {
	case player.IsNewcomer():
		it.Choice, it.tag = screen.Choice{Label: w.Learn.FirstLesson, Route: screen.Lesson{Lesson: lesson.Lessons()[0]}}, w.Learn.NewHere
		if player.HasTravelled() || m.leads {
			it.tag = ""
		}
	case l != nil:
		it.Choice = screen.Choice{Label: m.stepTitle(profile.Step{Lesson: l.ID}), Route: screen.Lesson{Lesson: l}}
	case o != nil:
		it.Choice = screen.Choice{Label: m.stepTitle(profile.Step{Trainer: profile.OpenerKey(o)}), Route: screen.Train{Exercise: trainer.Opener{Opener: o}}}
	}
	// The row stays that of the step which was taken, and leads on to the next.
	if it.done {
		it.Label, it.figure, it.tag = m.stepTitle(player.Day(0).Step), w.Learn.OneMore, ""
	}
	return it
}

func (m *Screen) stepTitle(step profile.Step) string {
	w := m.env.Words
	if lesson, known := w.Course[string(step.Lesson)]; known {
		return fmt.Sprintf(w.Learn.LessonIs, lesson.Title)
	}
	for _, o := range opener.All() {
		if step.Trainer == profile.OpenerKey(o) {
			return w.Openers[string(o.ID)].Title
		}
	}
	for _, o := range m.env.Profile.Openers().Own {
		if step.Trainer == profile.OpenerKey(&opener.Opener{ID: o.ID}) {
			return playername.Caption(o.Name)
		}
	}
	if strings.HasPrefix(string(step.Trainer), string(profile.OpenerKey(&opener.Opener{}))) {
		// It has been deleted since.
		return w.Learn.Openers
	}
	switch step.Trainer {
	case profile.RepertoireKey:
		return w.Own.Repertoire.Title
	case "":
		return w.Learn.TodaysLesson
	case profile.QuizKey:
		return w.Learn.Quiz.Title
	default:
		return w.Learn.Clears
	}
}

// offerCommand gives a newcomer a key for the first lesson. Enter still plays.
func (m *Screen) offerCommand(t *widget.Table) {
	if m.section == playSection && m.env.Profile.IsNewcomer() && !m.isLeading() {
		t.Key(t.Nav(input.TakeOver), m.env.Words.Learn.FirstLessonHint, func() { m.env.Go(m.offerItem().Route) })
	}
}
