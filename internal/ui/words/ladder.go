package words

import (
	"fmt"
	"strings"

	"blockfall/internal/ai/rival"
)

// RankName spells a rank with a true minus.
func RankName(rank string) string { return strings.Replace(rank, "-", "−", 1) }

// PlaysLike says which rank a player of a rival's strength has.
func (w *Words) PlaysLike(r rival.Rival) string {
	switch {
	case r.Rank != "":
		return fmt.Sprintf(w.Ladder.YouPlayLike, RankName(r.Rank))
	case r.Number == rival.Machine:
		return w.Ladder.AboveRanks
	default:
		return w.Ladder.BelowRanks
	}
}
