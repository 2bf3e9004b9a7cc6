package value

// Table is a value with no hidden units: each feature of a state simply adds its worth.
type Table struct {
	Features [FeatureCount]int16
	Slopes   [AmountCount]int16 // the worth of AmountScale of each amount
}

// AmountCount is how many amounts a state has, and AmountScale brings each to about 1.
const (
	AmountCount = 2
	AmountScale = 1024
)

// Amounts returns what counts by its size, so that a rare extreme is judged from the common cases: the guess,
// and how far the stack and all its garbage reach over the well.
func (s *State) Amounts() [AmountCount]int32 {
	const row, well = AmountScale / 3, 20
	return [...]int32{s.Guess, row * max(int32(s.Board.Top())+int32(s.Risen)+int32(s.Incoming)-well, 0)}
}

// Worth returns that of a state.
func (t *Table) Worth(s *State) (worth int32) {
	for i, amount := range s.Amounts() {
		worth += int32(t.Slopes[i]) * amount / AmountScale
	}
	var room [MostFeatures]Feature
	for _, feature := range s.AppendFeatures(room[:0]) {
		worth += int32(t.Features[feature])
	}
	return worth
}
