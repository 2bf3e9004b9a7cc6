package main

import (
	"image"
	"testing"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/record/mode"
	"blockfall/internal/testkit/stacker"
	"blockfall/internal/testkit/xdesktop"
)

func TestEachButtonOfTheRealMouseSteers(t *testing.T) {
	t.Parallel()
	s := open(t, xdesktop.NewDesktop(t, smallScreen), t.TempDir(), "--mode", "marathon", "--seed", "7")
	m := mirrorOf(s, mode.Marathon)
	well := s.where(m.well)
	s.Point(image.Pt(well.Min.X+well.Dx()/game.Width/2, middleOf(well).Y))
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
