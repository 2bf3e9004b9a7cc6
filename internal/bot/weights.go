package bot

import (
	_ "embed" // for the weights
	"fmt"
	"sync"

	"github.com/pelletier/go-toml/v2"

	"blockfall/internal/mode"
)

// Weights is what each feature of a board or a move is worth. A row of attack is
// about 100. docs/bot.md says how they are tuned.
type Weights struct {
	// Of the stack.
	Cavity, Overhang int32 // a covered cell: shut in, or open to one side
	HoleRow          int32 // a row with a covered cell
	Cover            int32 // a cell over its column's top hole, up to six
	CoverRow         int32 // a row with such a cell
	Transition       int32 // a filled cell beside an empty one
	Step, StepSquare int32 // between neighbouring columns, the well aside
	Pit              int32 // a row past the second of a second well, which only an I fills
	Cell             int32
	Height           int32 // a row of the stack, and one above row 10 and row 15
	High, VeryHigh   int32
	Middle           int32    // a row above row 12 where pieces appear
	Ready            int32    // a row that is full but for the well, up to four
	Well             [5]int32 // a well with such rows, by its distance from the wall
	Slot             [4]int32 // a place to spin a T into, by the lines that it would clear
	SlotWithT        int32    // one that clears two or more, while a T is at hand
	Excess           int32    // a cell above the finish line

	// Of the position.
	BackToBack   int32
	HeldT, HeldI int32

	// Of a move.
	Attack, Points int32    // a row, and a hundred points
	Plain          [4]int32 // a clear of one to four
	Spin           [3]int32 // a full spin that clears one to three
	Mini           int32
	Perfect        int32
	Combo          int32 // a clear that follows another
	WastedT        int32 // a T that clears nothing by a spin
	Roof           int32 // a placement that clears nothing and leaves a gap under itself
	Dug            int32 // a row of garbage
	Haste          int32 // thousandths that a reward loses for each piece that it waits
}

//go:embed weights.toml
var weightsFile []byte

// builtInWeights parses weights.toml once. It panics only if that embedded file is
// wrong, which any test shows.
var builtInWeights = sync.OnceValue(func() (byAim map[mode.Aim]Weights) {
	if err := toml.Unmarshal(weightsFile, &byAim); err != nil {
		panic(fmt.Errorf("weights.toml: %w", err))
	}
	return byAim
})

// WeightsFor returns the weights that are tuned for an aim.
func WeightsFor(aim mode.Aim) Weights { return builtInWeights()[aim] }
