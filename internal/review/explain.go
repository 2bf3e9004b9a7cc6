package review

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/bot/moves"
	"blockfall/internal/words"
)

// Explain returns one sentence on a placement and, if there is a better one, one
// on that. Columns count from 1.
func (v *Verdict) Explain(s *Scene, w *words.Words) (why, better string) {
	t := &w.Review
	if praise := v.explainPraise(w); praise != "" {
		return praise, ""
	}
	where := fmt.Sprintf(t.Columns, v.Better.X+1, int(v.Better.X)+v.Better.Width())
	if v.Better.Width() == 1 {
		where = fmt.Sprintf(t.Column, v.Better.X+1)
	}
	if _, earned := s.After(v.Better); earned.Rows != 0 && v.Better.Spin != fall.NoSpin && s.Rules.CountedSpins() == fall.AllSpins {
		where = fmt.Sprintf(t.Spun, where)
	} else if isTucked(s, v.Better) {
		where = fmt.Sprintf(t.Tucked, where)
	}
	fill := strings.NewReplacer(
		"{played}", v.Played.Kind.String(), "{better}", v.Better.Kind.String(), "{next}", v.Reason.Piece.String(), "{where}", where,
		"{column}", strconv.Itoa(v.Reason.Column+1), "{clear}", t.Clears[min(max(v.Reason.Lines, 1), len(t.Clears))-1],
		"{count}", strconv.Itoa(v.Reason.Count), "{pieces}", strconv.Itoa(v.Reason.Pieces),
	).Replace
	switch {
	case s.Holds(v.Better) == s.Holds(v.Played):
		better = t.Better
	case s.Holds(v.Better):
		better = t.BetterHeld
	default:
		better = t.BetterUnheld
	}
	aside := ""
	if v.Reason.SetsUp {
		aside = t.SetsUp
	}
	if v.Reason.Slip == NoReason {
		return fill(better), aside
	}
	why = cmp.Or(w.Slips[string(v.Reason.Slip)].About, t.Close)
	if v.Reason.Slip == WastesT && v.Better.Kind != game.T {
		why = t.KeepT
	}
	if v.Reason.Slip == MissesPerfectClear && v.Reason.Count == 1 {
		why = t.PerfectAtOnce
	}
	if v.Reason.Slip == MissesAttack && v.Reason.Pieces == 1 {
		why = t.AttackAtOnce
	}
	return fill(why), strings.TrimSpace(fill(better) + " " + aside)
}

// explainPraise returns the sentence for a placement that needs no better one. It is empty for any other.
func (v *Verdict) explainPraise(w *words.Words) string {
	t := &w.Review
	switch {
	case v.Feat != "":
		lines := t.Clears[min(max(v.Reason.Lines, 1), len(t.Clears))-1]
		return strings.NewReplacer("{count}", strconv.Itoa(v.Reason.Count), "{clear}", lines).Replace(w.Feats[string(v.Feat)].About)
	case v.Opener != "":
		return fmt.Sprintf(t.Opener, v.Opener)
	case v.Grade == Best:
		return t.AsGoodAsAny
	default:
		return ""
	}
}

// isTucked reports whether any of a placement's cells is under the stack.
func isTucked(s *Scene, p moves.Placement) bool {
	piece := p.Piece()
	for cell := range piece.Shape().Cells() {
		if at := piece.At.Add(cell); at.Y < s.Board.Height(at.X) {
			return true
		}
	}
	return false
}
