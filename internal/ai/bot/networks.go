package bot

import (
	_ "embed" // for the networks
	"sync"

	"blockfall/game/fall"
	"blockfall/internal/ai/bot/value"
	"blockfall/internal/base/must"
)

var (
	//go:embed nets/guideline.net
	guidelineFile []byte
	//go:embed nets/league.net
	leagueFile []byte
)

// Each network is read when it is first needed.
var (
	guidelineNet = sync.OnceValue(func() *value.Net { return must.Get(value.Read(guidelineFile)).Net() })
	leagueNet    = sync.OnceValue(func() *value.Net { return must.Get(value.Read(leagueFile)).Net() })
)

// mostSinkForNets is the Sink up to which pieces still reach what they did in training, which has no gravity.
const mostSinkForNets = 2

// netFor returns the network that was trained on games like a position's, or nil if none was.
func netFor(p *Position) *value.Net {
	r := &p.Rules
	usualPieces := r.Bag && r.Hold && r.Previews >= fewPreviews && r.Kicks != fall.NoKicks && p.Sink <= mostSinkForNets
	usualGame := r.Attacks() && !r.Garbage.FourWide && r.Garbage.Backfire == 0 && p.GoalLeft() == 0 && p.DigToCome == 0
	league := r.Attack == fall.LeagueAttack
	switch {
	case !usualPieces || !usualGame:
		return nil
	case league && r.CountedSpins() == fall.AllSpins:
		return leagueNet()
	case !league && r.CountedSpins() == fall.TSpins:
		return guidelineNet()
	default:
		return nil
	}
}
