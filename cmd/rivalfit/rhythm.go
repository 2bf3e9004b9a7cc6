package main

import (
	"cmp"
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

// rhythm takes each gap to be fluent up to its player's middle one of that kind. What is over that is a pause:
// the player's usual one, times a factor for each situation, times chance.
type rhythm struct {
	pieces [][]piece // by player
	fluent []map[human.Gap]float64
	usual  []map[human.Gap]*ratio // of the pauses
	pauses map[human.Situation]float64
}

// ratio is the sum of some pauses over what was expected of them.
type ratio struct{ actual, expected float64 }

func (r *ratio) value() float64 { return r.actual / r.expected }

func addTo[K comparable](ratios map[K]*ratio, key K, actual, expected float64) {
	if ratios[key] == nil {
		ratios[key] = &ratio{}
	}
	ratios[key].actual += actual
	ratios[key].expected += expected
}

func (r *rhythm) factor(p *piece) float64 {
	factor := 1.0
	for _, s := range p.situations {
		factor *= cmp.Or(r.pauses[s], 1)
	}
	return factor
}

func (r *rhythm) pause(player int, w wait) float64 { return max(w.length-r.fluent[player][w.gap], 0) }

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

// lengths returns the gaps by kind and player, with the situations taken out.
func (r *rhythm) lengths() map[human.Gap][][]float64 {
	lengths := map[human.Gap][][]float64{}
	r.each(func(player int, p *piece, w wait) {
		if lengths[w.gap] == nil {
			lengths[w.gap] = make([][]float64, len(r.pieces))
		}
		pause := r.pause(player, w)
		lengths[w.gap][player] = append(lengths[w.gap][player], w.length-pause+pause/r.factor(p))
	})
	return lengths
}

// refit fits the usual pauses to the factors, and then moves the factors half of the way, since situations overlap.
func (r *rhythm) refit() {
	for i := range r.usual {
		r.usual[i] = map[human.Gap]*ratio{}
	}
	r.each(func(player int, p *piece, w wait) { addTo(r.usual[player], w.gap, r.pause(player, w), r.factor(p)) })
	misses := map[human.Situation]*ratio{}
	r.each(func(player int, p *piece, w wait) {
		for _, s := range p.situations {
			addTo(misses, s, r.pause(player, w), r.usual[player][w.gap].value()*r.factor(p))
		}
	})
	for s, miss := range misses {
		r.pauses[s] = cmp.Or(r.pauses[s], 1) * math.Sqrt(miss.value())
	}
}

func fitRhythm(people *human.People, fitted []person) {
	const sweeps = 30
	r := rhythm{usual: make([]map[human.Gap]*ratio, len(fitted)), pauses: map[human.Situation]float64{}}
	for _, p := range fitted {
		r.pieces, r.fluent = append(r.pieces, p.pieces()), append(r.fluent, map[human.Gap]float64{})
	}
	for gap, byPlayer := range r.lengths() {
		for player, own := range byPlayer {
			if len(own) > 0 {
				r.fluent[player][gap] = slices.Sorted(slices.Values(own))[len(own)/2]
			}
		}
	}
	for range sweeps {
		r.refit()
	}
	people.Pauses, people.Gaps = map[human.Situation]int{}, map[human.Gap]human.Span{}
	for s, factor := range r.pauses {
		people.Pauses[s] = round(100 * factor)
	}
	for gap, byPlayer := range r.lengths() {
		people.Gaps[gap] = span(byPlayer, fitted)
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
func span(lengths [][]float64, fitted []person) human.Span {
	var n, x, y, xx, xy float64
	for player, p := range fitted {
		var own mean
		for _, length := range lengths[player] {
			own.add(length)
		}
		weight, time := own.count/(own.count+trusted), p.pieceTime()
		n, x, y = n+weight, x+weight*time, y+weight*own.value()
		xx, xy = xx+weight*time*time, xy+weight*time*own.value()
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
