package rival

import (
	"cmp"
	"context"
	"math/bits"
	"slices"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/ai/bot"
	"blockfall/internal/ai/moves"
	"blockfall/internal/ai/rival/human"
)

// lowestToBuild is the Ambition from which a player starts a round by building something.
const lowestToBuild = 75

// mind is a Player as a bot.Brain.
type mind struct {
	Player
	aim    fall.Aim
	seed   uint64
	hands  *human.Hands
	tastes map[int]bot.Weights // by danger, as each is first needed

	sight, blur int // for the falling piece
	searcher    bot.Searcher
	book        book
	attention   human.Attention
	risen       int  // rows of garbage in this game, as of the last piece
	wasRote     bool // the last piece was played by heart
}

// Suggest returns every placement that the player knows how to make, the one that they will make first.
func (m *mind) Suggest(_ context.Context, t *bot.Turn) ([]moves.Placement, error) {
	p, stats := t.Position, t.Game.Stats()
	p.Rules.Hold = p.Rules.Hold && m.knows(Holding)
	dice := human.DiceFor(m.seed, &p, stats.Pieces)
	attacks := m.focus(&p)
	if attacks && stats.Pieces < game.PieceKinds {
		// Everybody has met a first bag thousands of times.
		m.blur /= 2
	}
	if attacks && stats.Pieces < 2*game.PieceKinds && m.Ambition >= lowestToBuild && m.Style != Skimmer {
		m.searcher.Weights = mixed(m.searcher.Weights, styles().Opening, 100)
	}
	all := m.searcher.Placements(&p)
	if len(all) == 0 {
		return nil, nil
	}
	list := m.rank(&p, m.known(&p, all), &dice)
	var rote moves.Placement
	if attacks {
		rote = m.byRote(&p, stats)
	}
	rote, isRote := rote.Among(all)
	if isRote {
		list = withFirst(list, rote)
	}

	list = withFirst(list, m.fumble(&p, list[0], all, &dice))

	risen := p.DigRows + stats.Dug
	if stats.Pieces == 0 {
		m.attention, m.risen, m.wasRote = human.Attention{}, risen, false
	}
	m.hands.Dwell, m.wasRote = m.dwell(isRote), isRote
	turn := human.Turn{Seen: &p, Options: all, Move: list[0], ByBook: isRote, Rose: risen - m.risen}
	m.hands.Situations, m.risen = m.attention.Situations(human.Measured(), turn), risen
	return list, nil
}

// dwell returns the percent that is added to the player's thought, as they go by heart or cease to.
func (m *mind) dwell(isRote bool) int {
	const (
		undrilled = 25 // only the Opener style has practised for speed
		afresh    = 50 // an opener or a perfect clear is over, and there is no plan yet
	)
	switch {
	case isRote && m.Style != Opener:
		return undrilled
	case !isRote && m.wasRote:
		return afresh
	default:
		return 0
	}
}

// focus sets how the player sees and judges a position. It reports whether they play for attack, which is where a style shows.
func (m *mind) focus(p *bot.Position) (attacks bool) {
	aim := bot.AimUnder(m.aim, &p.Rules)
	attacks = aim == fall.ForAttack || aim == fall.ForScore
	m.sight, m.blur, m.searcher.Stack = m.Sight, m.blurAt(p), nil
	m.searcher.Weights = bot.WeightsFor(aim, &p.Rules)
	if attacks {
		danger := dangerOf(p)
		if own := human.OverGarbage(p); m.Style == Fours {
			// Only small clears mend a hole.
			danger = min(danger+2*own.AllHoles(), mostDanger)
		}
		if _, known := m.tastes[danger]; !known {
			m.tastes[danger] = m.taste(danger)
		}
		m.searcher.Weights = m.tastes[danger]
	}
	if attacks && m.Style == FourWide {
		m.playFourWide(p)
	}
	m.searcher.Weights = m.within(m.searcher.Weights, &p.Rules)
	return attacks
}

// byRote returns the next placement of an opener or of a perfect clear, or else none.
func (m *mind) byRote(p *bot.Position, stats fall.Stats) (next moves.Placement) {
	if len(m.book.shapes) > 0 {
		next = m.book.next(p, stats)
	}
	if next.Kind == game.Empty && m.knows(PerfectClears) && p.Board.Cells() >= nearlyClear {
		if line := m.searcher.PerfectClearFor(p, m.aim); line != nil {
			return line[0]
		}
	}
	return next
}

