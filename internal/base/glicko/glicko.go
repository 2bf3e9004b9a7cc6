// Package glicko is Mark Glickman's Glicko-2 rating system.
package glicko

import "math"

// Rating is an estimate of strength. The truth lies within two deviations of it, 19 times in 20.
type Rating struct {
	Value      float64 `json:"value"`
	Deviation  float64 `json:"deviation"`
	Volatility float64 `json:"volatility"`
}

// Game is a result against an opponent.
type Game struct {
	Opponent Rating
	Won      bool
}

const (
	// scale turns rating points into the units in which the system works.
	scale = 400 / math.Ln10
	// tau limits how fast the volatility changes.
	tau = 0.5

	widestDeviation = 350
)

// Guess returns a rating of which little is known.
func Guess(value float64) Rating {
	return Rating{Value: value, Deviation: widestDeviation, Volatility: 0.06}
}

// weight lessens what a game says when the opponent's strength is uncertain.
func weight(deviation float64) float64 {
	spread := deviation / scale / math.Pi
	return 1 / math.Sqrt(1+3*spread*spread)
}

// Chance returns the share of games that it expects to win against an opponent.
func (r Rating) Chance(opponent Rating) float64 {
	return chance(r.Value-opponent.Value, math.Hypot(r.Deviation, opponent.Deviation))
}

func chance(lead, deviation float64) float64 {
	return 1 / (1 + math.Exp(-weight(deviation)*lead/scale))
}

// After returns the rating after some games, taken as one rating period.
func (r Rating) After(games ...Game) Rating {
	if len(games) == 0 {
		return r
	}
	var information, surprise float64
	for _, g := range games {
		w, expected := weight(g.Opponent.Deviation), chance(r.Value-g.Opponent.Value, g.Opponent.Deviation)
		information += w * w * expected * (1 - expected)
		surprise -= w * expected
		if g.Won {
			surprise += w
		}
	}
	deviation := r.Deviation / scale
	r.Volatility = nextVolatility(r.Volatility, deviation*deviation+1/information, surprise/information)
	variance := 1 / (1/(deviation*deviation+r.Volatility*r.Volatility) + information)
	r.Value += scale * variance * surprise
	r.Deviation = min(scale*math.Sqrt(variance), widestDeviation)
	return r
}

// nextVolatility solves the system's equation for the volatility, by halving.
func nextVolatility(before, variance, improvement float64) float64 {
	const reach, halvings = 4, 40
	start := math.Log(before * before)
	low, high := start-reach, start+reach
	for range halvings {
		x := (low + high) / 2
		spread := variance + math.Exp(x)
		if math.Exp(x)*(improvement*improvement-spread)/(2*spread*spread) > (x-start)/(tau*tau) {
			low = x
		} else {
			high = x
		}
	}
	return math.Exp(low / 2)
}
