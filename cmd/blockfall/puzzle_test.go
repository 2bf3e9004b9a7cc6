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
	"blockfall/render"
)

func (s session) pointAt(x, y float64) { s.t.Helper(); s.Point(pixelAt(s.Bounds().Size(), x, y)) }

func (s session) awaitBoard(g *place.Game) {
	s.t.Helper()
	cells := g.Board()
	s.Await(fmt.Sprint("the board\n", &cells), func() bool {
		p := s.Look()
		for i := range place.Size * place.Size {
			cell := game.Point{X: i % place.Size, Y: i / place.Size}
			shown := p.At(pixelAt(p.Size, 132+56*float64(cell.X), 630-56*float64(cell.Y)))
			if kind := cells.At(cell); kind == game.Empty && shown.R|shown.G|shown.B > 0x1f || kind != game.Empty && shown != s.theme.Blocks[kind] {
				return false
			}
		}
		return p.At(image.Point{}) == s.theme.Backdrop
	})
}

func slotArea(slot int) render.Rect {
	return render.Rect{X: 700, Y: 92 + 162*float64(slot), W: 196, H: 150}
}

// drag makes a move with the real mouse, a little off the grid lines. save is the file that the game saves to.
func (s session) drag(g *place.Game, m place.Move, save string) place.Outcome {
	s.t.Helper()
	piece := g.Tray()[m.Slot]
	_, size := piece.Shape.Bounds()
	slot := slotArea(m.Slot)
	s.pointAt(slot.Right()-6, slot.MidY())
	s.Button(true)
	// Effects change the picture too, but only a piece in hand reaches past the tray.
	pastTray := render.Rect{X: slot.Right() + 6, W: 6, H: render.Height}
	s.Await("the piece to be picked up", func() bool { return s.sees(s.theme.Blocks[piece.Color], pastTray) })
	s.pointAt(104+56*float64(m.At.X)+28*float64(size.X)+10, 658-56*float64(m.At.Y)-28*float64(size.Y)-13)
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
	s.awaitBronze(board.PuzzleBoard)
	s.Close()
	got := ranksIn(t, dir, "--mode", "puzzle")
	if len(got) != 1 || got[0].Score != g.Stats().Score || got[0].Lines != g.Stats().Lines || got[0].Time == 0 {
		t.Errorf("got %+v, want %+v", got, g.Stats())
	}
}
