package render

import (
	"image"
	"strings"
	"unicode"
)

// Lettering is what a text is written with.
type Lettering uint8

// The letterings. A text with a character that has no block letter, such as Korean, takes bold type instead.
const (
	Type        Lettering = iota
	Blocks                // shaded, with a shadow
	PlainBlocks           // in exactly the style's colour
)

// letterRows is the height of a block letter, in cells.
const letterRows = 5

// blockLetters holds each letter's rows from the top. A comma has one more, below the line.
// Digits are square where they can be, so that small figures do not fall apart.
var blockLetters = map[rune]string{
	'A': ".XX. X..X XXXX X..X X..X", 'B': "XXX. X..X XXX. X..X XXX.", 'C': ".XXX X... X... X... .XXX",
	'D': "XXX. X..X X..X X..X XXX.", 'E': "XXXX X... XXX. X... XXXX", 'F': "XXXX X... XXX. X... X...",
	'G': ".XXX X... X.XX X..X .XXX", 'H': "X..X X..X XXXX X..X X..X", 'I': "XXX .X. .X. .X. XXX",
	'J': "...X ...X ...X X..X .XX.", 'K': "X..X X.X. XX.. X.X. X..X", 'L': "X... X... X... X... XXXX",
	'M': "X...X XX.XX X.X.X X...X X...X", 'N': "X..X XX.X X.XX X..X X..X", 'O': ".XX. X..X X..X X..X .XX.",
	'P': "XXX. X..X XXX. X... X...", 'Q': ".XX. X..X X..X X.X. .X.X", 'R': "XXX. X..X XXX. X.X. X..X",
	'S': ".XXX X... .XX. ...X XXX.", 'T': "XXXXX ..X.. ..X.. ..X.. ..X..", 'U': "X..X X..X X..X X..X .XX.",
	'V': "X...X X...X X...X .X.X. ..X..", 'W': "X...X X...X X.X.X XX.XX X...X", 'X': "X...X .X.X. ..X.. .X.X. X...X",
	'Y': "X...X .X.X. ..X.. ..X.. ..X..", 'Z': "XXXX ...X .XX. X... XXXX", '0': ".XX. X..X X..X X..X .XX.",
	'1': ".XX. ..X. ..X. ..X. .XXX", '2': "XXXX ...X XXXX X... XXXX", '3': "XXXX ...X .XXX ...X XXXX",
	'4': "X..X X..X XXXX ...X ...X", '5': "XXXX X... XXXX ...X XXXX", '6': "XXXX X... XXXX X..X XXXX",
	'7': "XXXX ...X ..XX ..X. ..X.", '8': "XXXX X..X XXXX X..X XXXX", '9': "XXXX X..X XXXX ...X XXXX",
	':': ". X . X .", '.': ". . . . X", ',': ". . . . X X",
	'!': "X X X . X", '?': "XXX ..X .XX ... .X.", '+': "... .X. XXX .X. ...",
	'-': "... ... XXX ... ...", '−': "... ... XXX ... ...", '–': "... ... XXX ... ...",
	'—': ".... .... XXXX .... ....", '×': "... X.X .X. X.X ...", '/': "..X ..X .X. X.. X..",
	'%': "X.X ..X .X. X.. X.X", ' ': ".. .. .. .. ..", '¡': "X . X X X",
	'¿': ".X. ... XX. X.. XXX",
}

// accent is a row of cells over a letter, or under it.
type accent struct {
	letter rune
	row    string
	under  bool
}

// accents holds the accented letters of Spanish and Portuguese.
var accents = map[rune]accent{
	'Á': {'A', "..XX", false}, 'É': {'E', "..XX", false}, 'Í': {'I', ".XX", false}, 'Ó': {'O', "..XX", false}, 'Ú': {'U', "..XX", false},
	'Â': {'A', ".XX.", false}, 'Ê': {'E', ".XX.", false}, 'Ô': {'O', ".XX.", false}, 'À': {'A', "XX..", false}, 'Ü': {'U', "X..X", false},
	'Ã': {'A', "XXXX", false}, 'Õ': {'O', "XXXX", false}, 'Ñ': {'N', "XXXX", false}, 'Ç': {'C', "..X.", true},
}

// blockLetter returns a letter's rows, which are empty if it has none, and its accent.
func blockLetter(letter rune) (rows string, a accent) {
	letter = unicode.ToUpper(letter)
	if rows, plain := blockLetters[letter]; plain {
		return rows, a
	}
	a = accents[letter]
	return blockLetters[a.letter], a
}

