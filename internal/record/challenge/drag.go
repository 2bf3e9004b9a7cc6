package challenge

import (
	"bytes"
	"encoding/json"
	"fmt"
	"slices"

	"blockfall/game/fall"
	"blockfall/game/place"
)

// Drag is a challenge in the drag game.
type Drag struct {
	place.Level
	Answer []place.Move `json:"answer,omitempty"`
	// Guided shows how to make each move, at no cost in stars.
	Guided bool `json:"guided,omitzero"`
}

// Challenge returns the challenge that is nothing but this.
func (d *Drag) Challenge() *Challenge {
	return &Challenge{Start: fall.Setup{Rules: fall.Modern()}, Drag: d}
}

// Rows returns the board from the top: a dot for a free cell, a piece's letter or X for a block, a dash for what is
// off the board, and G, R, F, C and D for a gem, a stone, ice, cracked ice and a gem in ice.
func (d *Drag) Rows() []string { return slices.Clone(d.Board) }

// UnmarshalJSON refuses a level that could not be played.
func (d *Drag) UnmarshalJSON(data []byte) error {
	type plain Drag
	*d = Drag{}
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode((*plain)(d)); err != nil {
		return err
	}
	if flaw := d.Check(); flaw != nil {
		return flaw
	}
	if len(d.Answer) > place.MostMoves {
		return fmt.Errorf("its answer has more than %d moves", place.MostMoves)
	}
	return nil
}
