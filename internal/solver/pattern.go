package solver

import (
	"errors"
	"fmt"
	"iter"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"blockfall/game"
)

// Limits of a pattern.
const (
	mostQueues    = 5_000_000
	longestQueue  = 64
	allPieceNames = "IOTSZJL"
)

// draw is so many different pieces of a set, in any order.
type draw struct {
	from  []game.Kind
	count int
}

// Pattern stands for a set of queues, as in solution-finder: "T,*p4" or "[SZ]p2,[^T]".
type Pattern struct{ draws []draw }

// ParsePattern reads a pattern. Commas are optional, and letter case and spaces do not matter.
func ParsePattern(text string) (Pattern, error) {
	rest := strings.Map(func(r rune) rune {
		if unicode.IsSpace(r) {
			return -1
		}
		return unicode.ToUpper(r)
	}, text)
	var p Pattern
	length, queues := 0, 1
	for rest = strings.TrimLeft(rest, ","); rest != ""; rest = strings.TrimLeft(rest, ",") {
		var (
			d   draw
			err error
		)
		d, rest, err = parseDraw(rest)
		if err != nil {
			return Pattern{}, err
		}
		p.draws = append(p.draws, d)
		length += d.count
		queues *= d.orders()
		if length > longestQueue {
			return Pattern{}, fmt.Errorf("it is longer than %d pieces", longestQueue)
		}
		if queues > mostQueues {
			return Pattern{}, fmt.Errorf("it has more than %d queues", mostQueues)
		}
	}
	if length == 0 {
		return Pattern{}, errors.New("it has no piece")
	}
	return p, nil
}

// parseDraw reads a piece, or a set and how many are drawn from it.
func parseDraw(text string) (d draw, rest string, err error) {
	d.from, rest, err = parseSet(text)
	d.count = 1
	switch {
	case err != nil:
		return d, rest, err
	case strings.HasPrefix(rest, "!"):
		d.count = len(d.from)
		return d, rest[1:], nil
	case !strings.HasPrefix(rest, "P"):
		return d, rest, nil
	}
	after := strings.TrimLeft(rest[1:], "0123456789")
	d.count, err = strconv.Atoi(rest[1 : len(rest)-len(after)])
	if err != nil || d.count < 1 || d.count > len(d.from) {
		return d, rest, fmt.Errorf("the p in %.20q must be followed by a number from 1 to %d", text, len(d.from))
	}
	return d, after, nil
}

func parseSet(text string) (set []game.Kind, rest string, err error) {
	letters, rest := text[:1], text[1:]
	switch letters {
	case "*":
		letters = allPieceNames
	case "[":
		var closed bool
		letters, rest, closed = strings.Cut(rest, "]")
		if !closed {
			return nil, "", fmt.Errorf("the [ in %.20q has no ]", text)
		}
	}
	letters, others := strings.CutPrefix(letters, "^")
	named, ok := game.ParsePieces(strings.ReplaceAll(letters, ",", ""))
	if !ok && text[0] == '[' {
		return nil, "", fmt.Errorf("the set in %.20q may hold only the letters %s", text, allPieceNames)
	}
	if !ok || text[0] == '^' {
		return nil, "", fmt.Errorf("%.20q does not start with one of the letters %s, a *, or a set in [ ]", text, allPieceNames)
	}
	for kind := game.I; kind <= game.L; kind++ {
		if slices.Contains(named, kind) != others {
			set = append(set, kind)
		}
	}
	if len(set) == 0 {
		return nil, "", fmt.Errorf("the set in %.20q is empty", text)
	}
	return set, rest, nil
}

func (d draw) orders() int {
	orders := 1
	for i := range d.count {
		orders *= len(d.from) - i
	}
	return orders
}

// Queues yields each queue. The slice is used again for the next.
func (p Pattern) Queues() iter.Seq[[]game.Kind] {
	return func(yield func([]game.Kind) bool) { extend(make([]game.Kind, 0, longestQueue), p.draws, 0, yield) }
}

// Random returns one of the queues, each as likely as any other.
func (p Pattern) Random(dice *game.Rand) (queue []game.Kind) {
	for _, d := range p.draws {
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
func extend(queue []game.Kind, draws []draw, drawn int, yield func([]game.Kind) bool) (goOn bool) {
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
