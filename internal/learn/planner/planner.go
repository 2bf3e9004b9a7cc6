// Package planner plays for a level's goal, which the bot knows nothing of. It gives a level's hints, finds the answers
// of levels and daily games, and aims the simulated players. It counts in whole numbers, so it plans alike everywhere.
package planner

import (
	"cmp"
	"slices"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/ai/bot"
	"blockfall/internal/ai/moves"
	"blockfall/internal/learn/referee"
)

// Planner is a beam search. It is not for concurrent use, and keeps to the rules of the first game that it sees.
type Planner struct {
	Depth, Width int // pieces in a plan, and plans that are kept after each
	// ForStars has it play for three stars, and not only to win.
	ForStars                 bool
	NoHold, NoTucks, NoSpins bool
	// AnyPiece lets it choose each piece, to find a queue that suits a board.
	AnyPiece bool
	// Bias, if there is one, adds to the cost of each first move.
	Bias func(moves.Placement) int

	generator  *moves.Generator
	rules      fall.Rules
	wish       wish
	children   []node
	placements []moves.Placement
}

// node is a position that a plan leads to.
type node struct {
	board, gems moves.Board
	pictured    uint32 // rows
	hand        moves.Hand
	chains      fall.Chains
	earned      tally
	incoming    int
	toll        int // the cost of the way here
	cost        int // that, and the cost of the position
	won         bool

	move   moves.Placement
	parent *node
}

// Plan returns the best moves that it finds for a try, whose game has a falling piece. It has none if no piece fits.
func (p *Planner) Plan(try *referee.Try, g *fall.Game) []moves.Placement {
	if p.generator == nil {
		p.rules = g.Rules()
		// The mouse has no half turn, and every plan has to suit it.
		p.rules.HalfTurn = false
		p.generator = moves.NewGenerator(p.rules)
	}
	p.wish = wishOf(try, g, p.ForStars)
	p.wish.buildsSlots = p.wish.buildsSlots && !p.NoSpins
	beam := []node{rootOf(g)}
	for ply := 0; ply < min(p.Depth, p.wish.pieces) && !beam[0].won; ply++ {
		p.children = p.children[:0]
		for i := range beam {
			p.expand(&beam[i], ply)
		}
		if len(p.children) == 0 {
			break
		}
		beam = cheapest(p.children, p.Width)
	}
	var plan []moves.Placement
	for n := &beam[0]; n.parent != nil; n = n.parent {
		plan = append(plan, n.move)
	}
	slices.Reverse(plan)
	return plan
}

func rootOf(g *fall.Game) node {
	grid := g.Board()
	root := node{board: moves.BoardOf(&grid), hand: moves.HandOf(g), chains: g.Chains(), incoming: g.Incoming()}
	for at := range root.board.All() {
		if grid.IsGem(at) {
			root.gems[at.X] |= 1 << at.Y
		} else if grid.IsMarked(at) {
			root.pictured |= 1 << at.Y
		}
	}
	return root
}

// expand adds every position that one more piece leads to.
func (p *Planner) expand(n *node, ply int) {
	switch {
	case n.won:
	case p.AnyPiece:
		// A queue is livelier if no piece comes again soon.
		for kind := game.I; kind <= game.L; kind++ {
			if ply == 0 || kind != n.move.Kind && kind != n.parent.move.Kind {
				p.place(n, ply, kind, moves.Hand{})
			}
		}
	default:
		hand := n.hand
		hand.HoldSpent = hand.HoldSpent || p.NoHold || p.wish.noHold || !p.rules.Hold
		for kind, rest := range hand.Choices() {
			p.place(n, ply, kind, rest)
		}
	}
}

func (p *Planner) place(n *node, ply int, kind game.Kind, rest moves.Hand) {
	if !n.board.Fits(p.generator.Spawn(kind)) {
		return
	}
	p.placements = p.generator.Append(p.placements[:0], &n.board, p.generator.Spawn(kind))
	for _, move := range p.placements {
		unknown := p.NoTucks && move.Spin == fall.NoSpin && n.board.IsOver(move) || p.NoSpins && move.Spin != fall.NoSpin && n.board.IsOver(move)
		if unknown || move.Y >= fall.VisibleRows {
			continue
		}
		p.children = append(p.children, *n)
		child := &p.children[len(p.children)-1]
		child.parent, child.move, child.hand = n, move, rest
		if ply == 0 && p.Bias != nil {
			child.toll += p.Bias(move)
		}
		p.judge(child, p.lock(child, ply), ply)
	}
}

// garbagePlies is about how many pieces are placed while garbage waits.
const garbagePlies = 3

// lock makes a node's move on the position that it has from its parent. It returns the rows cleared.
func (p *Planner) lock(n *node, ply int) int {
	rows := n.board.Lock(n.move)
	c := fall.Clear{Rows: game.Lines(rows), Spin: n.move.Spin, Perfect: rows != 0 && n.board.Top() == 0}
	if rows == 0 {
		n.chains.Clears = 0
		return 0
	}
	if p.rules.Garbage.FourWide {
		n.board, c.Perfect = n.board.With(bot.Walls(p.rules)), false
	}
	p.rules.Score(&n.chains, &c)
	if ply >= garbagePlies || p.rules.Garbage.Water {
		n.incoming = 0
	}
	c.Sent = max(c.Attack-n.incoming, 0)
	n.incoming -= c.Attack - c.Sent
	had := n.gems.Cells()
	n.gems = n.gems.WithoutRows(rows)
	n.pictured = moves.Board{n.pictured}.WithoutRows(rows)[0]
	n.earned.add(&c, had-n.gems.Cells(), p.wish.foe.HitsBy(&c))
	return c.Rows.Count()
}

// cheapest returns up to so many of the best nodes, no two of them alike.
func cheapest(nodes []node, width int) []node {
	type rank struct{ cost, index int32 }
	// Most nodes are far from the best, and need no sorting.
	const farOff = 2500
	least := nodes[0].cost
	for i := range nodes {
		least = min(least, nodes[i].cost)
	}
	order := make([]rank, 0, len(nodes))
	for i := range nodes {
		if nodes[i].cost-least <= farOff {
			order = append(order, rank{int32(nodes[i].cost), int32(i)})
		}
	}
	slices.SortFunc(order, func(a, b rank) int {
		return cmp.Compare(int64(a.cost)<<32+int64(a.index), int64(b.cost)<<32+int64(b.index))
	})
	type position struct {
		board moves.Board
		held  game.Kind
	}
	kept, seen := make([]node, 0, width), make(map[position]bool, width)
	for _, r := range order {
		n := &nodes[r.index]
		if at := (position{n.board, n.hand.Held}); !seen[at] {
			seen[at] = true
			kept = append(kept, *n)
		}
		if len(kept) == width {
			break
		}
	}
	return kept
}
