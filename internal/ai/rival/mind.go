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

// mind is a Player as a bot.Brain.
type mind struct {
	Player
	aim    fall.Aim
	seed   uint64
	hands  *human.Hands
	tastes map[mood]bot.Weights // as each is first needed

	sight, foresight, blur int // for the falling piece
	keepsWell              bool
	searcher               bot.Searcher
	book                   book
	attention              human.Attention
	risen                  int  // rows of garbage in this game, as of the last piece
	wasRote                bool // the last piece was played by heart
}

// Suggest returns every placement that the player knows how to make, the one that they will make first.
func (m *mind) Suggest(_ context.Context, t *bot.Turn) ([]moves.Placement, error) {
	p, stats := m.asSeen(t.Position), t.Game.Stats()
	list, all, isRote := m.choose(&p, stats)
	if len(list) == 0 {
		return nil, nil
	}
	risen := p.DigRows + stats.Dug
	if stats.Pieces == 0 {
		m.attention, m.risen, m.wasRote = human.Attention{}, risen, false
	}
	m.hands.Dwell, m.wasRote = m.dwell(&p, isRote), isRote
	turn := human.Turn{Seen: &p, Options: all, Move: list[0], ByBook: isRote, Rose: risen - m.risen}
	m.hands.Situations, m.risen = m.attention.Situations(human.Measured(), turn), risen
	return list, nil
}

// asSeen returns a position without the keys that the player does not plan with.
func (m *mind) asSeen(p bot.Position) bot.Position {
	p.Rules = human.Plainly(p.Rules)
	p.Rules.Hold = p.Rules.Hold && m.knows(Holding)
	return p
}

// choose returns Suggest's list, all the placements that there are, and whether the first is played by heart.
func (m *mind) choose(p *bot.Position, stats fall.Stats) (list, all []moves.Placement, isRote bool) {
	dice := human.DiceFor(m.seed, p, stats.Pieces)
	attacks := m.focus(p)
	if attacks && stats.Pieces < game.PieceKinds {
		// Everybody has met a first bag thousands of times.
		m.blur /= 2
	}
	all = m.searcher.Placements(p)
	if len(all) == 0 {
		return nil, nil, false
	}
	list = m.rank(p, m.known(p, all), &dice)
	var rote moves.Placement
	if attacks {
		rote = m.byRote(p, stats)
	}
	rote, isRote = rote.Among(all)
	if isRote {
		list = withFirst(list, rote)
	}
	return withFirst(list, m.fumble(p, list[0], all, &dice)), all, isRote
}

// dwell returns the percent that is added to the player's pauses, beyond what the board asks for.
func (m *mind) dwell(p *bot.Position, isRote bool) int {
	const (
		undrilled = 100 // only the Opener style has practised for speed
		afresh    = 100 // an opener or a perfect clear is over, and there is no plan yet
		unhurried = 50  // with no opponent there is less to stop for, and the slow take their time over that
		slowPiece = 2 * game.Second
	)
	switch {
	case isRote && m.Style != Opener:
		return undrilled
	case !isRote && m.wasRote:
		return afresh
	case p.RivalLoad == 0:
		return unhurried * int(min(m.PieceTime(), slowPiece)) / int(slowPiece)
	default:
		return 0
	}
}

// focus sets how the player sees and judges a position. It reports whether they play for attack, which is where a style shows.
func (m *mind) focus(p *bot.Position) (attacks bool) {
	aim := bot.AimUnder(m.aim, &p.Rules)
	attacks = aim == fall.ForAttack || aim == fall.ForScore
	m.sight, m.foresight, m.blur, m.searcher.Stack = m.Sight, m.Foresight, m.blurAt(p), nil
	m.searcher.Weights = bot.WeightsFor(aim, &p.Rules)
	m.keepsWell = attacks && m.savesRows() && m.Style != FourWide && (m.Style != Spinner || p.DigRows > 0) && dangerOf(p) < mostDanger
	if attacks {
		now := m.moodAt(p)
		if _, known := m.tastes[now]; !known {
			m.tastes[now] = m.taste(now)
		}
		m.searcher.Weights = m.tastes[now]
		if !now.builds {
			// The cautious stop and think when there is trouble.
			m.foresight = max(m.foresight, (m.Caution-100)/2)
		}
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
		// Reluctance was measured against people's misjudgement, which is over twice a rival's.
		bias := human.Measured().Reluctance.Of(p, placements[i])/2 + m.qualms(p, placements[i]) + misjudgement(dice, m.blur)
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

// qualms returns what a player has against a placement that clears nothing: it gives up the well that they keep,
// or it takes a spin.
func (m *mind) qualms(p *bot.Position, move moves.Placement) (worth int) {
	const plugsWell, idleSpin = -200, -250
	if after := p.Board; after.Lock(move) != 0 {
		return 0
	}
	if well, isOpen := human.KeptWell(p); m.keepsWell && isOpen && move.Footprint()[well] != 0 {
		worth += plugsWell
	}
	if move.Spin != fall.NoSpin {
		worth += idleSpin
	}
	return worth
}

// deadEnd is the worth of each piece by which a line falls short, since none can follow it.
const deadEnd = -50_000

func (m *mind) thinkThrough(p *bot.Position, ideas []idea) {
	effort := bot.Effort{Nodes: nodesAPiece * (m.sight - 1), Depth: m.sight}
	for i := range ideas {
		line := m.searcher.RankAmong(p, []moves.Placement{ideas[i].move}, effort)[0]
		ideas[i].worth += (line.Score + ideas[i].bias - ideas[i].worth) * m.foresight / 100
		if !line.Finishes() {
			ideas[i].worth += deadEnd * (m.sight - line.Depth)
		} else {
			ideas[i].worth -= deadEnd * (m.sight - line.Depth)
		}
	}
}

// nerves returns the percent that each row of danger adds to a player's blur. The cautious keep their heads.
func (p *Player) nerves() int {
	const withNoCaution, lostAt = 60, 300
	rest := max(lostAt-p.Caution, 0)
	return withNoCaution * rest * rest / (lostAt * lostAt)
}

// blurAt returns how far the player misjudges. Alone they are calmer, and the bot's weights for other aims are finer.
func (m *mind) blurAt(p *bot.Position) int {
	if p.RivalLoad == 0 {
		return m.Blur / 3
	}
	return m.Blur + m.Blur*m.nerves()*dangerOf(p)/100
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
		rate := human.Measured().Misdrops[kind].At(p)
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
