package screen

import (
	"runtime"
	"testing"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/bot"
	"blockfall/internal/mode"
	"blockfall/internal/replay"
)

// until runs short frames until something that happens in the background holds.
func (r *rig) until(frame string, holds func() bool) *rig {
	r.t.Helper()
	for !holds() {
		r.do(frame)
		runtime.Gosched()
	}
	return r
}

func (r *rig) hinted(h *hint) *rig {
	r.t.Helper()
	return r.do("H").until("0ms", func() bool { return !h.search.running() })
}

func TestAHintShowsUntilItsPieceLocksAndOnlyWhereNothingIsRanked(t *testing.T) {
	r := playing(t, mode.Zen).shows("H|hint")
	f := current[*falling](r)
	for holds := 0; holds == 0; {
		r.hinted(&f.hint)
		shown := f.hint.placement
		if f.hint.needsHold(f.game) {
			holds++
			r.shows("Hold first").do("C").hides("Hold first")
		}
		piece, _ := f.game.Piece()
		r.do("Left")
		want(t, "after a move", f.hint.placement == shown && piece.Kind == shown.Kind, true)
		r.do("Space")
		want(t, "after the lock", f.hint.placement.Kind, game.Empty)
	}
	want(t, "marked", f.label.Unranked, replay.Assisted)

	r = playing(t, mode.Practice)
	p := current[*practice](r)
	r.hinted(&p.hint).clickAt(345, 669)
	want(t, "after painting", p.hint.placement.Kind, game.Empty)

	r = playing(t, mode.Marathon).hides("hint").do("H")
	want(t, "asked in Marathon", current[*falling](r).hint.search.running(), false)
	r.drop(sampleReplay(t, "classic")).do("T 1500ms").shows("H|hint")
	f = current[*falling](r)
	r.hinted(&f.hint)
	want(t, "a hint in a take-over", f.hint.placement.Kind != game.Empty, true)
}

func TestWatchingTheBotAndTakingOver(t *testing.T) {
	r := newRig(t).do("Down Down Down B Left Left Left Left Left Left").shows("BY THE BOT", "Strength 4")
	s := current[*spectator](r)
	r.until("100ms", func() bool { return s.game.Stats().Lines >= 4 })
	want(t, "the pilot's strength", s.piloted, bot.Strength(4))
	before := *r.do("Space").current.(*spectator).game
	want(t, "paused", *r.do("100ms").current.(*spectator).game, before)
	r.do("T 1500ms").shows("TAKEN OVER")
	want(t, "board", r.game().Board(), before.Board())
	want(t, "handling", r.game().Handling(), fall.DefaultHandling())

	r = newRig(t).do("Down Down Down Left B Left Left Left Left")
	s = current[*spectator](r)
	r.until("100ms", func() bool { return s.game.Phase() == game.Over }).shows("FINISHED").do("Escape").settle()
	want(t, "ranks", len(r.store.Ranks(s.label.Choice)), 0)
}
