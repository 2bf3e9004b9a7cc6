package tetrio

import "blockfall/game/fall"

// The options of League rules.
const (
	leagueOpenerPieces = 14
	leagueGarbageDelay = 20
	leagueGarbageCap   = 8
)

func leagueAttack() attackRules {
	return attackRules{charging: true, chargeAt: 4, chargeBase: 3, perfectRows: 5, perfectChain: 1, digBonus: true}
}

func leagueMultiplier() growth { return growth{start: 1, perSecond: 0.008, margin: 10800} }

// nearerLeague reports whether a game's rules are nearer to League than to Guideline.
func (o *options) nearerLeague() bool { return o.spins != tSpins || o.attack.charging }

func (o *options) areLeagues() bool {
	return o.spins == allMiniPlus && o.clutch && o.noLockOut &&
		o.attack == leagueAttack() && o.multiplier == leagueMultiplier() &&
		o.openerPieces == leagueOpenerPieces && o.garbageDelay == leagueGarbageDelay && o.garbageCap == leagueGarbageCap
}

// isExact reports whether the nearer of our rules count the same spins and attack.
func (p *player) isExact() bool {
	switch {
	case p.match:
		return p.areLeagues()
	case p.nearerLeague():
		return p.spins == allMiniPlus && !p.shadow.leagueDiffers
	default:
		return !p.shadow.guidelineDiffers
	}
}

// shadow scores a lone game's locks by our own rules too, to see whether that changes anything.
type shadow struct {
	guideline                       fall.Chains
	league                          chains
	guidelineDiffers, leagueDiffers bool
}

func (s *shadow) compare(played fall.Clear, guidelineSpin fall.Spin) {
	ours := fall.Clear{Rows: played.Rows, Spin: guidelineSpin, Perfect: played.Perfect}
	new(fall.Modern()).Score(&s.guideline, &ours)
	if ours.Spin != played.Spin || ours.Attack != played.Attack {
		s.guidelineDiffers = true
	}

	rules, attack := leagueAttack(), 0
	for _, rows := range s.league.attacks(&played, &rules, 1) {
		attack += rows
	}
	if attack != played.Attack {
		s.leagueDiffers = true
	}
}
