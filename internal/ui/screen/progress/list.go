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
	"blockfall/internal/ui/layout"
	"blockfall/internal/ui/widget"
	"blockfall/internal/ui/words"
	"blockfall/render"
)

// columns is the parts of a game's row. On a tall page, the date and the note have a second line.
type columns struct{ date, mode, result, note render.Rect }

func (p *Screen) columnsOf(row render.Rect) (at columns) {
	room := layout.In(layout.Inset(row, layout.Gap, 2), layout.Pad)
	if p.env.Page.Tall && row.H > 30 {
		lines := layout.Grid(room.Rect, 0, 1, 2)
		at.mode, at.result = layout.Split(lines.Next(), 0.72, false)
		at.date, at.note = layout.Split(lines.Next(), 0.4, false)
		return at
	}
	width := room.W
	at.date, at.note, at.result = room.CutLeft(130), room.CutRight(0.22*width), room.CutRight(100)
	at.mode = room.Rect
	return at
}

func (p *Screen) drawList(c *render.Canvas, at *places) {
	w := &p.env.Words.Progress
	widget.HuedPanel(c, at.panel, c.Theme.Blocks[game.T])
	if len(p.games) == 0 {
		text := w.Loading
		if p.loaded {
			text = w.Empty
		}
		widget.Centred(c, text, layout.Inside(at.panel, 0).Rect, widget.Quiet(c, widget.BodySize))
		return
	}
	heads := p.columnsOf(at.heads)
	if p.env.Page.Tall {
		heads.mode, heads.note = layout.Split(layout.Inset(at.heads, layout.Gap, 0), 0.5, false)
	} else {
		widget.LabelIn(c, w.Date, heads.date, render.Start)
		widget.LabelIn(c, w.Result, heads.result, render.End)
	}
	widget.LabelIn(c, w.Mode, heads.mode, render.Start)
	widget.LabelIn(c, fmt.Sprintf(w.Position, words.Number(p.row+1), words.Number(len(p.games))), heads.note, render.End)
	for i := range min(at.inView, len(p.games)-p.scroll.Top) {
		if p.scroll.Top+i == p.row {
			widget.DrawFocusBand(c, at.row(i))
		}
		p.drawGame(c, p.games[p.scroll.Top+i], p.columnsOf(at.row(i)))
	}
	p.scroll.Draw(c, at.bar, at.inView, len(p.games))
}

func (p *Screen) drawGame(c *render.Canvas, g store.Game, at columns) {
	w, quiet := p.env.Words, widget.Quiet(c, widget.SmallSize)
	spec, readable := g.Spec()
	var note string
	switch rival := g.Origin.Names[versus.Second]; {
	case !readable:
		note = w.Progress.Unreadable
	case g.Unranked != replay.TakenOver && rival != "":
		note = fmt.Sprintf(w.Import.Against, rival)
	case g.Unranked != "":
		note = w.Unranked[string(g.Unranked)]
	case !counts(g, spec) && !spec.Rules.Sandbox:
		note = w.Progress.Unfinished
	}
	if !readable {
		name := at.mode
		name.X, name.W = at.date.X, at.result.Right()-at.date.X
		widget.Fitted(c, g.File, name, widget.Plain(c, widget.BodySize))
	} else {
		widget.Line(c, time.Unix(g.Began, 0).Format(board.DateAndTime), at.date, quiet)
		p.drawMode(c, spec, at.mode)
		widget.Fitted(c, resultOf(g.Result, spec, w), at.result, widget.Strong(c, widget.BodySize).Aligned(render.End))
	}
	widget.Fitted(c, note, at.note, quiet.Aligned(render.End))
}

// drawMode draws a block and a game's title, in the colour of its mode.
func (p *Screen) drawMode(c *render.Canvas, spec mode.Spec, area render.Rect) {
	hue := c.Theme.Blocks[spec.Mode.Look().Hue]
	c.Lattice(area.X+8, area.MidY(), 16, game.Point{X: 1, Y: 1}).Block(game.Point{}, render.Paint{Color: hue})
	widget.Fitted(c, p.env.Title(spec), layout.Right(area, area.W-layout.Roomy), widget.Strong(c, widget.BodySize).In(widget.Readable(c, hue)))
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
