package main

import (
	"maps"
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
		r.pieces = append(r.pieces, p.pieces(mostPieces))
	}
	for range sweeps {
		r.refit()
	}
	people.Pauses, people.Gaps, people.Drift = map[human.Situation]int{}, map[human.Gap]human.Span{}, r.drift()
	for s, factor := range r.pauses {
		people.Pauses[s] = round(100 * factor)
	}
	chances := map[human.Gap][]float64{}
	r.each(func(player int, p *piece, w wait) {
		chances[w.gap] = append(chances[w.gap], w.length/r.expected(player, p, w.gap))
	})
	for _, gap := range slices.Sorted(maps.Keys(chances)) {
		span := r.span(gap, fitted)
		span.Shape = shapeOf(chances[gap])
		people.Gaps[gap] = span
		for player, p := range fitted {
			if people.Manners[player].Gaps == nil {
				people.Manners[player].Gaps = map[human.Gap]int{}
			}
			people.Manners[player].Gaps[gap] = r.quirk(player, gap, float64(span.Mean(game.Millis(p.pieceTime())))/1000)
		}
	}
}

// trusted is how many gaps it takes for a player's own mean to count as much as everybody's.
const trusted = 15

// quirk returns a player's usual gap in percent of everybody's.
func (r *rhythm) quirk(player int, gap human.Gap, everybody float64) int {
	own := r.usual[player][gap]
	if own == nil {
		return 100
	}
	return round(100 * (own.actual/everybody + trusted) / (own.expected + trusted))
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

// shapeOf returns the means of equal shares of some ratios, in percent.
func shapeOf(ratios []float64) (shape []int) {
	const shares = 40
	slices.Sort(ratios)
	for i := range shares {
		var m mean
		from := i * len(ratios) / shares
		for _, ratio := range ratios[from:max((i+1)*len(ratios)/shares, from+1)] {
			m.add(ratio)
		}
		shape = append(shape, m.percent())
	}
	return shape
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
