package human

import (
	"slices"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/ai/bot"
	"blockfall/internal/ai/moves"
)

// Pauses, in percent.
const (
	longestPauses = 350
	practised     = 20 // what is left of them in an opener that is known by heart
)

// reaction is the least time from a piece's arrival to its first key.
const reaction game.Millis = 16

// Hands press keys as a person does.
type Hands struct {
	// Situations are those of the falling piece. The brain sets them before it answers.
	Situations []Situation
	// Dwell is the percent that the brain adds to its pauses over that piece.
	Dwell int

	manner  *Manner
	piece   game.Millis
	thought int // the factor, in percent, on the gaps for thought
	seed    uint64

	rules     fall.Rules
	generator *moves.Generator
}

// NewHands returns hands that take about so long over a piece. Fingers are much alike at any pace, so it is
// the gaps for thought that stretch to fill that time, or so many percent of it.
func NewHands(manner *Manner, piece game.Millis, percent int, seed uint64) *Hands {
	h := &Hands{manner: manner, piece: piece, seed: seed}
	// These are microseconds a piece. A slide takes the delay, and about two repeats.
	thought, fingers := 1, 10*manner.Gaps[Arrive].Count*int(h.Handling().DAS+2*h.Handling().ARR)
	for gap, habit := range manner.Gaps {
		sum := 0
		for _, length := range habit.Shape {
			sum += length
		}
		time := Measured().Gaps[gap].Mean(piece) / 100 * sum / len(habit.Shape) * habit.Count / 100
		if gap.IsThought() {
			thought += time
		} else {
			fingers += time
		}
	}
	h.thought = max(100*(10*percent*int(piece)-fingers)/thought, 1)
	return h
}

// Handling returns what people of that pace play with: the quicker, the shorter the delays.
func (h *Hands) Handling() fall.Handling {
	usual := fall.DefaultHandling()
	handling := fall.Handling{DAS: min(h.piece/5, usual.DAS), ARR: min(max(h.piece-550, 0)/17, usual.ARR)}
	switch {
	case h.piece >= 1200:
		handling.SoftDrop = usual.SoftDrop
	case h.piece >= 800:
		handling.SoftDrop = fall.MaxSoftDrop
	}
	return handling
}

// Lead is short, since the answer says how long to pause. It is not late until the first key is due.
func (*Hands) Lead() game.Millis { return reaction }

// Script tries each placement by habit and then by the fewest keys, and hurries only if gravity is in the way.
func (h *Hands) Script(g *fall.Game, placements []moves.Placement, appeared game.Millis) (bot.Script, bool) {
	if h.generator == nil || h.rules != g.Rules() {
		h.rules, h.generator = g.Rules(), moves.NewGenerator(Plainly(g.Rules()))
	}
	start := h.begin(g, appeared)
	for _, target := range placements {
		for _, haste := range [...]int{unhurried, 50, 25, 10} {
			for _, by := range [...]route{byHabit, byFewestKeys, alongTheStack} {
				a := start
				a.haste = haste
				if a.play(target, by, placements) {
					if script, made := a.Script(target); made {
						return script, true
					}
				}
			}
		}
	}
	return bot.Script{}, false
}

// keysStream is the hands' stream of the seed, apart from the brain's.
const keysStream = 0x6b657973

// begin returns an attempt that has pressed nothing yet.
func (h *Hands) begin(g *fall.Game, appeared game.Millis) attempt {
	seen, pauses := bot.See(g), 100
	for _, s := range h.Situations {
		pauses = pauses * Measured().Pauses[s] / 100
	}
	// People's pauses have causes that the situations miss. Ours have no others, so these count twice.
	pauses = min(pauses*pauses/100, longestPauses) * (100 + h.Dwell) / 100
	sure := slices.Contains(h.Situations, ByBook)
	if sure {
		pauses = pauses * practised / 100
	}
	return attempt{
		Rehearsal: bot.Rehearsal{Game: *g}, hands: h, grid: g.Board(), board: seen.Board,
		fingers: FingersFrom(appeared), dice: DiceFor(h.seed^keysStream, &seen, g.Stats().Pieces), pauses: pauses, sure: sure,
	}
}
