package placing

import (
	"image"
	"testing"

	"blockfall/game"
	"blockfall/game/place"
	"blockfall/internal/ui/theme"
	"blockfall/render"
)

func TestAtMostThreeBurstsASecondAreDrawn(t *testing.T) {
	t.Parallel()
	c := render.NewCanvas()
	const pace game.Millis = 25
	level := place.Level{Board: []string{"...", "...", "XX."}, Pieces: []place.Piece{{Shape: place.ShapeOf("X")}}, Goal: place.Goal{place.Lines: 1}}
	before, clears := level.Start(), place.Move{At: game.Point{X: 2}}
	outcome, _ := before.Preview(clears)
	var b burst
	var drawn []game.Millis
	for now := game.Millis(0); now <= game.Second; now += pace {
		b.age += pace
		// Each clear is taken back and made again.
		b = burst{}.after(b)
		b = newBurst(&before, clears, outcome).after(b)
		c.Begin(render.NewView(image.Pt(960, 720), 1), render.Look{Theme: theme.Default()})
		blank := c.Len()
		b.draw(surfaceAt(c, 0, 0, 60, game.Point{X: place.Size, Y: place.Size}))
		if c.Len() > blank {
			drawn = append(drawn, now)
		}
	}
	if len(drawn) != 3 {
		t.Errorf("they are drawn at %v", drawn)
	}
}
