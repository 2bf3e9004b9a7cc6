package mode

import (
	"slices"
	"testing"

	"blockfall/game"
)

func TestEveryRankedGameHasMedalsThatGetHarder(t *testing.T) {
	for _, spec := range All() {
		if spec.Ranking == Unranked || spec.TakesGoal {
			if spec.Medals != (Medals{}) {
				t.Errorf("%s has medals and no ranks", spec.Key())
			}
			continue
		}
		for i, needs := range spec.Medals[1:] {
			easier := spec.Medals[i]
			harder := needs > easier
			if spec.Ranking == ByTime {
				harder = needs < easier
			}
			if !harder || min(needs, easier) <= 0 {
				t.Errorf("%s: %v", spec.Key(), spec.Medals)
			}
		}
	}
}

func TestEveryModesCardParsesAndFitsItsEightColumns(t *testing.T) {
	const columns, rows = 8, 5
	for id := range Count {
		look := id.Look()
		if look.Hue < game.I || look.Hue > game.L || look.Place >= PlaceCount {
			t.Errorf("%s: %+v", id.Name(), look)
		}
		for _, picture := range []string{look.Stack, look.Piece} {
			grid, err := game.ParseGrid(picture)
			if err != nil || grid.Top() == 0 || grid.Top() > rows {
				t.Errorf("%s: %q is %d rows high: %v", id.Name(), picture, grid.Top(), err)
			}
			for i := range game.Width * grid.Top() {
				if at := (game.Point{X: i % game.Width, Y: i / game.Width}); at.X >= columns && grid.At(at) != game.Empty {
					t.Errorf("%s: %q has a cell at %v", id.Name(), picture, at)
				}
			}
		}
	}
}

func TestMarathonTravelsThroughEveryPlaceAndOtherModesStay(t *testing.T) {
	t.Parallel()
	var visited []Place
	for level := 1; level <= 15; level++ {
		visited = append(visited, Marathon.Default().PlaceAt(level))
	}
	if want := []Place{Harbour, Orchard, Caves, Glacier, Foundry, Observatory}; !slices.Equal(slices.Compact(visited), want) {
		t.Errorf("it visits %v", visited)
	}
	if got := Dig.Default().PlaceAt(500); got != Caves {
		t.Errorf("Dig ends in %v", got)
	}
}
