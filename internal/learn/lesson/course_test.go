package lesson

import (
	"fmt"
	"slices"
	"testing"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/ai/moves"
	"blockfall/internal/record/challenge"

	"blockfall/internal/learn/coach"
	"blockfall/internal/learn/referee"
)

// place makes a placement after a look at the board, in which garbage falls due.
func place(g *fall.Game, move moves.Placement, out *fall.Events) {
	g.Advance(g.Rules().Garbage.Delay, out)
	moves.Place(g, move, out)
}

// attempt plays a board in the engine. Each of its moves is a call of move.
func attempt(b *challenge.Challenge, move func(g *fall.Game, n int, out *fall.Events)) referee.Try {
	g, try := fall.New(b.Setup(fall.DefaultHandling())), referee.Begin(b)
	for n := 0; n < len(b.Answer) && !try.IsOver(); n++ {
		var events fall.Events
		before := g.Board()
		move(&g, n, &events)
		for _, e := range events {
			if e.Kind == fall.Locked {
				try = try.Place(&before, e, g.Stats())
			}
		}
	}
	return try
}

func eachBoard(do func(name string, b *challenge.Challenge)) {
	for _, l := range Lessons() {
		do(fmt.Sprint(l.ID, " demo"), l.Demo)
		for i := range l.Boards {
			do(fmt.Sprint(l.ID, " ", i+1), l.Boards[i])
		}
	}
}

func TestEveryBoardIsSolvedByItsAnswer(t *testing.T) {
	t.Parallel()
	eachBoard(func(name string, b *challenge.Challenge) {
		try := attempt(b, func(g *fall.Game, n int, out *fall.Events) { place(g, b.Answer[n], out) })
		if !try.Won || try.Stats.Pieces != len(b.Answer) {
			t.Errorf("%s: %+v after %d pieces", name, try.Miss, try.Stats.Pieces)
		}
		if _, _, err := referee.Solve(*b); err != nil {
			t.Errorf("%s: %v", name, err)
		}
		// Hold must never bring on a piece that the board does not list.
		if listed := len(b.Hand().Queue) + len(game.Letters(b.Start.Held)); b.Start.Rules.Hold && listed <= len(b.Answer) {
			t.Errorf("%s has no piece to spare", name)
		}
	})
}

func tap(g *fall.Game, button fall.Button, out *fall.Events) {
	g.Apply(fall.Press(button), out)
	g.Apply(fall.Release(button), out)
}

// dropAt turns the falling piece clockwise until it is as a placement has it, taps it to some columns beside that, and drops it.
// That is how a newcomer plays: with no hold, soft drop or held key, and now and then a column off.
func dropAt(g *fall.Game, target moves.Placement, off int, out *fall.Events) {
	for range target.Rotation {
		tap(g, fall.TurnCW, out)
	}
	piece, _ := g.Piece()
	way := int(target.X) + off - int(moves.Of(piece).X)
	for range way {
		tap(g, fall.Right, out)
	}
	for range -way {
		tap(g, fall.Left, out)
	}
	tap(g, fall.HardDrop, out)
}

func TestEveryBoardIsFailedByAPlausibleWrongMove(t *testing.T) {
	t.Parallel()
	met := map[referee.Fault]bool{}
	eachBoard(func(name string, b *challenge.Challenge) {
		failed := false
		for wrong := range b.Answer {
			// The first wrong piece is some columns off, and so are the others.
			for _, off := range [][2]int{{0, 0}, {-1, 0}, {1, 0}, {-1, -1}, {1, 1}, {-2, 0}, {2, 0}} {
				try := attempt(b, func(g *fall.Game, n int, out *fall.Events) {
					if n < wrong {
						place(g, b.Answer[n], out)
					} else {
						dropAt(g, b.Answer[n], off[min(n-wrong, 1)], out)
					}
				})
				met[try.Miss.Fault] = true
				failed = failed || try.Miss.Fault != ""
				if try.Won == (try.Miss.Fault != "") {
					t.Errorf("%s is solved: %t, with %+v", name, try.Won, try.Miss)
				}
			}
		}
		if !failed {
			t.Errorf("%s is solved by any move near its answer", name)
		}
	})
	// Two faults take a turn in the slot: the wrong way, or one too many.
	double := Chapters()[4].Lessons[0].Boards[0]
	for _, move := range []moves.Placement{{Kind: game.T, X: 1, Y: 1, Spin: fall.MiniSpin}, {Kind: game.T, Rotation: 3, X: 1, Spin: fall.FullSpin}} {
		met[attempt(double, func(g *fall.Game, _ int, out *fall.Events) { moves.Place(g, move, out) }).Miss.Fault] = true
	}
	// The rest come from terms that no lesson has.
	for _, fault := range referee.Faults()[:slices.Index(referee.Faults(), referee.TooHigh)+1] {
		if !met[fault] {
			t.Errorf("no wrong move gives %s", fault)
		}
	}
}

func TestEverySlipHasALesson(t *testing.T) {
	t.Parallel()
	for _, slip := range coach.Slips() {
		if (For(coach.Habit(slip)) == nil) != (slip == coach.NoReason) {
			t.Errorf("%s has %+v", slip, For(coach.Habit(slip)))
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add("[[chapter]]\nid = 'a'\n[[chapter.lesson]]\nid = 'b'\nboards = [{ queue = 'O', rows = 'OO........ OO........' }]")
	f.Fuzz(func(t *testing.T, text string) {
		all, err := parse(text)
		for _, c := range all {
			for _, l := range c.Lessons {
				if err != nil || slices.ContainsFunc(l.Boards, func(b *challenge.Challenge) bool { return len(b.Answer) == 0 }) {
					t.Errorf("%s has a board with no answer, or came with %v", l.ID, err)
				}
			}
		}
	})
}
