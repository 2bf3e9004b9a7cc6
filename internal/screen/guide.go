package screen

import (
	"strings"

	"blockfall/game"
	"blockfall/input"
	"blockfall/internal/mode"
	"blockfall/internal/ui"
	"blockfall/internal/words"
	"blockfall/render"
)

var (
	guidePanel = render.Rect{X: 290, Y: 96, W: 580, H: 572}
	guideBack  = render.Rect{X: 90, Y: 626, W: 184, H: 42}
)

// guidePage is a page's name in the catalogue, and its pictures. Each of those is a
// board as game.ParseGrid reads one, and has a caption there.
type guidePage struct {
	name     string
	pictures []string
}

// guidePages has a page for each mode, in their order, and then the skills.
var guidePages = [...]guidePage{
	{"classic", []string{"....T..... ...TTT.... .......... .......... XXX...XXXX", "....T..... XXXTTTXXXX", "....T....."}},
	{"puzzle", []string{".......X.. .......X.. .......X.. .......X.. .......X.. XXXXXX...X", ".......X.. .......X.. .......X.. .......X.. .......X.. XXXXXXIIIX"}},
	{"marathon", []string{"XXX....... XXXXXXXXXI XXXXXXXXXI XXXXXXXXXI XXXXXXXXXI", "XX........ XTTTXXXXXX XXTXXXXXXX"}},
	{"sprint", []string{"...X...... X..XX..X.. X.XXX.XX.X XXX.XXXX.X", "XXX..XX... XXXXXXXXX. XXXXXXXXX. XXXXXXXXX."}},
	{"ultra", []string{"XXX....... XXXXXXXXXI XXXXXXXXXI XXXXXXXXXI XXXXXXXXXI", "XX........ XTTTXXXXXX XXTXXXXXXX"}},
	{"dig", []string{"..OO...... ..OO...... XXX.XXXXXX XXXXXXX.XX X.XXXXXXXX", "...LLL.... XXXLXXXXXX XXXXXXX.XX X.XXXXXXXX"}},
	{"zen", []string{"ZZ......OO LZZ.SS..OO LLLSSIIIIJ"}},
	{"practice", []string{"XX........ X...XXXXXX XX.XXXXXXX"}},
	{"versus", []string{"XXX....... XXXXXXXXXI XXXXXXXXXI XXXXXXXXXI XXXXXXXXXI", "..SS...... .SS..OO... XXXXXX.XXX XXXXXX.XXX XXXXXX.XXX XXXXXX.XXX"}},
	{"hold", []string{"....SS.... ...SS..... .......... XXXXXXXX.. XXXXXXXX..", "....OO.... ....OO.... .......... XXXXXXXX.. XXXXXXXX..", "XXXXXXXXOO XXXXXXXXOO"}},
	{"spins", []string{"XX........ X...XXXXXX XX.XXXXXXX", "XXT....... X.TTXXXXXX XXTXXXXXXX", "XX........ XTTTXXXXXX XXTXXXXXXX"}},
	{"finesse", []string{"....OO.... ....OO.... .......... .......... ..........", "OO........ OO........ .......... .......... ..........", ".OO....... .OO......."}},
	{"coach", []string{"..OO...... ..OO...... XXX.XXX...", ".......OO. XXX.XXXOO."}},
}

// guide is How to play.
type guide struct {
	keys  *input.Keymap
	words *words.Words
	back  func()
	page  int
}

func guideRow(page int) render.Rect {
	r := render.Rect{X: 90, Y: guidePanel.Y + 38*float64(page), W: guidePanel.X - 90, H: 38}
	if page >= int(mode.Count) {
		r.Y += 16
	}
	return r
}

func (g *guide) needs() Needs { return Needs{Sleep: still} }

func (g *guide) update(in *input.Frame) {
	g.page = ui.Wrap(g.page, in.Axis(input.Up, input.Down)+in.Axis(input.Left, input.Right), len(guidePages))
	for page := range guidePages {
		if ui.Clicked(in, guideRow(page)) {
			g.page = page
		}
	}
	if in.Nav(input.Back) || in.Nav(input.Confirm) || ui.Clicked(in, guideBack) {
		g.back()
	}
}

func (g *guide) draw(c *render.Canvas) {
	w := g.words
	c.Text(w.Menu.Guide, 90, 52, render.Style{Size: 34, Color: c.Theme.Text, Bold: true})
	c.Fill(guidePanel, c.Theme.Panel)
	for page, p := range guidePages {
		drawListRow(c, guideRow(page), w.Guide[p.name].Title, 18, page == g.page)
	}
	page, x, width := guidePages[g.page], guidePanel.X+28, guidePanel.W-56
	text := w.Guide[page.name]
	c.Text(text.Title, x, guidePanel.Y+40, render.Style{Size: 28, Color: c.Theme.Text, Bold: true, MaxWidth: width})
	y := guidePanel.Y + 84
	for _, paragraph := range text.Text {
		paragraph = strings.ReplaceAll(paragraph, "{hold}", g.keys.ActionLabel(input.Hold))
		y = 10 + ui.Paragraph(c, paragraph, x, y, render.Style{Size: 17, Color: c.Theme.Text, MaxWidth: width})
	}
	for i, picture := range page.pictures {
		middle := guidePanel.MidX() + 180*(float64(i)-float64(len(page.pictures)-1)/2)
		drawPicture(c, picture, middle, guidePanel.Bottom()-130)
		ui.Paragraph(c, text.Captions[i], middle, guidePanel.Bottom()-64, render.Style{Size: 14, Color: c.Theme.Quiet, Align: render.Centre, MaxWidth: 164})
	}
	ui.DrawButton(c, guideBack, w.Viewer.Back, false)
	ui.Hints(c, ui.Hint{Key: g.keys.NavLabel(input.Up, input.Down), Does: w.Hints.Page}, ui.Hint{Key: g.keys.NavLabel(input.Back), Does: w.Hints.Back})
}

func drawPicture(c *render.Canvas, rows string, x, y float64) {
	const height = 6
	// A test parses every picture.
	board, _ := game.ParseGrid(rows)
	l := c.Lattice(x, y, 15, game.Point{X: game.Width, Y: height})
	l.Well(true)
	for row := range height {
		l.Row(&board, row, row, 0)
	}
}
