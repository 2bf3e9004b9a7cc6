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
	if v.Grade == Best {
		return t.AsGoodAsAny, ""
	}
	where := fmt.Sprintf(t.Columns, v.Better.X+1, int(v.Better.X)+v.Better.Width())
	if v.Better.Width() == 1 {
		where = fmt.Sprintf(t.Column, v.Better.X+1)
	}
	if v.Better.Spin != fall.NoSpin && s.Rules.CountedSpins() == fall.AllSpins {
		where = fmt.Sprintf(t.Spun, where)
	} else if isTucked(s, v.Better) {
		where = fmt.Sprintf(t.Tucked, where)
	}
	fill := strings.NewReplacer(
		"{played}", v.Played.Kind.String(), "{better}", v.Better.Kind.String(), "{next}", v.Reason.Piece.String(), "{where}", where,
		"{column}", strconv.Itoa(v.Reason.Column+1), "{clear}", t.Clears[min(max(v.Reason.Lines, 1), len(t.Clears))-1],
		"{spinner}", v.Reason.Spinner.String(),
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
	} else if v.Reason.Spinner != game.Empty {
		aside = fill(t.SetsUpSpin)
	}
	if v.Reason.Slip == NoReason {
		return fill(better), aside
	}
	why = cmp.Or(w.Slips[string(v.Reason.Slip)].About, t.Close)
	if v.Reason.Slip == WastesT && v.Better.Kind != game.T {
		why = t.KeepT
	}
	return fill(why), strings.TrimSpace(fill(better) + " " + aside)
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
