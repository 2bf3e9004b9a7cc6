package review

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"blockfall/internal/words"
)

// Explain returns one sentence on a placement and, if there is a better one, one
// on that. Columns count from 1.
func (v *Verdict) Explain(s *Scene, w *words.Words) (why, better string) {
	t := &w.Review
	if v.Grade == Best {
		return t.AsGoodAsAny, ""
	}
	where := fmt.Sprintf(t.Columns, v.Better.X+1, int(v.Better.X)+v.Better.Width())
	if v.Better.Width() == 1 {
		where = fmt.Sprintf(t.Column, v.Better.X+1)
	}
	fill := strings.NewReplacer(
		"{played}", v.Played.Kind.String(), "{better}", v.Better.Kind.String(), "{next}", v.Reason.Piece.String(), "{where}", where,
		"{column}", strconv.Itoa(v.Reason.Column+1), "{clear}", t.Clears[min(max(v.Reason.Lines, 1), len(t.Clears))-1],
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
	return fill(cmp.Or(w.Slips[string(v.Reason.Slip)].About, t.Close)), strings.TrimSpace(fill(better) + " " + aside)
}
