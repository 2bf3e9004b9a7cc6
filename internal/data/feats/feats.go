// Package feats is the things worth doing that the profile page shows. It works them out from what is
// stored, so games of earlier releases count, and keeps the best figures, so no feat is ever lost.
package feats

import (
	_ "embed"
	"strings"
	"sync"

	"github.com/pelletier/go-toml/v2"

	"blockfall/game"
	"blockfall/internal/base/must"
)

// ID names a feat in its file and in the message catalogue. It never changes.
type ID string

// Measure names a figure of which more is better. It never changes either.
type Measure string

// figures is the most that each measure has come to.
type figures map[Measure]int

func (f figures) note(m Measure, figure int) {
	if figure > f[m] {
		f[m] = figure
	}
}

// Feat is earned when a measure reaches a target.
type Feat struct {
	ID      ID
	Measure Measure
	Target  int
	Picture Picture
}

// PictureSide is the width and the height of a picture, in cells.
const PictureSide = 7

// Picture is a feat's badge. It stands in the lower left corner of a board.
type Picture struct{ game.Grid }

// UnmarshalText reads rows of letters, as of a board but only as wide as the picture.
func (p *Picture) UnmarshalText(text []byte) (err error) {
	margin := strings.Repeat(".", game.Width-PictureSide) + " "
	p.Grid, err = game.ParseGrid(strings.Join(strings.Fields(string(text)), margin) + margin)
	return err
}

//go:embed feats.toml
var file []byte

// All returns the feats in the order of the shelves. They must not be changed.
// It panics only if the embedded file is wrong, which any test shows.
func All() []*Feat { return all() }

var all = sync.OnceValue(func() []*Feat {
	var listed struct{ Feat []*Feat }
	err := toml.Unmarshal(file, &listed)
	return must.Get(listed.Feat, err)
})
