package shell

import (
	"testing"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/ai/rival"
	"blockfall/internal/record/mode"
	"blockfall/internal/record/replay"
	"blockfall/internal/ui/screen"
)

// outlineMarks is how many rectangles outline a piece.
const outlineMarks = 16

// hinted asks for a hint, and waits until more is drawn than was.
func (r *rig) hinted() {
	r.t.Helper()
	before := r.do("200ms").picture().Len()
	r.do("H").until("0ms", func() bool { return r.picture().Len() >= before+outlineMarks })
}

// twins are two runs of one game. Only the first asks for hints.
type twins [2]*rig

func (both twins) do(script string) twins { return twins{both[0].do(script), both[1].do(script)} }

func (both twins) hintShows() bool {
	return both[0].picture().Len() >= both[1].picture().Len()+outlineMarks
}

func (both twins) hint() twins {
	both[0].hinted()
	both[1].do("200ms")
	return both
}

func TestAHintShowsUntilItsPieceLocksAndOnlyWhereNothingIsRanked(t *testing.T) {
	t.Parallel()
	zen := twins{playing(t, mode.Zen).shows("H|hint"), playing(t, mode.Zen)}
	for held := false; !held; {
		held = zen.hint()[0].has("Hold first")
		if held {
			zen.do("C")[0].hides("Hold first")
		}
		want(t, "shown after a move", zen.do("Left").hintShows(), true)
		want(t, "shown after the lock", zen.do("Space").hintShows(), false)
	}
	want(t, "marked", zen[0].session().Label.Unranked, replay.Assisted)

	practice := twins{playing(t, mode.Practice), playing(t, mode.Practice)}.hint()
	for _, r := range practice {
		r.stroke(0, 0)
	}
	want(t, "shown after painting", practice.hintShows(), false)

	r := playing(t, mode.Marathon).hides("hint").do("200ms H")
	want(t, "asked in Marathon", r.session().Label.Unranked != "" || r.Needs().Sleep <= screen.Ticking, false)
	r.drop(sampleReplay(t, "marathon")).do("T 1500ms").shows("H|hint").hinted()
}

func TestWatchingTheBotAndTakingOver(t *testing.T) {
	t.Parallel()
	r := newRig(t).choose(mode.Sprint).do("B Left Left Left Left Left Left").shows("by the bot", "Strength 4")
	stats := r.until("100ms", func() bool { return r.game().Stats().Lines >= 4 }).game().Stats()
	pace := rival.Of(4).Player.PieceTime()
	// A rival's pieces are uneven, and these are few.
	took := stats.Time / game.Millis(stats.Pieces)
	want(t, "it plays at that strength's pace", took > pace*2/3 && took < pace*4/3, true)
	before := *r.do("Space").game()
	want(t, "paused", *r.do("100ms").game(), before)
	r.do("T 1500ms").shows("taken over")
	want(t, "board", r.game().Board(), before.Board())
	want(t, "handling", r.game().Handling(), fall.DefaultHandling())

	r = newRig(t).choose(mode.Sprint).do("Space Left B Left Left Left Left")
	spec := r.session().Label.Spec
	r.until("100ms", func() bool { return r.game().Phase() == game.Over }).shows("FINISHED").do("Escape").settle()
	want(t, "ranks", len(r.store.Ranks(spec)), 0)
}
