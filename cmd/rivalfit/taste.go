package main

import (
	"math"
	"math/rand/v2"
	"slices"

	"blockfall/game/fall"
	"blockfall/internal/ai/bot"
	"blockfall/internal/ai/moves"
	"blockfall/internal/ai/rival/human"
)

// numbersOf returns every number that a placement's score is a sum of multiples of.
func numbersOf(people *human.People) []*int32 {
	r := &people.Reluctance
	return append(people.Taste.Numbers(), &r.Hold, &r.Tuck, &r.Turn, &r.HalfTurn)
}

// optionsOf returns the placements that a player had, and which of them they made. That is -1 where the
// choice says nothing of their taste: in an opener, at the very top, or by a kick that our rules lack.
func optionsOf(eye *human.Eye, p *piece) (options []moves.Placement, made int) {
	const highest = 16
	if p.seen.Board.Top() > highest || p.byBook {
		return nil, -1
	}
	options = eye.Options(&p.seen)
	return options, slices.IndexFunc(options, func(move moves.Placement) bool { return move.Cells() == p.played.Cells() })
}

// choice is the features of each placement that a player had.
type choice struct {
	features [][]float32
	made     int
}

// choicesOf finds each feature by raising its weight by one.
func choicesOf(people *human.People, pieces []piece) (choices []choice) {
	var eye human.Eye
	numbers := numbersOf(people)
	for i := range pieces {
		options, made := optionsOf(&eye, &pieces[i])
		if made < 0 {
			continue
		}
		base, c := eye.Scores(people, &pieces[i].seen, options), choice{make([][]float32, len(options)), made}
		for o := range options {
			c.features[o] = make([]float32, len(numbers))
		}
		for f, n := range numbers {
			*n++
			for o, score := range eye.Scores(people, &pieces[i].seen, options) {
				c.features[o][f] = float32(score - base[o])
			}
			*n--
		}
		choices = append(choices, c)
	}
	return choices
}

// slope returns how the logarithm of the chance of the placement that was made grows with each weight.
func (c *choice) slope(weights []float64) []float64 {
	odds := make([]float64, len(c.features))
	for o, features := range c.features {
		for f, x := range features {
			odds[o] += weights[f] * float64(x)
		}
	}
	best, sum := slices.Max(odds), 0.0
	for o := range odds {
		odds[o] = math.Exp(odds[o] - best)
		sum += odds[o]
	}
	slope := make([]float64, len(weights))
	for o, features := range c.features {
		for f, x := range features {
			slope[f] += odds[o] / sum * float64(c.features[c.made][f]-x)
		}
	}
	return slope
}

// fitTaste finds the weights under which people's placements are likeliest, by AdaGrad. They start
// from half of the bot's, and those that the placements say little about stay near there.
func fitTaste(people *human.People, pieces []piece) {
	const passes, rate, pull = 25, 0.15, 3.0
	rules := fall.League()
	people.Taste = bot.WeightsFor(fall.ForAttack, &rules)
	choices, numbers := choicesOf(people, pieces), numbersOf(people)
	start := make([]float64, len(numbers))
	for f, n := range numbers {
		start[f] = float64(*n) / human.PointsALogit / 2
	}
	weights, squares := slices.Clone(start), make([]float64, len(start))
	order := rand.New(rand.NewPCG(1, 1))
	for range passes {
		for _, i := range order.Perm(len(choices)) {
			for f, slope := range choices[i].slope(weights) {
				slope -= pull * (weights[f] - start[f]) / float64(len(choices))
				squares[f] += slope * slope
				weights[f] += rate * slope / math.Sqrt(1+squares[f])
			}
		}
	}
	for f, n := range numbers {
		*n = int32(round(human.PointsALogit * weights[f]))
	}
}

// agreement returns the percent of placements that were the first choice of a taste.
func agreement(people *human.People, pieces []piece) int {
	var eye human.Eye
	var same mean
	for i := range pieces {
		if options, made := optionsOf(&eye, &pieces[i]); made >= 0 {
			scores := eye.Scores(people, &pieces[i].seen, options)
			same.note(scores[made] == slices.Max(scores))
		}
	}
	return same.percent()
}

// misdropOf returns the kind of misdrop that a placement was, if any: one that nobody would choose,
// and that a slip of the fingers makes of one of the best.
func misdropOf(eye *human.Eye, people *human.People, p *piece, options []moves.Placement, made int) human.Misdrop {
	const nearBest, farWorse = 1 * human.PointsALogit, 4 * human.PointsALogit
	scores := eye.Scores(people, &p.seen, options)
	best := slices.Max(scores)
	if scores[made] > best-farWorse || !p.seen.Board.Roofs(p.played) {
		return ""
	}
	for _, kind := range human.Misdrops() {
		for o, meant := range options {
			if scores[o] >= best-nearBest && slices.Contains(kind.Outcomes(&p.seen, meant, options), options[made]) {
				return kind
			}
		}
	}
	return ""
}

func fitMisdrops(people *human.People, pieces []piece) {
	var eye human.Eye
	people.Misdrops = map[human.Misdrop]human.Rates{}
	for _, kind := range human.Misdrops() {
		var calm, pressed mean
		for i := range pieces {
			p, share := &pieces[i], &calm
			if human.IsPressed(&p.seen) {
				share = &pressed
			}
			if options, made := optionsOf(&eye, p); made >= 0 {
				share.note(misdropOf(&eye, people, p, options, made) == kind)
			}
		}
		people.Misdrops[kind] = human.Rates{Calm: round(10_000 * calm.value()), Pressed: round(10_000 * pressed.value())}
	}
}
