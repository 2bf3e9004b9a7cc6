package main

import (
	"math/bits"
	"math/rand/v2"
	"slices"

	"blockfall/game/fall"
	"blockfall/internal/ai/bot"
	"blockfall/internal/ai/bot/value"
	"blockfall/internal/ai/moves"
	"blockfall/internal/ai/quickplay"
	"blockfall/internal/ai/rival"
	"blockfall/internal/ai/rival/human"
	"blockfall/internal/ai/worth"
	"blockfall/internal/record/mode"
)

// startOf returns the position from which a scale's games begin.
func startOf(scale worth.Scale) worth.View {
	p := worth.View{Aim: fall.ForAttack, Opponent: worth.Opponent{InMatch: scale.Figure() == worth.Chance}}
	p.Rules = fall.Modern()
	switch scale {
	case worth.LeagueMatch, worth.LeagueAttack:
		p.Rules = fall.League()
	case worth.Score, worth.Lines:
		p.Aim = fall.Aim(scale)
	case worth.Classic:
		p.Aim, p.Rules = fall.ForClassic, mode.Classic.Default().Rules
	case worth.Dig:
		p.Aim, p.DigToCome = fall.ForDig, 18
	case worth.Combo:
		p.Rules.Garbage.FourWide = true
		p.Board = bot.See(new(fall.New(fall.Setup{Rules: p.Rules}))).Board
	case worth.Match, worth.Attack:
	}
	return p
}

// teachers returns the rivals whose games are learnt from: those from rank B+ up, who know the usual techniques.
func teachers() []rival.Rival {
	ladder := rival.Ladder()
	return ladder[slices.IndexFunc(ladder[:], func(r rival.Rival) bool { return r.Rank == "B+" }) : rival.Count-1]
}

// step is a placement, by what it left.
type step struct {
	mover, other value.State // the other is the opponent, with what they were sent
	reward       float32
	second       bool // the mover is a match's second player
	stray        bool // it was picked at random, so it says nothing of the position before it
}

// record is one game, or both sides of a round.
type record struct {
	steps   []step
	teacher int
	// lost is set if the last position led to a top-out, which in a match was the second player's if secondLost.
	lost, secondLost bool
	finished         bool
	samples          []sample
}

// sample is a position, and the placement that a rival made in it.
type sample struct {
	worth.View
	move moves.Placement
}

const (
	// strays is how many placements in a hundred are picked at random. A search meets such boards all the time.
	strays = 4
	// soloPieces and roundPieces end a game that has not ended by itself.
	soloPieces, roundPieces = 200, 600
	// sampledEvery is how far apart the samples are.
	sampledEvery = 97
)

// seat is a rival at a game.
type seat struct {
	*quickplay.Game
	choose    rival.Chooser
	attention human.Attention
}

// play has a teacher play one game, against itself in a match.
func play(scale worth.Scale, seed uint64) (r record) {
	start, dice := startOf(scale), rand.New(rand.NewPCG(seed, 0))
	r.teacher = dice.IntN(len(teachers()))
	seats, pieces := make([]*seat, 1, 2), soloPieces
	if start.Opponent.InMatch {
		seats, pieces = seats[:2], roundPieces
	}
	for i := range seats {
		g := quickplay.From(start.Position, rand.New(rand.NewPCG(seed, 1)), dice)
		seats[i] = &seat{Game: g, choose: teachers()[r.teacher].Player.Chooser(start.Aim, 2*seed+uint64(i))}
	}
	searcher := bot.Searcher{Weights: scale.Weights(start.Aim, &start.Rules), Appraise: func(*bot.Leaf) int32 { return 0 }}
	for turn := 0; turn < pieces && !r.finished; turn++ {
		side := whoseTurn(turn, dice) % len(seats)
		mover, other := seats[side], seats[(side+1)%len(seats)]
		if other != mover {
			mover.Face(other.Game)
		}
		list := mover.choose(mover.Position, mover.Stats)
		if len(list) == 0 {
			r.lost, r.secondLost = true, side == 1
			break
		}
		s := step{second: side == 1, stray: dice.IntN(100) < strays}
		move := list[0]
		if s.stray {
			move = list[dice.IntN(1+dice.IntN(len(list)))]
		} else if dice.IntN(sampledEvery) == 0 {
			r.samples = append(r.samples, sampleOf(start, mover, other, move))
		}
		leaf, reward := searcher.LeafAfter(&mover.Position, move)
		s.mover, s.reward = leaf.State, float32(reward)-mover.delay(scale, list, move)
		_, sent := mover.Place(move)
		if other != mover {
			other.Receive(sent)
			s.other = searcher.LeafOf(&other.Position).State
		}
		if leaf.Blocked || reward < worth.ToppedOut {
			r.lost, r.secondLost = true, side == 1
			break
		}
		r.steps = append(r.steps, s)
		r.finished = scale == worth.Dig && mover.DigRows == 0
	}
	return r
}

// whoseTurn mostly goes round, since people do not keep in step.
func whoseTurn(turn int, dice *rand.Rand) int {
	if dice.IntN(3) == 0 {
		return dice.IntN(2)
	}
	return turn % 2
}

func sampleOf(p worth.View, mover, other *seat, move moves.Placement) sample {
	p.Position = mover.Position
	p.Queue = slices.Clone(p.Queue)
	if other != mover {
		p.Opponent = worth.OpponentAt(&other.Position)
	}
	return sample{p, move}
}

// delay returns the time that a placement costs a person in a race, in thousandths of a piece's. It comes
// from the pauses and the tucks that were measured, and from rows with holes, which may be left at the finish.
func (s *seat) delay(scale worth.Scale, options []moves.Placement, move moves.Placement) float32 {
	const (
		pausesInAPiece, tuck = 0.3, 0.45
		// A race is on average 50 pieces from its end, and a buried row wastes nine cells.
		buriedRow = 9.0 / 4 / 50
	)
	if scale.Figure() != worth.Time {
		return 0
	}
	pauses := 1.0
	for _, situation := range s.attention.Situations(human.Measured(), human.Turn{Seen: &s.Position, Options: options, Move: move}) {
		if !slices.Contains([]human.Situation{human.Cleared, human.Easy, human.Hard}, situation) {
			pauses *= float64(human.Measured().Pauses[situation]) / 100
		}
	}
	delay := pausesInAPiece * pauses
	if s.Board.IsOver(move) {
		delay += tuck
	}
	if scale == worth.Lines {
		var buried uint32
		for x := range s.Board {
			buried |= s.Board.Holes(x)
		}
		delay += buriedRow * float64(bits.OnesCount32(buried))
	}
	return float32(delay * float64(worth.Whole))
}
