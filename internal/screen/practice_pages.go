package screen

import (
	"fmt"
	"strings"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/input"
	"blockfall/internal/fumen"
	"blockfall/internal/ui"
	"blockfall/internal/words"
	"blockfall/render"
)

var pageArea = render.Rect{X: 800, Y: 108, W: 150, H: 30}

// longestComment is as much as fits beside the board.
const longestComment = 130

// dealOf returns the pieces that a page is about: its quiz, or else those that
// it and the following pages place, or else a comment of nothing but pieces.
func dealOf(pages []fumen.Page, page int) fumen.Quiz {
	quiz, isQuiz := fumen.ParseQuiz(pages[page].Comment)
	if isQuiz {
		return quiz
	}
	for _, p := range pages[page:] {
		if p.Piece.Kind != game.Empty && len(quiz.Pieces) < fall.MaxQueue {
			quiz.Pieces = append(quiz.Pieces, p.Piece.Kind)
		}
	}
	if comment := strings.TrimSpace(pages[page].Comment); quiz.Pieces == nil && comment == strings.ToUpper(comment) {
		quiz.Pieces, _ = game.ParsePieces(comment)
	}
	return quiz
}

// show notes that the position is now a page's.
func (p *practice) show(pages []fumen.Page, page int) {
	*p.here() = station{p.here().mark, pages, page, pages != nil}
	if pages != nil && len(dealOf(pages, page).Pieces) > fall.MaxQueue {
		p.links.say(fmt.Sprintf(p.words.Fumen.LongQuiz, fall.MaxQueue))
	}
	p.dress()
}

func (p *practice) turn(by int) { p.turnTo(p.here().pages, p.here().page+by) }

// turnTo edits the position into a page's, so that undo brings the old one back.
func (p *practice) turnTo(pages []fumen.Page, page int) {
	if page < 0 || page >= len(pages) {
		return
	}
	board, wanted := p.game.Board(), &pages[page].Board
	for i := range game.Width * game.Height {
		if cell := (game.Point{X: i % game.Width, Y: i / game.Width}); board.At(cell) != wanted.At(cell) {
			p.edit(fall.Paint(cell, wanted.At(cell)))
		}
	}
	deal := dealOf(pages, page)
	p.edit(fall.Deal(deal.Held, deal.Pieces[:min(len(deal.Pieces), fall.MaxQueue)]))
	p.remember()
	p.show(pages, page)
}

func (p *practice) pageButtons() []ui.Button {
	if len(p.here().pages) < 2 {
		return nil
	}
	return ui.Row(pageArea, 6,
		ui.Button{Label: "‹", Key: p.keys.Label(input.PageUp.Key()), Do: func() { p.turn(-1) }},
		ui.Button{Label: "›", Key: p.keys.Label(input.PageDown.Key()), Do: func() { p.turn(1) }})
}

func (p *practice) drawPage(c *render.Canvas) {
	pages, page := p.here().pages, p.here().page
	if pages == nil {
		return
	}
	heading := ui.LabelStyle(c.Theme.Quiet, render.Start)
	heading.MaxWidth = pageArea.W
	c.Text(fmt.Sprintf(p.words.Practice.Page, words.Number(page+1), words.Number(len(pages))), pageArea.X, modernWell.Y+7, heading)
	y := pageArea.Y + 10
	if len(pages) > 1 {
		y += pageArea.H + 10
	}
	ui.Paragraph(c, shortened(pages[page].Comment, longestComment), pageArea.X, y, render.Style{Size: 13, Color: c.Theme.Text, MaxWidth: pageArea.W})
}
