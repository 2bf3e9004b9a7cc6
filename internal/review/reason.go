package review

import (
	"math/bits"
	"slices"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/bot"
	"blockfall/internal/bot/moves"
	"blockfall/internal/mode"
)

// Slip is a kind of reason, by its name in JSON and in the message catalogue.
type Slip string

// The kinds, in the order in which they are looked for.
const (
	TopsOut            Slip = "tops_out"
	MissesPerfectClear Slip = "misses_perfect_clear"
	DropsCombo         Slip = "drops_combo"
	WastesT            Slip = "wastes_t"
	BlocksWell         Slip = "blocks_well"
	SpoilsSlot         Slip = "spoils_slot"
	CoversHole         Slip = "covers_hole"
	MissesDig          Slip = "misses_dig"
	MissesClear        Slip = "misses_clear"
	BreaksChain        Slip = "breaks_chain"
	PilesOnHole        Slip = "piles_on_hole"
	NoPlace            Slip = "no_place"
	DigsPit            Slip = "digs_pit"
	LeavesSpike        Slip = "leaves_spike"
	MissesSetup        Slip = "misses_setup"
	MissesAttack       Slip = "misses_attack"
)

// These two name no cause, so no slip has them. Reviews by the first method do.
const (
	ShouldHold Slip = "should_hold"
	NoReason   Slip = "none"
)

// Slips returns every kind.
func Slips() []Slip {
	return []Slip{
		TopsOut, MissesPerfectClear, DropsCombo, WastesT, BlocksWell, SpoilsSlot, CoversHole, MissesDig, MissesClear,
		BreaksChain, PilesOnHole, NoPlace, DigsPit, LeavesSpike, MissesSetup, MissesAttack, ShouldHold, NoReason,
	}
}

// worstGrade is the worst that a placement gets for a reason. It is a grade milder if the loss is not
// obvious without looking ahead, and what has no reason is no slip.
func (s Slip) worstGrade(obvious bool) Grade {
	worst := Blunder
	switch s {
	case NoReason:
		return Good
	case NoPlace, BreaksChain, LeavesSpike:
		return Inaccuracy
	case MissesAttack, MissesSetup, PilesOnHole:
		worst = Mistake
	default:
	}
	if !obvious {
		worst--
	}
	return worst
}

// Reason is something that is true of a placement, and not of the better one.
type Reason struct {
	Slip   Slip
	Column int       // from 0, where the slip names one
	Lines  int       // that the better placement clears
	Piece  game.Kind // that has no place
	Count  int       `json:",omitzero"` // the pieces to a perfect clear, the clears in a combo, or the rows of attack that were missed
	Pieces int       `json:",omitzero"` // that the missed attack takes
	SetsUp bool      // the better placement builds towards a T-spin, which may look like a hole
}

// outcome is a placement and what it leaves.
type outcome struct {
	moves.Placement
	bot.Position
	fall.Clear
}

func outcomeOf(p *bot.Position, placement moves.Placement) outcome {
	after, c := p.After(placement)
	return outcome{Placement: placement, Position: after, Clear: c}
}

// comparison is two placements in one scene, each with the best line that was found after it.
type comparison struct {
	scene                  *Scene
	played, better         outcome
	playedLine, betterLine play
}

func compare(s *Scene, played, better []moves.Placement) comparison {
	c := comparison{scene: s, playedLine: playOf(s, played), betterLine: playOf(s, better)}
	c.played, c.better = c.playedLine[0], c.betterLine[0]
	return c
}

// attackMissed returns how many more rows the better line attacks with.
func (c *comparison) attackMissed() int { return c.betterLine.attack() - c.playedLine.attack() }

// covered returns a column in which a placement left more holes than there were.
// The roof of a T-spin that would clear lines does not count.
func (c *comparison) covered(o *outcome) (column int, covers bool) {
	before, after := c.scene.Board, o.Board
	if slot, lines := bot.Slot(&after); lines > 0 && c.scene.Rules.CountedSpins() != fall.NoSpins {
		after.Lock(slot)
		if earlier, lines := bot.Slot(&before); lines > 0 {
			before.Lock(earlier)
		}
	}
	for x := int(o.X); x < int(o.X)+o.Width(); x++ {
		if holesIn(&after, x) > holesIn(&before, x) && holesIn(&o.Board, x) > holesIn(&c.scene.Board, x) {
			return x, true
		}
	}
	return 0, false
}

