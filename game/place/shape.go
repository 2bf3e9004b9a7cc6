package place

import (
	"fmt"
	"iter"
	"math/bits"
	"strings"

	"blockfall/game"
)

// pieceSide is the most cells that a piece has across or up.
const pieceSide = 5

// Shape is a piece's cells, pushed into the lower left corner. Cell (x, y) is bit y·stride+x, as on the board.
type Shape uint64

// ShapeOf builds a shape from its rows, top first, with X for a cell.
func ShapeOf(rows ...string) Shape { return marked(rows, "X") }

func marked(rows []string, letters string) (s Shape) {
	for i, row := range rows {
		for x, letter := range row {
			if strings.ContainsRune(letters, letter) {
				s |= 1 << ((len(rows)-1-i)*stride + x)
			}
		}
	}
	return s
}

// Cells yields the shape's cells, row by row from the bottom.
func (s Shape) Cells() iter.Seq[game.Point] { return cellsOf(s).all() }

// Has reports whether a point is one of the cells.
func (s Shape) Has(p game.Point) bool { return cellsOf(s).has(p) }

// Count returns the number of cells.
func (s Shape) Count() int { return bits.OnesCount64(uint64(s)) }

// Size returns the width and the height.
func (s Shape) Size() (size game.Point) {
	for p := range s.Cells() {
		size = game.Point{X: max(size.X, p.X+1), Y: p.Y + 1}
	}
	return size
}

// turned returns the shape a quarter turn clockwise.
func (s Shape) turned() (turned Shape) {
	width := s.Size().X
	for p := range s.Cells() {
		turned |= 1 << ((width-1-p.X)*stride + p.Y)
	}
	return turned
}

// Piece is a piece in the tray, which cannot be turned. Its zero value is an empty slot.
type Piece struct {
	Shape Shape
	Color game.Kind
	Gems  Shape // those of its cells that hold one
}

// MarshalText draws the piece's rows from the top, as in "XG/X.". It leaves out the colour.
func (p Piece) MarshalText() ([]byte, error) {
	var text []byte
	size := p.Shape.Size()
	for y := size.Y - 1; y >= 0; y-- {
		for x := range size.X {
			switch at := (game.Point{X: x, Y: y}); {
			case p.Gems.Has(at):
				text = append(text, gemLetter)
			case p.Shape.Has(at):
				text = append(text, 'X')
			default:
				text = append(text, '.')
			}
		}
		if y > 0 {
			text = append(text, '/')
		}
	}
	return text, nil
}

// UnmarshalText reads what MarshalText writes, in either letter case.
func (p *Piece) UnmarshalText(text []byte) error {
	rows := strings.Split(strings.ToUpper(string(text)), "/")
	for _, row := range rows {
		if len(rows) > pieceSide || len(row) > pieceSide || len(row) != len(rows[0]) || strings.Trim(row, "XG.") != "" {
			return fmt.Errorf(`%.30q is no piece. Draw up to %d rows of one length, up to %[2]d, as in "XXX/.G."`, text, pieceSide)
		}
	}
	*p = Piece{Shape: marked(rows, "XG"), Gems: marked(rows, "G")}
	if own := cellsOf(p.Shape); own.and(firstRow).empty() || own.and(firstColumn).empty() {
		return fmt.Errorf("the piece %q has an empty row or column at its edge", text)
	}
	return nil
}

// Move puts the piece of a slot on the board, the lower left corner of the box round it at At.
type Move struct {
	Slot int
	At   game.Point
}

// MarshalText writes the slot from 1, the column from a and the row from 1, as in "2 c4".
func (m Move) MarshalText() ([]byte, error) {
	return fmt.Appendf(nil, "%d %c%d", m.Slot+1, 'a'+m.At.X, m.At.Y+1), nil
}

// UnmarshalText reads what MarshalText writes, in either letter case.
func (m *Move) UnmarshalText(text []byte) error {
	var slot, row int
	var column rune
	tidy := strings.Join(strings.Fields(strings.ToLower(string(text))), " ")
	_, err := fmt.Sscanf(tidy, "%d %c%d", &slot, &column, &row)
	*m = Move{Slot: slot - 1, At: game.Point{X: int(column - 'a'), Y: row - 1}}
	if again, _ := m.MarshalText(); err != nil || string(again) != tidy || slot < 1 || slot > Slots || !wholeBoard.has(m.At) {
		return fmt.Errorf(`%.30q is no move. Write a slot from 1 to %d and the piece's lower left corner, as in "2 c4"`, text, Slots)
	}
	return nil
}
