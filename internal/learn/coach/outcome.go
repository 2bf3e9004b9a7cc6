package coach

import (
	"cmp"
	"slices"

	"blockfall/game/fall"
	"blockfall/internal/ai/moves"
)

// outcome is a placement and what it leaves.
type outcome struct {
	moves.Placement
	Scene
	fall.Clear
	addsHoles bool // it leaves more than there were before its line began
}

func (o *outcome) spinsToClear() bool { return o.Clear.Spin != fall.NoSpin && o.Rows != 0 }

// ends reports whether a placement tops out, if so many rows of garbage wait.
func (o *outcome) ends(waiting int) bool {
	lifted := o.Rules.Sandbox || o.Rules.Headroom && o.Rows != 0
	if lifted || len(o.Queue) == 0 {
		return false
	}
	after := o.Grid
	for row := 0; o.Rows == 0 && row < min(waiting, o.Rules.Garbage.RowsAtOnce()); row++ {
		after.Raise(0)
	}
	return o.Rules.LocksOut() && o.Y >= fall.VisibleRows || !o.Rules.Spawn(o.Queue[0]).Fits(&after)
}

// outcomes is a line of play, with what each of its placements leads to.
type outcomes []outcome

func outcomesOf(s *Scene, line []moves.Placement) (p outcomes) {
	scene := *s
	for _, placement := range line {
		scene = scene.ready()
		_, earned := scene.After(placement)
		scene = scene.after(placement)
		p = append(p, outcome{placement, scene, earned, scene.Board.AllHoles() > s.Board.AllHoles()})
	}
	return p
}

func (p outcomes) end() *outcome { return &p[len(p)-1] }

// inSight returns the part of a line that a person can be asked to foresee.
func (p outcomes) inSight() outcomes {
	const pieces = 4
	return p[:min(len(p), pieces)]
}

func (p outcomes) attack() (rows int) {
	for i := range p {
		rows += p[i].Attack
	}
	return rows
}

// perfect returns how many placements the line takes to a perfect clear, or 0 if it has none.
func (p outcomes) perfect() int {
	return 1 + slices.IndexFunc(p, func(o outcome) bool { return o.Perfect })
}

// combo returns how many clears in a row the line starts with, those before it included.
func (p outcomes) combo() (clears int) {
	for i := 0; i < len(p) && p[i].Rows != 0; i++ {
		clears = p[i].Chains.Clears
	}
	return clears
}

// spin returns the lines of the first full T-spin, and its place in the line. Both are 0 if there is none.
func (p outcomes) spin() (lines, at int) {
	at = slices.IndexFunc(p, func(o outcome) bool { return o.Clear.Spin == fall.FullSpin && o.Rows != 0 })
	if at < 0 {
		return 0, 0
	}
	return p[at].Rows.Count(), at
}

// roofsSpin reports whether the first placement stands right over a cell of the T that spins later.
func (p outcomes) roofsSpin() bool {
	_, at := p.spin()
	if at == 0 {
		return false
	}
	roof := p[0].Footprint()
	for i := range at {
		roof = roof.WithoutRows(uint32(p[i].Rows))
	}
	for x, slot := range p[at].Footprint() {
		if roof[x]&(slot<<1|slot<<2) != 0 {
			return true
		}
	}
	return false
}

// toPayOff returns the placements up to a perfect clear, or else the last that attacks. A line with no attack shows its first few.
func (p outcomes) toPayOff() (placements []moves.Placement) {
	const quietLine = 3
	length := min(len(p), quietLine)
	for i := range p {
		if p[i].Attack > 0 || p[i].Rows != 0 && p[i].Chains.Clears > i {
			length = max(length, i+1)
		}
	}
	for _, o := range p[:cmp.Or(p.perfect(), length)] {
		placements = append(placements, o.Placement)
	}
	return placements
}
