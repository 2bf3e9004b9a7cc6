// Package insight works out what many games say about their player. docs/coach.md has the method.
package insight

import (
	"time"

	"blockfall/game"
	"blockfall/game/versus"
	"blockfall/internal/record/replay"
)

// Game is one game or match, as its player saw it.
type Game struct {
	File             string
	Began            time.Time
	Source, Opponent string
	IsMatch          bool
	Rounds           []Round   // a lone game is one round
	Findings         *Findings // nil until it is reviewed
}

// Outcome is how a round ended for the player. A draw and a lone game have none.
type Outcome string

// The outcomes.
const (
	Won  Outcome = "won"
	Lost Outcome = "lost"
)

// Round is the player's figures in one round.
type Round struct {
	Totals
	Number  int // as the match calls it
	First   int // the number of its first piece in the whole game
	Outcome Outcome
}

// RoundsOf returns the rounds of a match, without one that never began.
func RoundsOf(rounds replay.Rounds, numbers []int, you versus.Side) (all []Round) {
	first := 1
	for i, r := range rounds {
		s := r.Stats[you]
		round := Round{Number: numbers[i], First: first, Totals: Totals{Rounds: 1, Time: s.Time, Pieces: s.Pieces, Attack: s.Attack, Dug: s.Dug}}
		switch r.Winner {
		case you:
			round.Outcome, round.Won = Won, 1
		case you.Other():
			round.Outcome, round.Lost = Lost, 1
		default:
		}
		first += s.Pieces
		if s.Time > 0 {
			all = append(all, round)
		}
	}
	return all
}

// Alone returns a lone game as a round.
func Alone(r replay.Result) []Round {
	return []Round{{Number: 1, First: 1, Totals: Totals{Rounds: 1, Time: r.Time, Pieces: r.Pieces, Attack: r.Attack}}}
}

// Totals is the sums of some rounds.
type Totals struct {
	Rounds, Won, Lost   int
	Time                game.Millis
	Pieces, Attack, Dug int
}

// Add adds other rounds.
func (t *Totals) Add(other Totals) {
	t.Rounds += other.Rounds
	t.Won += other.Won
	t.Lost += other.Lost
	t.Time += other.Time
	t.Pieces += other.Pieces
	t.Attack += other.Attack
	t.Dug += other.Dug
}

func (t Totals) perSecond(count int) float64 {
	return float64(count) * float64(game.Second) / float64(max(t.Time, 1))
}

// PPS returns the pieces a second.
func (t Totals) PPS() float64 { return t.perSecond(t.Pieces) }

// APM returns the attack a minute.
func (t Totals) APM() float64 { return 60 * t.perSecond(t.Attack) }

// VS returns the rows sent and dug in a hundred seconds.
func (t Totals) VS() float64 { return 100 * t.perSecond(t.Attack+t.Dug) }

// WinRate returns the share of the decided rounds that were won.
func (t Totals) WinRate() float64 { return float64(t.Won) / float64(max(t.Won+t.Lost, 1)) }

// Totals returns the sums of the game's rounds.
func (g *Game) Totals() (sum Totals) {
	for _, r := range g.Rounds {
		sum.Add(r.Totals)
	}
	return sum
}

// Moment is a piece of a game, which a figure rests on.
type Moment struct {
	Game  *Game
	Round *Round
	Piece int // its number in the whole game
}

// moment returns that of one of the game's pieces.
func (g *Game) moment(piece int) Moment {
	m := Moment{Game: g, Round: &g.Rounds[0], Piece: piece}
	for i := range g.Rounds {
		if g.Rounds[i].First <= piece {
			m.Round = &g.Rounds[i]
		}
	}
	return m
}