// nearlyClear is the fewest cells from which a person looks for a perfect clear. On an emptier board there are too many ways.
const nearlyClear = 22

// known returns the placements that the player's techniques allow, or all if those leave none.
func (m *mind) known(p *bot.Position, all []moves.Placement) []moves.Placement {
	known := slices.DeleteFunc(slices.Clone(all), func(move moves.Placement) bool {
		switch {
		case move.Spin == fall.NoSpin:
			return !m.knows(Tucks) && p.Board.IsOver(move)
		case move.Kind == game.T:
			return !m.knows(TSpins)
		default:
			return !m.knows(AllSpins)
		}
	})
	if len(known) == 0 {
		return all
	}
	return known
}

// idea is a placement, and what the player makes of it.
type idea struct {
	move        moves.Placement
	bias, worth int // the bias is their misjudgement and their reluctance, which no thought takes away
}

// nodesAPiece lets a search follow the two best lines.
const nodesAPiece = 100

// rank glances at every placement, and thinks the likeliest few through.
func (m *mind) rank(p *bot.Position, placements []moves.Placement, dice *human.Dice) []moves.Placement {
	ideas := make([]idea, len(placements))
	for i, score := range m.searcher.Glance(p, placements) {
		bias := human.Measured().Reluctance.Of(p, placements[i]) + misjudgement(dice, m.blur)
		ideas[i] = idea{placements[i], bias, score + bias}
	}
	bestFirst := func(a, b idea) int { return cmp.Compare(b.worth, a.worth) }
	slices.SortStableFunc(ideas, bestFirst)
	if m.sight > 1 {
		likeliest := ideas[:min(m.Choices, len(ideas))]
		m.thinkThrough(p, likeliest)
		slices.SortStableFunc(likeliest, bestFirst)
	}
	for i := range ideas {
		placements[i] = ideas[i].move
	}
	return placements
}

// deadEnd is the worth of each piece by which a line falls short, since none can follow it.
const deadEnd = -50_000

func (m *mind) thinkThrough(p *bot.Position, ideas []idea) {
	effort := bot.Effort{Nodes: nodesAPiece * (m.sight - 1), Depth: m.sight}
	for i := range ideas {
		line := m.searcher.RankAmong(p, []moves.Placement{ideas[i].move}, effort)[0]
		ideas[i].worth = line.Score + ideas[i].bias
		if !line.Finishes() {
			ideas[i].worth += deadEnd * (m.sight - line.Depth)
		} else {
			ideas[i].worth -= deadEnd * (m.sight - line.Depth)
		}
	}
}

// nerves is the percent that each row of danger adds to a player's blur.
const nerves = 8

// blurAt returns how far the player misjudges. Alone they are calmer, and the bot's weights for other aims are finer.
func (m *mind) blurAt(p *bot.Position) int {
	if p.RivalLoad == 0 {
		return m.Blur / 3
	}
	return m.Blur + m.Blur*nerves*dangerOf(p)/100
}

// misjudgement draws from the exponential distribution: mostly little, and now and then a lot.
func misjudgement(dice *human.Dice, mean int) int {
	const (
		drawn   = 24
		halving = 69 // the natural logarithm of two, in hundredths
	)
	halvings := drawn - bits.Len32(uint32(dice.Below(1<<drawn)))
	return mean * (halvings*halving + dice.Below(halving)) / 100
}

// fumble returns where the piece goes: mostly where it was meant to.
func (m *mind) fumble(p *bot.Position, meant moves.Placement, all []moves.Placement, dice *human.Dice) moves.Placement {
	for _, kind := range human.Misdrops() {
		rates := human.Measured().Misdrops[kind]
		rate := rates.Calm
		if human.IsPressed(p) {
			rate = rates.Pressed
		}
		if dice.Below(100*10_000) >= rate*m.Misdrops {
			continue
		}
		if outcomes := kind.Outcomes(p, meant, all); outcomes != nil {
			return outcomes[dice.Below(len(outcomes))]
		}
	}
	return meant
}

// withFirst returns a list that starts with a placement.
func withFirst(list []moves.Placement, first moves.Placement) []moves.Placement {
	return slices.Insert(slices.DeleteFunc(list, func(p moves.Placement) bool { return p == first }), 0, first)
}
