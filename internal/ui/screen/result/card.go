package result

import (
	"blockfall/game"
	"blockfall/game/place"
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
	picture     func(c *render.Canvas, area render.Rect)
	action      screen.Choice
	habit       coach.Habit // that it is about, if any
}

// drawCards draws both cards, or how far the review has got.
func (p *page) drawCards(c *render.Canvas) {
	places := p.places().cards
	if p.cards == nil {
		area, last := places.At(0), places.At(1)
		area.W, area.H = last.Right()-area.X, last.Bottom()-area.Y
		p.env.DrawReviewProgress(c, area, p.session.Outcome.Review.Progress())
	}
	for _, k := range p.cards {
		r, label, hue := places.Next(), p.env.Words.Result.WorkOn, c.Theme.Accent
		switch k.kind {
		case praiseCard:
			label, hue = p.env.Words.Result.WellPlayed, c.Theme.Good
		case plainCard:
			label, hue = p.env.Words.Result.ThisGame, c.Theme.Quiet
		case adviceCard:
		}
		widget.HuedPanel(c, r, hue)
		picture, words, _ := cardParts(r)
		k.picture(c, picture)
		for out := widget.Write(c, words).Larger(int(words.W-200) / 70); out.Next(); {
			out.HuedLabel(label, hue)
			out.Line(k.title, widget.Strong(c, widget.LargeSize))
			out.Paragraph(k.text, widget.Quiet(c, widget.SmallSize))
		}
	}
}

// pictureOf shows the rows round a move, with any holes marked.
func pictureOf(m *coach.Move, holes ...game.Point) func(c *render.Canvas, area render.Rect) {
	return func(c *render.Canvas, area render.Rect) {
		l := board.LatticeIn(c, area, game.Point{X: game.Width, Y: 10})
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

func emptyPicture(c *render.Canvas, area render.Rect) { puzzleLattice(c, area).Well(true) }

// puzzleLattice returns the cells of a small picture of a puzzle's board.
func puzzleLattice(c *render.Canvas, area render.Rect) render.Lattice {
	return board.LatticeIn(c, area, game.Point{X: place.Size, Y: place.Size})
}
