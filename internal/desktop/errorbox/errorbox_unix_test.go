//go:build unix

package errorbox

import (
	"slices"
	"strings"
	"testing"
)

func TestTheMessageIsOnlyEverText(t *testing.T) {
	const message = `my "best" game.bfr is damaged`
	for _, system := range []string{"darwin", "linux"} {
		for _, words := range commands(system, "-"+message) {
			mentions := func(word string) bool { return strings.Contains(word, "best") }
			last := len(words) - 1
			if slices.IndexFunc(words, mentions) != last || words[last] != message {
				t.Errorf("got %q", words)
			}
		}
	}
}
