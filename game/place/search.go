package place

import (
	"slices"

	"blockfall/game"
)

// Player chooses moves in a level or the 8×8 puzzle by a beam search. It sees only the pieces that a person does.
type Player struct {
	Look  int // how many moves ahead; with 0 it plays at random
	Width int // how many positions it follows from one move to the next
	Noise int // by how much it may misjudge a position, where a line is about 200
}

// adviser gives hints.
var adviser = Player{Look: Slots, Width: 40}

// Choose returns the player's move, unless none fits.
func (pl Player) Choose(g *Game, r *game.Rand) (m Move, ok bool) {
	if g.stuck() {
		return Move{}, false
	}
	if pl.Look == 0 {
		all := g.Moves()
		return all[r.Below(len(all))], true
	}
	// One who sees a whole set never gives up a way to place all of it.
	s := search{Player: pl, dice: r, forStars: 20 * pl.Look, careful: pl.Look >= Slots && g.canPlaceAll(handOf(g.tray))}
	best := s.run(g)
	if best.parent == nil {
		s.careful = false
		best = s.run(g)
	}
	return best.moves()[0], true
}

// Finish plays a game on until it is over, or has so many moves, and returns those that the player made.
func (pl Player) Finish(g *Game, r *game.Rand, most int) (moves []Move) {
	for g.phase == game.Playing && g.stats.Moves < most {
		m, _ := pl.Choose(g, r)
		g.Play(m)
		moves = append(moves, m)
	}
	return moves
}

// Solve looks for few moves that win a level with at least so many stars. Unlike a Player, it knows what will be dealt.
func (g *Game) Solve(stars, width int) (moves []Move, found bool) {
	s := search{Player: Player{Look: MostMoves, Width: width}, leastStars: stars, forStars: wholeEffort * oneIf(stars > 1), foresees: true}
	best := s.run(g)
	return best.moves(), best.isWon()
}

// node is a position that a search has reached.
type node struct {
	position
	parent *node
	move   Move
}

func (n *node) moves() []Move {
	if n.parent == nil {
		return nil
	}
	return append(n.parent.moves(), n.move)
}

// option is a move that a search may follow.
type option struct {
	parent *node
	move   Move
	value  int
	key    optionKey
}

// optionKey is the same for the same moves in another order, unless that changes what they earn.
type optionKey struct {
	taken, gems cells
	left        hand
	score       int
}

type search struct {
	Player
	dice       *game.Rand
	forStars   int  // how much it cares for them, in hundredths
	leastStars int  // a win with fewer is a loss
	foresees   bool // it sees sets before they are dealt
	careful    bool

	valuer  valuer
	options []option // the best so far, the best first
	win     *node
}

// run returns the end of the best line: the first win with the most stars, or else the best at the greatest depth.
func (s *search) run(g *Game) *node {
	beam := []*node{{position: g.position}}
	for depth := range s.Look {
		if depth == 0 || s.foresees {
			s.valuer = valuerFor(&beam[0].position, s.forStars)
		}
		s.options = s.options[:0]
		for _, n := range beam {
			s.expand(n)
		}
		if len(s.options) == 0 || s.win != nil && (s.foresees || s.win.Stars() == MostStars) {
			break
		}
		beam = beam[:0]
		for _, o := range s.options {
			beam = append(beam, s.follow(o.parent, o.move))
		}
	}
	if s.win != nil {
		return s.win
	}
	return beam[0]
}

func (s *search) follow(parent *node, m Move) *node {
	n := &node{position: parent.position, parent: parent, move: m}
	n.play(m)
	if s.foresees || n.stage != nil && n.stage.IsFixed() {
		n.deal()
	}
	return n
}

func (s *search) expand(n *node) {
	if n.isOutOfMoves() && n.parent != nil {
		return
	}
	for slot := range Slots {
		for at := range n.placesFor(slot).all() {
			next, m := n.position, Move{slot, at}
			next.play(m)
			switch stars := next.Stars(); {
			case stars == 0:
				s.consider(option{parent: n, move: m}, &next)
			case stars >= s.leastStars && (s.win == nil || stars > s.win.Stars()):
				s.win = s.follow(n, m)
			}
		}
	}
}

// consider keeps an option if it is among the best.
func (s *search) consider(o option, next *position) {
	o.value = s.valuer.value(next)
	if s.Noise > 0 {
		o.value += s.dice.Below(s.Noise) + s.dice.Below(s.Noise)
	}
	if len(s.options) == s.Width && o.value <= s.options[s.Width-1].value {
		return
	}
	o.key = optionKey{next.taken, next.gems, handOf(next.tray), next.stats.Score}
	for i := range s.options {
		if s.options[i].key.taken == o.key.taken && s.options[i].key == o.key {
			return
		}
	}
	if s.careful && !next.canPlaceAll(o.key.left) {
		return
	}
	at, _ := slices.BinarySearchFunc(s.options, o.value, func(kept option, value int) int { return 2*oneIf(kept.value < value) - 1 })
	s.options = slices.Insert(s.options[:min(len(s.options), s.Width-1)], at, o)
}
