package profile

import (
	"testing"
)

func TestTheFirstVersionOfTheFriendsFileGoesOnCountingInAnyLetterCase(t *testing.T) {
	t.Parallel()
	p := withSample(t, "friends-1.json", "friends.json")
	p.CountMatchAgainst("BOB", false)
	if got := p.RecordAgainst("Bob"); got != (Record{Wins: 14, Losses: 10}) || p.RecordAgainst("Ann") != (Record{}) {
		t.Errorf("got %+v", got)
	}
}
