package perfectclear

import (
	"iter"
	"slices"

	"blockfall/game"
)

// Queues yields each queue once. The slice is used again for the next.
func (p Pattern) Queues() iter.Seq[[]game.Kind] {
	return func(yield func([]game.Kind) bool) {
		for i, draws := range p.joined {
			yieldNew := func(queue []game.Kind) bool { return p.hasBefore(i, queue) || yield(queue) }
			if !draws.each(yieldNew) {
				return
			}
		}
	}
}

// Size counts the queues.
func (p Pattern) Size() (n int) {
	if len(p.joined) == 1 {
		return p.joined[0].orders()
	}
	for range p.Queues() {
		n++
	}
	return n
}

// Longest returns how many pieces the longest queue has.
func (p Pattern) Longest() (n int) {
	for _, draws := range p.joined {
		n = max(n, draws.length())
	}
	return n
}

// Random returns one of the queues, each as likely as any other.
func (p Pattern) Random(dice *game.Rand) []game.Kind {
	for {
		i := p.randomSeries(dice)
		if queue := p.joined[i].random(dice); !p.hasBefore(i, queue) {
			return queue
		}
	}
}

// randomSeries picks a series, as often as it has queues.
func (p Pattern) randomSeries(dice *game.Rand) (picked int) {
	queues := p.joined[0].orders()
	for i := 1; i < len(p.joined); i++ {
		more := p.joined[i].orders()
		queues += more
		if dice.Below(queues) < more {
			picked = i
		}
	}
	return picked
}

// hasBefore reports whether a queue belongs to an earlier series.
func (p Pattern) hasBefore(i int, queue []game.Kind) bool {
	return slices.ContainsFunc(p.joined[:i], func(draws series) bool { return draws.has(queue) })
}

// each yields each queue, and reports whether it got to the end.
func (draws series) each(yield func([]game.Kind) bool) bool {
	return extend(make([]game.Kind, 0, longestQueue), draws, 0, yield)
}

func (draws series) has(queue []game.Kind) bool {
	for _, d := range draws {
		if len(queue) < d.count {
			return false
		}
		for i, kind := range queue[:d.count] {
			if !slices.Contains(d.from, kind) || slices.Contains(queue[:i], kind) {
				return false
			}
		}
		queue = queue[d.count:]
	}
	return len(queue) == 0
}

func (draws series) length() (n int) {
	for _, d := range draws {
		n += d.count
	}
	return n
}

func (draws series) orders() int {
	orders := 1
	for _, d := range draws {
		for i := range d.count {
			orders *= len(d.from) - i
		}
	}
	return orders
}

func (draws series) random(dice *game.Rand) (queue []game.Kind) {
	for _, d := range draws {
		left := slices.Clone(d.from)
		for range d.count {
			i := dice.Below(len(left))
			queue = append(queue, left[i])
			left = slices.Delete(left, i, i+1)
		}
	}
	return queue
}

// extend yields each way to go on from a queue whose last pieces were drawn from the first draw.
func extend(queue []game.Kind, draws series, drawn int, yield func([]game.Kind) bool) (goOn bool) {
	switch {
	case len(draws) == 0:
		return yield(queue)
	case drawn == draws[0].count:
		return extend(queue, draws[1:], 0, yield)
	}
	for _, kind := range draws[0].from {
		if !slices.Contains(queue[len(queue)-drawn:], kind) && !extend(append(queue, kind), draws, drawn+1, yield) {
			return false
		}
	}
	return true
}
