package layout

import (
	"image"
	"math"
	"testing"

	"blockfall/game"
	"blockfall/render"
)

func TestEveryWindowHasAPageThatFillsItAndIsNoSmallerThanScreensNeed(t *testing.T) {
	t.Parallel()
	dice := game.NewRand(1, 0)
	for range 5000 {
		window := image.Pt(320+dice.Below(3600), 240+dice.Below(2000))
		normal, large := PageFor(window, false), PageFor(window, true)
		for _, p := range []Page{normal, large} {
			holds := func(width, height float64) bool { return p.W > width-0.01 && p.H > height-0.01 }
			if p.View.ToPixels(p.Rect) != (image.Rectangle{Max: window}) {
				t.Fatalf("%v does not fill %v", p.Rect, window)
			}
			if p.Tall && !holds(450, 800) || !p.Tall && !holds(800, 600) && !holds(720, 720) {
				t.Fatalf("%v has a page of %v", window, p.Rect)
			}
			if pixels := p.Cell(29.9) * p.scale; math.Abs(pixels-math.Round(pixels)) > 1e-6 || p.Cell(29.9) > 29.9 {
				t.Fatalf("a cell in %v is %v pixels", window, pixels)
			}
		}
		if large.scale < normal.scale || normal.scale > 1 && large.scale < 1.19*normal.scale {
			t.Fatalf("in %v, large text has a scale of %v and normal text of %v", window, large.scale, normal.scale)
		}
	}
}

func TestCutsShareARectangleAndLeaveGaps(t *testing.T) {
	t.Parallel()
	room := In(render.Rect{X: 10, Y: 20, W: 100, H: 200}, 5)
	got := [...]render.Rect{room.CutTop(10), room.CutBottom(20), room.CutLeft(30), room.CutRight(40), Grid(room.Rect, 4, 2, 5).At(3)}
	want := [...]render.Rect{
		{X: 10, Y: 20, W: 100, H: 10}, {X: 10, Y: 200, W: 100, H: 20}, {X: 10, Y: 35, W: 30, H: 160}, {X: 70, Y: 35, W: 40, H: 160},
		{X: 57, Y: 35 + 164.0/3, W: 8, H: 164.0/3 - 4},
	}
	view := render.NewView(image.Point{}, 3)
	for i := range got {
		if view.ToPixels(got[i]) != view.ToPixels(want[i]) {
			t.Errorf("cut %d is %v, want %v", i, got[i], want[i])
		}
	}
}
