package coach

import (
	"context"
	"encoding/json"
	"slices"
	"strings"
	"testing"
	"time"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/game/versus"
	"blockfall/internal/ai/bot"
	"blockfall/internal/ai/moves"
	"blockfall/internal/ai/rival"
	"blockfall/internal/ai/worth"
	"blockfall/internal/match/arena"
	"blockfall/internal/record/challenge"
	"blockfall/internal/record/imports"
	"blockfall/internal/record/mode"
	"blockfall/internal/record/replay"
	"blockfall/internal/testkit/importtest"
)

// lostRound returns the loser's side of a short round between two rivals.
func lostRound(t *testing.T) *replay.Timeline {
	t.Helper()
	x, weak := rival.Of(9).Player, rival.Of(15).Player
	a := arena.Between(arena.LeagueRound(), 3, weak, x)
	a.Finish(context.Background(), func() bool { return true })
	timeline, err := a.Replay(replay.Label{Spec: arena.LeagueRound().Against(mode.Bot, 9)}).Open()
	if err != nil || a.Match().Winner() != versus.Second {
		t.Fatal(a.Match().Winner(), err)
	}
	return timeline
}

func TestOneStandardGradesAReviewACutOneASecondTryAndAHint(t *testing.T) {
	t.Parallel()
	whole := reviewed(t, lostRound(t))
	cut := reviewed(t, whole.Until(whole.Moves[len(whole.Moves)/2].Place))
	if len(cut.Moves) != len(whole.Moves)/2 {
		t.Fatalf("%d of %d moves are left", len(cut.Moves), len(whole.Moves))
	}
	var j Judge
	for i := range whole.Moves {
		m := &whole.Moves[i]
		if i < len(cut.Moves) && (cut.Moves[i].Loss != m.Loss || cut.Moves[i].Chance() != m.Chance()) {
			t.Errorf("piece %d: got %+v, and in the whole round %+v", m.Number, cut.Moves[i].Verdict, m.Verdict)
		}
		if m.Grade == Best {
			continue
		}
		var stored challenge.Challenge
		data, _ := json.Marshal(m.Challenge())
		if err := json.Unmarshal(data, &stored); err != nil {
			t.Fatal(err)
		}
		scene := SceneOf(&stored)
		hint, _ := j.Advise(&scene)
		if again := j.Grade(&scene, m.Played); again.Loss != m.Loss || hint != m.Better || j.Grade(&scene, hint).Grade != Best {
			t.Errorf("piece %d: got %+v and a hint of %+v, want %+v", m.Number, again, hint, m.Verdict)
		}
	}
}

func TestTheChanceToWinStartsEvenAndFallsToTheEndOfALostRound(t *testing.T) {
	t.Parallel()
	played := MovesOf(lostRound(t))
	if first, last := played[0].Chance().Percent(), played[len(played)-1].Chance().Percent(); first != 50 || last >= 40 {
		t.Errorf("it goes from %d to %d", first, last)
	}
}

func TestWhatDecidedARoundIsGradedFirstAndThenWhatIsLookedAt(t *testing.T) {
	t.Parallel()
	g, _ := Begin(context.Background(), rivalsLost(t), nil)
	b := &g.draft.Bouts[0]
	if first, _ := g.take(); first != b.decidedFrom || first == 0 || b.Why() != (Why{}) {
		t.Errorf("it begins at %d, and the round was decided from %d", first, b.decidedFrom)
	}
	g.Hurry(1)
	if next, _ := g.take(); next != 1 {
		t.Errorf("it goes on at %d", next)
	}
}

// rivalsLost returns the loser's side of a round that went on for a while.
func rivalsLost(t *testing.T) *replay.Timeline {
	t.Helper()
	a := arena.Between(arena.LeagueRound(), 1, rival.Of(5).Player, rival.Of(5).Player)
	a.Finish(context.Background(), func() bool { return true })
	timeline, err := a.Replay(replay.Label{Spec: arena.LeagueRound().Against(mode.Bot, 5)}).Open()
	if err != nil {
		t.Fatal(err)
	}
	if a.Match().Winner() == versus.First {
		return timeline.FromSecond()
	}
	return timeline
}