// buriesForGood reports a needless hole, unless the search hardly minds it and the
// very next piece mends it. Overhangs are part of a combo, and of a spin that comes soon.
func (c *comparison) buriesForGood(loss int) bool {
	if _, covers := c.covered(&c.played); !covers || c.played.Board.AllHoles() <= c.scene.Board.AllHoles() {
		return false
	}
	if c.scene.aim() == mode.ForCombo || c.isSpunUnder() {
		return false
	}
	if loss >= grading[Inaccuracy].loss/2 {
		return true
	}
	end := c.playedLine[min(1, len(c.playedLine)-1)]
	return end.Board.AllHoles() > c.scene.Board.AllHoles()
}

// highStack is the height, with the garbage that waits, from which a player is in danger.
const highStack = 14

// soon is how many pieces of the bot's line a set-up may take to pay off.
const soon = 5

// isSpunUnder reports whether a piece soon spins to a clear and mends the holes that the
// played placement makes, under rules in which all spins count.
func (c *comparison) isSpunUnder() bool {
	if !c.spinsPay() || c.scene.Rules.CountedSpins() != fall.AllSpins {
		return false
	}
	mends := func(o outcome) bool { return o.spinsToClear() && o.Board.AllHoles() <= c.scene.Board.AllHoles() }
	return slices.ContainsFunc(c.playedLine[1:min(len(c.playedLine), soon)], mends)
}

func (o *outcome) spinsToClear() bool { return o.Clear.Spin != fall.NoSpin && o.Rows != 0 }

func (c *comparison) reason() Reason {
	if c.scene.aim() == mode.ForCombo {
		return firstOf(c.topsOut, c.dropsCombo, c.missesComboStart)
	}
	r := firstOf(
		c.topsOut, c.dropsCombo, c.wastesT, c.blocksWell, c.spoilsSlot, c.coversHole, c.missesDig, c.missesClear,
		c.breaksChain, c.pilesOnHole, c.leavesNoPlace, c.digsPit, c.leavesSpike, c.missesSetup, c.missesAttack,
	)
	overhangs := c.better.Board.AllHoles() > c.scene.Board.AllHoles()
	r.SetsUp = overhangs && c.spinsPay() && c.betterLine.roofsSpin()
	// Advice that makes a hole for no gain that can be named would convince nobody.
	if overhangs && !r.SetsUp && r.Slip != TopsOut && c.better.Board.AllHoles() >= c.played.Board.AllHoles() {
		return Reason{Slip: NoReason}
	}
	return r
}

func firstOf(finders ...func() (Reason, bool)) Reason {
	for _, find := range finders {
		if r, found := find(); found {
			return r
		}
	}
	return Reason{Slip: NoReason}
}

func (c *comparison) chainsPay() bool { return c.scene.chainsPay() }

func (c *comparison) spinsPay() bool {
	return c.chainsPay() && c.scene.Rules.CountedSpins() != fall.NoSpins
}

// ends reports whether a placement tops out, if so many rows of garbage wait.
func (c *comparison) ends(o *outcome, waiting int) bool {
	lifted := o.Rules.Sandbox || o.Rules.Headroom && o.Rows != 0
	if lifted || len(o.Queue) == 0 {
		return false
	}
	after := c.scene.after(o.Placement)
	for row := 0; o.Rows == 0 && row < min(waiting, o.Rules.Garbage.RowsAtOnce()); row++ {
		after.Grid.Raise(0)
	}
	return bot.LocksOut(&o.Rules) && o.Y >= fall.VisibleRows || !after.hasRoomFor(o.Queue[0])
}

// topsOut leaves out the garbage that waits, which may not be due yet.
func (c *comparison) topsOut() (Reason, bool) {
	return Reason{Slip: TopsOut}, c.ends(&c.played, 0) && !c.ends(&c.better, 0)
}

