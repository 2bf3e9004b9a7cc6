package main

import (
	"math"
	"slices"

	"blockfall/game"
	"blockfall/internal/ai/rival/human"
)

// wait is the gap before a key.
type wait struct {
	gap    human.Gap
	length float64
	press  press
}

func (p *piece) waits() (all []wait) {
	fingers := human.FingersFrom(p.appeared)
	for _, key := range p.presses {
		gap, from := fingers.Before(key.button)
		all = append(all, wait{gap, float64(max(key.at-from, 0)), key})
		fingers.Press(key.button, key.at)
		if key.slid > 0 {
			fingers.Slide(key.slid)
		}
	}
	return all
}

// rhythm takes each gap to be its player's usual one of that kind, times a factor for each situation, times chance.
type rhythm struct {
	pieces [][]piece // by player
	usual  []map[human.Gap]*ratio
	pauses map[human.Situation]float64
}

// ratio is the sum of some gaps over what was expected of them.
type ratio struct{ actual, expected float64 }

func (r *ratio) value() float64 { return r.actual / r.expected }

func addTo[K comparable](ratios map[K]*ratio, key K, actual, expected float64) {
	if ratios[key] == nil {
		ratios[key] = &ratio{}
	}
	ratios[key].actual += actual
	ratios[key].expected += expected
}

func (r *rhythm) factor(p *piece, gap human.Gap) float64 {
	factor := 1.0
	for _, s := range p.situations {
		if known, ok := r.pauses[s]; ok && gap.IsThought() {
			factor *= known
		}
	}
	return factor
}

// each calls a function with every gap.
func (r *rhythm) each(visit func(player int, p *piece, w wait)) {
	for player, pieces := range r.pieces {
		for i := range pieces {
			for _, w := range pieces[i].waits() {
				visit(player, &pieces[i], w)
			}
		}
	}
}

func (r *rhythm) expected(player int, p *piece, gap human.Gap) float64 {
	return max(r.usual[player][gap].value()*r.factor(p, gap), 1)
}

// refit fits the usual gaps to the factors, and then moves the factors half of the way, since situations overlap.
func (r *rhythm) refit() {
	for i := range r.usual {
		r.usual[i] = map[human.Gap]*ratio{}
	}
	r.each(func(player int, p *piece, w wait) { addTo(r.usual[player], w.gap, w.length, r.factor(p, w.gap)) })
	misses := map[human.Situation]*ratio{}
	r.each(func(player int, p *piece, w wait) {
		for _, s := range p.situations {
			if w.gap.IsThought() {
				addTo(misses, s, w.length, r.expected(player, p, w.gap))
			}
		}
	})
	for s, miss := range misses {
		if _, known := r.pauses[s]; !known {
			r.pauses[s] = 1
		}
		r.pauses[s] *= math.Sqrt(miss.value())
	}
}

func fitRhythm(people *human.People, fitted []person) {
	const sweeps = 30
	r := rhythm{usual: make([]map[human.Gap]*ratio, len(fitted)), pauses: map[human.Situation]float64{}}
	for _, p := range fitted {
		r.pieces = append(r.pieces, p.pieces())
	}
	for range sweeps {
		r.refit()
	}
	people.Pauses, people.Gaps, people.Drift = map[human.Situation]int{}, map[human.Gap]human.Span{}, r.drift()
	for s, factor := range r.pauses {
		people.Pauses[s] = round(100 * factor)
	}
	lengths := map[human.Gap][][]float64{} // by player, with the situations taken out
	r.each(func(player int, p *piece, w wait) {
		if lengths[w.gap] == nil {
			lengths[w.gap] = make([][]float64, len(fitted))
		}
		lengths[w.gap][player] = append(lengths[w.gap][player], w.length/r.factor(p, w.gap))
	})
	for gap, byPlayer := range lengths {
		people.Gaps[gap] = r.span(gap, fitted)
		r.fitHabits(people, gap, byPlayer)
	}
}

// trusted is how many gaps it takes for a player's own to count as much as everybody's.
const trusted = 10

// fitHabits gives each manner its owner's gaps of a kind, mixed with a few of everybody's.
func (r *rhythm) fitHabits(people *human.People, gap human.Gap, lengths [][]float64) {
	const shares = 30
	for player, own := range lengths {
		usual := max(float64(people.Gaps[gap].Mean(people.Manners[player].Piece))/1000, 1)
		for i := range own {
			own[i] /= usual
		}
	}
	everybody := meansOf(slices.Concat(lengths...), trusted)
	for player, own := range lengths {
		habit := human.Habit{Count: round(100 * float64(len(own)) / float64(len(r.pieces[player])))}
		for _, m := range meansOf(slices.Concat(own, everybody), shares) {
			habit.Shape = append(habit.Shape, round(100*m))
		}
		people.Manners[player].Gaps[gap] = habit
	}
}

// span draws a line through the players' usual gaps, against their times for a piece.
func (r *rhythm) span(gap human.Gap, fitted []person) human.Span {
	var n, x, y, xx, xy float64
	for player, p := range fitted {
		if own := r.usual[player][gap]; own != nil {
			weight, time := own.expected/(own.expected+trusted), p.pieceTime()
			n, x, y = n+weight, x+weight*time, y+weight*own.value()
			xx, xy = xx+weight*time*time, xy+weight*time*own.value()
		}
	}
	// No gap shrinks as a player slows down, and none is gone at the quickest pace.
	const steepest = 1.5
	slope := min(max((n*xy-x*y)/max(n*xx-x*x, 1), 0), steepest*y/x)
	at := func(time game.Millis) game.Millis { return game.Millis(round(y/n + slope*(float64(time)-x/n))) }
	return human.Span{Quick: at(human.QuickPiece), Slow: at(human.SlowPiece)}
}

// meansOf sorts some numbers, and returns the means of so many equal shares of them.
func meansOf(numbers []float64, shares int) (means []float64) {
	slices.Sort(numbers)
	for i := range shares {
		var m mean
		from := i * len(numbers) / shares
		for _, x := range numbers[from:max((i+1)*len(numbers)/shares, from+1)] {
			m.add(x)
		}
		means = append(means, m.value())
	}
	return means
}

// drift returns the spread that gives one piece's thought as much in common with the next one's as people's has.
func (r *rhythm) drift() int {
	var common mean
	for player, pieces := range r.pieces {
		last := 0.0
		for i := range pieces {
			thought := ratio{1, 1}
			for _, w := range pieces[i].waits() {
				if w.gap.IsThought() {
					thought.actual += w.length
					thought.expected += r.expected(player, &pieces[i], w.gap)
				}
			}
			common.add(last * (thought.value() - 1))
			last = thought.value() - 1
		}
	}
	// An even spread of ±d has a variance of d²/3, and a spell's last piece shares none of it with the next.
	return round(100 * math.Sqrt(3*max(common.value(), 0)*human.SpellPieces/(human.SpellPieces-1)))
}
