package main

import (
	"math/rand/v2"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/ai/bot"
	"blockfall/internal/ai/bot/value"
	"blockfall/internal/ai/moves"
	"blockfall/internal/ai/quickplay"
)

const (
	// depth is how many pieces a search places.
	depth = 7
	// turnsInGame is how many searches a game lasts, unless it is lost.
	turnsInGame = 50
)

// sample is a state, and where the best line from it led.
type sample struct {
	From value.State
	// Revealed is the same state, with the garbage that has risen on its board.
	Revealed value.State
	// Prospect is all that the search saw. The state was chosen with some of those pieces in view, so it would
	// look better than it is to a network that is told of fewer.
	Prospect value.Prospect
	Seen     uint8
	Pieces   uint8
	Arrived  uint8 // rows of garbage, during the search
	To       bot.Outcome
}

// player plays games with no clock and no keys. In a turn it searches once, and plays most or all of a line.
// So it comes to the states that a search ends in, and goes on from them with pieces that played no part in the choice.
type player struct {
	searcher bot.Searcher
	rules    fall.Rules
	pressure value.Pressure
	nodes    int
	rng      *rand.Rand

	game    *quickplay.Game
	last    bot.Outcome // of the last turn
	trickle int         // rows in a hundred pieces, under that pressure
	turns   int
	lessons []lesson // for the hunches
}

func (p *player) restart() {
	rules := p.rules
	rules.Previews = depth - 1
	// The first piece goes into hold, as it does in a search.
	first := game.I + game.Kind(p.rng.IntN(game.PieceKinds))
	bag, _ := value.NewBag.After(first)
	p.game = quickplay.From(bot.Position{Rules: rules, Hand: moves.Hand{Held: first}, Bag: bag}, p.rng, p.rng)
	p.last = p.searcher.OutcomeOf(&p.game.Position, nil)
	p.last.Prospect.Known = 0
	p.trickle = 10 + p.rng.IntN(35)
	p.turns = 0
}

// turn searches once, plays on, and returns what there is to learn.
func (p *player) turn() sample {
	if p.game == nil || p.last.Lost || p.turns == turnsInGame {
		p.restart()
	}
	p.turns++
	var arrived uint8
	for i := range depth {
		p.searcher.Arrivals[i] = uint8(p.attack())
		arrived += p.searcher.Arrivals[i]
	}
	at := &p.game.Position
	if p.rng.IntN(4) == 0 {
		placements := p.searcher.Placements(at)
		p.note(placements, p.searcher.Glance(at, placements))
	}
	now := p.searcher.OutcomeOf(at, nil)
	s := sample{From: p.last.State, Revealed: now.State, Prospect: now.Prospect, Seen: p.last.Prospect.Known, Arrived: arrived}
	best, played := p.search()
	s.To, s.Pieces = p.searcher.OutcomeOf(at, best), uint8(len(best))
	s.To.Lost = s.To.Lost || len(best) == 0
	p.last = p.searcher.OutcomeOf(at, played)
	p.last.Lost = p.last.Lost || s.To.Lost
	if !p.last.Lost {
		p.play(played)
	}
	return s
}

// attack returns the rows that come in one piece.
func (p *player) attack() int {
	switch roll := p.rng.IntN(1000); {
	case p.pressure == value.Trickle && roll < 9*p.trickle:
		return 1 + p.rng.IntN(10)/9
	case p.pressure == value.Fire && roll < 15:
		return 7 + p.rng.IntN(8)
	case p.pressure == value.Fire && roll < 190:
		return 1 + p.rng.IntN(6)
	default:
		return 0
	}
}

// search returns the best line, and the one to play. That is now and then a worse or a shorter one,
// since a search meets such states all the time.
func (p *player) search() (best, played []moves.Placement) {
	at := p.game.Position
	// The solver may end with the held piece, so it is shown one less.
	at.Queue = at.Queue[:depth-1]
	if line := p.searcher.PerfectClearFor(&at, fall.ForAttack); line != nil {
		return line, line
	}
	options := p.searcher.Rank(&p.game.Position, bot.Effort{Nodes: p.nodes, Depth: depth})
	if len(options) == 0 {
		return nil, nil
	}
	best = p.searcher.Line(options[0])
	switch roll := p.rng.IntN(100); {
	case roll < 12:
		return best, p.searcher.Line(options[p.rng.IntN(min(len(options), 6))])
	case roll < 45:
		return best, best[:min(depth-1-p.rng.IntN(value.Sight), len(best))]
	default:
		return best, best
	}
}

// play makes a line's placements, on top of any garbage that rises meanwhile.
func (p *player) play(line []moves.Placement) {
	risen := 0
	for i, move := range line {
		move.Y += int8(risen)
		after := p.game.Board
		clears := after.Lock(move) != 0
		early, late := int(p.searcher.Arrivals[i]), 0
		if p.searcher.Grace && !clears {
			early, late = late, early
		}
		p.game.Receive(early)
		waited := p.game.Incoming
		p.game.Place(move)
		if !clears {
			risen += waited - p.game.Incoming
		}
		p.game.Receive(late)
	}
}

// note keeps the score of each placement of the game's position as a lesson.
func (p *player) note(placements []moves.Placement, scores []int) {
	at := &p.game.Position
	if len(placements) == 0 {
		return
	}
	var site value.Site
	site.Take(new(p.searcher.OutcomeOf(at, nil).State))
	cues := make([]value.Cues, len(placements))
	for i, move := range placements {
		hand, _ := at.Hand.After(move.Kind)
		site.Read(&cues[i], move, hand.Held)
	}
	p.lessons = append(p.lessons, lesson{cues, scores})
}

// teach passes the lessons on.
func (p *player) teach(h *hunches) {
	for _, l := range p.lessons {
		h.learn(l.cues, l.scores)
	}
	p.lessons = nil
}
