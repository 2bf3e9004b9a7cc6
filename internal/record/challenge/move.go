package challenge

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"blockfall/game"
	"blockfall/internal/ai/moves"
)

// moveText matches a piece and its four cells. Each is a column from a, and a row from 1 at the floor.
var moveText = regexp.MustCompile(`(?i)^([IOTSZJL])((?:[\s,]+[a-j](?:[12]?[1-9]|[12]0)\b){4})$`)

// Spell writes a placement, as in "T d2 e2 f2 e1". It leaves out the spin, which follows from the board.
func Spell(move moves.Placement) string {
	text, cells := move.Kind.String(), move.Footprint()
	for at := range cells.All() {
		text += fmt.Sprintf(" %c%d", 'a'+at.X, at.Y+1)
	}
	return text
}

// ParseMove reads what Spell writes.
func ParseMove(text string) (moves.Placement, error) {
	parts := moveText.FindStringSubmatch(text)
	if parts == nil {
		return moves.Placement{}, fmt.Errorf("%.30q is no move. Write a piece and its four cells, as in \"T d2 e2 f2 e1\"", text)
	}
	var cells moves.Board
	move := moves.Placement{X: game.Width, Y: game.Height}
	move.Kind, _ = game.PieceOf(rune(text[0]))
	for cell := range strings.FieldsSeq(strings.ToLower(strings.ReplaceAll(parts[2], ",", " "))) {
		row, _ := strconv.Atoi(cell[1:])
		x := cell[0] - 'a'
		cells[x] |= 1 << (row - 1)
		move.X, move.Y = min(move.X, int8(x)), min(move.Y, int8(row-1))
	}
	for ; move.Rotation < 4; move.Rotation++ {
		if int(move.X)+move.Width() <= game.Width && move.Footprint() == cells {
			return move, nil
		}
	}
	return moves.Placement{}, fmt.Errorf("the cells of %q are not the shape of that piece", text)
}
