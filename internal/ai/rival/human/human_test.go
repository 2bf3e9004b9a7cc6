package human

import (
	"context"
	"maps"
	"slices"
	"testing"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/ai/bot"
	"blockfall/internal/ai/moves"
)

func TestEachHandKeepsItsOwnTime(t *testing.T) {
	t.Parallel()
	f := FingersFrom(0)
	for i, key := range []struct {
		button fall.Button
		gap    Gap
		from   game.Millis
	}{
		{fall.Left, First, 0}, {fall.Hold, LateHold, 100}, {fall.Right, AfterHold, 200}, {fall.TurnCW, ToTurn, 300},
		{fall.Right, Repeat, 300}, {fall.TurnCW, Repeat, 400}, {fall.Left, Back, 600}, {fall.SoftDrop, Lower, 700},
		{fall.TurnCCW, Landed, 800}, {fall.HardDrop, Settle, 900},
	} {
		if gap, from := f.Before(key.button); gap != key.gap || from != key.from {
			t.Errorf("key %d: got %s from %d, want %+v", i+1, gap, from, key)
		}
		f.Press(key.button, game.Millis(100*(i+1)))
	}
	f.Slide(1234)
	if gap, from := f.Before(fall.HardDrop); gap != Arrive || from != 1234 {
		t.Errorf("after a slide: got %s from %d", gap, from)
	}
}

func TestAMisdropIsOneKeyFromWhatWasMeant(t *testing.T) {
	t.Parallel()
	var eye Eye
	p := bot.Position{Rules: fall.League(), Hand: moves.Hand{Queue: []game.Kind{game.L, game.O}, Held: game.T}}
	meant := moves.Placement{Kind: game.T, X: 4}
	for kind, want := range map[Misdrop][]moves.Placement{
		ColumnOff:  {{Kind: game.T, X: 3}, {Kind: game.T, X: 5}},
		TurnShort:  {{Kind: game.T, Rotation: fall.Clockwise, X: 5}, {Kind: game.T, Rotation: fall.Anticlockwise, X: 4}},
		MissedHold: {{Kind: game.L, X: 4}},
	} {
		if got := kind.Outcomes(&p, meant, eye.Options(&p)); !slices.Equal(got, want) {
			t.Errorf("%s: got %+v, want %+v", kind, got, want)
		}
	}
}

// usual is a brain that puts each piece where people most would, in the given situations.
type usual struct {
	eye        Eye
	hands      *Hands
	situations []Situation
}

func (u *usual) Suggest(_ context.Context, t *bot.Turn) ([]moves.Placement, error) {
	options := u.eye.Options(&t.Position)
	scores := u.eye.Scores(Measured(), &t.Position, options)
	best := slices.Index(scores, slices.Max(scores))
	options[0], options[best] = options[best], options[0]
	u.hands.Situations = u.situations
	return options, nil
}

func played(manner *Manner, situations ...Situation) (stats fall.Stats, events fall.Events) {
	g := fall.New(fall.Setup{Rules: fall.League(), Seed: 1})
	hands := NewHands(manner, manner.Piece, 100, 1)
	pilot := bot.NewPilotWith(&usual{hands: hands, situations: situations}, hands)
	for g.Phase() == game.Playing && g.Stats().Pieces < 100 {
		pilot.Place(&g, &g, &events)
	}
	return g.Stats(), events
}

func TestEveryMannerHoldsKeysAndWastesSome(t *testing.T) {
	t.Parallel()
	for i := range Measured().Manners {
		stats, events := played(&Measured().Manners[i])
		slides := 0
		for j := 1; j < len(events); j++ {
			// No finger taps as quickly as a held key repeats.
			before, e := events[j-1], events[j]
			quick := before.Kind == fall.Shifted && e.Kind == fall.Shifted && e.Time-before.Time <= fall.DefaultHandling().ARR
			if quick || e.Kind == fall.Shifted && before.Kind == fall.Shifted && max(e.Piece.At.X-before.Piece.At.X, before.Piece.At.X-e.Piece.At.X) > 1 {
				slides++
			}
		}
		if stats.Pieces < 100 || slides < 10 || stats.Faults == 0 {
			t.Errorf("manner %d: %d slides in %+v", i, slides, stats)
		}
	}
}

