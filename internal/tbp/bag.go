package tbp

import (
	"encoding/json"

	"blockfall/game"
	"blockfall/internal/bot/value"
)

const sevenBag = "seven_bag"

// bagState is the randomizer of a start message, where pieces come in bags.
type bagState struct {
	Type string   `json:"type"`
	Left []letter `json:"bag_state"` // after the queue
}

func randomizerOf(bag value.Bag) json.RawMessage {
	state := bagState{Type: sevenBag}
	for kind := game.I; kind <= game.L; kind++ {
		if _, possible := bag.After(kind); possible {
			state.Left = append(state.Left, letterOf(kind))
		}
	}
	// Strings always encode.
	text, _ := json.Marshal(state)
	return text
}

// bagIn returns what is left in the bag. It reports false if the randomizer is missing, or of another sort.
func bagIn(randomizer json.RawMessage) (bag value.Bag, told bool) {
	var state bagState
	if json.Unmarshal(randomizer, &state) != nil || state.Type != sevenBag {
		return bag, false
	}
	for _, l := range state.Left {
		kind, err := l.kind()
		if err != nil {
			return bag, false
		}
		bag = bag.Before(kind)
	}
	return bag, true
}

// count returns the bag once a piece has come. A piece that was not in it shows that the count
// was off, and starts a new bag. That comes right within a few bags.
func count(bag value.Bag, kind game.Kind) value.Bag {
	left, possible := bag.After(kind)
	if !possible {
		left, _ = value.NewBag.After(kind)
	}
	return left
}
