package main

import (
	"fmt"
	"slices"
	"testing"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/record/mode"
	"blockfall/internal/testkit/stacker"
	"blockfall/internal/testkit/xdesktop"
	"blockfall/internal/ui/board"
	"blockfall/internal/ui/layout"
	"blockfall/internal/ui/widget"
	"blockfall/render"
)

// spinPlan returns taps that spin the falling T into a clear, if there are any.
// The soft drop among them must be instant.
func spinPlan(g fall.Game) []fall.Button {
	for _, first := range []fall.Button{fall.TurnCW, fall.TurnCCW} {
		for _, last := range []fall.Button{fall.TurnCW, fall.TurnCCW} {
			for shift := -4; shift <= 4; shift++ {
				direction := fall.Right
				if shift < 0 {
					direction = fall.Left
				}
				steps := slices.Repeat([]fall.Button{direction}, max(shift, -shift))
				taps := slices.Concat([]fall.Button{first}, steps, []fall.Button{fall.SoftDrop, last, fall.HardDrop})
				tried := g
				stacker.Tap(&tried, nil, taps...)
				if tried.Stats().Spins > g.Stats().Spins {
					return taps
				}
			}
		}
	}
	return nil
}

// sprintPlan returns a game that the stacker finishes with a hold and a T-spin,
// and the taps for each piece.
func sprintPlan(t *testing.T) (fall.Setup, [][]fall.Button) {
	t.Helper()
	handling := fall.DefaultHandling()
	handling.SoftDrop = fall.InstantDrop
	for seed := range uint64(100) {
		setup := mode.Sprint.Default().Setup(seed, handling, fall.SRS)
		g := fall.New(setup)
		plans := [][]fall.Button{{fall.Hold}}
		stacker.Tap(&g, nil, fall.Hold)
		for g.Phase() == game.Playing {
			if spin := spinPlan(g); spin != nil && g.Stats().Spins == 0 {
				plans = append(plans, spin)
			} else {
				plans = append(plans, stacker.Plan(g))
			}
			stacker.Tap(&g, nil, plans[len(plans)-1]...)
		}
		if !g.ToppedOut() && g.Stats().Spins > 0 {
			return setup, plans
		}
	}
	t.Fatal("no seed gives the stacker a T-spin")
	return fall.Setup{}, nil
}

func TestASprintWithAHoldAndASpinByRealKeys(t *testing.T) {
	t.Parallel()
	// With full motion, the mirror would wait for each of a hundred pieces to stop flashing.
	dir := withSettings(t, "handling.soft_drop = 'instant'\nkeys.turn_ccw = ['Control']\ndisplay.reduced_motion = true\n")
	setup, plans := sprintPlan(t)
	s := open(t, xdesktop.NewDesktop(t, smallScreen), dir, "--mode", "sprint", "--seed", fmt.Sprint(setup.Seed))
	m := newMirror(s, setup)
	m.awaitStart()
	countdown := inField(&m.game, func(f board.Field) render.Rect { return layout.Top(f.Well, f.Well.H/2) })
	callout := inField(&m.game, func(f board.Field) render.Rect { return layout.Top(f.Left, 2*f.Cell()) })
	s.Await("the end of the countdown", func() bool { return !s.sees(s.theme.Text, countdown) })

	m.keys[fall.Hold] = xdesktop.KeyRightShift
	for i, taps := range plans {
		// Both keys of a modifier must work.
		m.keys[fall.TurnCCW] = []xdesktop.KeyCode{xdesktop.KeyLeftControl, xdesktop.KeyRightControl}[i%2]
		if spin := slices.Index(taps, fall.SoftDrop); spin >= 0 {
			m.tap(taps[:spin]...)
			m.burst(taps[spin:]...)
			label := s.readable(game.T)
			s.Await("the T-spin callout", func() bool { return s.sees(label, callout) })
			m.awaitSame()
		} else {
			m.tap(taps...)
		}
	}
	s.Await("FINISHED", func() bool { return s.sees(widget.GoodTone.Color(), endBarOf(&m.game)) })
	s.Close()
	if got := ranksIn(t, dir, "--mode", "sprint", "--variant", "40"); len(got) != 1 || got[0].Lines != m.game.Stats().Lines || got[0].Lines < 40 {
		t.Errorf("got %+v, want %d lines", got, m.game.Stats().Lines)
	}
}
