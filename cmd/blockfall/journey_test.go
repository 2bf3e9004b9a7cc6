package main

import (
	"image"
	"testing"
	"time"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/ai/moves"
	"blockfall/internal/data/profile"
	"blockfall/internal/data/store"
	"blockfall/internal/learn/journey"
	"blockfall/internal/testkit/stacker"
	"blockfall/internal/testkit/xdesktop"
)

func TestEnterOnAFirstStartLeadsToAWinThatIsKept(t *testing.T) {
	t.Parallel()
	const still = "display.reduced_motion = true"
	dir, first := withSettings(t, still), journey.Levels(journey.Falling)[0]
	s, m := open(t, xdesktop.NewDesktop(t, smallScreen), dir), modelIn(t, withSettings(t, still))
	s.awaitMenu()
	// tap waits until the window has the piece where the model has, since two taps in one frame would be one.
	tap := func(key, name string) {
		s.Do("key " + key)
		well := s.where(m.press(name).well(0))
		cell := well.Dx() / game.Width
		s.Await("the well after "+name, func() bool {
			p := s.Look()
			for i := range 2 * game.Width {
				at := image.Pt(well.Min.X+i%game.Width*cell+cell/2, well.Min.Y-i/game.Width*cell-cell/2)
				if p.At(at) != m.canvas.ColorAt(at) {
					return false
				}
			}
			return true
		})
	}
	tap("Return", "Enter")
	g, answer := fall.New(first.Challenge().Setup(fall.DefaultHandling())), first.Challenge().Answer
	for i, move := range answer {
		for piece, _ := g.Piece(); moves.Of(piece).Cells().Rotation != move.Cells().Rotation || moves.Of(piece).Cells().X != move.Cells().X; piece, _ = g.Piece() {
			button, key := fall.Right, "Right"
			switch at := moves.Of(piece).Cells(); {
			case at.Rotation != move.Cells().Rotation:
				button, key = fall.TurnCW, "Up"
			case at.X > move.Cells().X:
				button, key = fall.Left, "Left"
			}
			tap(key, key)
			stacker.Tap(&g, nil, button)
		}
		if i < len(answer)-1 {
			tap("space", "Space")
			stacker.Tap(&g, nil, fall.HardDrop)
		}
	}
	s.Do("key space")
	s.Await("three stars in the data folder", func() bool {
		data := store.Open(dir)
		defer data.Close()
		player := profile.Open(data, time.Now)
		data.Flush()
		return player.Result(first.ID).Stars == 3
	})
}
