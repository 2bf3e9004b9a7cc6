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
	TopsOut     Slip = "tops_out"
	WastesT     Slip = "wastes_t"
	BlocksWell  Slip = "blocks_well"
	SpoilsSlot  Slip = "spoils_slot"
	CoversHole  Slip = "covers_hole"
	MissesDig   Slip = "misses_dig"
	MissesClear Slip = "misses_clear"
	BreaksChain Slip = "breaks_chain"
	PilesOnHole Slip = "piles_on_hole"
	NoPlace     Slip = "no_place"
	DigsPit     Slip = "digs_pit"
	MissesSetup Slip = "misses_setup"
	ShouldHold  Slip = "should_hold"
	NoReason    Slip = "none"
)

// Slips returns every kind.
func Slips() []Slip {
	return []Slip{
		TopsOut, WastesT, BlocksWell, SpoilsSlot, CoversHole, MissesDig, MissesClear,
		BreaksChain, PilesOnHole, NoPlace, DigsPit, MissesSetup, ShouldHold, NoReason,
	}
}

// Reason is something that is true of a placement, and not of the better one.
type Reason struct {
	Slip   Slip
	Column int       // from 0, where the slip names one
	Lines  int       // that the better placement clears
	Piece  game.Kind // that has no place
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

// comparison is two placements in one scene.
type comparison struct {
	judge          *Judge
	scene          *Scene
	played, better outcome

	spinLines int  // of a T-spin that the better placement leads to
	setsUp    bool // and it builds the roof for that
}

func (j *Judge) compare(s *Scene, played, better moves.Placement) comparison {
	return comparison{judge: j, scene: s, played: outcomeOf(&s.Position, played), better: outcomeOf(&s.Position, better)}
}

// covered returns a column in which a placement left more holes than there were.
// The roof of a T-spin that would clear lines does not count.
func (c *comparison) covered(o *outcome) (column int, covers bool) {
	before, after := c.scene.Board, o.Board
	if slot, lines := bot.Slot(&after); lines > 0 && c.scene.Rules.Scoring == fall.ModernScoring {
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
// very next piece mends it.
func (c *comparison) buriesForGood(loss int) bool {
	if _, covers := c.covered(&c.played); !covers || allHoles(&c.played.Board) <= allHoles(&c.scene.Board) {
		return false
	}
	if loss >= grading[Inaccuracy].loss/2 {
		return true
	}
	line := c.judge.Line(*c.scene, c.played.Placement, 2)
	end := line[len(line)-1].after(line[len(line)-1].Placement)
	return allHoles(&end.Board) > allHoles(&c.scene.Board)
}

// spinAfter returns the lines that the next T spins for, if the bot goes on from a
// placement, and how many pieces on that is.
func (c *comparison) spinAfter(o *outcome) (lines, after int) {
	const soon = 5
	if !c.spinsPay() {
		return 0, 0
	}
	for i, step := range c.judge.Line(*c.scene, o.Placement, soon) {
		if end := outcomeOf(&step.Position, step.Placement); end.Kind == game.T && end.Clear.Spin == fall.FullSpin {
			return end.Rows.Count(), i
		}
	}
	return 0, 0
}

func (c *comparison) reason() Reason {
	var after int
	c.spinLines, after = c.spinAfter(&c.better)
	slot, _ := bot.Slot(&c.better.Board)
	c.setsUp = c.spinLines > 0 && after > 0 && slot.Kind == game.T && allHoles(&c.better.Board) > allHoles(&c.scene.Board)
	for _, find := range [...]func() (Reason, bool){
		c.topsOut, c.wastesT, c.blocksWell, c.spoilsSlot, c.coversHole, c.missesDig, c.missesClear,
		c.breaksChain, c.pilesOnHole, c.leavesNoPlace, c.digsPit, c.missesSetup, c.shouldHold,
	} {
		if r, found := find(); found {
			r.SetsUp = c.setsUp && r.Slip != MissesSetup
			return r
		}
	}
	return Reason{Slip: NoReason, SetsUp: c.setsUp}
}

func (c *comparison) spinsPay() bool {
	return c.scene.Aim == mode.ForAttack || c.scene.Aim == mode.ForScore
}

func (c *comparison) topsOut() (Reason, bool) {
	ends := func(o *outcome) bool {
		rules := &o.Rules
		grid := c.scene.after(o.Placement).Grid
		if rules.Sandbox || len(o.Queue) == 0 {
			return false
		}
		next := rules.Spawn(o.Queue[0])
		return rules.SpawnAbove && o.Y >= fall.VisibleRows || !grid.Fits(next.Shape(), next.At)
	}
	return Reason{Slip: TopsOut}, ends(&c.played) && !ends(&c.better)
}

// wastesT finds a T that did not spin. It needs a spin that was there to be made, or that the bot saves the T for.
func (c *comparison) wastesT() (Reason, bool) {
	spun := c.played.Clear.Spin == fall.FullSpin && c.played.Rows != 0
	betterUsesT := c.better.Kind != game.T || c.better.Clear.Spin == fall.FullSpin
	return Reason{Slip: WastesT, Lines: c.spinLines}, c.played.Kind == game.T && !spun && c.spinLines > 0 && betterUsesT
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
	keeps := func(o *outcome) bool { return slotLines(&o.Board) > 0 || o.Clear.Spin != fall.NoSpin }
	return Reason{Slip: SpoilsSlot}, c.spinsPay() && slotLines(&c.scene.Board) > 0 && !keeps(&c.played) && keeps(&c.better)
}

func (c *comparison) coversHole() (Reason, bool) {
	column, covers := c.covered(&c.played)
	_, also := c.covered(&c.better)
	return Reason{Slip: CoversHole, Column: column}, covers && (!also || allHoles(&c.played.Board) > allHoles(&c.better.Board))
}

func (c *comparison) missesDig() (Reason, bool) {
	return Reason{Slip: MissesDig}, c.scene.Aim == mode.ForDig && c.played.Dug == 0 && c.better.Dug > 0
}

// missesClear finds lines that the better placement clears. It leaves out a plain small
// clear where only big ones pay, unless it opens a hole.
func (c *comparison) missesClear() (Reason, bool) {
	b := &c.better
	racing := c.scene.Aim == mode.ForLines || c.scene.Aim == mode.ForDig
	paidSpin := b.Clear.Spin != fall.NoSpin && c.spinsPay()
	opensHole := allHoles(&b.Board) < allHoles(&c.scene.Board)
	matters := b.Rows.Count() == 4 || racing || paidSpin || opensHole
	return Reason{Slip: MissesClear, Lines: b.Rows.Count()}, matters && b.Rows.Count() > c.played.Rows.Count()
}

func (c *comparison) breaksChain() (Reason, bool) {
	broken := c.scene.Chains.HardClears > 0 && c.played.Chains.HardClears == 0
	return Reason{Slip: BreaksChain}, c.spinsPay() && broken && c.better.Chains.HardClears > 0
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
	hasHole := before.Holes(column) != 0 && slotLines(before) == 0
	return Reason{Slip: PilesOnHole, Column: column}, hasHole && piles(&c.played) && !piles(&c.better)
}

func (c *comparison) leavesNoPlace() (Reason, bool) {
	if len(c.played.Queue) == 0 {
		return Reason{}, false
	}
	next := c.played.Queue[0]
	generator := moves.NewGenerator(c.scene.Rules)
	hasPlace := func(b moves.Board) bool {
		return slices.ContainsFunc(generator.Append(nil, &b, generator.Spawn(next)), func(p moves.Placement) bool {
			after := b
			after.Lock(p)
			return allHoles(&after) <= allHoles(&b)
		})
	}
	return Reason{Slip: NoPlace, Piece: next}, !hasPlace(c.played.Board) && hasPlace(c.better.Board)
}

func (c *comparison) digsPit() (Reason, bool) {
	after := pits(&c.played.Board)
	fresh := after &^ pits(&c.scene.Board)
	tooMany := after.Count() > max(pits(&c.better.Board).Count(), 1)
	return Reason{Slip: DigsPit, Column: bits.TrailingZeros64(uint64(fresh))}, fresh != 0 && tooMany
}

func (c *comparison) missesSetup() (Reason, bool) {
	if c.spinLines == 0 {
		return Reason{}, false
	}
	lines, _ := c.spinAfter(&c.played)
	return Reason{Slip: MissesSetup, Lines: c.spinLines}, lines == 0
}

func (c *comparison) shouldHold() (Reason, bool) {
	return Reason{Slip: ShouldHold}, c.scene.Holds(c.better.Placement) && !c.scene.Holds(c.played.Placement)
}
