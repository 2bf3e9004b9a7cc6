package main

import (
	"fmt"
	"image"
	"path/filepath"
	"slices"
	"testing"

	"blockfall/game"
	"blockfall/game/place"
	"blockfall/internal/data/store"
	"blockfall/internal/record/mode"
	"blockfall/internal/testkit/stacker"
	"blockfall/internal/testkit/xdesktop"
	"blockfall/internal/ui/board"
	"blockfall/internal/ui/layout"
	"blockfall/internal/ui/placing"
	"blockfall/render"
)

// onBoard returns a point that is so many cells from the board's lower left corner.
func onBoard(x, y float64) area {
	return inPuzzle(func(at *placing.Places) render.Rect {
		return render.Rect{X: at.Board.X + x*at.Cell(), Y: at.Board.Bottom() - y*at.Cell(), W: 1, H: 1}
	})
}

func (s session) awaitBoard(g *place.Game) {
	s.t.Helper()
	cells := g.Board()
	s.Await(fmt.Sprint("the board\n", &cells), func() bool {
		p := s.Look()
		for i := range place.Size * place.Size {
			cell := game.Point{X: i % place.Size, Y: i / place.Size}
			shown := p.At(onBoard(float64(cell.X)+0.5, float64(cell.Y)+0.5)(p.Size).Min)
			if kind := cells.At(cell); kind == game.Empty && shown.R|shown.G|shown.B > 0x1f || kind != game.Empty && shown != s.theme.Blocks[kind] {
				return false
			}
		}
		// A black window would pass for an empty board.
		return p.Has(s.theme.Panel, inPuzzle(func(at *placing.Places) render.Rect { return at.Slots[0] })(p.Size))
	})
}

// drag makes a move with the real mouse, a little off the grid lines. save is the file that the game saves to.
func (s session) drag(g *place.Game, m place.Move, save string) place.Outcome {
	s.t.Helper()
	piece := g.Tray()[m.Slot]
	size := piece.Shape.Size()
	slot := inPuzzle(func(at *placing.Places) render.Rect { return at.Slots[m.Slot] })
	from := s.where(slot)
	s.Point(image.Pt(from.Max.X-layout.Hair, middleOf(from).Y))
	s.Button(true)
	// Effects change the picture too, but only a piece in hand reaches past the tray.
	pastTray := inPuzzle(func(at *placing.Places) render.Rect { return layout.Right(layout.Grown(at.Slots[m.Slot], 12), 6) })
	s.Await("the piece to be picked up", func() bool { return s.sees(s.theme.Blocks[piece.Color], pastTray) })
	s.Point(s.where(onBoard(float64(m.At.X)+float64(size.X)/2+0.18, float64(m.At.Y)+float64(size.Y)/2+0.23)).Min)
	s.Button(false)
	outcome, _ := g.Play(m)
	if g.Phase() == game.Playing {
		// The pointer must stay until the drop counts. The picture cannot tell, since a piece in hand covers the same cells.
		s.Await("the move to be saved", func() bool {
			r, err := store.ReadReplay(save)
			return err == nil && r.Score == g.Stats().Score
		})
		s.awaitBoard(g)
	}
	return outcome
}

// towardsACross fills the lowest row and the first column, their corner last.
func towardsACross(g *place.Game) place.Move {
	value := func(m place.Move) (v int) {
		if o, _ := g.Preview(m); o.Rows != 0 && o.Columns != 0 {
			return 100
		}
		for c := range g.Tray()[m.Slot].Shape.Cells() {
			if p := m.At.Add(c); p.X+p.Y == 0 {
				return -100
			} else if p.X*p.Y == 0 {
				v += 3
			}
			v--
		}
		return v
	}
	return slices.MaxFunc(stacker.PuzzleMoves(g), func(a, b place.Move) int { return value(a) - value(b) })
}

// crossingSeed returns a seed on which towardsACross soon gets there.
func crossingSeed(t *testing.T) uint64 {
	t.Helper()
	for seed := range uint64(500) {
		for g := place.New(place.Rules{}, seed); g.Phase() == game.Playing && g.Stats().Moves < 12; {
			if o, _ := g.Play(towardsACross(&g)); o.Rows != 0 && o.Columns != 0 {
				return seed
			}
		}
	}
	t.Fatal("no seed clears a row and a column together")
	return 0
}

func TestThePuzzleByRealDragsThroughACrossAndAKillToGameOver(t *testing.T) {
	t.Parallel()
	desktop, dir := xdesktop.NewDesktop(t, smallScreen), t.TempDir()
	seed := crossingSeed(t)
	s := open(t, desktop, dir, "--mode", "puzzle", "--seed", fmt.Sprint(seed))
	g := place.New(place.Rules{}, seed)
	save := filepath.Join(dir, "saves", "puzzle-standard.bfr")
	s.awaitBoard(&g)
	for o := (place.Outcome{}); o.Rows == 0 || o.Columns == 0; {
		o = s.drag(&g, towardsACross(&g), save)
	}
	s.Kill()
	if got := verified(t, save); got.Score != g.Stats().Score {
		t.Fatalf("the save is %+v, want %+v", got, g.Stats())
	}

	s = open(t, desktop, dir)
	s.awaitCard(mode.Puzzle)
	s.Do("key Return")
	s.awaitBoard(&g)
	for g.Phase() == game.Playing {
		s.drag(&g, stacker.Clutter(&g), save)
	}
	s.awaitBronze(inPuzzle(func(at *placing.Places) render.Rect { return board.BarOver(at.Board) }))
	s.Close()
	got := ranksIn(t, dir, "--mode", "puzzle")
	if len(got) != 1 || got[0].Score != g.Stats().Score || got[0].Lines != g.Stats().Lines || got[0].Time == 0 {
		t.Errorf("got %+v, want %+v", got, g.Stats())
	}
}
