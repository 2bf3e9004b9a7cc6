package perfectclear

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"blockfall/game"
)

// Limits of a pattern.
const (
	mostQueues    = 5_000_000
	mostJoined    = 10_000
	longestQueue  = 64
	allPieceNames = "IOTSZJL"
)

// draw is so many different pieces of a set, in any order.
type draw struct {
	from  []game.Kind
	count int
}

// series is draws, one after the other.
type series []draw

// Pattern stands for a set of queues, as in solution-finder: "T,*p4", "[SZ]p2,[^T]" or "T,*;*,T".
type Pattern struct{ joined []series }

// ParsePattern reads a pattern. Commas are optional, and letter case and spaces do not matter.
// Semicolons join several into their union.
func ParsePattern(text string) (Pattern, error) {
	text = strings.Map(func(r rune) rune {
		if unicode.IsSpace(r) {
			return -1
		}
		return unicode.ToUpper(r)
	}, text)
	var p Pattern
	queues := 0
	for part := range strings.SplitSeq(text, ";") {
		draws, err := parseSeries(part, mostQueues-queues)
		if err != nil {
			return Pattern{}, err
		}
		if len(draws) == 0 {
			continue
		}
		if len(p.joined) == mostJoined {
			return Pattern{}, fmt.Errorf("it joins more than %d patterns", mostJoined)
		}
		p.joined = append(p.joined, draws)
		queues += draws.orders()
	}
	if queues == 0 {
		return Pattern{}, errors.New("it has no piece")
	}
	return p, nil
}

// parseSeries reads a pattern without semicolons, which has room for so many queues.
func parseSeries(text string, room int) (draws series, err error) {
	for rest := strings.TrimLeft(text, ","); rest != ""; rest = strings.TrimLeft(rest, ",") {
		var d draw
		d, rest, err = parseDraw(rest)
		if err != nil {
			return nil, err
		}
		draws = append(draws, d)
		if draws.length() > longestQueue {
			return nil, fmt.Errorf("it is longer than %d pieces", longestQueue)
		}
		if draws.orders() > room {
			return nil, fmt.Errorf("it has more than %d queues", mostQueues)
		}
	}
	return draws, nil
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
