package human

import (
	"slices"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/ai/bot"
	"blockfall/internal/ai/moves"
)

// SpellPieces is how many pieces share one drift of pace.
const SpellPieces = 6

// practised is the thought, in percent, that is left in an opener once it is known by heart.
const practised = 60

// reaction is the least time from a piece's arrival to its first key.
const reaction game.Millis = 16

// Hands press keys as a person does.
type Hands struct {
	Manner *Manner
	Piece  game.Millis // about how long they take over one
	Seed   uint64
	// Situations are those of the falling piece. The brain sets them before it answers.
	Situations []Situation

	rules     fall.Rules
	generator *moves.Generator
}

// Handling returns what people of that pace play with: the quicker, the shorter the delays.
func (h *Hands) Handling() fall.Handling {
	usual := fall.DefaultHandling()
	handling := fall.Handling{DAS: min(h.Piece/5, usual.DAS), ARR: min(max(h.Piece-550, 0)/17, usual.ARR)}
	switch {
	case h.Piece >= 1200:
		handling.SoftDrop = usual.SoftDrop
	case h.Piece >= 800:
		handling.SoftDrop = fall.MaxSoftDrop
	}
	return handling
}

// Lead is short, since the answer says how long to pause. It is not late until the first key is due.
func (*Hands) Lead() game.Millis { return reaction }

// Script tries each placement by habit and then by the fewest keys, and hurries only if gravity is in the way.
func (h *Hands) Script(g *fall.Game, placements []moves.Placement, appeared game.Millis) (bot.Script, bool) {
	if h.generator == nil || h.rules != g.Rules() {
		h.rules, h.generator = g.Rules(), moves.NewGenerator(g.Rules())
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

// Streams of the seed, apart from the brain's.
const (
	keysStream  = 0x6b657973
	spellStream = 0x7370656c
)

// begin returns an attempt that has pressed nothing yet.
func (h *Hands) begin(g *fall.Game, appeared game.Millis) attempt {
	people, seen, stats := Measured(), bot.See(g), g.Stats()
	spell := game.NewRand(h.Seed^spellStream, uint64(stats.Pieces/SpellPieces))
	thought := 100 - people.Drift + spell.Below(2*people.Drift+1)
	for _, s := range h.Situations {
		thought = thought * people.Pauses[s] / 100
	}
	sure := slices.Contains(h.Situations, ByBook)
	if sure {
		thought = thought * practised / 100
	}
	return attempt{
		Rehearsal: bot.Rehearsal{Game: *g}, hands: h, grid: g.Board(), board: seen.Board,
		fingers: FingersFrom(appeared), dice: DiceFor(h.Seed^keysStream, &seen, stats.Pieces), thought: thought, sure: sure,
	}
}
