// Package opener knows the well-known set-ups, and finds them in a game.
package opener

import (
	_ "embed" // for the shapes
	"fmt"
	"slices"
	"sync"

	"github.com/pelletier/go-toml/v2"

	"blockfall/game"
	"blockfall/internal/bot/moves"
)

// Name is what players call a set-up.
type Name string

// FourWide has no fixed shape, so it is not among the others.
const FourWide Name = "4-wide, 3 residuals"

// stage is one bag of an opener. Any way to fill its outline counts.
type stage struct {
	before  moves.Board // what stands there as it begins
	outline moves.Board // with that, and with the spin
	spin    moves.Board // the T that ends it, if one does
}

type opener struct {
	name   Name
	stages []stage
}

//go:embed openers.toml
var openersFile []byte

// known returns every opener and its mirror image. It panics only if the embedded file is wrong, which any test shows.
var known = sync.OnceValue(func() (all []opener) {
	var file struct {
		Opener []struct {
			Name  Name
			Stage []struct {
				Spin     bool
				Fillings []string
			}
		}
	}
	if err := toml.Unmarshal(openersFile, &file); err != nil {
		panic(fmt.Errorf("openers.toml: %w", err))
	}
	for _, listed := range file.Opener {
		plain, mirrored := opener{name: listed.Name}, opener{name: listed.Name}
		for _, s := range listed.Stage {
			next := stageOf(s.Fillings[0], s.Spin)
			plain.stages = append(plain.stages, next)
			mirrored.stages = append(mirrored.stages, stage{before: mirror(next.before), outline: mirror(next.outline), spin: mirror(next.spin)})
		}
		all = append(all, plain, mirrored)
	}
	return all
})

func stageOf(filling string, spin bool) (s stage) {
	grid, err := game.ParseGrid(filling)
	if err != nil {
		panic(fmt.Errorf("openers.toml: %w", err))
	}
	s.outline = moves.BoardOf(&grid)
	for i := range game.Width * grid.Top() {
		x, y := i%game.Width, i/game.Width
		switch kind := grid.At(game.Point{X: x, Y: y}); {
		case kind == game.Garbage:
			s.before[x] |= 1 << y
		case kind == game.T && spin:
			s.spin[x] |= 1 << y
		}
	}
	return s
}

func mirror(b moves.Board) moves.Board {
	slices.Reverse(b[:])
	return b
}
