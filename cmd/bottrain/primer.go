package main

import (
	"slices"

	"blockfall/game/fall"
	"blockfall/internal/ai/bot"
	"blockfall/internal/ai/bot/value"
	"blockfall/internal/ai/moves"
)

// prime teaches a new network to judge as the weights do, on so many pieces that the weights play.
// A network that cannot stack at all would take long to learn it from its top-outs.
func prime(l *learner, p *player, pieces int) {
	const (
		// share and level bring the weights' scores near to a network's.
		share, level = 0.5, 400
		triesAPiece  = 8
	)
	teacher := bot.Searcher{Weights: bot.WeightsFor(fall.ForAttack, &p.rules)}
	teacher.Weights.OfMove = bot.OfMove{}
	teacher.Weights.Chain, teacher.Weights.LongChain = 0, 0
	var t thought
	l.pace(3)
	p.restart()
	for range pieces {
		at := &p.game.Position
		placements := teacher.Placements(at)
		if len(placements) == 0 || at.Board.Top() > fall.VisibleRows {
			p.restart()
			continue
		}
		scores := teacher.Glance(at, placements)
		p.note(placements, scores)
		p.teach(&l.Hunches)
		for range triesAPiece {
			i := p.rng.IntN(len(placements))
			o := p.searcher.OutcomeOf(at, []moves.Placement{placements[i]})
			o.Prospect.Pressure = value.Pressure(p.rng.IntN(value.Pressures))
			l.think(&t, &o.State, o.Prospect.Cut(uint8(p.rng.IntN(1+len(o.Prospect.Next)))))
			l.correct(&t, max(share*float32(scores[i])+level, topOut)-t.worth)
		}
		p.game.Place(placements[slices.Index(scores, slices.Max(scores))])
		p.game.Receive(p.attack())
	}
}