// dropsCombo finds a placement that clears nothing, where a combo was going and could have grown long.
func (c *comparison) dropsCombo() (Reason, bool) {
	length := c.betterLine.combo()
	worthIt := c.scene.aim() == mode.ForCombo || c.chainsPay() && length >= longCombo && c.attackMissed() > 0
	return Reason{Slip: DropsCombo, Count: length}, worthIt && c.scene.Chains.Clears > 0 && c.played.Rows == 0 && length > 0
}

// missesComboStart finds a piece that clears nothing in a four-wide, where every clear counts.
func (c *comparison) missesComboStart() (Reason, bool) {
	return Reason{Slip: MissesClear, Lines: c.better.Rows.Count()}, c.played.Rows == 0 && c.better.Rows != 0
}

// missedSpin returns the lines of a T-spin that the better line has and the played one lacks. A single counts
// only if it was there to be made at once.
func (c *comparison) missedSpin() int {
	lines, at := c.betterLine.spin()
	ours, _ := c.playedLine.spin()
	if !c.spinsPay() || ours >= lines || lines == 1 && at > 0 || c.attackMissed() < 2 {
		return 0
	}
	return lines
}

// wastesT finds a T that did not spin. It needs a spin that was there to be made, or that the better line saves the T for.
func (c *comparison) wastesT() (Reason, bool) {
	betterUsesT := c.better.Kind != game.T || c.better.Clear.Spin == fall.FullSpin
	lines := c.missedSpin()
	isPlainT := func(o outcome) bool { return o.Kind == game.T && !o.spinsToClear() }
	// With two in view, the better line may spend one just so.
	savesAll := !slices.ContainsFunc(c.betterLine, isPlainT)
	// A single is no loss while its slot is kept for more.
	matters := lines > 1 || lines == 1 && slotLines(&c.played.Board) == 0
	return Reason{Slip: WastesT, Lines: lines}, isPlainT(c.played) && matters && betterUsesT && savesAll
}

func (c *comparison) blocksWell() (Reason, bool) {
	column, ready := well(&c.scene.Board)
	blocks := func(o *outcome) bool {
		_, covers := c.covered(o)
		return covers && holesIn(&o.Board, column) > holesIn(&c.scene.Board, column)
	}
	return Reason{Slip: BlocksWell, Column: column}, ready >= 2 && blocks(&c.played) && !blocks(&c.better)
}

func (c *comparison) spoilsSlot() (Reason, bool) {
	keeps := func(o *outcome) bool {
		return slotLines(&o.Board) > 0 || o.Kind == game.T && o.Clear.Spin != fall.NoSpin
	}
	spun, _ := c.betterLine.spin()
	isUsed := spun > 0 || slotLines(&c.betterLine.end().Board) > 0
	return Reason{Slip: SpoilsSlot}, isUsed && c.spinsPay() && slotLines(&c.scene.Board) > 0 && !keeps(&c.played) && keeps(&c.better)
}

func (c *comparison) coversHole() (Reason, bool) {
	column, covers := c.covered(&c.played)
	_, also := c.covered(&c.better)
	return Reason{Slip: CoversHole, Column: column}, covers && (!also || c.played.Board.AllHoles() > c.better.Board.AllHoles())
}

func (c *comparison) missesDig() (Reason, bool) {
	return Reason{Slip: MissesDig}, c.scene.aim() == mode.ForDig && c.played.Dug == 0 && c.better.Dug > 0
}

// missesClear finds lines that the better placement clears. It leaves out a plain small
// clear where only big ones pay, unless it opens a hole.
func (c *comparison) missesClear() (Reason, bool) {
	b := &c.better
	racing := c.scene.aim() == mode.ForLines || c.scene.aim() == mode.ForDig
	paidSpin := b.Clear.Spin != fall.NoSpin && c.spinsPay()
	opensHole := b.Board.AllHoles() < c.scene.Board.AllHoles()
	matters := b.Rows.Count() == 4 || racing || paidSpin || opensHole
	// A clear that can still be taken is not missed. On a high stack, only the next piece is soon enough.
	later := c.playedLine[1:]
	if c.inDanger() {
		later = later[:min(len(later), 1)]
	}
	stillThere := slices.ContainsFunc(later, func(o outcome) bool { return c.played.Rows.Count()+o.Rows.Count() >= b.Rows.Count() })
	return Reason{Slip: MissesClear, Lines: b.Rows.Count()}, matters && b.Rows.Count() > c.played.Rows.Count() && !stillThere
}

