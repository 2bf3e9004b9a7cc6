// Package human is what was measured of how people play: what they like in a stack, when they pause,
// how they press keys and how they misdrop. cmd/rivalfit measures it, with the definitions that are here.
package human

import (
	_ "embed" // for the measurements
	"sync"

	"github.com/pelletier/go-toml/v2"

	"blockfall/game"
	"blockfall/internal/ai/bot"
	"blockfall/internal/ai/moves"
	"blockfall/internal/base/must"
)

// People is the measurements. Shares and factors are in percent.
type People struct {
	Pauses     map[Situation]int // the factor on a piece's pauses
	Misdrops   map[Misdrop]Rates
	Gaps       map[Gap]Span
	Taste      bot.Weights
	Reluctance Reluctance
	Manners    []Manner // from the slowest player's
}

// PointsALogit is the score that makes people e times as likely to choose a placement.
const PointsALogit = 100

// Rates is how often something happens in ten thousand pieces.
type Rates struct{ Calm, Pressed int }

// At returns the rate in a position.
func (r Rates) At(p *bot.Position) int {
	if IsPressed(p) {
		return r.Pressed
	}
	return r.Calm
}

// Manner is one person's habits with the keys.
type Manner struct {
	Piece     game.Millis // the time that they took over one
	Slides    int         // of the pieces that go a short way to a wall, those for which the key is held
	TapsBack  int         // of those that go next to one, those that slide there and come back
	Clockwise int         // of the quarter turns
	OneWay    int         // of the quarter turns against that habit, those that are made as three
	HalfTurns int         // of the half turns, those that are made with one key
	TurnFirst int         // of the pieces that turn and move
	Wavers    int         // of the pieces, those that start for another place
	Twirls    int         // of the pieces, those that are turned right round, or at all if they are an O
	LateHolds int         // of the holds, those that come after other keys
	Lingers   int         // of the pieces that go under an overhang, those that are left to lock by themselves
	Gaps      map[Gap]Habit
}

// Reluctance is what the keys for a placement take off its worth.
type Reluctance struct {
	Hold, Tuck, Turn, HalfTurn int32
}

// Of returns the worth of a placement's keys.
func (r *Reluctance) Of(p *bot.Position, move moves.Placement) (worth int) {
	if p.Holds(move) {
		worth += int(r.Hold)
	}
	if p.Board.IsOver(move) {
		worth += int(r.Tuck)
	}
	return worth + int([...]int32{0, r.Turn, r.HalfTurn, r.Turn}[move.Rotation])
}

//go:embed people.toml
var peopleFile []byte

// Measured returns the measurements, which must not be changed.
func Measured() *People { return measured() }

var measured = sync.OnceValue(func() *People {
	var p People
	return must.Get(&p, toml.Unmarshal(peopleFile, &p))
})

// Dice is a source of chance for one piece.
type Dice struct{ game.Rand }

// Chance reports true in so many cases of a hundred.
func (d *Dice) Chance(percent int) bool { return d.Below(100) < percent }

// DiceFor returns dice that depend only on a seed, the pieces and the stack. So a game that is resumed goes on
// as it would have, and each round has luck of its own.
func DiceFor(seed uint64, p *bot.Position, placed int) Dice {
	const mixer = 0x100000001b3
	stream := uint64(placed)
	for _, kind := range p.Queue {
		stream = (stream ^ uint64(kind)) * mixer
	}
	for _, column := range p.Board {
		stream = (stream ^ uint64(column)) * mixer
	}
	return Dice{game.NewRand(seed, stream)}
}
