package coach

import (
	"math/bits"
	"slices"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/ai/moves"
)

// topsOut leaves out the garbage that waits, which may not be due yet.
func (c *comparison) topsOut() (Reason, bool) {
	return Reason{Slip: TopsOut}, c.played.ends(0) && !c.better.ends(0)
}

func (c *comparison) blocksWell() (Reason, bool) {
	column, ready := moves.Well(&c.scene.Board)
	blocks := func(o *outcome) bool {
		_, covers := c.covered(o)
		return covers && moves.HolesIn(&o.Board, column) > moves.HolesIn(&c.scene.Board, column)
	}
	return Reason{Slip: BlocksWell, Column: column}, ready >= 2 && blocks(&c.played) && !blocks(&c.better)
}

func (c *comparison) coversHole() (Reason, bool) {
	column, covers := c.covered(&c.played)
	_, also := c.covered(&c.better)
	return Reason{Slip: CoversHole, Column: column}, covers && (!also || c.played.Board.AllHoles() > c.better.Board.AllHoles())
}

func (c *comparison) missesDig() (Reason, bool) {
	return Reason{Slip: MissesDig}, (c.scene.aim() == fall.ForDig || c.scene.Opponent.InMatch) && c.played.Dug == 0 && c.better.Dug > 0
}

// pilesOnHole finds cells added over the highest hole, which is the one to dig for.
func (c *comparison) pilesOnHole() (Reason, bool) {
	before := &c.scene.Board
	column := moves.HighestHole(before)
	over := bits.Len32(before.Holes(column))
	piles := func(o *outcome) bool {
		return bits.OnesCount32(o.Footprint()[column]>>over) > (o.Rows >> over).Count()
	}
	// A hole under more than this is out of reach for now, whatever is put on it.
	const shallow = 2
	hasHole := before.Holes(column) != 0 && slotLines(before) == 0 && before.Height(column)-over <= shallow
	return Reason{Slip: PilesOnHole, Column: column}, hasHole && piles(&c.played) && !piles(&c.better)
}

func (c *comparison) leavesNoPlace() (Reason, bool) {
	if len(c.played.Queue) == 0 {
		return Reason{}, false
	}
	next := c.played.Queue[0]
	generator := moves.NewGenerator(c.scene.Rules)
	hasPlace := func(b moves.Board, kind game.Kind) bool {
		return kind != game.Empty && slices.ContainsFunc(generator.Append(nil, &b, generator.Spawn(kind)), func(p moves.Placement) bool {
			after := b
			after.Lock(p)
			return after.AllHoles() <= b.AllHoles()
		})
	}
	holdHelps := c.played.Rules.Hold && hasPlace(c.played.Board, c.played.fromHold())
	stuck := !hasPlace(c.played.Board, next) && !holdHelps
	staysClean := len(c.betterLine) > 1 && !c.betterLine[1].addsHoles
	return Reason{Slip: NoPlace, Piece: next}, stuck && staysClean && hasPlace(c.better.Board, next)
}

func (c *comparison) digsPit() (Reason, bool) {
	after := moves.Pits(&c.played.Board)
	fresh := after &^ moves.Pits(&c.scene.Board)
	tooMany := after.Count() > max(moves.Pits(&c.better.Board).Count(), 1)
	return Reason{Slip: DigsPit, Column: bits.TrailingZeros64(uint64(fresh))}, fresh != 0 && tooMany && !c.hasIAtHand()
}

// hasIAtHand reports that an I can be played next, in a game where a second deep gap costs no time.
func (c *comparison) hasIAtHand() bool {
	return c.chainsPay() && (c.played.Held == game.I || len(c.played.Queue) > 0 && c.played.Queue[0] == game.I)
}

func (c *comparison) leavesSpike() (Reason, bool) {
	fresh := moves.Spikes(&c.played.Board) &^ moves.Spikes(&c.scene.Board)
	// The wall of a well has only one neighbour to stand above.
	if column, ready := moves.Well(&c.played.Board); ready > 0 {
		fresh &^= 0b101 << column >> 1
	}
	return Reason{Slip: LeavesSpike, Column: bits.TrailingZeros64(uint64(fresh))}, fresh != 0 && moves.Spikes(&c.better.Board)&^moves.Spikes(&c.scene.Board) == 0
}

// stacksHigh finds a placement that leaves a high stack higher than the better one does.
func (c *comparison) stacksHigh() (Reason, bool) {
	return Reason{Slip: StacksHigh, Count: c.played.load()}, c.played.load() > SafeRows && c.played.load() > c.better.load()
}

// forcesHole finds a placement after which even the best line has more holes than the better one's, within a few pieces.
func (c *comparison) forcesHole() (Reason, bool) {
	played, better := c.playedLine.inSight(), c.betterLine.inSight()
	return Reason{Slip: ForcesHole, Pieces: len(played)}, len(played) == len(better) && played.end().Board.AllHoles() > better.end().Board.AllHoles()
}

// leavesRough finds a placement that leaves higher steps between the columns.
func (c *comparison) leavesRough() (Reason, bool) {
	steps := func(b *moves.Board) (sum int) {
		for x := 1; x < game.Width; x++ {
			sum += max(b.Height(x)-b.Height(x-1), b.Height(x-1)-b.Height(x))
		}
		return sum
	}
	return Reason{Slip: LeavesRough}, steps(&c.played.Board) > steps(&c.better.Board)
}

// endsHigher finds a placement after which even the best line leaves a higher stack than the better one's.
func (c *comparison) endsHigher() (Reason, bool) {
	played, better := c.playedLine.end(), c.betterLine.end()
	return Reason{Slip: StacksHigh, Pieces: len(c.playedLine)}, played.load() > better.load()
}
