package moves

import (
	"slices"

	"blockfall/game"
	"blockfall/game/fall"
)

const rotations = 4

// Placement is a piece in a place, and the spin that it locks with.
type Placement struct {
	Kind     game.Kind
	Rotation fall.Rotation
	X, Y     int8 // the lower left corner of the box round its cells
	Spin     fall.Spin
}

// form is a piece in one rotation, pushed into the corner of its box.
type form struct {
	cells   [4]uint8 // each is 16y+x
	columns [4]uint32
	width   int
	inside  [3]strip      // the places between the walls, in each strip of the board
	corner  game.Point    // of the box, in the engine's square
	twin    fall.Rotation // the first rotation that has the same cells
	pair    fall.Rotation // a half turn if that gives the same cells by another way, or else none
	// distinct is how many of the piece's rotations differ in their cells. They come first.
	distinct fall.Rotation
}

var forms = func() (all [game.L + 1][rotations]form) {
	for kind := game.I; kind <= game.L; kind++ {
		shape := func(r fall.Rotation) game.Shape { return fall.Piece{Kind: kind, Rotation: r}.Shape() }
		for r := range fall.Rotation(rotations) {
			f := &all[kind][r]
			i := 0
			corner, size := shape(r).Bounds()
			f.corner = corner
			f.width = size.X
			for x := range game.Width + 1 - f.width {
				f.inside[x/stripColumns] |= wholeColumn << (x % stripColumns * stripRows)
			}
			for c := range shape(r).Trimmed().Cells() {
				f.cells[i] = uint8(16*c.Y + c.X)
				f.columns[c.X] |= 1 << c.Y
				i++
			}
			for shape(f.twin).Trimmed() != shape(r).Trimmed() {
				f.twin++
			}
			if kind != game.O && shape(r^2).Trimmed() == shape(r).Trimmed() {
				f.pair = 2
			}
		}
		for r := range all[kind] {
			all[kind][r].distinct = all[kind][rotations-1].twin + 1
		}
	}
	return all
}()

// form takes a pointer, and set writes field by field, because the compiler copies a whole
// Placement through memory, where reading a word that was written as bytes stalls the processor.
func (p *Placement) form() *form { return &forms[p.Kind&7][p.Rotation&3] }

func (p *Placement) set(kind game.Kind, r fall.Rotation, x, y int, spin fall.Spin) {
	p.Kind = kind
	p.Rotation = r
	p.X = int8(x)
	p.Y = int8(y)
	p.Spin = spin
}

// Of returns where one of the engine's pieces is.
func Of(p fall.Piece) Placement {
	at := p.At.Add(forms[p.Kind][p.Rotation].corner)
	return Placement{Kind: p.Kind, Rotation: p.Rotation, X: int8(at.X), Y: int8(at.Y)}
}

// Locked returns the placement that an event of the engine locked, as a
// Generator lists it.
func Locked(e fall.Event) Placement {
	p := Of(e.Piece).Cells()
	p.Spin = e.Clear.Spin
	return p
}

// Piece returns the placement as the engine has it.
func (p Placement) Piece() fall.Piece {
	return fall.Piece{Kind: p.Kind, Rotation: p.Rotation, At: game.Point{X: int(p.X), Y: int(p.Y)}.Sub(p.form().corner)}
}

// Cells returns the one placement that stands for all with the same four cells.
func (p Placement) Cells() Placement {
	p.Rotation = p.form().twin
	p.Spin = fall.NoSpin
	return p
}

// Among returns the one of some placements that has the same cells, with its own spin.
func (p Placement) Among(list []Placement) (same Placement, found bool) {
	if i := slices.IndexFunc(list, func(other Placement) bool { return other.Cells() == p.Cells() }); i >= 0 {
		return list[i], true
	}
	return same, false
}

// upright returns an O as it appears, since all its rotations are alike, and any other piece as it is.
func (p Placement) upright() Placement {
	if p.Kind == game.O {
		p.Rotation = 0
	}
	return p
}

// Width returns how many columns it covers.
func (p Placement) Width() int { return p.form().width }
