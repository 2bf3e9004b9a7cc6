package result

import (
	"fmt"

	"blockfall/game/fall"
	"blockfall/game/versus"
	"blockfall/input"
	"blockfall/internal/ui/board"
	"blockfall/internal/ui/screen"
	"blockfall/internal/ui/widget"
	"blockfall/internal/ui/words"
	"blockfall/render"
)

const (
	// roundsInView is how many fit under the totals.
	roundsInView = 6
	sideRow      = 29
	roundRow     = 2*sideRow + 8
)

var (
	figuresTable = render.Rect{X: left, Y: 96, W: width, H: 44 + (roundsInView+1)*roundRow}
	figuresBack  = render.Rect{X: left, Y: 620, W: 200, H: 46}
	figuresPager = widget.Stepper{X: left + width - 220, Y: 622, W: 220, H: 42}
)

// Figures is the table that players compare: both sides' figures over a match, and in each round.
type Figures struct {
	screen.Figures
	env   *screen.Env
	page  int
	wheel widget.Wheel
}

// NewFigures returns the table that a route asks for.
func NewFigures(env *screen.Env, route screen.Figures) *Figures {
	return &Figures{Figures: route, env: env}
}

func (f *Figures) pages() int { return max((len(f.Rounds)+roundsInView-1)/roundsInView, 1) }

func (f *Figures) turn(by int) { f.page = min(max(f.page+by, 0), f.pages()-1) }

// Update follows the wheel.
func (f *Figures) Update(in *input.Frame) { f.turn(f.wheel.Steps(in, 1)) }

// Commands lists the way back, and through the pages of a long match.
func (f *Figures) Commands(t *widget.Table) {
	w := f.env.Words
	if f.pages() > 1 {
		t.Step(t.Axis(input.Left, input.Right).Or(t.Axis(input.Up, input.Down)).Or(t.Arrows(figuresPager)), w.Hints.Page, f.turn)
	}
	back := t.Nav(input.Back).Or(t.Nav(input.Confirm)).Or(t.Nav(input.Switch))
	t.Add(widget.Command{Key: back, Hint: w.Hints.Back, Label: w.Viewer.Back, Area: figuresBack, Lit: true}, f.env.GoBack)
}

// Needs asks for the game's sky.
func (f *Figures) Needs() screen.Needs {
	return screen.Needs{Sleep: screen.Still, Sky: board.SkyOf(f.Game.Spec.Mode)}
}

// Close has nothing to end.
func (f *Figures) Close() {}

// comparedFigures returns the figures that players compare.
func comparedFigures(s fall.Stats, w *words.Words) []widget.Figure {
	return []widget.Figure{
		{Label: w.Figures.PiecesPerSecond, Live: board.PiecesPerSecond(s)},
		{Label: w.Figures.AttackPerMinute, Live: board.AttackPerMinute(s)},
		{Label: w.Figures.AttackPerPiece, Live: board.AttackPerPiece(s)},
		{Label: w.Figures.Dug, Live: words.Digits{}.Number(s.Dug)},
		{Label: w.Figures.VSScore, Live: board.VSScore(s)},
		{Label: w.Figures.KeysPerPiece, Live: board.KeysPerPiece(s)},
	}
}

func figureColumn(i int) float64 { return figuresTable.Right() - 20 - 104*float64(5-i) }

// Draw draws the totals over a page of rounds.
func (f *Figures) Draw(c *render.Canvas, commands *widget.Table) {
	w := f.env.Words
	widget.Title(c, w.Figures.Title, left, 56, 400, c.Theme.Text)
	title := render.Style{Size: widget.BodySize, Color: c.Theme.Quiet, Align: render.End, MaxWidth: 420}
	c.Text(f.env.GameTitle(f.Game.Label), figuresTable.Right(), 62, title)
	shown := f.Rounds[f.page*roundsInView : min((f.page+1)*roundsInView, len(f.Rounds))]
	panel := figuresTable
	panel.H -= roundRow * float64(roundsInView-len(shown))
	widget.HuedPanel(c, panel, f.env.Hue(c))
	heading := render.Style{Size: widget.TinySize, Color: c.Theme.Quiet, Bold: true, Align: render.End, MaxWidth: 98}
	for i, figure := range comparedFigures(fall.Stats{}, w) {
		c.Text(figure.Label, figureColumn(i), panel.Y+24, heading)
	}
	if f.Game.IsMatch() {
		drawWinnersMark(c, panel.Y+24)
		c.Text(w.Figures.WonRound, left+130, panel.Y+24, render.Style{Size: widget.TinySize, Color: c.Theme.Quiet, MaxWidth: 104})
	}
	y := panel.Y + 42
	f.drawRow(c, y, w.Figures.Total, f.Totals, versus.Nobody)
	for i, round := range shown {
		number := f.Game.RoundNumber(f.page*roundsInView + i)
		f.drawRow(c, y+roundRow*float64(i+1), fmt.Sprintf(w.Figures.Round, number), round.Stats, round.Winner)
	}
	if f.pages() > 1 {
		figuresPager.Draw(c, fmt.Sprintf("%d / %d", f.page+1, f.pages()), true)
	}
	commands.Draw(c)
}

// drawRow draws a round, or the totals, with a line for each side. The winner's has a lit block.
func (f *Figures) drawRow(c *render.Canvas, y float64, title string, stats [versus.Sides]fall.Stats, winner versus.Side) {
	c.Fill(render.Rect{X: left + 16, Y: y, W: width - 32, H: 1}, c.Theme.Line)
	y += 5 + sideRow/2.0
	c.Text(title, left+20, y, render.Style{Size: widget.SmallSize, Color: c.Theme.Text, Bold: true, MaxWidth: 84})
	clock := words.RoughClock(max(stats[versus.First].Time, stats[versus.Second].Time))
	c.Text(clock, left+20, y+sideRow, render.Style{Size: widget.SmallSize, Color: c.Theme.Quiet, MaxWidth: 84})
	for s := range versus.Sides {
		if s == versus.Second && !f.Game.IsMatch() {
			break
		}
		face, line := board.FaceOf(f.Game.Label, s), y+sideRow*float64(s)
		name := render.Style{Size: widget.SmallSize, Color: widget.Readable(c, c.Theme.Blocks[face.Hue()]), Bold: true, MaxWidth: 136}
		c.Text(f.env.SideName(c, f.Game.Label, s, f.Names[s]), left+130, line, name)
		if winner == s {
			drawWinnersMark(c, line)
		}
		for i, figure := range comparedFigures(stats[s], f.env.Words) {
			c.Digits(figure.Live.Bytes(), figureColumn(i), line, render.Style{Size: widget.BodySize, Color: c.Theme.Text, Align: render.End})
		}
	}
}

func drawWinnersMark(c *render.Canvas, y float64) {
	c.Fill(render.Rect{X: left + 112, Y: y - 5, W: 10, H: 10}, c.Theme.Lit)
}
