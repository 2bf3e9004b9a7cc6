package bot

import (
	_ "embed" // for the weights
	"fmt"
	"reflect"
	"sync"

	"github.com/pelletier/go-toml/v2"

	"blockfall/game/fall"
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
	BackToBack       int32
	Chain, LongChain int32 // a step of back-to-back from the second to the fifth, and a later one
	HighChain        int32 // such a later step, for each row above row 10
	ComboStep        int32 // a clear of the combo that is going on, up to four
	Waiting, Risen   int32 // a row of garbage that waits, and one that rose during the search
	Way, HeldWay     int32 // in a four-wide, a kind of piece that would clear a row, and the held one doing so
	HeldT, HeldI     int32

	OfMove
}

// OfMove is the weights that a placement earns, as against the position that it leaves.
type OfMove struct {
	Attack, Points  int32    // a row, and a hundred points
	Spike           int32    // a row past the sixth that one clear sends
	Lethal          int32    // a row sent that puts the opponent in danger
	Exposed         int32    // a row above row 8, for each piece that is placed against an opponent
	Plain           [4]int32 // a clear of one to four
	Spin            [3]int32 // a full spin that clears one to three
	Mini, OtherMini int32    // a mini that clears, by a T and by another piece
	Perfect         int32
	Combo           int32 // a clear that follows another
	ComboEnd        int32 // a placement that clears nothing, after one that did
	WastedT         int32 // a T that clears nothing by a spin
	Roof            int32 // a placement that clears nothing and leaves a gap under itself
	Dug             int32 // a row of garbage
	Haste           int32 // thousandths that a reward loses for each piece that it waits
}

// Numbers returns every weight, in a fixed order.
func (w *Weights) Numbers() (numbers []*int32) {
	add := func(v reflect.Value) {
		n, _ := reflect.TypeAssert[*int32](v.Addr())
		numbers = append(numbers, n)
	}
	weights := reflect.ValueOf(w).Elem()
	for _, visible := range reflect.VisibleFields(weights.Type()) {
		field := weights.FieldByIndex(visible.Index)
		if field.Kind() == reflect.Int32 {
			add(field)
		} else if field.Kind() == reflect.Array {
			for i := range field.Len() {
				add(field.Index(i))
			}
		}
	}
	return numbers
}

//go:embed weights.toml
var weightsFile []byte

// builtInWeights parses weights.toml once. It panics only if that embedded file is
// wrong, which any test shows.
var builtInWeights = sync.OnceValue(func() (tables map[string]Weights) {
	if err := toml.Unmarshal(weightsFile, &tables); err != nil {
		panic(fmt.Errorf("weights.toml: %w", err))
	}
	return tables
})

// The names of the weights for attack under League's table: alone, and against an opponent. Each of the others has its aim's name.
const (
	LeagueTable = "league"
	DuelTable   = "duel"
)

// Table returns one table of weights.toml, or zeros if there is none of that name.
func Table(name string) Weights { return builtInWeights()[name] }

// AimUnder returns the aim that stands for another under some rules: a four-wide is
// played for combos alone, garbage that only backfire brings is dug by attacking, and what
// the rules do not pay is not played for.
func AimUnder(aim fall.Aim, rules *fall.Rules) fall.Aim {
	if rules.Garbage.FourWide {
		return fall.ForCombo
	}
	digsItsOwn := rules.Garbage.Backfire > 0 && rules.Garbage.Dig == 0 && rules.Garbage.Every == 0
	if aim == fall.ForCombo || aim == fall.ForDig && digsItsOwn {
		aim = fall.ForAttack
	}
	if aim == fall.ForAttack && !rules.Attacks() || aim == fall.ForScore && rules.Scoring == fall.ClassicScoring {
		return fall.ForClassic
	}
	return aim
}

// WeightsFor returns the weights for an aim under some rules.
func WeightsFor(aim fall.Aim, rules *fall.Rules) Weights { return weightsWith(LeagueTable, aim, rules) }

// weightsWith is WeightsFor with a choice of the table for League.
func weightsWith(league string, aim fall.Aim, rules *fall.Rules) Weights {
	aim = AimUnder(aim, rules)
	w := Table(string(aim))
	if aim == fall.ForAttack && rules.Attack == fall.LeagueAttack {
		w = Table(league)
	}
	if rules.CountedSpins() == fall.NoSpins {
		w.Slot = [len(w.Slot)]int32{}
		w.HeldT, w.WastedT = 0, 0
	}
	return w
}
