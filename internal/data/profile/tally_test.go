package profile

import (
	"fmt"
	"testing"

	"blockfall/internal/ai/opener"
)

func TestHelpFadesByThreeWinsInARowAndOnlyAWinWithNoneIsLearnt(t *testing.T) {
	t.Parallel()
	p, key := newProfile(t), OpenerKey(opener.All()[0])
	var levels []Help
	for _, result := range "wwlwwwwwwwwww" {
		before := p.Tally(key)
		if before.Learnt && before.Help != NoHelp {
			t.Fatalf("it is learnt with help: %+v", before)
		}
		levels = append(levels, before.Help)
		if result == 'w' {
			p.NoteSuccess(key, 1000, before.Help)
		} else {
			p.NoteFailure(key)
		}
	}
	if got := p.Tally(key); fmt.Sprint(levels) != "[0 0 0 0 0 0 1 1 1 2 2 2 2]" || !got.Learnt || len(got.Recent) != RecentTries {
		t.Errorf("got %v and %+v", levels, got)
	}
}
