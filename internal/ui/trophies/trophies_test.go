package trophies

import (
	"image"
	"slices"
	"testing"

	"blockfall/internal/ui/board"
	"blockfall/internal/ui/layout"
	"blockfall/internal/ui/screen"
)

func TestTheArrowsReachEverySpotOfEachShelfOnEveryPage(t *testing.T) {
	t.Parallel()
	for _, window := range []image.Point{{1280, 720}, {800, 600}, {720, 720}, {450, 800}, {540, 960}, {2560, 1080}} {
		for open := range shelfCount {
			page := layout.PageFor(window, false)
			p := &Page{env: &screen.Env{Kit: &board.Kit{Page: page}}, games: gamesWithMedals(), shelf: open}
			at, reached := p.places(page.UnderHeader().Rect), []spot{{}}
			for i := 0; i < len(reached); i++ {
				for _, way := range [][2]float64{{1, 0}, {-1, 0}, {0, 1}, {0, -1}} {
					p.focus = reached[i]
					p.move(&at, way[0], way[1])
					if !slices.Contains(reached, p.focus) {
						reached = append(reached, p.focus)
					}
				}
			}
			if len(reached) != len(p.spots()) {
				t.Errorf("%v, shelf %d: %d of %d spots are reached", window, open, len(reached), len(p.spots()))
			}
		}
	}
}
