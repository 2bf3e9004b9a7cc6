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
	"blockfall/internal/ui/widget"
	"blockfall/internal/ui/words"
	"blockfall/render"
)

// A fumen's page stands between the previews and the palette.
var (
	pageArea    = render.Rect{X: 658, Y: 424, W: 286, H: 28}
	pageButtons = render.Rect{X: 794, Y: 424, W: 150, H: 28}
)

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
func (p *Practice) pageCommands(t *widget.Table) {
	open := p.here().fumen
	if open.Book == nil || len(open.Pages) < 2 {
		return
	}
	row := widget.Row(pageButtons, 6, 2)
	key := func(step input.Nav) widget.Key {
		return widget.When(t.In.Nav(step) && t.In.LastUsed == input.Keyboard).Named(t.Keys.Label(step.Key()))
	}
	t.KeyButton(row.Next(), "‹", key(input.PageUp), func() { p.turnTo(session.Fumen{Book: open.Book, Page: open.Page - 1}) })
	t.KeyButton(row.Next(), "›", key(input.PageDown), func() { p.turnTo(session.Fumen{Book: open.Book, Page: open.Page + 1}) })
}

func (p *Practice) drawPage(c *render.Canvas) {
	pages, page := p.here().fumen.Pages, p.here().fumen.Page
	heading := widget.LabelStyle(c.Theme.Quiet, render.Start)
	heading.MaxWidth = pageButtons.X - pageArea.X - 6
	c.Text(fmt.Sprintf(p.env.Words.Practice.Page, words.Number(page+1), words.Number(len(pages))), pageArea.X, pageArea.MidY(), heading)
	widget.Paragraph(c, widget.Shortened(pages[page].Comment, longestComment), pageArea.X, pageArea.Bottom()+14, render.Style{Size: widget.TinySize, Color: c.Theme.Text, MaxWidth: pageArea.W})
}
