// Package guide is How to play.
package guide

import (
	"blockfall/game"
	"blockfall/input"
	"blockfall/internal/record/mode"
	"blockfall/internal/ui/board"
	"blockfall/internal/ui/layout"
	"blockfall/internal/ui/screen"
	"blockfall/internal/ui/widget"
	"blockfall/render"
)

// page is a page's name in the catalogue, and its pictures. Each of those is a
// board as game.ParseGrid reads one, and has a caption there.
type page struct {
	name     string
	pictures []string
}

// allPages returns a page for each mode, in their order, and then the skills.
func allPages() (pages []page) {
	for id := range mode.Count {
		pages = append(pages, page{id.Name(), id.Pictures()})
	}
	return append(pages, []page{
		{"hold", []string{"....SS.... ...SS..... .......... XXXXXXXX.. XXXXXXXX..", "....OO.... ....OO.... .......... XXXXXXXX.. XXXXXXXX..", "XXXXXXXXOO XXXXXXXXOO"}},
		{"spins", []string{"XX........ X...XXXXXX XX.XXXXXXX", "XXT....... X.TTXXXXXX XXTXXXXXXX", "XX........ XTTTXXXXXX XXTXXXXXXX"}},
		{"finesse", []string{"....OO.... ....OO.... .......... .......... ..........", "OO........ OO........ .......... .......... ..........", ".OO....... .OO......."}},
		{"coach", []string{"..OO...... ..OO...... XXX.XXX...", ".......OO. XXX.XXXOO."}},
	}...)
}

// Screen is a list of pages beside the one that is open.
type Screen struct {
	env   *screen.Env
	pages []page
	open  int
}

// New opens the guide on a mode's page.
func New(env *screen.Env, id mode.ID) *Screen {
	return &Screen{env: env, pages: allPages(), open: int(min(id, mode.Count-1))}
}

// places returns the list of pages and the open one. A tall page has a stepper in place of the list.
func (g *Screen) places() (list, panel render.Rect) {
	room := g.env.Page.UnderHeader()
	room.Rect = layout.Centred(room.Rect, 1100, room.H)
	if g.env.Page.Tall {
		list = room.CutTop(40)
	} else {
		list = room.CutLeft(layout.Clamp(room.W/4.4, 160, 220))
	}
	return list, room.Rect
}

func (g *Screen) rowArea(list render.Rect, page int) render.Rect {
	return layout.Grid(layout.Inset(list, 1, layout.Tight), 0, 1, len(g.pages)).At(page)
}

// Update has nothing to follow.
func (g *Screen) Update(*input.Frame) {}

// Commands lists the ways through the pages, and back.
func (g *Screen) Commands(t *widget.Table) {
	w, page := g.env.Words, g.env.Page
	list, _ := g.places()
	turn := t.Axis(input.Up, input.Down).Or(t.Axis(input.Left, input.Right))
	if page.Tall {
		turn = turn.Or(t.Arrows(widget.Stepper(list)))
	}
	t.Step(turn, w.Hints.Page, func(by int) { g.open = widget.Wrap(g.open, by, len(g.pages)) })
	for i := 0; i < len(g.pages) && !page.Tall; i++ {
		t.Key(t.Click(g.rowArea(list, i)), "", func() { g.open = i })
	}
	t.Add(widget.Command{Key: t.Nav(input.Back).Or(t.Nav(input.Confirm)), Hint: w.Hints.Back, Label: w.Viewer.Back, Area: page.BackButton()}, g.env.GoBack)
}

// Needs asks for the place of the open page's mode.
func (g *Screen) Needs() screen.Needs {
	if g.open < int(mode.Count) {
		return screen.PageOf(mode.ID(g.open))
	}
	return screen.PlainPage()
}

// Close has nothing to end.
func (g *Screen) Close() {}

// Draw draws the list and the open page.
func (g *Screen) Draw(c *render.Canvas, commands *widget.Table) {
	w, page := g.env.Words, g.pages[g.open]
	list, panel := g.places()
	text := w.Guide[page.name]
	widget.Header(c, g.env.Page, w.Menu.Guide, c.Theme.Text)
	if g.env.Page.Tall {
		widget.Stepper(list).Draw(c, text.Title, false)
	} else {
		g.drawList(c, list)
	}
	widget.HuedPanel(c, panel, g.env.HueColor(c))
	room := layout.In(layout.Grown(panel, -min(panel.H/30, layout.Roomy)), layout.Gap)
	if count := len(page.pictures); count > 0 {
		strip := room.CutBottom(min(room.H/2.8, 250))
		places := layout.Row(layout.Centred(strip, 290*float64(count), strip.H), layout.Gap, count)
		for i, picture := range page.pictures {
			drawPicture(c, picture, text.Captions[i], places.Next())
		}
	}
	for out := widget.Write(c, room.Rect).Larger(3); out.Next(); {
		out.Title(text.Title, g.env.HueColor(c))
		for _, paragraph := range text.Text {
			out.Paragraph(g.env.WithKeys(paragraph), widget.Plain(c, widget.BodySize))
		}
	}
	commands.Draw(c)
}

func (g *Screen) drawList(c *render.Canvas, list render.Rect) {
	widget.Panel(c, list)
	for i, p := range g.pages {
		r, style := g.rowArea(list, i), widget.Strong(c, widget.BodySize).In(c.Theme.Quiet)
		if i == g.open {
			widget.DrawFocusBand(c, r)
			style.Color = c.Theme.Text
		}
		widget.Fitted(c, g.env.Words.Guide[p.name].Title, layout.Inset(r, layout.Pad, 0), style)
	}
}

func drawPicture(c *render.Canvas, rows, caption string, area render.Rect) {
	// A test parses every picture.
	grid, _ := game.ParseGrid(rows)
	room := layout.In(area, layout.Tight)
	for out := widget.Write(c, room.CutBottom(48)); out.Next(); {
		out.Align = render.Centre
		out.Paragraph(caption, widget.Quiet(c, widget.SmallSize))
	}
	l := board.LatticeIn(c, layout.Bottom(room.Rect, min(room.H, 0.6*room.W)), game.Point{X: game.Width, Y: 6})
	l.Well(true)
	l.Rows(&grid, 0, 0)
}
