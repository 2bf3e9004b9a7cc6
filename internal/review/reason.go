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
	EndsCombo   Slip = "ends_combo"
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
		TopsOut, EndsCombo, WastesT, BlocksWell, SpoilsSlot, CoversHole, MissesDig, MissesClear,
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
	// Spinner is the piece that would spin under the better placement's overhang, where that is no T-spin's.
	Spinner game.Kind `json:",omitzero"`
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
	if _, covers := c.covered(&c.played); !covers || allHoles(&c.played.Board) <= allHoles(&c.scene.Board) {
		return false
	}
	if c.scene.aim() == mode.ForCombo || c.spinnerUnder(&c.played) != game.Empty {
		return false
	}
	if loss >= grading[Inaccuracy].loss/2 {
		return true
	}
	line := c.judge.Line(*c.scene, c.played.Placement, 2)
	end := line[len(line)-1].after(line[len(line)-1].Placement)
	return allHoles(&end.Board) > allHoles(&c.scene.Board)
}

// soon is how many pieces of the bot's line a set-up may take to pay off.
const soon = 5

// spinnerUnder returns the piece that soon spins to a clear and mends the holes that a
// placement makes, if the bot goes on from there under rules in which all spins count.
func (c *comparison) spinnerUnder(o *outcome) game.Kind {
	holes := allHoles(&c.scene.Board)
	if !c.spinsPay() || c.scene.Rules.CountedSpins() != fall.AllSpins || allHoles(&o.Board) <= holes {
		return game.Empty
	}
	for _, step := range c.judge.Line(*c.scene, o.Placement, soon)[1:] {
		end := outcomeOf(&step.Position, step.Placement)
		if end.spinsToClear() && allHoles(&end.Board) <= holes {
			return end.Kind
		}
	}
	return game.Empty
}

func (o *outcome) spinsToClear() bool { return o.Clear.Spin != fall.NoSpin && o.Rows != 0 }

// spinAfter returns the lines that the next T spins for, if the bot goes on from a
// placement, and how many pieces on that is.
func (c *comparison) spinAfter(o *outcome) (lines, after int) {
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
	if c.scene.aim() == mode.ForCombo {
		return firstOf(c.topsOut, c.endsCombo)
	}
	var after int
	c.spinLines, after = c.spinAfter(&c.better)
	slot, _ := bot.Slot(&c.better.Board)
	c.setsUp = c.spinLines > 0 && after > 0 && slot.Kind == game.T && allHoles(&c.better.Board) > allHoles(&c.scene.Board)
	r := firstOf(
		c.topsOut, c.wastesT, c.blocksWell, c.spoilsSlot, c.coversHole, c.missesDig, c.missesClear,
		c.breaksChain, c.pilesOnHole, c.leavesNoPlace, c.digsPit, c.missesSetup, c.shouldHold,
	)
	r.SetsUp = c.setsUp && r.Slip != MissesSetup
	if !c.setsUp {
		r.Spinner = c.spinnerUnder(&c.better)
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

func (c *comparison) chainsPay() bool {
	aim := c.scene.aim()
	return aim == mode.ForAttack || aim == mode.ForScore
}

func (c *comparison) spinsPay() bool {
	return c.chainsPay() && c.scene.Rules.CountedSpins() != fall.NoSpins
}

func (c *comparison) topsOut() (Reason, bool) {
	ends := func(o *outcome) bool {
		after := c.scene.after(o.Placement)
		lifted := o.Rules.Sandbox || o.Rules.Headroom && o.Rows != 0
		if lifted || len(o.Queue) == 0 {
			return false
		}
		return bot.LocksOut(&o.Rules) && o.Y >= fall.VisibleRows || !after.hasRoomFor(o.Queue[0])
	}
	return Reason{Slip: TopsOut}, ends(&c.played) && !ends(&c.better)
}

func (c *comparison) endsCombo() (Reason, bool) {
	return Reason{Slip: EndsCombo}, c.scene.Chains.Clears > 0 && c.played.Rows == 0 && c.better.Rows != 0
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
	keeps := func(o *outcome) bool {
		return slotLines(&o.Board) > 0 || o.Kind == game.T && o.Clear.Spin != fall.NoSpin
	}
	return Reason{Slip: SpoilsSlot}, c.spinsPay() && slotLines(&c.scene.Board) > 0 && !keeps(&c.played) && keeps(&c.better)
}

func (c *comparison) coversHole() (Reason, bool) {
	column, covers := c.covered(&c.played)
	_, also := c.covered(&c.better)
	return Reason{Slip: CoversHole, Column: column}, covers && (!also || allHoles(&c.played.Board) > allHoles(&c.better.Board))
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
	opensHole := allHoles(&b.Board) < allHoles(&c.scene.Board)
	matters := b.Rows.Count() == 4 || racing || paidSpin || opensHole
	return Reason{Slip: MissesClear, Lines: b.Rows.Count()}, matters && b.Rows.Count() > c.played.Rows.Count()
}

func (c *comparison) breaksChain() (Reason, bool) {
	broken := c.scene.Chains.HardClears > 0 && c.played.Chains.HardClears == 0
	return Reason{Slip: BreaksChain}, c.chainsPay() && broken && c.better.Chains.HardClears > 0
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
