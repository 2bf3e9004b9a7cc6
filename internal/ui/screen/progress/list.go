package progress

import (
	"fmt"
	"time"

	"blockfall/game"
	"blockfall/game/versus"
	"blockfall/internal/data/store"
	"blockfall/internal/record/mode"
	"blockfall/internal/record/replay"
	"blockfall/internal/ui/board"
	"blockfall/internal/ui/widget"
	"blockfall/internal/ui/words"
	"blockfall/render"
)

func (p *Screen) drawList(c *render.Canvas) {
	list, w := listArea, &p.env.Words.Progress
	dateX, modeX, resultX, noteX := list.X+20, list.X+166, list.X+530, list.X+556
	widget.HuedPanel(c, render.Rect{X: list.X, Y: list.Y - 32, W: buttonRow.W, H: list.H + 38}, c.Theme.Blocks[game.T])
	if len(p.games) == 0 {
		text := w.Loading
		if p.loaded {
			text = w.Empty
		}
		c.Text(text, buttonRow.MidX(), list.MidY()-14, render.Style{Size: widget.BodySize, Color: c.Theme.Quiet, Align: render.Centre})
		return
	}
	widget.Label(c, w.Date, dateX, list.Y-13, render.Start)
	widget.Label(c, w.Mode, modeX, list.Y-13, render.Start)
	widget.Label(c, w.Result, resultX, list.Y-13, render.End)
	widget.Label(c, fmt.Sprintf(w.Position, words.Number(p.row+1), words.Number(len(p.games))), list.Right(), list.Y-13, render.End)
	for row := p.top; row < min(p.top+rowsInView, len(p.games)); row++ {
		g := p.games[row]
		r := render.Rect{X: list.X, Y: list.Y + listRow*float64(row-p.top), W: list.W, H: listRow}
		if row == p.row {
			widget.DrawFocusBand(c, r)
		}
		text := render.Style{Size: widget.BodySize, Color: c.Theme.Text, MaxWidth: 220}
		quiet := render.Style{Size: widget.SmallSize, Color: c.Theme.Quiet, MaxWidth: 200}
		spec, readable := g.Spec()
		if !readable {
			text.MaxWidth = 480
			c.Text(g.File, dateX, r.MidY(), text)
			c.Text(w.Unreadable, noteX, r.MidY(), quiet)
			continue
		}
		c.Text(time.Unix(g.Began, 0).Format(board.DateAndTime), dateX, r.MidY(), quiet)
		p.drawMode(c, spec, modeX, r.MidY())
		text.Align, text.MaxWidth, text.Bold = render.End, 110, true
		c.Text(resultOf(g.Result, spec, p.env.Words), resultX, r.MidY(), text)
		if names := g.Origin.Names; g.Unranked != replay.TakenOver && names[versus.Second] != "" {
			c.Text(fmt.Sprintf(p.env.Words.Import.Against, names[versus.Second]), noteX, r.MidY(), quiet)
		} else if g.Unranked != "" {
			c.Text(p.env.Words.Unranked[string(g.Unranked)], noteX, r.MidY(), quiet)
		} else if !counts(g, spec) && !spec.Rules.Sandbox {
			c.Text(w.Unfinished, noteX, r.MidY(), quiet)
		}
	}
	if hidden := len(p.games) - rowsInView; hidden > 0 {
		length := max(scrollBar.H*rowsInView/float64(len(p.games)), 20)
		y := scrollBar.Y + (scrollBar.H-length)*float64(p.top)/float64(hidden)
		c.Fill(render.Rect{X: scrollBar.X + 5, Y: y, W: 6, H: length}, c.Theme.Quiet)
	}
}

// drawMode draws a block and a game's title, in the colour of its mode.
func (p *Screen) drawMode(c *render.Canvas, spec mode.Spec, x, y float64) {
	hue := c.Theme.Blocks[spec.Mode.Look().Hue]
	c.Lattice(x+8, y, 16, game.Point{X: 1, Y: 1}).Block(game.Point{}, render.Paint{Color: hue})
	c.Text(p.env.Title(spec), x+26, y, render.Style{Size: widget.BodySize, Color: widget.Readable(c, hue), Bold: true, MaxWidth: 224})
}

// resultOf spells a game's result. A race that was not finished gets no time, which would look like a record.
func resultOf(r replay.Result, spec mode.Spec, w *words.Words) string {
	switch {
	case spec.Kind == mode.MatchKind:
		return fmt.Sprintf("%d – %d", r.Wins[0], r.Wins[1])
	case spec.Ranking == mode.ByTime && r.Ending != replay.Finished:
		return fmt.Sprintf(w.Progress.LinesSoFar, words.Number(r.Lines))
	default:
		return board.RankFigure(figureOf(r, spec), spec.Ranking).String()
	}
}

// counts reports whether a game could be read, and says something of the player's skill.
func counts(g store.Game, spec mode.Spec) bool {
	switch {
	case g.Key == "" || g.Unranked != "" || spec.Rules.Sandbox:
		return false
	case spec.Ranking == mode.ByTime:
		return g.Result.Ending == replay.Finished
	default:
		return g.Result.Ending != replay.Unfinished || spec.Endless
	}
}
