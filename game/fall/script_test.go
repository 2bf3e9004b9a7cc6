package fall

import (
	"strconv"
	"strings"
	"testing"

	"blockfall/game"
)

// testGame is a game under test, with all its events so far.
type testGame struct {
	Game
	t      *testing.T
	events Events
}

// start begins a game on a board, with the given pieces first in the queue.
func start(t *testing.T, rules Rules, board, pieces string, changes ...func(*Setup)) *testGame {
	t.Helper()
	s := Setup{Rules: rules, Handling: DefaultHandling(), Board: grid(t, board)}
	for i, letter := range pieces {
		s.Queue[i] = game.Kind(strings.IndexRune(".IOTSZJL", letter))
	}
	for _, change := range changes {
		change(&s)
	}
	return &testGame{Game: New(s), t: t}
}

func grid(t *testing.T, rows string) game.Grid {
	t.Helper()
	g, err := game.ParseGrid(rows)
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func atLevel(level int) func(*Setup) { return func(s *Setup) { s.Rules.StartLevel = level } }

func rows(row string, n int) string { return strings.Repeat(row+" ", n) }

var buttonNames = map[string]Button{
	"hold": Hold, "cw": TurnCW, "ccw": TurnCCW, "half": TurnHalf,
	"left": Left, "right": Right, "down": SoftDrop, "drop": HardDrop,
}

// play runs a script: "left" is a tap, "+left" a press, "-left" a release,
// "sonic" an instant soft drop, and a number lets that many milliseconds pass.
func (g *testGame) play(script string) *testGame {
	g.t.Helper()
	for word := range strings.FieldsSeq(script) {
		button, known := buttonNames[strings.TrimLeft(word, "+-")]
		millis, err := strconv.Atoi(word)
		switch {
		case err == nil:
			g.Advance(game.Millis(millis), &g.events)
		case word == "sonic":
			usual, instant := g.handling, g.handling
			instant.SoftDrop = InstantDrop
			g.apply(SetHandling(instant), Press(SoftDrop), Release(SoftDrop), SetHandling(usual))
		case !known:
			g.t.Fatalf("unknown word %q", word)
		case word[0] == '+':
			g.apply(Press(button))
		case word[0] == '-':
			g.apply(Release(button))
		default:
			g.apply(Press(button), Release(button))
		}
	}
	return g
}

func (g *testGame) apply(commands ...Command) {
	for _, c := range commands {
		g.Apply(c, &g.events)
	}
}

func (g *testGame) all(kind EventKind) (found Events) {
	for _, e := range g.events {
		if e.Kind == kind {
			found = append(found, e)
		}
	}
	return found
}

func (g *testGame) lastLock() Event {
	g.t.Helper()
	locks := g.all(Locked)
	if len(locks) == 0 {
		g.t.Fatal("nothing has locked")
	}
	return locks[len(locks)-1]
}

func (g *testGame) wantBoard(rows string) {
	g.t.Helper()
	if want := grid(g.t, rows); g.board != want {
		g.t.Errorf("the board is\n%swant\n%s", &g.board, &want)
	}
}

// wantAt checks the leftmost column and lowest row of the falling piece.
func (g *testGame) wantAt(x, y int) *testGame {
	g.t.Helper()
	if p, ok := g.Piece(); !ok {
		g.t.Errorf("at %d ms no piece is falling", g.stats.Time)
	} else if got := p.Corner(); got != (game.Point{X: x, Y: y}) {
		g.t.Errorf("at %d ms the piece is at %v, want {%d %d}", g.stats.Time, got, x, y)
	}
	return g
}

func (g *testGame) wantLocks(n int) *testGame {
	g.t.Helper()
	want(g.t, "pieces locked by "+strconv.Itoa(int(g.stats.Time))+" ms", g.stats.Pieces, n)
	return g
}

func want[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %+v, want %+v", what, got, want)
	}
}
