package library

import (
	"fmt"

	"blockfall/game"
	"blockfall/input"
	"blockfall/internal/data/session"
	"blockfall/internal/record/fumen"
	"blockfall/internal/ui/board"
	"blockfall/internal/ui/layout"
	"blockfall/internal/ui/widget"
	"blockfall/internal/ui/words"
	"blockfall/render"
)

// places is where the search and the list stand, and the parts of the chosen position's panel.
type places struct{ search, save, list, panel, picture, words, keeping, open render.Rect }

func (s *Screen) places() (at places) {
	page := s.env.Page
	body := page.UnderHeader()
	top := layout.In(body.CutTop(44), body.Gap)
	if page.Tall {
		at.panel, at.save = body.CutBottom(layout.Clamp(0.42*body.H, 240, 320)), top.CutRight(200)
	} else {
		width := layout.Clamp(0.36*body.W, 290, 440)
		at.panel, at.save = body.CutRight(width), top.CutRight(width)
	}
	room := layout.Inside(at.panel, layout.Tight)
	at.open, at.keeping = room.CutBottom(46), room.CutBottom(34)
	if page.Tall {
		at.picture = room.CutRight(0.36 * room.W)
	} else {
		at.picture = room.CutTop(room.H - 140)
	}
	at.search, at.list, at.words = top.Rect, body.Rect, room.Rect
	return at
}

// Draw draws the search, the list and the chosen position.
func (s *Screen) Draw(c *render.Canvas, commands *widget.Table) {
	w, at, color := &s.env.Words.Library, s.places(), c.Theme.Blocks[hue]
	widget.Header(c, s.env.Page, w.Title, color)
	if s.query != "" || s.spelling {
		s.search.Draw(c, at.search)
	} else {
		widget.DrawField(c, at.search, "", false, false)
		prompt := w.Search
		if commands.Keys.Shown == input.Gamepad {
			prompt = fmt.Sprintf(w.SearchByPad, commands.Keys.NavLabel(input.Switch))
		}
		widget.Line(c, prompt, layout.Inset(at.search, layout.Gap, 0), widget.Quiet(c, widget.BodySize).Aligned(render.Centre))
	}
	s.list.Draw(c, at.list, color)
	widget.HuedPanel(c, at.panel, color)
	switch inList := layout.Grown(at.list, -layout.Roomy); {
	case len(s.found) > 0:
		s.drawChosen(c, &at)
	case len(s.all) > 0:
		widget.Centred(c, w.NoMatch, inList, widget.Quiet(c, widget.BodySize))
	default:
		widget.Centred(c, w.Empty, layout.Centred(inList, 420, inList.H), widget.Plain(c, widget.BodySize))
		drawBoard(c, new(s.from.Solo.Game().Board()), layout.Inside(at.panel, 0).Rect)
	}
	commands.Draw(c)
}

func drawBoard(c *render.Canvas, grid *game.Grid, area render.Rect) {
	board.DrawPicture(c, grid, min(max(grid.Top()+1, 8), game.Height), area)
}

func (s *Screen) drawThumbnail(c *render.Canvas, row int, area render.Rect) {
	drawBoard(c, &s.found[row].shown.Board, area)
}

// mostPieces is how many of a queue are named.
const mostPieces = 14

func (s *Screen) drawChosen(c *render.Canvas, at *places) {
	w, e := &s.env.Words.Library, &s.found[s.list.Chosen]
	drawBoard(c, &e.shown.Board, at.picture)
	quiz, _ := fumen.ParseQuiz(e.Pieces)
	pieces := fmt.Sprintf(w.Queue, game.Letters(quiz.Pieces[:min(len(quiz.Pieces), mostPieces)]...))
	if quiz.Held != game.Empty {
		pieces = s.env.Join(pieces, fmt.Sprintf(w.Held, quiz.Held))
	}
	for out := widget.Write(c, at.words); out.Next(); {
		out.Paragraph(s.nameOf(e.Position), widget.Strong(c, widget.LargeSize))
		out.Paragraph(pieces, widget.Plain(c, widget.SmallSize))
		if e.Fumen != "" {
			out.Paragraph(fmt.Sprintf(w.Pages, words.Number(e.Page+1)), widget.Quiet(c, widget.SmallSize))
		}
		if e.Name == "" {
			out.Paragraph(fmt.Sprintf(w.UnnamedAbout, session.MostUnnamed), widget.Quiet(c, widget.SmallSize))
		}
	}
}
