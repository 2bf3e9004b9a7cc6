// Package guide is How to play.
package guide

import (
	"strings"

	"blockfall/game"
	"blockfall/input"
	"blockfall/internal/record/mode"
	"blockfall/internal/ui/board"
	"blockfall/internal/ui/screen"
	"blockfall/internal/ui/widget"
	"blockfall/render"
)

var (
	panel      = render.Rect{X: 290, Y: 96, W: 580, H: 572}
	backButton = render.Rect{X: 90, Y: 626, W: 184, H: 42}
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

func rowArea(page int) render.Rect {
	pitch := 494 / float64(len(allPages()))
	r := render.Rect{X: 90, Y: panel.Y + pitch*float64(page), W: panel.X - 90, H: pitch}
	if page >= int(mode.Count) {
		r.Y += 16
	}
	return r
}

// Update has nothing to follow.
func (g *Screen) Update(*input.Frame) {}

// Commands lists the ways through the pages, and back.
func (g *Screen) Commands(t *widget.Table) {
	w := g.env.Words
	turn := t.Axis(input.Up, input.Down).Or(t.Axis(input.Left, input.Right))
	t.Step(turn, w.Hints.Page, func(by int) { g.open = widget.Wrap(g.open, by, len(g.pages)) })
	for i := range g.pages {
		t.Key(t.Click(rowArea(i)), "", func() { g.open = i })
	}
	t.Add(widget.Command{Key: t.Nav(input.Back).Or(t.Nav(input.Confirm)), Hint: w.Hints.Back, Label: w.Viewer.Back, Area: backButton}, g.env.GoBack)
}

// Needs asks for the sky of the open page's mode.
func (g *Screen) Needs() screen.Needs {
	n := screen.Needs{Sleep: screen.Still}
	if g.open < int(mode.Count) {
		n.Sky = board.SkyOf(mode.ID(g.open))
	}
	return n
}

// Close has nothing to end.
func (g *Screen) Close() {}

// Draw draws the list and the open page.
func (g *Screen) Draw(c *render.Canvas, commands *widget.Table) {
	w := g.env.Words
	widget.Title(c, w.Menu.Guide, 90, 56, 700, c.Theme.Text)
	widget.HuedPanel(c, panel, g.env.Hue(c))
	for i, p := range g.pages {
		widget.DrawTabRow(c, rowArea(i), w.Guide[p.name].Title, 18, i == g.open)
	}
	page := g.pages[g.open]
	x, width := panel.X+28, panel.W-56
	text := w.Guide[page.name]
	widget.Title(c, text.Title, x, panel.Y+42, width, g.env.Sky.Color(&c.Theme))
	y := panel.Y + 84
	for _, paragraph := range text.Text {
		paragraph = strings.ReplaceAll(paragraph, "{hold}", g.env.Keys.ActionLabel(input.Hold))
		y = 10 + widget.Paragraph(c, paragraph, x, y, render.Style{Size: widget.BodySize, Color: c.Theme.Text, MaxWidth: width})
	}
	for i, picture := range page.pictures {
		middle := panel.MidX() + 180*(float64(i)-float64(len(page.pictures)-1)/2)
		drawPicture(c, picture, middle, panel.Bottom()-136)
		widget.Paragraph(c, text.Captions[i], middle, panel.Bottom()-64, render.Style{Size: widget.SmallSize, Color: c.Theme.Quiet, Align: render.Centre, MaxWidth: 164})
	}
	commands.Draw(c)
}

func drawPicture(c *render.Canvas, rows string, x, y float64) {
	// A test parses every picture.
	board, _ := game.ParseGrid(rows)
	l := c.Lattice(x, y, 17, game.Point{X: game.Width, Y: 6})
	l.Well(true)
	l.Rows(&board, 0, 0)
}
