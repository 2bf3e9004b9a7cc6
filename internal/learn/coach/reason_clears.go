package coach

import (
	"slices"

	"blockfall/game"
	"blockfall/game/fall"
)

// dropsCombo finds a placement that clears nothing, where a combo was going and could have grown long.
func (c *comparison) dropsCombo() (Reason, bool) {
	length := c.betterLine.combo()
	worthIt := c.scene.aim() == fall.ForCombo || c.chainsPay() && length >= longCombo && c.attackMissed() > 0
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

func (c *comparison) spoilsSlot() (Reason, bool) {
	keeps := func(o *outcome) bool {
		return slotLines(&o.Board) > 0 || o.Kind == game.T && o.Clear.Spin != fall.NoSpin
	}
	spun, _ := c.betterLine.spin()
	isUsed := spun > 0 || slotLines(&c.betterLine.end().Board) > 0
	return Reason{Slip: SpoilsSlot}, isUsed && c.spinsPay() && slotLines(&c.scene.Board) > 0 && !keeps(&c.played) && keeps(&c.better)
}

// missesClear finds lines that the better placement clears. It leaves out a plain small
// clear where only big ones pay, unless it opens a hole.
func (c *comparison) missesClear() (Reason, bool) {
	b := &c.better
	racing := c.scene.aim() == fall.ForLines || c.scene.aim() == fall.ForDig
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
	return r, c.chainsPay() && !seen.end().addsHoles && r.Count-c.playedLine.attack() >= clearlyMore
}
