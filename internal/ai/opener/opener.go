// Package opener knows the well-known set-ups and the form of a player's own, and finds them in a game.
package opener

import (
	_ "embed" // for the shapes
	"fmt"
	"slices"
	"sync"

	"github.com/pelletier/go-toml/v2"

	"blockfall/game"
	"blockfall/internal/ai/tiling"
)

// Name is what players call a set-up.
type Name string

// ID is a set-up's key in the message catalogue and in stored progress.
type ID string

// FourWide has no fixed shape, so it has no stages.
const FourWide Name = "4-wide, 3 residuals"

// Side is an opener as it is listed, or its mirror image.
type Side int

// The sides.
const (
	Plain Side = iota
	Mirrored
	Sides
)

// SideOf returns the side that one of an opener's shapes has.
func SideOf(shape int) Side { return Side(shape) % Sides }

// Opener is a set-up, bag by bag.
type Opener struct {
	ID      ID
	Name    Name
	Source  string
	Held    game.Kind // the piece that it starts with in hold, on its plain side
	Pattern bool      // it starts on its own board, takes only its own pieces, and repeats
	Picture game.Grid
	// Shapes has both sides of each route. Only a player's own has more than one route.
	Shapes []tiling.Shape
	Chance Chance // of the perfect clear that it ends in, if that is known

	Own      bool // it is the player's, so its name is in no catalogue
	HalfTurn bool // it cannot be built without one
}

// Chance is how many of a pattern's queues have a perfect clear, with no half turn.
type Chance struct {
	Pattern       string
	Solved, Total int
}

// IsFirstBag reports whether the opener starts a game, on an empty board with nothing held.
func (o *Opener) IsFirstBag() bool { return !o.Pattern && o.Held == game.Empty }

//go:embed openers.toml
var openersFile []byte

// All returns every opener, which must not be changed. It panics only if the embedded file is wrong, which any test shows.
func All() []*Opener { return all() }

var all = sync.OnceValue(func() (openers []*Opener) {
	var file struct{ Opener []listed }
	if err := toml.Unmarshal(openersFile, &file); err != nil {
		panic(fmt.Errorf("openers.toml: %w", err))
	}
	for _, l := range file.Opener {
		openers = append(openers, l.opener())
	}
	return openers
})

// ByID returns an opener, or nil if there is none with that key.
func ByID(id ID) *Opener {
	if i := slices.IndexFunc(All(), func(o *Opener) bool { return o.ID == id }); i >= 0 {
		return All()[i]
	}
	return nil
}
