package opener

import (
	"slices"
	"strings"
	"testing"

	"github.com/pelletier/go-toml/v2"

	"blockfall/game"
	"blockfall/internal/ai/moves"
	"blockfall/internal/ai/tiling"
)

// movesOf fills a picture in, a letter at a time and the T last. A letter that two pieces share is two moves.
func movesOf(t *testing.T, filling string, spin bool) (played []Move) {
	t.Helper()
	grid, err := game.ParseGrid(filling)
	if err != nil {
		t.Fatal(err)
	}
	_, stack := tiling.FillingOf(&grid)
	for _, kind := range []game.Kind{game.I, game.O, game.S, game.Z, game.J, game.L, game.T} {
		var cells moves.Board
		for i := range game.Width * game.Height {
			at := game.Point{X: i / game.Height, Y: i % game.Height}
			if grid.At(at) == kind {
				cells[at.X] |= 1 << at.Y
			}
			if cells.Cells() == tiling.PieceCells {
				played = append(played, Move{Stack: stack, Cells: cells, Clears: spin && kind == game.T})
				for x := range stack {
					stack[x] |= cells[x]
				}
				cells = moves.Board{}
			}
		}
	}
	return played
}

func mirrored(played []Move) []Move {
	other := slices.Clone(played)
	for i := range other {
		slices.Reverse(other[i].Stack[:])
		slices.Reverse(other[i].Cells[:])
	}
	return other
}

func TestEveryFirstStageIsNamedInEachFillingAndMirrored(t *testing.T) {
	t.Parallel()
	var file struct {
		Opener []struct {
			Name   Name
			Source string
			Stage  []struct {
				Spin     bool
				Fillings []string
			}
		}
	}
	if err := toml.Unmarshal(openersFile, &file); err != nil || len(file.Opener) != 22 {
		t.Fatalf("there are %d openers: %v", len(file.Opener), err)
	}
	for _, o := range file.Opener[:21] {
		// The two forms of DPC fill one outline, and differ only in the piece that was held.
		family, _, _ := strings.Cut(string(o.Name), " held, Kuruma")
		family = strings.TrimRight(family, "OS")
		for _, filling := range o.Stage[0].Fillings {
			played := movesOf(t, filling, o.Stage[0].Spin)
			for _, names := range [][]Name{Find(played), Find(mirrored(played))} {
				if o.Source == "" || slices.ContainsFunc(names, func(n Name) bool { return !strings.HasPrefix(string(n), family) }) {
					t.Errorf("%s: got %q", o.Name, names)
				}
			}
		}
	}
}

func TestAnOpenerThatIsGivenUpIsNotNamed(t *testing.T) {
	t.Parallel()
	played := movesOf(t, "...JJJ.... L..ZZJS... LTTTZZSSOO LLTIIIISOO", true)
	if names := Find(played[:4]); slices.ContainsFunc(names, func(n Name) bool { return n != "" }) {
		t.Errorf("got %q", names)
	}
}

func TestAPieceOutsideTheOutlineIsNoPartOfIt(t *testing.T) {
	t.Parallel()
	played := movesOf(t, "...JJJ.... L..ZZJS... LTTTZZSSOO LLTIIIISOO", true)
	stray := Move{Stack: played[6].Stack, Cells: moves.Board{8: 0b1100, 9: 0b1100}}
	names := Find(slices.Insert(played, 6, stray))
	if names[6] != "" || names[5] != "TKI 3 (flat top)" || names[7] != names[5] {
		t.Errorf("got %q", names)
	}
}
