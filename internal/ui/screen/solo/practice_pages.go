package solo

import (
	"fmt"
	"slices"

	"blockfall/game/fall"
	"blockfall/input"
	"blockfall/internal/ai/moves"
	"blockfall/internal/ai/tiling"
	"blockfall/internal/data/session"
	"blockfall/internal/record/fumen"
	"blockfall/internal/ui/layout"
	"blockfall/internal/ui/widget"
	"blockfall/internal/ui/words"
	"blockfall/render"
)

// pagePlaces returns where a fumen's page has its number, its two buttons and its comment.
func pagePlaces(area render.Rect) (number, buttons, comment render.Rect) {
	room := layout.In(area, layout.Hair)
	head := layout.In(room.CutTop(28), layout.Tight)
	buttons = head.CutRight(150)
	return head.Rect, buttons, room.Rect
}

// longestComment is as much as fits beside the board.
const longestComment = 130

// openPage notes that the position is now a page's.
func (p *Practice) openPage(f session.Fumen) {
	p.here().fumen = f
	p.here().untouched = true
	if len(fumen.DealOf(f.Pages, f.Page).Pieces) > fall.MaxQueue {
		p.env.Say(fmt.Sprintf(p.env.Words.Fumen.LongQuiz, fall.MaxQueue))
	}
	p.markPagePiece()
}

// markPagePiece outlines the page's piece, for as long as the position is the page's own.
func (p *Practice) markPagePiece() {
	p.view.Marked = fall.Piece{}
	if here := p.here(); here.untouched {
		p.view.Marked = here.fumen.Pages[here.fumen.Page].Piece
	}
}

// followPages turns to the next page that shows the board which a placement has left, if one does.
func (p *Practice) followPages() {
	open, grid := p.here().fumen, p.loop.Game().Board()
	if open.Book == nil {
		return
	}
	// A page may show its full rows before they go.
	shows := func(page fumen.Page) bool { return tiling.Cleared(moves.BoardOf(&page.Board)) == moves.BoardOf(&grid) }
	if ahead := slices.IndexFunc(open.Pages[open.Page+1:], shows); ahead >= 0 {
		open.Page += ahead + 1
		p.here().fumen, p.here().untouched = open, true
		p.save()
	}
}

// turnTo edits the position into a page's, so that undo brings the old one back. No combo or back-to-back carries over.
func (p *Practice) turnTo(f session.Fumen) {
	if f.Page < 0 || f.Page >= len(f.Pages) {
		return
	}
	g, wanted := p.loop.Game(), fumen.SetupOf(f.Pages, f.Page)
	if g.Chains() != (fall.Chains{}) {
		p.edit(fall.EndChains())
	}
	p.paintAs(&wanted.Board)
	p.edit(fall.Deal(wanted.Held, wanted.Queue.Pieces()))
	p.view.Effects.Forget()
	p.remember(true)
	p.openPage(f)
	p.save()
}

// pageCommands lists the ways through a fumen of several pages. A gamepad's page keys are undo and hint.
func (p *Practice) pageCommands(t *widget.Table, area render.Rect) {
	open := p.here().fumen
	if open.Book == nil || len(open.Pages) < 2 {
		return
	}
	_, buttons, _ := pagePlaces(area)
	row := layout.Row(buttons, layout.Hair, 2)
	key := func(step input.Nav) widget.Key {
		return widget.When(t.In.Nav(step) && t.In.LastUsed == input.Keyboard).Named(t.Keys.Label(step.Key()))
	}
	t.KeyButton(row.Next(), "‹", key(input.PageUp), func() { p.turnTo(session.Fumen{Book: open.Book, Page: open.Page - 1}) })
	t.KeyButton(row.Next(), "›", key(input.PageDown), func() { p.turnTo(session.Fumen{Book: open.Book, Page: open.Page + 1}) })
}

func (p *Practice) drawPage(c *render.Canvas, area render.Rect) {
	pages, page := p.here().fumen.Pages, p.here().fumen.Page
	number, _, comment := pagePlaces(area)
	widget.LabelIn(c, fmt.Sprintf(p.env.Words.Practice.Page, words.Number(page+1), words.Number(len(pages))), number, render.Start)
	for out := widget.Write(c, comment); out.Next(); {
		out.Paragraph(widget.Shortened(pages[page].Comment, longestComment), widget.Plain(c, widget.TinySize))
	}
}
