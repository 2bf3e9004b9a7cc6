package review

import (
	"slices"

	"blockfall/game/fall"
	"blockfall/internal/bot/moves"
)

// longestLine holds the falling piece, the held one and six previews.
const longestLine = 8

// Line is placements in the order of play. It ends at the first that has no piece.
type Line [longestLine]moves.Placement

func lineOf(placements []moves.Placement) (l Line) {
	copy(l[:], placements)
	return l
}

// Step is a placement in a line of play, and the position that it is made in.
type Step struct {
	Scene
	Placement moves.Placement
}

// Steps returns the better line, up to its pay-off.
func (v *Verdict) Steps(s *Scene) []Step {
	steps := []Step{{*s, v.Better}}
	for _, p := range v.Line[1:] {
		if p == (moves.Placement{}) {
			break
		}
		last := &steps[len(steps)-1]
		steps = append(steps, Step{last.after(last.Placement).ready(), p})
	}
	return steps
}

// play is a line, with what each of its placements leads to.
type play []outcome

func playOf(s *Scene, line []moves.Placement) (p play) {
	scene := *s
	for _, placement := range line {
		scene = scene.ready()
		p = append(p, outcomeOf(&scene.Position, placement))
		scene = scene.after(placement)
	}
	return p
}

func (p play) end() *outcome { return &p[len(p)-1] }

// inSight returns the part of a line that a person can be asked to foresee.
func (p play) inSight() play { return p[:min(len(p), inSight)] }

func (p play) attack() (rows int) {
	for i := range p {
		rows += p[i].Attack
	}
	return rows
}

// combo returns how many clears in a row the line starts with, those before it included.
func (p play) combo() (clears int) {
	for i := 0; i < len(p) && p[i].Rows != 0; i++ {
		clears = p[i].Chains.Clears
	}
	return clears
}

// spin returns the lines of the first full T-spin, and its place in the line. Both are 0 if there is none.
func (p play) spin() (lines, at int) {
	at = slices.IndexFunc(p, func(o outcome) bool { return o.Clear.Spin == fall.FullSpin && o.Rows != 0 })
	if at < 0 {
		return 0, 0
	}
	return p[at].Rows.Count(), at
}

// roofsSpin reports whether the first placement stands right over a cell of the T that spins later.
func (p play) roofsSpin() bool {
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

// toPayOff returns the placements up to the last that attacks. A line with no attack shows its first few.
func (p play) toPayOff() (placements []moves.Placement) {
	const quietLine = 3
	length := min(len(p), quietLine)
	for i := range p {
		if p[i].Attack > 0 || p[i].Rows != 0 && p[i].Chains.Clears > i {
			length = max(length, i+1)
		}
	}
	for _, o := range p[:length] {
		placements = append(placements, o.Placement)
	}
	return placements
}
