package result

import (
	"blockfall/game"
	"blockfall/internal/learn/coach"
	"blockfall/internal/ui/board"
	"blockfall/internal/ui/screen"
	"blockfall/internal/ui/widget"
	"blockfall/render"
)

type cardKind uint8

const (
	adviceCard cardKind = iota
	praiseCard
	plainCard // it says what happened, when there is nothing to praise
)

// card is one thing that is true of a game, with a picture of it and something to do about it.
type card struct {
	kind        cardKind
	title, text string
	picture     func(c *render.Canvas, x, y float64) // centred on a point
	action      screen.Choice
	habit       coach.Habit // that it is about, if any
}

func cardArea(i int) render.Rect {
	return render.Rect{X: left + 440*float64(i), Y: 240, W: 424, H: 196}
}

const cardTextInset = 188

func cardButton(i int) render.Rect {
	r := cardArea(i)
	return render.Rect{X: r.X + cardTextInset, Y: r.Bottom() - 54, W: r.W - cardTextInset - 16, H: 38}
}

// drawCards draws both cards, or how far the review has got.
func (p *page) drawCards(c *render.Canvas) {
	if p.cards == nil {
		area := cardArea(0)
		area.W = width
		p.env.DrawReviewProgress(c, area, p.session.Outcome.Review.Progress())
	}
	for i, k := range p.cards {
		r, label, hue := cardArea(i), p.env.Words.Result.WorkOn, c.Theme.Accent
		switch k.kind {
		case praiseCard:
			label, hue = p.env.Words.Result.WellPlayed, c.Theme.Good
		case plainCard:
			label, hue = p.env.Words.Result.ThisGame, c.Theme.Quiet
		case adviceCard:
		}
		widget.HuedPanel(c, r, hue)
		k.picture(c, r.X+94, r.MidY()+1)
		x, room := r.X+cardTextInset, r.W-cardTextInset-12
		style := widget.LabelStyle(hue, render.Start)
		style.MaxWidth = room
		c.Text(label, x, r.Y+28, style)
		c.Text(k.title, x, r.Y+55, render.Style{Size: 20, Color: c.Theme.Text, Bold: true, MaxWidth: room})
		widget.Paragraph(c, k.text, x, r.Y+82, render.Style{Size: widget.SmallSize, Color: c.Theme.Quiet, MaxWidth: room})
	}
}

// pictureOf shows the rows round a move, with any holes marked.
func pictureOf(m *coach.Move, holes ...game.Point) func(c *render.Canvas, x, y float64) {
	return func(c *render.Canvas, x, y float64) {
		l := c.Lattice(x, y, 15, game.Point{X: game.Width, Y: 10})
		lowest := board.DrawExcerpt(c, l, &m.Grid, m.Played.Piece(), c.Theme.Text)
		for _, hole := range holes {
			hole.Y -= lowest
			if hole.Y >= 0 {
				l.Frame(1, hole, c.Theme.Bad)
				l.Shrunk(hole, 0.3, c.Theme.Bad)
			}
		}
	}
}

func emptyPicture(c *render.Canvas, x, y float64) { board.PuzzleLattice(c, x, y, 15).Well(true) }
