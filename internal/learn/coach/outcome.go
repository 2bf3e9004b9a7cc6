package coach

import (
	"slices"

	"blockfall/game/fall"
	"blockfall/internal/ai/bot"
	"blockfall/internal/ai/moves"
)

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

func (o *outcome) spinsToClear() bool { return o.Clear.Spin != fall.NoSpin && o.Rows != 0 }

// outcomes is a line of play, with what each of its placements leads to.
type outcomes []outcome

func outcomesOf(s *Scene, line []moves.Placement) (p outcomes) {
	scene := *s
	for _, placement := range line {
		scene = scene.ready()
		p = append(p, outcomeOf(&scene.Position, placement))
		scene = scene.after(placement)
	}
	return p
}

func (p outcomes) end() *outcome { return &p[len(p)-1] }

// inSight returns the part of a line that a person can be asked to foresee.
func (p outcomes) inSight() outcomes { return p[:min(len(p), inSight)] }

func (p outcomes) attack() (rows int) {
	for i := range p {
		rows += p[i].Attack
	}
	return rows
}

func (p outcomes) points() (points int) {
	for i := range p {
		points += p[i].Points
	}
	return points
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

// hasPlainSpin reports a T-spin that comes soon and leaves no hole. It is a familiar
// shape, so it may be a piece further off if nothing is cleared on the way.
func (p outcomes) hasPlainSpin(s *Scene) bool {
	lines, at := p.spin()
	clearsFirst := slices.ContainsFunc(p[:at], func(o outcome) bool { return o.Rows != 0 })
	return lines > 0 && (at < inSight || at == inSight && !clearsFirst) && p[at].Board.AllHoles() <= s.Board.AllHoles()
}

// buildsPlainSpin reports a line whose first placement is the roof of such a T-spin.
func (p outcomes) buildsPlainSpin(s *Scene) bool { return p.hasPlainSpin(s) && p.roofsSpin() }

// toPayOff returns the placements up to the last that attacks. A line with no attack shows its first few.
func (p outcomes) toPayOff() (placements []moves.Placement) {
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
