package words

import (
	"slices"
	"strings"
	"testing"

	"blockfall/input"
	"blockfall/internal/learn/lesson"
	"blockfall/internal/learn/referee"
	"blockfall/internal/record/mode"
)

func TestEveryActionAndModeHasItsText(t *testing.T) {
	w := English.Words()
	for a := range input.ActionCount {
		if w.Actions[a.String()] == "" {
			t.Errorf("action %v has no text", a)
		}
	}
	for _, spec := range mode.All() {
		if text := w.Modes[spec.Mode.Name()]; text.Title == "" || len(spec.Mode.VariantNames()) > 1 && text.Variants[spec.Variant].Title == "" {
			t.Errorf("%s has no text", spec.Key())
		}
	}
}

func TestFigures(t *testing.T) {
	got := []string{
		Number(0), Number(999), Number(1_002_030), Clock(62_005), Clock(3_723_450),
		Ratio(1, 0, 2), Ratio(2, 3, 2), Digits{}.Gap(-1500).String(), Digits{}.Gap(7).String(),
		Digits{}.Percent(999, 1000).String(), Digits{}.Percent(0, 0).String(), Digits{}.TimeGap(1560).String(),
	}
	const want = "0 999 1,002,030 1:02.005 1:02:03.450 — 0.67 −1,500 +7 99% — +1.560"
	if strings.Join(got, " ") != want {
		t.Errorf("got %v, want %s", got, want)
	}
}

func TestTheCourseHasItsLessonsAndTheirWordsInEachLanguage(t *testing.T) {
	t.Parallel()
	if len(lesson.Lessons()) < 30 {
		t.Errorf("there are %d lessons", len(lesson.Lessons()))
	}
	for _, language := range BuiltIn() {
		w := language.Words()
		for _, l := range lesson.Lessons() {
			text := w.Course[string(l.ID)]
			if slices.Contains([]string{text.Title, text.About, text.Goal, text.Hint, w.Chapters[string(l.Chapter.ID)]}, "") || len(l.Boards) < 3 {
				t.Errorf("%s, %s: %d boards, and %+v", language, l.ID, len(l.Boards), text)
			}
		}
		for _, fault := range referee.Faults() {
			if w.Misses[string(fault)] == "" {
				t.Errorf("%s has no words for %s", language, fault)
			}
		}
		if len(w.Course) != len(lesson.Lessons()) {
			t.Errorf("%s has words for %d lessons", language, len(w.Course))
		}
	}
}
