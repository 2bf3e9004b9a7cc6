package replay

import (
	"encoding/binary"
	"hash/crc32"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/game/place"
)

// checksum covers what a player sees, not how the engine holds it, so that it
// stays the same in every version.
func checksum(board game.Grid, figures ...int) uint32 {
	data := make([]byte, 0, game.Width*game.Height+binary.MaxVarintLen64*len(figures))
	for i := range game.Width * game.Height {
		data = append(data, byte(board.At(game.Point{X: i % game.Width, Y: i / game.Width})))
	}
	for _, n := range figures {
		data = binary.AppendVarint(data, int64(n))
	}
	return crc32.ChecksumIEEE(data)
}

func fallingSum(g *fall.Game) uint32 {
	p, _ := g.Piece()
	held, _ := g.Held()
	return checksum(g.Board(), g.Stats().Score, int(p.Kind), int(p.Rotation), p.At.X, p.At.Y, int(held), int(g.Next(0)))
}

func puzzleSum(g *place.Game) uint32 {
	tray := g.Tray()
	return checksum(g.Board(), g.Stats().Score, shapeSum(tray[0].Shape), shapeSum(tray[1].Shape), shapeSum(tray[2].Shape))
}

// shapeSum has bit 4y+x for each cell.
func shapeSum(s place.Shape) (sum int) {
	for p := range s.Cells() {
		sum |= 1 << (4*p.Y + p.X)
	}
	return sum
}
