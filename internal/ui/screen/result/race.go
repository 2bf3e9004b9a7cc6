package result

import (
	"blockfall/internal/record/rank"
	"blockfall/internal/ui/board"
	"blockfall/internal/ui/layout"
	"blockfall/internal/ui/widget"
	"blockfall/render"
)

// runFigures returns the rank that the run's time is like, and how the latest runs have gone.
func (r *Solo) runFigures() []widget.Figure {
	spec, time := r.session.Label.Spec, r.session.Outcome.Rank.Time
	if r.fellShort() {
		time = 0
	}
	return r.env.RunFigures(spec, r.env.Profile.Runs(spec), time)
}

// drawSplits lists a run's splits on a panel that it cuts from the left of a room. That takes in what would be too narrow to use.
func (r *Solo) drawSplits(c *render.Canvas, room *layout.Room) {
	const head, columnGap = 26, 28
	if !r.session.IsRun() {
		return
	}
	_, goal := rank.Progress(r.session.Solo.Game())
	count := rank.SplitCount(goal)
	if count < 2 {
		return
	}
	columns := layout.Rows(count, max(int((room.H-head-2*layout.Tight)/(board.SplitHeight-4)), rank.Top))
	rows := layout.Rows(count, columns)
	width := layout.Span(columns, board.SplitWidth, columnGap) + 2*layout.Gap
	if rest := room.W - width - room.Gap; rest < narrowestRanks {
		width = room.W
	} else if rest < narrowestRanks+room.Gap+narrowestPace {
		width = max(width, room.W-room.Gap-ranksWidth(room.W))
	}
	panel := room.CutLeft(width)
	widget.Panel(c, panel)
	inside := layout.In(layout.Inset(panel, layout.Gap, layout.Tight), 0)
	widget.LabelIn(c, r.env.Words.Race.Splits, inside.CutTop(head), render.Start)
	lists := layout.Row(layout.Top(inside.Rect, min(inside.H, 1.5*board.SplitHeight*float64(rows))), columnGap, columns)
	for column := 1; column < columns; column++ {
		rule := layout.Left(lists.At(column), 1)
		rule.X -= columnGap / 2
		c.Fill(rule, c.Theme.Line)
	}
	race := rank.Race{Splits: r.session.Outcome.Rank.Splits, Best: r.session.Outcome.Best.Splits}
	for i := range count {
		board.DrawSplit(c, layout.Grid(lists.At(i/rows), 0, 1, rows).At(i%rows), race.Split(i, goal))
	}
}

// The least widths of the panels that stand beside the splits.
const narrowestRanks, narrowestPace = 170, 200

func ranksWidth(room float64) float64 { return layout.Clamp(0.34*room, narrowestRanks, 320) }
