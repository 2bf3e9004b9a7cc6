package coach

import (
	"slices"

	"blockfall/game"
	"blockfall/game/fall"
)

// takesAttack finds a placement that lets a dangerous attack rise, where a clear would have held it back.
func (c *comparison) takesAttack() (Reason, bool) {
	const fewestRows = 3
	s, b := c.scene, &c.better
	blocks := b.Rows != 0 && (c.played.Rows == 0 || min(b.Attack, s.Incoming) >= c.played.Attack+fewestRows)
	return Reason{Slip: TakesAttack, Count: s.Incoming, Lines: b.Rows.Count(), Cancels: min(b.Attack, s.Incoming)}, s.Incoming >= fewestRows && s.load() > SafeRows && blocks
}

func (c *comparison) missesPerfectClear() (Reason, bool) {
	pieces := c.betterLine.perfect()
	return Reason{Slip: MissesPerfectClear, Count: pieces}, c.chainsPay() && pieces > 0 && c.playedLine.perfect() == 0
}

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
	return Reason{Slip: BreaksChain}, c.chainsPay() && broken && atEase && c.better.Chains.HardClears > 0
}

func (c *comparison) missesSetup() (Reason, bool) {
	lines := c.missedSpin()
	ours, _ := c.playedLine.spin()
	return Reason{Slip: MissesSetup, Lines: lines}, lines > 0 && ours == 0
}

// missesAttack finds a line that soon earns several rows more than any after the played placement.
func (c *comparison) missesAttack() (Reason, bool) {
	const clearlyMore = 3
	seen := c.betterLine.inSight()
	r := Reason{Slip: MissesAttack, Count: seen.attack(), Pieces: len(seen)}
	for r.Pieces > 1 && seen[r.Pieces-1].Attack == 0 {
		r.Pieces--
	}
	return r, c.chainsPay() && !seen.end().addsHoles && r.Count-c.playedLine.attack() >= clearlyMore
}

// burnsRows finds a small clear where large ones pay, and where the better placement keeps its rows or makes more of them.
func (c *comparison) burnsRows() (Reason, bool) {
	burns := func(o *outcome) bool {
		return o.Rows != 0 && !o.IsHard() && o.Dug == 0 && o.Attack < max(o.Rows.Count(), 2)
	}
	racing := c.scene.aim() == fall.ForLines || c.scene.aim() == fall.ForDig
	return Reason{Slip: BurnsRows, Lines: c.played.Rows.Count()}, !racing && burns(&c.played) && !burns(&c.better)
}

// wastesI finds an I that makes no four, where the better placement keeps it.
func (c *comparison) wastesI() (Reason, bool) {
	return Reason{Slip: WastesI}, c.played.Kind == game.I && c.played.Rows.Count() < 4 && c.better.Held == game.I && c.played.Held != game.I
}

// attacksLess is missesAttack for any more attack, over all the pieces in view.
func (c *comparison) attacksLess() (Reason, bool) {
	pieces := len(c.betterLine)
	for pieces > 1 && c.betterLine[pieces-1].Attack == 0 {
		pieces--
	}
	return Reason{Slip: MissesAttack, Count: c.attackMissed(), Pieces: pieces}, c.chainsPay() && c.attackMissed() > 1
}

// endsWithNoSlot is missesSetup for a T-spin that the better line only gets ready.
func (c *comparison) endsWithNoSlot() (Reason, bool) {
	lines := slotLines(&c.betterLine.end().Board)
	spun, _ := c.playedLine.spin()
	return Reason{Slip: MissesSetup, Lines: lines}, c.spinsPay() && lines > 1 && spun == 0 && slotLines(&c.playedLine.end().Board) < 2
}
