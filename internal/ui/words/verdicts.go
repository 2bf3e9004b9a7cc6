package words

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/ai/moves"
	"blockfall/internal/ai/opener"
	"blockfall/internal/learn/coach"
)

// Explain returns one sentence on a placement and, if there is a better one, one
// on that. Columns count from 1.
func (w *Words) Explain(v *coach.Verdict, s *coach.Scene) (why, better string) {
	t := &w.Review
	if praise := w.explainPraise(v); praise != "" {
		return praise, ""
	}
	where := w.Columns(v.Better)
	if _, earned := s.After(v.Better); earned.Rows != 0 && v.Better.Spin != fall.NoSpin && s.Rules.CountedSpins() == fall.AllSpins {
		where = fmt.Sprintf(t.Spun, where)
	} else if s.Board.IsOver(v.Better) {
		where = fmt.Sprintf(t.Tucked, where)
	}
	fill := strings.NewReplacer(
		"{played}", v.Played.Kind.String(), "{better}", v.Better.Kind.String(), "{next}", v.Reason.Piece.String(), "{where}", where,
		"{column}", strconv.Itoa(v.Reason.Column+1), "{clear}", clearName(v.Reason.Lines, w),
		"{count}", strconv.Itoa(v.Reason.Count), "{pieces}", strconv.Itoa(v.Reason.Pieces), "{cancels}", strconv.Itoa(v.Reason.Cancels),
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
	if v.Reason.Slip == coach.NoReason {
		return fill(better), aside
	}
	switch r := v.Reason; {
	case r.Slip == coach.WastesT && v.Better.Kind != game.T:
		why = t.KeepT
	case r.Slip == coach.MissesPerfectClear && r.Count == 1:
		why = t.PerfectAtOnce
	case r.Slip == coach.MissesAttack && r.Pieces == 1:
		why = t.AttackAtOnce
	case r.Slip == coach.StacksHigh && r.Pieces > 0:
		why = t.EndsHigher
	case r.Slip == coach.TakesAttack && clears(s, v.Played):
		why = t.CancelsMore
	case r.Slip == coach.TakesAttack && r.Cancels > 0:
		why = w.Slips[string(r.Slip)].About + " " + t.Cancels
	default:
		why = cmp.Or(w.Slips[string(r.Slip)].About, t.Close)
	}
	return fill(why), strings.TrimSpace(fill(better) + " " + aside)
}

func clears(s *coach.Scene, p moves.Placement) bool {
	_, earned := s.After(p)
	return earned.Rows != 0
}

// explainPraise returns the sentence for a placement that needs no better one. It is empty for any other.
func (w *Words) explainPraise(v *coach.Verdict) string {
	t := &w.Review
	switch {
	case v.Feat != "":
		return strings.NewReplacer("{count}", strconv.Itoa(v.Reason.Count), "{clear}", clearName(v.Reason.Lines, w)).Replace(w.Feats[string(v.Feat)].About)
	case v.Opener != "":
		return fmt.Sprintf(t.Opener, w.OpenerTitle(v.Opener))
	case !v.IsGraded():
		return t.Ungraded
	case v.Grade == coach.Best:
		return t.AsGoodAsAny
	default:
		return ""
	}
}

// Columns names the columns of a placement.
func (w *Words) Columns(p moves.Placement) string {
	first, last := int(p.X)+1, int(p.X)+p.Width()
	switch p.Width() {
	case 1:
		return fmt.Sprintf(w.Review.Column, first)
	case 2:
		return fmt.Sprintf(w.Review.TwoColumns, first, last)
	default:
		return fmt.Sprintf(w.Review.Columns, first, last)
	}
}

func clearName(lines int, w *Words) string {
	names := &w.Review.Clears
	return names[min(max(lines, 1), len(names))-1]
}

// OpenerTitle names a set-up, if there is one, in the player's language.
func (w *Words) OpenerTitle(name opener.Name) string {
	for _, o := range opener.All() {
		if o.Name == name {
			return w.Openers[string(o.ID)].Title
		}
	}
	return string(name)
}
