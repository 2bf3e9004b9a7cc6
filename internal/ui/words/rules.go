package words

import (
	"blockfall/game/fall"
	"blockfall/internal/record/mode"
)

// NearerRules says which of our rules stand in for those of an import. It is empty if none have to.
func (w *Words) NearerRules(spec mode.Spec) string {
	switch {
	case !spec.IsImported() || spec.Origin.Exact:
		return ""
	case spec.Rules.Attack == fall.LeagueAttack:
		return w.Import.NearLeague
	default:
		return w.Import.NearGuideline
	}
}
