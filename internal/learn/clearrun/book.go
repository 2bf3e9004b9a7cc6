package clearrun

import (
	_ "embed" // for the book
	"fmt"
	"slices"
	"strconv"
	"strings"
	"sync"

	"blockfall/game"
	"blockfall/internal/ai/tiling"
	"blockfall/internal/base/must"
)

// Leftover is some pieces in no order, as their letters.
type Leftover string

func leftoverOf(pieces []game.Kind) Leftover {
	return Leftover(game.Letters(slices.Sorted(slices.Values(pieces))...))
}

// Pieces returns them in the order of their kinds.
func (l Leftover) Pieces() []game.Kind {
	pieces, _ := game.ParsePieces(string(l))
	return pieces
}

// SetUp is a known start of a clear, for what is left of the bag.
type SetUp struct {
	Number   int // of the clear
	Leftover Leftover
	Filling  tiling.Filling
}

// SetUpOf returns the set-up in a picture. It reports false unless that is three to seven whole pieces, within a clear's rows.
func SetUpOf(number int, leftover []game.Kind, picture *game.Grid) (s SetUp, isOne bool) {
	const fewest = 3
	filling, _ := tiling.FillingOf(picture)
	pieces, cells := len(filling.Pieces()), 0
	for y := range picture.Top() {
		for x := range game.Width {
			cells += min(int(picture.At(game.Point{X: x, Y: y})), 1)
		}
	}
	isOne = cells == pieces*tiling.PieceCells && pieces >= fewest && pieces <= game.PieceKinds && picture.Top() <= clearRows
	return SetUp{number, leftoverOf(leftover), filling}, isOne
}

// Mirrored returns the set-up as a mirror shows it.
func (s SetUp) Mirrored() SetUp {
	picture := s.Filling.Picture()
	s.Leftover = leftoverOf(game.Mirrored(s.Leftover.Pieces()))
	s.Filling, _ = tiling.FillingOf(new(picture.Mirrored()))
	return s
}

// String returns the set-up's line in the book.
func (s SetUp) String() string {
	picture := s.Filling.Picture()
	return fmt.Sprint(s.Number, " ", s.Leftover, " ", strings.Join(picture.Rows(), " "))
}

//go:embed book.txt
var bookFile string

// book returns every set-up and its mirror image, each clear's likeliest first. It is read on first use, and panics
// only if the embedded file is wrong, which any test shows.
var book = sync.OnceValue(func() []SetUp { return must.Get(parseBook(bookFile)) })

func parseBook(text string) (all []SetUp, err error) {
	for line := range strings.Lines(text) {
		if strings.HasPrefix(line, "#") {
			continue
		}
		s, isOne := parseSetUp(line)
		if !isOne {
			return nil, fmt.Errorf("%.60q is not a set-up", line)
		}
		all = append(all, s)
		if mirrored := s.Mirrored(); mirrored != s {
			all = append(all, mirrored)
		}
	}
	return all, nil
}

func parseSetUp(line string) (s SetUp, isOne bool) {
	digits, rest, _ := strings.Cut(line, " ")
	letters, rows, _ := strings.Cut(rest, " ")
	number, _ := strconv.Atoi(digits)
	leftover, arePieces := game.ParsePieces(letters)
	picture, err := game.ParseGrid(rows)
	if err != nil || !arePieces || number < 1 || number > Cycle {
		return s, false
	}
	return SetUpOf(number, leftover, &picture)
}

// Picture returns a sample: the likeliest set-up of four pieces for one of the cycle's clears.
func Picture(number int) game.Grid {
	const pieces = 4
	i := slices.IndexFunc(book(), func(s SetUp) bool { return s.Number == number && len(s.Filling.Pieces()) == pieces })
	return book()[i].Filling.Picture()
}