func TestEachCauseIsToldFromItsFiguresOrItsSlip(t *testing.T) {
	t.Parallel()
	slip := func(reason Slip, misdrop bool) func(*Bout) {
		return func(b *Bout) {
			m := &b.Moves[len(b.Moves)-1]
			m.Grade, m.AtBest, m.Reason.Slip, m.Misdrop = Blunder, worth.Certain/2, reason, misdrop
		}
	}
	tower, _ := game.ParseGrid(strings.Repeat(" OO........", 12))
	changes := map[Cause]func(*Bout){
		Unblocked: slip(TakesAttack, true), Misdrop: slip(CoversHole, true), Decision: slip(CoversHole, false), SlowDigging: slip(MissesDig, false),
		Greed:      func(b *Bout) { b.Moves[0].Grid = tower },
		Speed:      func(b *Bout) { b.Rivals.Pieces = 2 * b.Stats.Pieces },
		Spike:      func(b *Bout) { b.Moves[1].Incoming = 12 },
		LessAttack: func(b *Bout) { b.Rivals.Attack = 30 },
		GaveUp:     func(b *Bout) { b.gaveUp = true },
	}
	for _, cause := range Causes() {
		o := moves.Placement{Kind: game.O}
		sound := Move{Scene: leagueScene("", "OO"), Verdict: Verdict{Played: o, Better: o}}
		b := Bout{Review: &Review{Moves: []Move{sound, sound}}, Lost: true, Stats: fall.Stats{Pieces: 50, Attack: 10}, Rivals: fall.Stats{Pieces: 50}}
		changes[cause](&b)
		why := b.Why()
		if title, sentence := English.Story(&b, why); why.Cause != cause || title == "" || sentence == "" || strings.Contains(sentence, "{") {
			t.Errorf("%s: got %s, %q", cause, why.Cause, sentence)
		}
	}
}

func TestSurvivalDealsThePiecesAndTheAttacksAsTheyCame(t *testing.T) {
	t.Parallel()
	b := reviewed(t, lostRound(t)).Bouts[0]
	from := &b.Moves[0]
	if !b.CanSurvive(from) {
		t.Fatalf("a round of %d pieces cannot be tried", len(b.Moves))
	}
	c := b.Survival(from)
	coming, came := 0, b.Rivals.Sent
	for _, rows := range c.Start.Coming {
		coming += int(rows)
	}
	if coming == 0 || coming > came || coming < came-b.end.Incoming-8 {
		t.Errorf("%d rows are to come, and %d came", coming, came)
	}
	// Until garbage rises, with holes of its own, the same moves give the same positions.
	g := fall.New(c.Setup(bot.Handling()))
	for i := 0; b.Moves[i].DigRows == 0; i++ {
		seen := bot.See(&g)
		if m := &b.Moves[i]; seen.Board != m.Board || seen.Incoming != m.Incoming || !slices.Equal(seen.Queue, m.Queue) {
			t.Fatalf("piece %d: got %+v, want %+v", m.Number, seen, m.Position)
		}
		g.Advance(game.Second, nil)
		bot.Perform(&g, &g, b.Moves[i].Played)
	}
}

func TestIgnoringEighteenRowsWithASpinReadyIsABlunder(t *testing.T) {
	t.Parallel()
	f, err := imports.Decode(importtest.ReadFile(t, importtest.Samples(t, "g003-*.ttrm")[0]))
	if err != nil {
		t.Fatal(err)
	}
	timeline, err := f.Timeline(versus.Side(slices.Index(f.Players, "player3")), time.Time{})
	if err != nil {
		t.Fatal(err)
	}
	b := &reviewed(t, timeline).Bouts[0]
	why := b.Why()
	if _, sentence := English.Story(b, why); why.Cause != Unblocked || why.Move.Number != 27 || why.Move.Grade != Blunder || !strings.Contains(sentence, "18 rows") {
		t.Errorf("got %s: %q", why.Cause, sentence)
	}
}
