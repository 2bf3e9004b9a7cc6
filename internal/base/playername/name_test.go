package playername

import (
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/rivo/uniseg"
)

func TestTyping(t *testing.T) {
	const family = "👨\u200d👩\u200d👧"
	for typed, want := range map[string]Name{
		"  Ann Lee":        "Ann Lee",
		"abcdefghijklmnop": "abcdefghijkl",
		"가나다라마바사아자차카타파":            "가나다라마바사아자차카타",
		"\u1112\u1161\u11ab":       "한",
		"Zoe\u0308":                "Zoë",
		"a\x1b[31m\n\u202eb":       "a[31mb",
		"山田\u3000太郎":               "山田 太郎",
		strings.Repeat(family, 13): Name(strings.Repeat(family, 12)),
	} {
		if got := Name("").With(typed); got != want {
			t.Errorf("%q: got %q, want %q", typed, got, want)
		}
	}
}

func TestSplitTakesAWholeCharacter(t *testing.T) {
	if rest, last := Name("a👍🏽").Split(); rest != "a" || last != "👍🏽" {
		t.Errorf("got %q and %q", rest, last)
	}
}

func TestParseNameRefusesWhatWouldBeCut(t *testing.T) {
	for text, want := range map[string]bool{" Ann ": true, "": false, "  ": false, "abcdefghijklm": false, "a\nb": false} {
		if _, ok := ParseName(text); ok != want {
			t.Errorf("%q: got %v", text, ok)
		}
	}
}

func FuzzName(f *testing.F) {
	f.Add("Zoe", "\u0308 한")
	f.Fuzz(func(t *testing.T, first, second string) {
		name := string(Name("").With(first).With(second))
		if !utf8.ValidString(name) || uniseg.GraphemeClusterCount(name) > MaxName || strings.ContainsAny(name, "\n\x1b") {
			t.Fatalf("%q is no name", name)
		}
	})
}
