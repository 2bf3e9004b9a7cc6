package shell

import (
	"cmp"
	"testing"

	"blockfall/game"
	"blockfall/internal/record/mode"
	"blockfall/internal/ui/layout"
	"blockfall/internal/ui/play"
	"blockfall/internal/ui/screen/guide"
	"blockfall/render"
)

func overlap(a, b render.Rect) bool {
	return a.X < b.Right() && b.X < a.Right() && a.Y < b.Bottom() && b.Y < a.Bottom()
}

// pausePlaces returns a flat theme's PAUSED bar, and the menu's panel.
func (r *rig) pausePlaces() (bar, menu render.Rect) {
	at := r.top().Screen.(play.Game).Places()
	menu, heading, _ := play.MenuPlaces(at.Menu)
	return layout.Centred(cmp.Or(at.Paused, heading), 240, 36), menu
}

func TestAPauseHidesThePieceAtNoHeightAndItsMenuIsBesideTheWell(t *testing.T) {
	t.Parallel()
	for _, id := range []mode.ID{mode.Classic, mode.Marathon, mode.Practice} {
		for _, turn := range []string{"", "Up"} {
			r := playing(t, id).do("Down Down " + turn)
			well := r.well()
			size := well.W / game.Width
			for landed := false; !landed; r.do("P Down") {
				piece, _ := r.do("P").game().Piece()
				bar, menu := r.pausePlaces()
				want(t, "the menu is over the well of "+id.Name(), overlap(menu, well), false)
				for cell := range piece.Shape().Cells() {
					at := piece.At.Add(cell)
					area := render.Rect{X: well.X + size*float64(at.X), Y: well.Bottom() - size*float64(at.Y+1), W: size, H: size}
					if overlap(bar, area) {
						t.Errorf("%s: the bar covers the piece's cell at %v", id.Name(), at)
					}
				}
				ghost, _ := r.game().Ghost()
				landed = piece == ghost
			}
		}
	}
}

func TestAPausedMatchHidesNeitherWell(t *testing.T) {
	t.Parallel()
	r := playing(t, mode.Versus).do("1500ms P")
	bar, menu := r.pausePlaces()
	want(t, "wells", len(r.wells()), 2)
	for _, well := range r.wells() {
		want(t, "a well is covered", overlap(bar, well) || overlap(menu, well), false)
	}
}

func TestHelpOpensFromAPauseOnTheModesPageAndComesBack(t *testing.T) {
	t.Parallel()
	r := playing(t, mode.Dig).do("P F1").shows("Do not cover the hole")
	current[*guide.Screen](r)
	r.do("Escape").shows("PAUSED")
}

func TestPausedHeadsItsMenuInTheColourOfTheLitButton(t *testing.T) {
	t.Parallel()
	for _, id := range []mode.ID{mode.Classic, mode.Practice, mode.Puzzle, mode.Versus} {
		r := playing(t, id).do("1500ms P")
		_, menu := r.pausePlaces()
		head := layout.Top(menu, 50)
		word := r.areaOf("PAUSED")
		want(t, "PAUSED heads the menu of "+id.Name(), head.Contains(word.X, word.Y), true)
		for line := range r.picture().Lines() {
			if line.Text == "PAUSED" {
				want(t, "its colour", line.Color, r.canvas.Theme.Lit)
			}
		}
	}
}
