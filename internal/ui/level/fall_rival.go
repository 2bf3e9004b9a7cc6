package level

import (
	"slices"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/ui/board"
	"blockfall/internal/ui/emblem"
	"blockfall/internal/ui/layout"
	"blockfall/internal/ui/widget"
	"blockfall/render"
)

// hurtTime is how long a rival shows a hit.
const hurtTime game.Millis = 700

// rivalRows is four rows of whole pieces, from the floor, and rivalPieces the order in which a rival places them.
var (
	rivalRows   = [4]string{"0011123333", "0444125666", "0748825699", "7778825599"}
	rivalPieces = [...]game.Kind{game.L, game.L, game.I, game.I, game.T, game.J, game.J, game.T, game.O, game.O}
)

func (a *fallAttempt) hasRival() bool { return a.try.Level.Rivals[0].Number > 0 }

func (a *fallAttempt) isRivalHurt() bool { return a.rivalHit > 0 && a.now() < a.rivalHit+hurtTime }

// drawRival draws the present rival's face, name and board, on a panel that it cuts from the foot of a column.
func (a *fallAttempt) drawRival(c *render.Canvas, column *layout.Room) {
	const nameHeight, widest, calloutRoom = 24, 190, 70
	g := a.loop.Game()
	foe, bout, isLeft := g.Foe()
	at := g.Stats().Beaten
	if !isLeft || a.try.Won && at > 0 {
		at--
		foe = g.Rules().Foes[at]
		bout = fall.Bout{Hits: int(foe.Endures)}
	}
	size := game.Point{X: game.Width, Y: int(foe.Endures) + fall.MostFoeAttack/2}
	width := min(column.W, widest)
	portrait := min(width-2*layout.Hair, 96)
	height := min(portrait+nameHeight+width*float64(size.Y)/game.Width+layout.Gap, column.H-calloutRoom)
	panel := layout.Right(column.CutBottom(height), width)
	number := a.try.Level.Rivals[at].Number
	face := emblem.FaceOfRival(number)
	widget.HuedPanel(c, panel, c.Theme.Blocks[face.Hue()])
	room := layout.In(layout.Inset(panel, layout.Hair, layout.Tight), 0)
	face.DrawPortrait(c, layout.Around(room.CutTop(portrait), portrait, portrait), a.rivalLook(foe, bout))
	widget.Fitted(c, a.env.RivalName(number), room.CutTop(nameHeight), widget.Strong(c, widget.SmallSize).Aligned(render.Centre))
	drawRivalBoard(c, board.LatticeIn(c, layout.Grown(room.Rect, -2), size), foe, bout)
}

func (a *fallAttempt) rivalLook(foe fall.Foe, bout fall.Bout) emblem.Expression {
	switch {
	case a.try.IsLost():
		return emblem.Laughing
	case a.isRivalHurt():
		return emblem.Startled
	case 4*bout.Hits >= 3*int(foe.Endures):
		return emblem.Glum
	case a.loop.Game().Incoming() > 0:
		return emblem.Laughing
	default:
		return emblem.Smiling
	}
}

// drawRivalBoard draws the rows that a rival has taken, and the line at which they beat it. On top of those it builds
// its next attack piece by piece, so that the player sees how large that is, and how soon it comes.
func drawRivalBoard(c *render.Canvas, cells render.Lattice, foe fall.Foe, bout fall.Bout) {
	cells.Well(false)
	for i := range game.Width * bout.Hits {
		if x, y := i%game.Width, i/game.Width; x != (3+y/2*7)%game.Width {
			cells.Block(game.Point{X: x, Y: y}, c.Theme.Paint(game.Garbage))
		}
	}
	rows := min(int(foe.Attacks[bout.Turn]), len(rivalRows))
	// The last piece is in place for a moment before the rows go.
	last := int(slices.Max([]byte(rivalRows[rows-1])) - '0')
	placed := int(bout.Waited) * (last + 2) / int(foe.Every)
	for i := range game.Width * rows {
		x, y := i%game.Width, i/game.Width
		if piece := int(rivalRows[y][x] - '0'); piece < placed {
			cells.Block(game.Point{X: x, Y: bout.Hits + y}, c.Theme.Paint(rivalPieces[piece]))
		}
	}
	cells.Patch(render.Rect{Y: float64(foe.Endures) - 0.15, W: game.Width, H: 0.3}, c.Theme.Text)
}
