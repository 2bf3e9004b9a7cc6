package worth

import (
	"math/bits"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/ai/bot"
	"blockfall/internal/ai/moves"
	"blockfall/internal/ai/opener"
)

// Opponent is what counts of the other side of a match.
type Opponent struct {
	InMatch    bool        `json:"in_match"`
	Board      moves.Board `json:"columns"`
	Held       game.Kind   `json:"held,omitzero"`
	Combo      uint8       `json:"combo,omitzero"`
	BackToBack uint8       `json:"back_to_back,omitzero"`
	Incoming   uint8       `json:"incoming,omitzero"`
}

// OpponentAt returns the opponent who has a position.
func OpponentAt(p *bot.Position) Opponent {
	small := func(n int) uint8 { return uint8(min(n, game.Height)) }
	return Opponent{true, p.Board, p.Held, small(p.Chains.Clears), small(p.Chains.HardClears), small(p.Incoming)}
}

// Position returns the opponent's under some rules. It has no pieces in view.
func (o *Opponent) Position(rules fall.Rules) bot.Position {
	return bot.Position{
		Rules: rules, Board: o.Board, Hand: moves.Hand{Held: o.Held}, Incoming: int(o.Incoming),
		Chains: fall.Chains{Clears: int(o.Combo), HardClears: int(o.BackToBack)},
	}
}

// View is all that a worth comes from, which is only what the player can see.
type View struct {
	bot.Position
	Aim      fall.Aim
	Opponent Opponent
}

// Scale returns the position's.
func (p *View) Scale() Scale { return ScaleOf(p.Aim, &p.Rules, p.Opponent.InMatch) }

// mostSent is the rows from which a further one makes no difference to an opponent.
const mostSent = 24

// Appraiser finds what positions and placements are worth. It is not for concurrent use.
type Appraiser struct {
	// Learnt, if it is set, takes the place of the scale's own file. It is for training.
	Learnt *Learnt
	// Own is the player's own openers, which ByHeart knows too.
	Own []*opener.Opener

	searcher bot.Searcher
	book     book

	// These are of the position in hand.
	at       *View
	scale    Scale
	learnt   *Learnt
	opponent [mostSent + 1]int32 // their worth, by the rows that they are sent
}

// Searcher readies the appraiser for a position, and returns its search.
func (a *Appraiser) Searcher(p *View) *bot.Searcher {
	a.at, a.scale, a.learnt = p, p.Scale(), a.Learnt
	if a.learnt == nil {
		a.learnt = learnt()[a.scale]
	}
	a.searcher.Weights, a.searcher.KeepsLines = a.scale.Weights(p.Aim, &p.Rules), true
	a.searcher.Appraise, a.opponent = a.leaf, [len(a.opponent)]int32{}
	if a.scale.Figure() == Chance {
		var worths [len(a.opponent)]int32
		theirs := p.Opponent.Position(p.Rules)
		for sent := range worths {
			worths[sent] = int32(a.searcher.AsItStands(&theirs))
			if sent > 0 {
				worths[sent] = min(worths[sent], worths[sent-1])
			}
			theirs.Incoming++
		}
		a.opponent = worths
	}
	return &a.searcher
}

// leaf returns the score of a position that a line has reached.
func (a *Appraiser) leaf(l *bot.Leaf) (score int32) {
	switch {
	case l.Finished:
	case l.Blocked:
		score = ToppedOut
	default:
		score = a.learnt.Worth(&l.State)
	}
	if a.scale == Lines && a.at.LinesLeft > 0 {
		score -= a.wasted(l)
	}
	return score - a.gapsCost(l) - a.opponent[min(l.Sent, mostSent)]
}

// gapsCost returns what a person loses by the gaps that a line makes, beyond the table's word. The roof of a T-spin
// is no gap, unless the T has gone elsewhere: then it is half of one.
func (a *Appraiser) gapsCost(l *bot.Leaf) int32 {
	cost := a.scale.gapCost()
	if cost == 0 || l.Gaps == 0 && !l.SpentT || l.Board.Top() == 0 {
		return 0
	}
	halves := 2 * l.Gaps
	inMatch := a.scale.Figure() == Chance
	if inMatch {
		// Digging is all gaps, so only those count that the line leaves.
		halves = min(halves, 2*max(l.Board.AllHoles()-a.at.Board.AllHoles(), 0))
	}
	if _, lines := bot.Slot(&l.Board); lines > 0 && a.scale != Classic {
		halves = max(halves-2*max(lines-1, 1), 0)
		if l.SpentT && lines > 1 && !inMatch {
			halves++
		}
	}
	return cost * int32(halves) / 2
}

// wasted returns the pieces that a line has wasted in a race, in thousandths: every cell past its last row counts.
func (a *Appraiser) wasted(l *bot.Leaf) int32 {
	const cellsInAPiece = 4
	cleared := game.Width * (min(a.at.LinesLeft, bot.MostLinesLeft) - l.LinesLeft)
	cells := a.at.Board.Cells() + cellsInAPiece*l.Placed - cleared
	for _, column := range &l.Board {
		cells -= bits.OnesCount32(column & uint32(1<<min(l.LinesLeft, 32)-1))
	}
	return int32(Whole) * int32(cells) / cellsInAPiece
}

// worthOf returns a score as the scale's figure.
func (a *Appraiser) worthOf(score int) Worth {
	if a.scale.Figure() == Chance {
		return chanceOf(score)
	}
	return Worth(max(score, 2*int(ToppedOut)))
}

// AsItStands returns what a position is worth at a glance, whatever pieces are to come.
func (a *Appraiser) AsItStands(p *View) Worth {
	return a.worthOf(a.Searcher(p).AsItStands(&p.Position))
}
