// Package clearrun plays perfect clears one after another, as a game deals them: from bags of seven, with five previews.
// It knows the best set-up for the pieces in hand, and whether a miss was luck or a choice. Both use only what
// the player can see or count.
package clearrun

import (
	"slices"
	"strconv"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/ai/moves"
	"blockfall/internal/ai/perfectclear"
	"blockfall/internal/ai/tiling"
	"blockfall/internal/learn/referee"
	"blockfall/internal/record/challenge"
)

const (
	// Cycle is how many clears it takes until one starts with a new bag again.
	Cycle = 7

	clearRows   = 4
	clearPieces = clearRows * game.Width / tiling.PieceCells
	previews    = 5
	// queueLength keeps the previews full until a clear is over, with a piece in hold and one falling.
	queueLength = clearPieces + 2 + previews
)

// Rules returns Guideline's, in which a piece waits until it is dropped.
func Rules() fall.Rules {
	rules := fall.Modern()
	rules.Gravity, rules.Locking, rules.Previews = fall.NoGravity, fall.LockNever, previews
	return rules
}

// Key names a clear of the cycle, or with 0 a whole run, in stored progress and in challenges.
func Key(number int) string {
	if number == 0 {
		return "run/whole"
	}
	return "run/" + strconv.Itoa(number)
}

// Position is a moment of a run.
type Position struct {
	Number int // of the clear in the cycle, from 1
	// Leftover is the pieces that the clear began with before a new bag, the held one too.
	Leftover Leftover

	seed   uint64
	dealt  int        // how many pieces the bags have given, up to the end of the hand
	hand   moves.Hand // with pieces that are not in view yet
	grid   game.Grid
	rows   int               // still to clear
	filled moves.Board       // as if no row had been cleared
	placed [game.Garbage]int // in this clear, of each kind
}

// Deal returns the start of one of the cycle's clears. After the first, hold has one of the last pieces before it.
func Deal(seed uint64, number int) Position {
	p := Position{seed: seed, dealt: (number - 1) * clearPieces}
	if number > 1 {
		const latest = 4
		dice := game.NewRand(seed, 0)
		p.hand.Held = p.piece(p.dealt - dice.Below(latest))
		p.dealt++
	}
	return p.Next()
}

// piece returns one of the run's pieces, counting from 0.
func (p *Position) piece(index int) game.Kind {
	dice := game.NewRand(p.seed, uint64(1+index/game.PieceKinds))
	return dice.Bag(nil)[index%game.PieceKinds]
}

// Next returns the start of the clear that follows one that is done. One of two rows moves the cycle on by four.
func (p Position) Next() Position {
	next := Position{seed: p.seed, dealt: p.dealt, rows: clearRows, hand: moves.Hand{Held: p.hand.Held, Queue: slices.Clone(p.hand.Queue)}}
	for ; len(next.hand.Queue) < queueLength; next.dealt++ {
		next.hand.Queue = append(next.hand.Queue, p.piece(next.dealt))
	}
	pieces := next.hand.Queue
	if next.hand.Held != game.Empty {
		pieces = slices.Concat([]game.Kind{next.hand.Held}, pieces)
	}
	used := (next.dealt - len(pieces)) % game.PieceKinds
	for next.Number = 1; (next.Number-1)*clearPieces%game.PieceKinds != used; {
		next.Number++
	}
	next.Leftover = leftoverOf(pieces[:game.PieceKinds-used])
	return next
}

// Challenge returns that of finishing the clear. It has no answer, since there may be none.
func (p *Position) Challenge() *challenge.Challenge {
	c := &challenge.Challenge{ID: Key(p.Number), Start: fall.Setup{Rules: Rules(), Board: p.grid, Held: p.hand.Held}}
	c.Goal.Build = []tiling.Shape{tiling.PerfectClear(moves.BoardOf(&p.grid), p.rows)}
	copy(c.Start.Queue[:], p.hand.Queue)
	return c
}

// In returns where a try at the position's challenge stands. The board's colours are lost.
func (p Position) In(t *referee.Try) Position {
	p.filled = p.filled.With(t.Built.Filled.WithEmptyRows(p.filled.FullRows()))
	p.count(&p.hand, 1)
	p.count(&t.Hand, -1)
	p.hand, p.rows, p.grid = t.Hand, p.rows-t.Stats.Lines, game.Grid{}
	t.Board.Paint(&p.grid, game.Garbage)
	return p
}

// count adds each piece of a hand to those that are placed, so many times.
func (p *Position) count(hand *moves.Hand, times int) {
	p.placed[hand.Held] += times
	for _, kind := range hand.Queue {
		p.placed[kind] += times
	}
}

// Unplaced returns what is still to be placed of the leftover, in the order of their kinds.
func (p Position) Unplaced() (pieces []game.Kind) {
	for _, kind := range p.Leftover.Pieces() {
		if p.placed[kind] > 0 {
			p.placed[kind]--
		} else {
			pieces = append(pieces, kind)
		}
	}
	return pieces
}

// Rows returns how many are still to be cleared.
func (p Position) Rows() int { return p.rows }

// after returns the position that a placement leaves.
func (p Position) after(move moves.Placement) Position {
	p.hand, _ = p.hand.After(move.Kind)
	p.placed[move.Kind]++
	p.filled = p.filled.With(tiling.CellsOf(move, p.filled))
	p.rows -= move.Piece().Lock(&p.grid).Rows.Count()
	return p
}

// view returns all that the player can know. Nothing else reads the hand to give advice.
func (p *Position) view() *perfectclear.View { return p.viewUpTo(p.firstUnseen()) }

func (p *Position) firstUnseen() int { return p.dealt - len(p.hand.Queue) + 1 + previews }

// viewUpTo returns the view of one who has seen so many of the run's pieces. The last of a bag is as good as seen.
func (p *Position) viewUpTo(seen int) *perfectclear.View {
	if seen%game.PieceKinds == game.PieceKinds-1 && seen < p.dealt {
		seen++
	}
	v := &perfectclear.View{Problem: perfectclear.Problem{Board: moves.BoardOf(&p.grid), Rows: p.rows, Hand: p.hand}, Previews: previews}
	v.Queue = slices.Clip(v.Queue[:len(v.Queue)-(p.dealt-seen)])
	for i := seen; i%game.PieceKinds != 0; i++ {
		v.Bag = append(v.Bag, p.piece(i))
	}
	slices.Sort(v.Bag)
	return v
}

// Finish returns a clear, if all the pieces that matter are in view. It reports whether they are.
func (p *Position) Finish() (plan []moves.Placement, inView bool) {
	return finish(perfectclear.New(Rules()), p.view())
}

func finish(s *perfectclear.Solver, v *perfectclear.View) (plan []moves.Placement, inView bool) {
	if v.Unseen() > 0 {
		return nil, false
	}
	problem := v.Problem
	for problem.Rows = 2 - v.Rows%2; problem.Rows <= v.Rows && plan == nil; problem.Rows += 2 {
		plan = s.Solve(&problem)
	}
	return plan, true
}
