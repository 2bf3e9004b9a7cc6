package words

import (
	"strings"
	"testing"
)

func TestTheFirstKnownLanguageOfTheSystemIsChosen(t *testing.T) {
	for names, want := range map[string]Language{
		"":            English,
		"ko-KR en-US": Korean,
		"en-US ko-KR": English,
		"ja-JP ko-KR": Korean,
		"kok-IN":      English,
	} {
		got := firstKnown(strings.Fields(names))
		if got != want {
			t.Errorf("%q: got %v", names, got)
		}
	}
}
