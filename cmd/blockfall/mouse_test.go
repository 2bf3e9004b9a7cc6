package main

import (
	"testing"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/record/mode"
	"blockfall/internal/testkit/stacker"
	"blockfall/internal/testkit/xdesktop"
	"blockfall/internal/ui/board"
)

func TestEachButtonOfTheRealMouseSteers(t *testing.T) {
	t.Parallel()
	s := open(t, xdesktop.NewDesktop(t, smallScreen), t.TempDir(), "--mode", "marathon", "--seed", "7")
	m := &mirror{session: s, game: fall.New(mode.Marathon.Default().Setup(7, fall.DefaultHandling(), fall.SRS)), floor: 684}
	m.awaitStart()
	well, _ := (&board.Solo{Game: &m.game}).MouseTargets()
	s.pointAt(well.X+well.W/game.Width/2, well.MidY())
	for _, step := range []struct {
		mouse string
		keys  []fall.Button
	}{
		{"sleep 0.3 click 1 sleep 0.4", nil},
		{"click 3", []fall.Button{fall.TurnCW}},
		{"click 1", []fall.Button{fall.HardDrop}},
		{"click 2", []fall.Button{fall.Hold}},
		{"click 5", []fall.Button{fall.TurnCCW}},
		{"click 1", []fall.Button{fall.HardDrop}},
	} {
		s.Do(step.mouse)
		stacker.Tap(&m.game, nil, step.keys...)
		stacker.Tap(&m.game, nil, fall.Left, fall.Left, fall.Left, fall.Left, fall.Left)
		m.awaitSame()
	}
}
