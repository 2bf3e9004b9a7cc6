package tbp

import (
	"encoding/json"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/ai/bot/value"
)

// randomizer is the protocol's name for a way to choose pieces.
type randomizer string

const (
	sevenBag randomizer = "seven_bag"
	uniform  randomizer = "uniform"
)

func randomizerOf(rules *fall.Rules) randomizer {
	if rules.Bag {
		return sevenBag
	}
	return uniform
}

// randomizerState is the randomizer of a start message.
type randomizerState struct {
	Type randomizer `json:"type"`
	Left []letter   `json:"bag_state,omitempty"` // in the bag, after the queue
}

func stateOf(r randomizer, bag value.Bag) json.RawMessage {
	state := randomizerState{Type: r}
	for kind := game.I; kind <= game.L; kind++ {
		if _, possible := bag.After(kind); possible && r == sevenBag {
			state.Left = append(state.Left, letterOf(kind))
		}
	}
	// Strings always encode.
	text, _ := json.Marshal(state)
	return text
}

// isUniform reports whether a start message says that pieces come at random.
func isUniform(text json.RawMessage) bool {
	var state randomizerState
	return json.Unmarshal(text, &state) == nil && state.Type == uniform
}

// bagIn returns what is left in the bag. It reports false if the randomizer is missing, or of another sort.
func bagIn(text json.RawMessage) (bag value.Bag, told bool) {
	var state randomizerState
	if json.Unmarshal(text, &state) != nil || state.Type != sevenBag {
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
