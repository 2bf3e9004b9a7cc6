package words

import (
	"fmt"
	"image"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"blockfall/input"
	"blockfall/internal/learn/lesson"
	"blockfall/internal/learn/referee"
	"blockfall/internal/record/mode"
	"blockfall/render"
)

// flat returns every text of a catalogue, by its path.
func flat(w *Words) map[string]string {
	texts := map[string]string{}
	var add func(path string, v reflect.Value)
	add = func(path string, v reflect.Value) {
		switch v.Kind() {
		case reflect.Struct:
			for field, value := range v.Fields() {
				add(path+"."+field.Name, value)
			}
		case reflect.Map, reflect.Slice, reflect.Array:
			for key, value := range v.Seq2() {
				add(fmt.Sprint(path, ".", key), value)
			}
		default:
			texts[path] = v.String()
		}
	}
	add("words", reflect.ValueOf(*w))
	return texts
}

// blanks returns what a text leaves to be filled in, whatever the order that it puts them in.
func blanks(text string) (found []string) {
	position := 0
	for _, m := range regexp.MustCompile(`%(?:\[(\d)\])?([a-z])|\{\w+\}`).FindAllStringSubmatch(text, -1) {
		if m[2] == "" {
			found = append(found, m[0])
			continue
		}
		position++
		if m[1] != "" {
			position, _ = strconv.Atoi(m[1])
		}
		found = append(found, fmt.Sprint(position, m[2]))
	}
	slices.Sort(found)
	return slices.Compact(found)
}

func TestKoreanHasEveryTextWithTheSameBlanks(t *testing.T) {
	english, korean := flat(English.Words()), flat(Korean.Words())
	hangul, word := regexp.MustCompile(`\p{Hangul}`), regexp.MustCompile(`[A-Za-z]{3}`)
	untranslated := []string{
		"words.Options.display.language.Values.en", "words.Versus.OurBot",
		"words.Options.handling.kicks.Values.srs", "words.Options.handling.kicks.Values.srs+",
		"words.Options.pieces.kicks.Values.srs", "words.Options.pieces.kicks.Values.srs+",
	}
	for path, text := range english {
		got := korean[path]
		switch {
		case text == "" || got == "":
			t.Errorf("%s is missing", path)
		case !slices.Equal(blanks(got), blanks(text)):
			t.Errorf("%s: %q and %q have different blanks", path, text, got)
		case word.MatchString(got) && !hangul.MatchString(got) && !slices.Contains(untranslated, path):
			t.Errorf("%s is not translated: %q", path, got)
		}
	}
	if len(korean) != len(english) {
		t.Errorf("%d Korean texts for %d English ones", len(korean), len(english))
	}
}

func TestEveryCharacterHasAGlyph(t *testing.T) {
	c, err := render.NewCanvas()
	if err != nil {
		t.Fatal(err)
	}
	for _, language := range Languages() {
		for path, text := range flat(language.Words()) {
			c.Begin(render.NewView(image.Pt(960, 720), 1), render.Look{})
			c.Text(text, 0, 0, render.Style{Size: 16})
			for line := range c.Lines() {
				if line.Text != text {
					t.Errorf("%s, %s: %q is drawn as %q", language, path, text, line.Text)
				}
			}
		}
	}
}

func TestALanguageIsReadFromItsCodeOrALocale(t *testing.T) {
	for name, want := range map[string]Language{"KO": Korean, "ko_KR.UTF-8": Korean, "ko.UTF-8": Korean, "en_IE@euro": English, "en-": English, "en-GB": English, "system": System} {
		if got, ok := ParseLanguage(name); got != want || !ok {
			t.Errorf("%s: got %q", name, got)
		}
	}
	if _, ok := ParseLanguage("kok_IN"); ok {
		t.Error("Konkani was taken for Korean")
	}
}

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

func TestOneWordAndOneLevelOfPolitenessAreUsedThroughout(t *testing.T) {
	// Korean statements are formal, and only a request ends in 세요.
	for language, stray := range map[Language]string{English: `(?i)rotat`, Korean: `[^세]요([.!?]|$)`} {
		for path, text := range flat(language.Words()) {
			if regexp.MustCompile(stray).MatchString(text) {
				t.Errorf("%s: %q", path, text)
			}
		}
	}
}

func TestTheCourseHasItsLessonsAndTheirWordsInEachLanguage(t *testing.T) {
	t.Parallel()
	if len(lesson.Lessons()) < 30 {
		t.Errorf("there are %d lessons", len(lesson.Lessons()))
	}
	for _, language := range []Language{English, Korean} {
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
