package coach

import (
	"cmp"
	"slices"

	"blockfall/game/fall"
	"blockfall/internal/ai/bot"
	"blockfall/internal/ai/moves"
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

// praise notes what a sound placement achieved.
func (v *Verdict) praise(s *Scene, next *sequel) {
	_, c := s.After(v.Played)
	switch {
	case v.Grade.IsSlip():
	case c.Perfect:
		v.Feat = PerfectClear
	case next.ends && next.combo > longCombo:
		v.Feat, v.Reason.Count = LongCombo, next.combo
	case c.Spin == fall.FullSpin && c.Rows.Count() >= 2:
		v.Feat, v.Reason.Lines = BigSpin, c.Rows.Count()
	}
	// Praise does not come with a better place.
	if v.Feat != "" && v.Better != v.Played {
		v.Better, v.Line = v.Played, Line{v.Played}
		v.Loss, v.Grade = 0, Best
	}
}

// standsAlone reports whether every placement but the first of some options would have been a blunder.
// The search that gave them spent itself on the first, so the others get one of their own.
func (j *Judge) standsAlone(s *Scene, options []bot.Option) bool {
	isFarBehind := func(other bot.Option) bool {
		return other.Depth == options[0].Depth && lossBetween(options[0], other, scalePercent(s.aim())) >= grading[Blunder].loss
	}
	if len(options) < 2 || !isFarBehind(options[1]) {
		return false
	}
	var others []moves.Placement
	for _, o := range options[1:] {
		others = append(others, o.Placement)
	}
	return isFarBehind(j.searcher.RankAmong(&s.Position, others, wide)[0])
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