// blockCells returns a text's width in cells, with a gap after each letter, or 0 if it cannot be written in blocks.
func blockCells(text string) (cells int) {
	for _, r := range text {
		rows, _ := blockLetter(r)
		if rows == "" {
			return 0
		}
		cells += strings.IndexByte(rows, ' ') + 1
	}
	return cells
}

// blockRun returns a text in block letters whose cells are whole pixels, if it can be written so.
func (c *Canvas) blockRun(text string, s Style) (run, bool) {
	cells := blockCells(text)
	if s.Lettering == Type || cells == 0 || c.Theme.Flat {
		return run{}, false
	}
	return blocksAt(text, c.blockCell(cells, s), s.Lettering), true
}

// blockCell returns the size of a cell, in pixels, at which so many fit a style.
func (c *Canvas) blockCell(cells int, s Style) int {
	cell := s.Size * capHeight / letterRows
	if s.MaxWidth > 0 {
		return max(min(round(cell*c.view.scale), int(s.MaxWidth*c.view.scale)/max(cells-1, 1)), 1)
	}
	return max(round(cell*c.view.scale), 1)
}

func blocksAt(text string, cell int, lettering Lettering) run {
	spec := runSpec{text: text, size: float64(cell) * letterRows / capHeight}
	return run{runSpec: spec, width: float64((blockCells(text) - 1) * cell), cell: cell, lettering: lettering}
}

// blockDigits is Digits in block letters.
func (c *Canvas) blockDigits(figure []byte, x, y float64, s Style) (units float64) {
	cells := 0
	for rest := figure; len(rest) > 0; rest = rest[len(digitAt(rest)):] {
		cells += blockCells(digitAt(rest))
	}
	cell := c.blockCell(cells, s)
	width := float64(max(cells-1, 0)*cell) / c.view.scale
	pen := c.view.point(x-width*float64(s.Align)/2, y).Add(image.Pt(0, cell*letterRows/2))
	for rest := figure; len(rest) > 0; rest = rest[len(digitAt(rest)):] {
		r := blocksAt(digitAt(rest), cell, s.Lettering)
		c.marks = append(c.marks, mark{bounds: r.reach().Add(pen), color: s.Color, run: r, pen: pen, fit: 1, joins: len(rest) < len(figure)})
		pen.X += int(r.width) + cell
	}
	return width
}

// eachBlock gives fill the rectangles of a text in block letters.
func (m *mark) eachBlock(fill func(image.Rectangle, Color)) {
	if m.run.lettering == PlainBlocks {
		m.eachStroke(0, func(r image.Rectangle, _ int) { fill(r, m.color) })
		return
	}
	shadow := Fade(Hex(0), 0.5*float64(m.color.A)/0xff)
	if !isLight(m.color) {
		shadow = Fade(shadow, 0.35)
	}
	m.eachStroke(max(m.run.cell/3, 1), func(r image.Rectangle, _ int) { fill(r, shadow) })
	white := Color{R: m.color.A, G: m.color.A, B: m.color.A, A: m.color.A}
	black := Color{A: m.color.A}
	shades := [...]Color{Mix(m.color, white, 0.3), Mix(m.color, white, 0.12), m.color, Mix(m.color, black, 0.08), Mix(m.color, black, 0.18)}
	m.eachStroke(0, func(r image.Rectangle, row int) { fill(r, shades[min(row, letterRows-1)]) })
}

// eachStroke visits each run of cells in each row of each letter, moved down and right by so many pixels.
func (m *mark) eachStroke(offset int, visit func(r image.Rectangle, row int)) {
	cell := m.run.cell
	left, top := m.pen.X+offset, m.pen.Y+offset-letterRows*cell
	for _, letter := range m.run.text {
		rows, accent := blockLetter(letter)
		pitch := strings.IndexByte(rows, ' ') + 1
		for row := 0; row*pitch < len(rows); row++ {
			eachRun(rows[row*pitch:][:pitch-1], image.Pt(left, top+row*cell), cell, row, visit)
		}
		if accent.under {
			eachRun(accent.row, image.Pt(left, top+letterRows*cell), cell, letterRows, visit)
		} else {
			eachRun(accent.row, image.Pt(left, top-cell-(cell+1)/2), cell, 0, visit)
		}
		left += pitch * cell
	}
}

// eachRun visits the runs of cells in one row, which starts at a corner.
func eachRun(cells string, corner image.Point, cell, row int, visit func(r image.Rectangle, row int)) {
	for i := 0; i < len(cells); i++ {
		length := len(cells[i:]) - len(strings.TrimLeft(cells[i:], "X"))
		if length > 0 {
			visit(image.Rect(i*cell, 0, (i+length)*cell, cell).Add(corner), row)
			i += length
		}
	}
}