func TestTheSamePlacementsTakeLongerWhenTheyAreHard(t *testing.T) {
	t.Parallel()
	var times []game.Millis
	for _, situations := range [][]Situation{{ByBook}, {Easy}, nil, {Hard}, {Hard, Garbage}, {Hard, Garbage, Mending}} {
		stats, _ := played(&Measured().Manners[3], situations...)
		times = append(times, stats.Time)
	}
	if !slices.IsSorted(times) || len(slices.Compact(times)) < 6 {
		t.Errorf("got %v", times)
	}
}

func TestSomeLeaveATuckedPieceToLock(t *testing.T) {
	t.Parallel()
	board, _ := game.ParseGrid("XX........ .......... ..........")
	tuck := moves.Placement{Kind: game.O}
	took := func(lingers int, locking fall.Locking) (game.Millis, bool) {
		manner := Measured().Manners[3]
		manner.Lingers = lingers
		hands := NewHands(&manner, manner.Piece, 100, 1)
		setup := fall.Setup{Rules: fall.League(), Handling: hands.Handling(), Board: board, Queue: fall.Queue{game.O}}
		setup.Rules.Locking = locking
		g := fall.New(setup)
		hands.rules, hands.generator = g.Rules(), moves.NewGenerator(g.Rules())
		a := hands.begin(&g, 0)
		a.haste = unhurried
		a.play(tuck, byHabit, nil)
		if _, made := a.Script(tuck); !made {
			t.Errorf("lingering in %d %%, with locking %d: the piece is not tucked", lingers, locking)
		}
		return a.Now(), a.fingers.button == fall.HardDrop
	}
	prompt, dropped := took(0, fall.LockAfterDelay)
	late, droppedLate := took(100, fall.LockAfterDelay)
	if !dropped || droppedLate || late <= prompt {
		t.Errorf("dropped: %t after %d ms, and by one who lingers %t after %d ms", dropped, prompt, droppedLate, late)
	}
	if _, dropped := took(100, fall.LockNever); !dropped {
		t.Error("a piece that never locks is not dropped")
	}
}

func TestAGestureIsMadeTheSameWayNearlyEveryTime(t *testing.T) {
	t.Parallel()
	const pieces = 200
	g := fall.New(fall.Setup{Rules: fall.League(), Queue: fall.Queue{game.L}})
	for i := range Measured().Manners {
		knacks := map[knack]int{}
		for seed := range uint64(pieces) {
			a := NewHands(&Measured().Manners[i], 800, 100, seed).begin(&g, 0)
			knacks[a.knackFor(moves.Placement{Kind: game.L, Rotation: fall.Clockwise, X: 1})]++
		}
		if usual := slices.Max(slices.Collect(maps.Values(knacks))); usual < pieces*85/100 || usual == pieces {
			t.Errorf("manner %d: %d of %d", i, usual, pieces)
		}
	}
}

func TestALateHoldCarriesThePieceToTheWall(t *testing.T) {
	t.Parallel()
	hands := NewHands(&Measured().Manners[3], 800, 100, 1)
	g := fall.New(fall.Setup{Rules: fall.League(), Handling: hands.Handling(), Queue: fall.Queue{game.T, game.O}})
	hands.rules = g.Rules()
	a := hands.begin(&g, 0)
	a.haste = unhurried
	a.hold(moves.Placement{Kind: game.O}, nil, true)
	a.finishSlide()
	if at := moves.Of(a.piece()); at.Kind != game.O || at.X != 0 {
		t.Errorf("got %+v", at)
	}
}
