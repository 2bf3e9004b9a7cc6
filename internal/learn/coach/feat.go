package coach

import (
	"cmp"
	"slices"

	"blockfall/game/fall"
	"blockfall/internal/ai/moves"
	"blockfall/internal/ai/opener"
)

// Feat is what makes a placement worth praise, by its name in the message catalogue.
type Feat string

// The feats.
const (
	PerfectClear Feat = "perfect_clear"
	LongCombo    Feat = "combo"
	BigSpin      Feat = "spin"
	OnlyMove     Feat = "only_move"
	// KeepsPerfect is a placement after which a perfect clear is in view.
	KeepsPerfect Feat = "keeps_perfect_clear"
)

// Feats returns every kind, the finest first.
func Feats() []Feat { return []Feat{PerfectClear, LongCombo, BigSpin, OnlyMove, KeepsPerfect} }

// praise notes what a sound placement achieved. It is alone if any other would have been a blunder.
func (v *Verdict) praise(c *comparison, alone bool) {
	switch played := &c.played; {
	case played.Perfect:
		v.Feat = PerfectClear
	case played.Clear.Spin == fall.FullSpin && played.Rows.Count() >= 2:
		v.Feat, v.Reason.Lines = BigSpin, played.Rows.Count()
	case c.playedLine.perfect() > 0 && v.Better == v.Played:
		v.Feat, v.Reason.Count = KeepsPerfect, c.playedLine.perfect()-1
	case alone:
		v.Feat = OnlyMove
	}
}

const (
	// longCombo is how many clears in a row make a plan, and not just luck.
	longCombo = 4
	// wideCombo is how many make a four-wide, in a well of wellWidth.
	wideCombo, wellWidth = 6, 4
)

// plan is what a placement turned out to be a part of. It names a sound one, and changes no grade.
type plan struct {
	opener opener.Name
	combo  int // the clears in the run that it ends
}

func (v *Verdict) name(p plan) {
	if v.Grade.IsSlip() {
		return
	}
	v.Opener = p.opener
	if p.combo > longCombo && v.Feat != PerfectClear {
		v.Feat, v.Reason = LongCombo, Reason{Count: p.combo}
	}
}

// notePlans finds the openers and the combos.
func (h history) notePlans(own []*opener.Opener) {
	played := make([]opener.Move, len(h))
	for i := range h {
		m := &h[i]
		garbage := uint32(1)<<m.GarbageFloor() - 1
		played[i] = opener.Move{Stack: m.Board.WithoutRows(garbage), Cells: m.Played.Footprint().WithoutRows(garbage), Clears: m.Earned.Rows != 0}
	}
	for i, name := range opener.Find(played, own...) {
		h[i].plan.opener = name
	}
	for last := len(h) - 1; last >= 0; last-- {
		if h[last].Earned.Rows == 0 {
			continue
		}
		length := min(h[last].Earned.Combo, last) + 1
		first := last - length + 1
		h[last].plan.combo = length
		if _, wide := moves.WideWell(&h[first].Board, wellWidth); wide && length >= wideCombo {
			for i := first; i <= last; i++ {
				h[i].plan.opener = opener.FourWide
			}
		}
		last = first
	}
}

// Finest returns up to so many of the best moments, the finest first.
func (r *Review) Finest(most int) (finest []*Move) {
	for i := range r.Moves {
		if m := &r.Moves[i]; m.Feat != "" && m.Feat != KeepsPerfect {
			finest = append(finest, m)
		}
	}
	order := Feats()
	slices.SortStableFunc(finest, func(a, b *Move) int {
		size := func(m *Move) int { return m.Reason.Count + m.Reason.Lines }
		return cmp.Or(slices.Index(order, a.Feat)-slices.Index(order, b.Feat), size(b)-size(a))
	})
	return finest[:min(len(finest), most)]
}
