package solo

import (
	"fmt"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/input"
	"blockfall/internal/fumen"
	"blockfall/internal/ui"
	"blockfall/internal/view"
	"blockfall/internal/words"
	"blockfall/render"
)

var pageArea = render.Rect{X: 800, Y: 108, W: 150, H: 30}

// longestComment is as much as fits beside the board.
const longestComment = 130

// openPage notes that the position is now a page's.
func (p *Practice) openPage(pages []fumen.Page, page int) {
	*p.here() = historyEntry{mark: p.here().mark, pages: pages, page: page, untouched: pages != nil}
	if pages != nil && len(fumen.DealOf(pages, page).Pieces) > fall.MaxQueue {
		p.env.Say(fmt.Sprintf(p.env.Words.Fumen.LongQuiz, fall.MaxQueue))
	}
	p.markPagePiece()
}

// markPagePiece outlines the page's piece, for as long as the position is the page's own.
func (p *Practice) markPagePiece() {
	p.view.Marked = fall.Piece{}
	if here := p.here(); here.untouched {
		p.view.Marked = here.pages[here.page].Piece
	}
}

// turnTo edits the position into a page's, so that undo brings the old one back.
func (p *Practice) turnTo(pages []fumen.Page, page int) {
	if page < 0 || page >= len(pages) {
		return
	}
	board, wanted := p.loop.Game().Board(), &pages[page].Board
	for i := range game.Width * game.Height {
		if cell := (game.Point{X: i % game.Width, Y: i / game.Width}); board.At(cell) != wanted.At(cell) {
			p.edit(fall.Paint(cell, wanted.At(cell)))
		}
	}
	deal := fumen.DealOf(pages, page)
	p.edit(fall.Deal(deal.Held, deal.Pieces[:min(len(deal.Pieces), fall.MaxQueue)]))
	p.remember()
	p.openPage(pages, page)
}

// pageCommands lists the ways through a fumen of several pages. A gamepad's page keys are undo and hint.
func (p *Practice) pageCommands(t *ui.Table) {
	pages, page := p.here().pages, p.here().page
	if len(pages) < 2 {
		return
	}
	row := ui.Row(pageArea, 6, 2)
	key := func(step input.Nav) ui.Key {
		return ui.When(t.In.Nav(step) && t.In.LastUsed == input.Keyboard).Named(t.Keys.Label(step.Key()))
	}
	t.KeyButton(row.Next(), "‹", key(input.PageUp), func() { p.turnTo(pages, page-1) })
	t.KeyButton(row.Next(), "›", key(input.PageDown), func() { p.turnTo(pages, page+1) })
}

func (p *Practice) drawPage(c *render.Canvas) {
	pages, page := p.here().pages, p.here().page
	if pages == nil {
		return
	}
	heading := ui.LabelStyle(c.Theme.Quiet, render.Start)
	heading.MaxWidth = pageArea.W
	c.Text(fmt.Sprintf(p.env.Words.Practice.Page, words.Number(page+1), words.Number(len(pages))), pageArea.X, view.ModernWell.Y+7, heading)
	y := pageArea.Y + 10
	if len(pages) > 1 {
		y += pageArea.H + 10
	}
	ui.Paragraph(c, ui.Shortened(pages[page].Comment, longestComment), pageArea.X, y, render.Style{Size: 13, Color: c.Theme.Text, MaxWidth: pageArea.W})
}
