package main

import (
	"fmt"
	"image"
	"path/filepath"
	"slices"
	"testing"

	"blockfall/game"
	"blockfall/game/place"
	"blockfall/internal/stacker"
	"blockfall/internal/xtest"
	"blockfall/render"
)

func (s session) pointAt(x, y float64) { s.t.Helper(); s.Point(pixelAt(s.Bounds().Size(), x, y)) }

func (s session) awaitBoard(g *place.Game) {
	s.t.Helper()
	board := g.Board()
	s.Await(fmt.Sprint("the board\n", &board), func() bool {
		p := s.Look()
		for i := range place.Size * place.Size {
			cell := game.Point{X: i % place.Size, Y: i / place.Size}
			shown := p.At(pixelAt(p.Size, 300+40*float64(cell.X), 422-40*float64(cell.Y)))
			if kind := board.At(cell); kind == game.Empty && shown.R|shown.G|shown.B > 0x1f || kind != game.Empty && shown != s.theme.Blocks[kind] {
				return false
			}
		}
		return p.At(image.Point{}) == s.theme.Backdrop
	})
}

// drag makes a move with the real mouse, a little off the grid lines.
func (s session) drag(g *place.Game, m place.Move) place.Outcome {
	s.t.Helper()
	piece := g.Tray()[m.Slot]
	_, size := piece.Shape.Bounds()
	s.pointAt(300+168*float64(m.Slot), 642)
	s.Do("mousedown 1")
	// Effects change the picture too, but only a piece in hand hangs below the tray.
	belowTray := render.Rect{Y: 650, W: render.Width, H: 6}
	s.Await("the piece to be picked up", func() bool { return s.sees(s.theme.Blocks[piece.Color], belowTray) })
	s.pointAt(280+40*float64(m.At.X)+20*float64(size.X)+7, 442-40*float64(m.At.Y)-20*float64(size.Y)-9)
	s.Do("mouseup 1")
	outcome, _ := g.Play(m)
	if g.Phase() == game.Playing {
		s.awaitBoard(g)
		s.awaitRefill(m.Slot)
	}
	return outcome
}

// awaitRefill waits for a drop to count. The board cannot tell, since a piece that
// is still in hand covers the same cells, and the pointer must stay until then.
func (s session) awaitRefill(slot int) {
	s.t.Helper()
	s.Await("the next piece in the slot", func() bool {
		p := s.Look()
		for x := 240.0; x < 384; x += 8 {
			if p.At(pixelAt(p.Size, x+168*float64(slot), 576)) != s.theme.Panel {
				return true
			}
		}
		return false
	})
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

func TestThePuzzleByRealDragsThroughACrossAndAKillToThePopup(t *testing.T) {
	desktop, dir := xtest.NewDesktop(t, "1280x800"), t.TempDir()
	seed := crossingSeed(t)
	s := open(t, desktop, dir, "--mode", "puzzle", "--seed", fmt.Sprint(seed))
	g := place.New(place.Rules{}, seed)
	s.awaitBoard(&g)
	for o := (place.Outcome{}); o.Rows == 0 || o.Columns == 0; {
		o = s.drag(&g, towardsACross(&g))
	}
	s.Await("the save", func() bool {
		return verified(t, filepath.Join(dir, "saves", "puzzle-standard.bfr")).Score == g.Stats().Score
	})
	s.Kill()

	s = open(t, desktop, dir)
	s.awaitAccent("the menu, on the puzzle", 122, 245)
	s.Do("key Return")
	s.awaitBoard(&g)
	for g.Phase() == game.Playing {
		s.drag(&g, stacker.Clutter(&g))
	}
	s.Await("GAME OVER", s.over)
	s.Close()
	got := ranksIn(t, dir, "--mode", "puzzle")
	if len(got) != 1 || got[0].Score != g.Stats().Score || got[0].Lines != g.Stats().Lines || got[0].Time == 0 {
		t.Errorf("got %+v, want %+v", got, g.Stats())
	}
}