func (c *comparison) breaksChain() (Reason, bool) {
	// A single hard clear is no chain yet.
	broken := c.scene.Chains.HardClears > 1 && c.played.Chains.HardClears == 0
	// On a high stack, any clear is welcome.
	const safeHeight = 10
	atEase := c.scene.Board.Top()+c.scene.Incoming <= safeHeight
	return Reason{Slip: BreaksChain}, c.chainsPay() && broken && atEase && c.betterLine.end().Chains.HardClears > 0
}

func (c *comparison) leavesSpike() (Reason, bool) {
	fresh := spikes(&c.played.Board) &^ spikes(&c.scene.Board)
	// The wall of a well has only one neighbour to stand above.
	if column, ready := well(&c.played.Board); ready > 0 {
		fresh &^= 0b101 << column >> 1
	}
	return Reason{Slip: LeavesSpike, Column: bits.TrailingZeros64(uint64(fresh))}, fresh != 0 && spikes(&c.better.Board)&^spikes(&c.scene.Board) == 0
}

// pilesOnHole finds cells added over the highest hole, which is the one to dig for.
func (c *comparison) pilesOnHole() (Reason, bool) {
	before := &c.scene.Board
	column := 0
	for x := range before {
		if before.Holes(x) > before.Holes(column) {
			column = x
		}
	}
	over := bits.Len32(before.Holes(column))
	piles := func(o *outcome) bool {
		piece := o.Piece()
		added := 0
		for cell := range piece.Shape().Cells() {
			if at := piece.At.Add(cell); at.X == column && at.Y >= over {
				added++
			}
		}
		return added > (o.Rows >> over).Count()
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
	spare, after := game.Empty, c.scene.after(c.played.Placement)
	if after.Rules.Hold {
		spare = after.fromHold()
	}
	stuck := !hasPlace(c.played.Board, next) && !hasPlace(c.played.Board, spare)
	staysClean := len(c.betterLine) > 1 && c.betterLine[1].Board.AllHoles() <= c.scene.Board.AllHoles()
	return Reason{Slip: NoPlace, Piece: next}, stuck && staysClean && hasPlace(c.better.Board, next)
}

func (c *comparison) digsPit() (Reason, bool) {
	after := pits(&c.played.Board)
	fresh := after &^ pits(&c.scene.Board)
	tooMany := after.Count() > max(pits(&c.better.Board).Count(), 1)
	return Reason{Slip: DigsPit, Column: bits.TrailingZeros64(uint64(fresh))}, fresh != 0 && tooMany && !c.hasIAtHand()
}

// hasIAtHand reports that an I can be played next, in a game where a second deep gap costs no time.
func (c *comparison) hasIAtHand() bool {
	return c.chainsPay() && (c.played.Held == game.I || len(c.played.Queue) > 0 && c.played.Queue[0] == game.I)
}

func (c *comparison) missesSetup() (Reason, bool) {
	lines := c.missedSpin()
	ours, _ := c.playedLine.spin()
	return Reason{Slip: MissesSetup, Lines: lines}, lines > 0 && ours == 0
}

// missesAttack finds a line that soon earns as much as a four more than any after the played placement.
func (c *comparison) missesAttack() (Reason, bool) {
	const clearlyMore = 4
	seen := c.betterLine.inSight()
	r := Reason{Slip: MissesAttack, Count: seen.attack(), Pieces: len(seen)}
	for r.Pieces > 1 && seen[r.Pieces-1].Attack == 0 {
		r.Pieces--
	}
	leavesClean := seen.end().Board.AllHoles() <= c.scene.Board.AllHoles()
	return r, c.chainsPay() && leavesClean && r.Count-c.playedLine.attack() >= clearlyMore
}
