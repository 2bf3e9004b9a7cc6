package game

import "strings"

// A cell may be marked. A marked grey cell is a gem, and a marked coloured one is part of a picture.
// Marks move with their rows, and go when those clear.

// markedLetters has each kind's letter when its cell is marked.
const markedLetters = ".iotszjlG"

// ParseMarkedGrid is ParseGrid with G for a gem, and a piece's small letter for a cell of a picture.
func ParseMarkedGrid(text string) (Grid, error) {
	unmarked := func(letter rune) rune {
		if kind := strings.IndexRune(markedLetters, letter); kind >= 0 {
			return rune(kindLetters[kind])
		}
		return letter
	}
	g, err := ParseGrid(strings.Map(unmarked, text))
	if err != nil {
		return g, err
	}
	rows := strings.Fields(text)
	for i, row := range rows {
		for x, letter := range row {
			if letter != unmarked(letter) {
				g.marked[len(rows)-1-i] |= 1 << x
			}
		}
	}
	return g, nil
}

func (g *Grid) letterAt(p Point) byte {
	if g.IsMarked(p) {
		return markedLetters[g.At(p)]
	}
	return kindLetters[g.At(p)]
}

// IsMarked reports whether a cell is a gem, or part of a picture.
func (g *Grid) IsMarked(p Point) bool { return g.marked[p.Y]>>p.X&1 != 0 }

// IsGem reports whether a cell is a gem.
func (g *Grid) IsGem(p Point) bool { return g.IsMarked(p) && g.At(p) == Garbage }

// SetGem puts a gem into a cell.
func (g *Grid) SetGem(p Point) {
	g.Set(p, Garbage)
	g.marked[p.Y] |= 1 << p.X
}

// MarkPicture makes a picture of all the coloured cells.
func (g *Grid) MarkPicture() {
	for y := range g.Top() {
		for x, kind := range g.kinds[y] {
			if kind != Empty && kind != Garbage {
				g.marked[y] |= 1 << x
			}
		}
	}
}

// AllRows is every row of a grid.
const AllRows Lines = 1<<Height - 1

// Marks returns how many gems some rows hold, and which of those rows hold part of a picture.
func (g *Grid) Marks(rows Lines) (gems int, pictured Lines) {
	for y, marked := range &g.marked {
		for x := 0; marked != 0 && rows.Has(y) && x < Width; x++ {
			switch at := (Point{x, y}); {
			case g.IsGem(at):
				gems++
			case g.IsMarked(at):
				pictured |= 1 << y
			}
		}
	}
	return gems, pictured
}
