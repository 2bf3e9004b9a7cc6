package words

import (
	"image"
	"maps"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"blockfall/internal/base/tomldoc"
	"blockfall/render"
)

// flat returns every text of a catalogue, by its key.
func flat(w *Words) lines {
	texts := lines{}
	var add func(key tomldoc.Key, v reflect.Value)
	add = func(key tomldoc.Key, v reflect.Value) {
		switch v.Kind() {
		case reflect.Struct:
			for field, value := range v.Fields() {
				if field.IsExported() {
					add(key.With(field.Name), value)
				}
			}
		case reflect.Map:
			for name, value := range v.Seq2() {
				add(key.With(name.String()), value)
			}
		case reflect.Slice, reflect.Array:
			for i := range v.Len() {
				add(itemKey(key, i), v.Index(i))
			}
		default:
			texts[key] = v.String()
		}
	}
	add("", reflect.ValueOf(*w))
	return texts
}

func isForm(key tomldoc.Key) bool {
	_, _, is := splitForm(key)
	return is
}

func TestTheEnglishFileHasJustTheCataloguesTexts(t *testing.T) {
	t.Parallel()
	file, used := builtInLines(English), flat(English.Words())
	for key := range file {
		if sentence, _, _ := splitForm(key); used[key] == "" && used[sentence] == "" {
			t.Errorf("%s is not used", key)
		}
	}
	for key, text := range used {
		if text == "" {
			t.Errorf("%s is missing", key)
		}
	}
}

// isLanguageName reports whether a key holds a language's own name, which only the English file has.
func isLanguageName(key tomldoc.Key) bool {
	name, is := strings.CutPrefix(string(key), "options.display.language.values.")
	return is && name != "system"
}

func TestEachLanguageHasEveryLineWithItsBlanks(t *testing.T) {
	t.Parallel()
	english := builtInLines(English)
	for _, l := range BuiltIn() {
		t.Run(string(l), func(t *testing.T) {
			own := builtInLines(l)
			_, notices := own.checkedBy(english)
			for _, n := range notices {
				t.Errorf("%s: %s %s", n.Key, n.Trouble, n.Detail)
			}
			for _, key := range slices.Sorted(maps.Keys(english)) {
				switch {
				case isForm(key) || isLanguageName(key):
				case own[key] == "":
					t.Errorf("%s is missing", key)
				case !hasBlanksOf(english[key], own[key]):
					t.Errorf("%s: %q leaves out a blank of %q", key, own[key], english[key])
				}
			}
		})
	}
}

func TestNoSentenceIsLeftInEnglish(t *testing.T) {
	t.Parallel()
	english := builtInLines(English)
	sentence := regexp.MustCompile(`[a-z]{2,} [a-z]{2,} [a-z]{2,}|[A-Z][a-z]+ [a-z]{2,} [a-z]{2,}`)
	for _, l := range BuiltIn()[1:] {
		for key, text := range builtInLines(l) {
			if text == english[key] && sentence.MatchString(text) {
				t.Errorf("%s, %s: %q", l, key, text)
			}
		}
	}
}

func TestKoreanLinesAreInHangul(t *testing.T) {
	t.Parallel()
	hangul, word := regexp.MustCompile(`\p{Hangul}`), regexp.MustCompile(`[A-Za-z]{3}`)
	for key, text := range builtInLines(Korean) {
		isName := slices.Contains([]string{"Blockfall", "SRS", "SRS+"}, text)
		if word.MatchString(text) && !hangul.MatchString(text) && !isName {
			t.Errorf("%s is not translated: %q", key, text)
		}
	}
}

func TestEveryCharacterHasAGlyph(t *testing.T) {
	t.Parallel()
	c := render.NewCanvas()
	for _, l := range BuiltIn() {
		look := render.Look{Script: l.Words().Script()}
		for key, text := range builtInLines(l) {
			c.Begin(render.NewView(image.Pt(960, 720), 1), look)
			c.Text(text, 0, 0, render.Style{Size: 16})
			for line := range c.Lines() {
				if line.Text != text {
					t.Errorf("%s, %s: %q is drawn as %q", l, key, text, line.Text)
				}
			}
		}
	}
}

func TestOneWordAndOneLevelOfPolitenessAreUsedThroughout(t *testing.T) {
	t.Parallel()
	// Korean statements are formal, and only a request ends in 세요.
	for l, stray := range map[Language]string{English: `(?i)rotat`, Korean: `[^세]요([.!?]|$)`} {
		pattern := regexp.MustCompile(stray)
		for key, text := range builtInLines(l) {
			if pattern.MatchString(text) {
				t.Errorf("%s: %q", key, text)
			}
		}
	}
}

func TestNoLanguageUsesTheTrademark(t *testing.T) {
	t.Parallel()
	trademark := regexp.MustCompile(`(?i)tetri|テトリ|テトラ|테트리|俄罗斯方块|俄羅斯方塊`)
	for _, l := range BuiltIn() {
		if found := trademark.Find(builtInFile(l)); found != nil {
			t.Errorf("%s has %q", l, found)
		}
	}
}
