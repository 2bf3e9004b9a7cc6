package fall

import (
	"slices"
	"testing"

	"blockfall/game"
)

// timed is a command and the wait before it.
type timed struct {
	wait    game.Millis
	command Command
}

// randomGame returns a start and a script of button mashing. Wells that are
// nearly full make even that clear lines.
func randomGame(seed uint64) (Setup, []timed) {
	r := game.NewRand(seed, 99)
	s := Setup{Rules: Classic(), Seed: seed, Handling: Handling{
		DAS: game.Millis(r.Below(3) * r.Below(201)), ARR: game.Millis(r.Below(3) * r.Below(51)),
		SoftDrop: r.Below(3) * (2 + r.Below(19)), DropGuard: game.Millis(r.Below(301)),
		NoDASCancel: seed%2 == 1, SoftDropFirst: seed%4 >= 2,
	}}
	if r.Below(2) == 0 {
		s.Rules = Modern()
		s.Rules.Kicks = SRS + Kicks(r.Below(2))
	}
	s.Rules.StartLevel += r.Below(22)
	for y := range 6 {
		for _, x := range []int{0, 1, 2, 3, 6, 7, 8, 9} {
			s.Board.Set(game.Point{X: x, Y: y}, game.Garbage)
		}
	}
	script := make([]timed, 400)
	for i := range script {
		b := Button(r.Below(int(HardDrop) + 1))
		wait := game.Millis(r.Below(3) * r.Below(120))
		script[i] = timed{wait, Release(b)}
		if r.Below(3) == 0 {
			script[i].command = Press(b)
		}
		if r.Below(100) == 0 {
			script[i].command = Receive(1 + r.Below(4))
		}
	}
	return s, script
}

func filledCells(board *game.Grid) (n int) {
	for y := range game.Height {
		n += board.Row(y).Count()
	}
	return n
}

func TestCellsAreConservedAndThePieceNeverOverlaps(t *testing.T) {
	lines := 0
	for seed := range uint64(400) {
		s, script := randomGame(seed)
		g := New(s)
		cells := filledCells(&s.Board)
		var events Events
		check := func() {
			for _, e := range events {
				switch e.Kind {
				case Locked:
					cells += 4 - game.Width*e.Clear.Rows.Count()
				case GarbageRose:
					cells += (game.Width - 1) * e.Rows
				default:
				}
			}
			events = events[:0]
			if got := filledCells(&g.board); got != cells {
				t.Fatalf("seed %d: %d cells, want %d", seed, got, cells)
			}
			if p, ok := g.Piece(); ok && !p.Fits(&g.board) || g.board.FullRows() != 0 {
				t.Fatalf("seed %d: %+v overlaps, or a full row stands, in\n%s", seed, p, &g.board)
			}
		}
		for _, step := range script {
			g.Advance(step.wait, &events)
			check()
			g.Apply(step.command, &events)
			check()
		}
		lines += g.Stats().Lines
	}
	if lines < 100 {
		t.Errorf("only %d lines cleared: the scripts no longer test clearing", lines)
	}
}

func TestNoPieceLocksInMidAir(t *testing.T) {
	for seed := range uint64(100) {
		s, script := randomGame(seed)
		g := New(s)
		var events Events
		check := func(board game.Grid) {
			if i := slices.IndexFunc(events, func(e Event) bool { return e.Kind == Locked }); i >= 0 && events[i].Piece.Moved(0, -1).Fits(&board) {
				t.Fatalf("seed %d: %+v locked above\n%s", seed, events[i].Piece, &board)
			}
			events = events[:0]
		}
		for _, step := range script {
			board := g.board
			g.Advance(step.wait, &events)
			check(board)
			board = g.board
			g.Apply(step.command, &events)
			check(board)
		}
	}
}

func TestAGameIsTheSameHoweverTimeIsCutIntoFrames(t *testing.T) {
	for seed := range uint64(200) {
		s, script := randomGame(seed)
		whole, cut := New(s), New(s)
		var wholeEvents, cutEvents Events
		r := game.NewRand(seed, 100)
		for _, step := range script {
			whole.Advance(step.wait, &wholeEvents)
			for left := step.wait; left > 0; {
				frame := min(left, game.Millis(r.Below(34)))
				cut.Advance(frame, &cutEvents)
				left -= frame
			}
			whole.Apply(step.command, &wholeEvents)
			cut.Apply(step.command, &cutEvents)
		}
		if whole != cut || !slices.Equal(wholeEvents, cutEvents) {
			t.Fatalf("seed %d: the games differ", seed)
		}
	}
}
