package board

import (
	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/record/mode"
	"blockfall/internal/record/rank"
	"blockfall/internal/ui/layout"
	"blockfall/internal/ui/widget"
	"blockfall/internal/ui/words"
	"blockfall/render"
)

// The room for one split in a list.
const (
	SplitHeight = 22
	SplitWidth  = 176
)

const (
	splitsShown  = 4 // beside the well
	splitLingers = 3 * game.Second
)

// gapColor returns the colour of a time against the best: green when ahead.
func gapColor(c *render.Canvas, gap game.Millis) render.Color {
	if gap <= 0 {
		return c.Theme.Good
	}
	return c.Theme.Bad
}

// DrawSplit draws a split's lines, its time and its gap in a row. One that is still to come has the best run's time, faintly.
func DrawSplit(c *render.Canvas, row render.Rect, split rank.Split) {
	quiet := widget.Quiet(c, widget.SmallSize).Aligned(render.End)
	strong := widget.Strong(c, widget.SmallSize).Aligned(render.End)
	room := layout.In(row, layout.Hair)
	widget.Digits(c, words.Digits{}.Number(split.Lines), room.CutLeft(30), quiet.Aligned(render.Start))
	if split.Best > 0 {
		column := room.CutRight(0.46 * room.W)
		if gap, known := split.Gap(); known {
			widget.Digits(c, words.Digits{}.TimeGap(gap), column, strong.In(gapColor(c, gap)))
		}
	}
	switch {
	case split.Time > 0:
		widget.Digits(c, words.Digits{}.Clock(split.Time), room.Rect, strong)
	case split.Best > 0:
		widget.Digits(c, words.Digits{}.Clock(split.Best), room.Rect, quiet)
	default:
		widget.Line(c, words.Dash, room.Rect, quiet)
	}
}

// splitGoal returns the goal of the player's own race, or 0 if the game has no splits to show.
func (s *Solo) splitGoal() int {
	_, goal := rank.Progress(s.Game)
	if s.Label.Spec.Ranking != mode.ByTime || !s.isRanked() || rank.SplitCount(goal) < 2 {
		return 0
	}
	return goal
}

// drawSplits lists the latest splits and the next, on a panel that it cuts from the foot of a column.
func (s *Solo) drawSplits(c *render.Canvas, column *layout.Room) {
	const roomForHead = 330 // in less, the callouts need the height
	goal := s.splitGoal()
	if goal == 0 {
		return
	}
	all := rank.SplitCount(goal)
	shown := min(all, splitsShown)
	first := min(max(s.Race.Passed(goal)+1-shown, 0), all-shown)
	head := 0.0
	if column.H > roomForHead {
		head = SplitHeight
	}
	panel := layout.Right(column.CutBottom(head+float64(shown)*SplitHeight+2*layout.Tight), min(column.W, 236))
	widget.Panel(c, panel)
	room := layout.In(layout.Inset(panel, layout.Gap, layout.Tight), 0)
	if head > 0 {
		widget.LabelIn(c, s.Words.Race.Splits, room.CutTop(head), render.Start)
	}
	rows := layout.Grid(room.Rect, 0, 1, shown)
	for i := range shown {
		DrawSplit(c, rows.Next(), s.Race.Split(first+i, goal))
	}
}

// freshSplit returns the figures of a split that has just been passed, for a page with no room for the list.
func (s *Solo) freshSplit(c *render.Canvas) (time, gap widget.Figure, fresh bool) {
	goal := s.splitGoal()
	if goal == 0 || s.Race.Passed(goal) == 0 {
		return time, gap, false
	}
	split := s.Race.Split(s.Race.Passed(goal)-1, goal)
	time = widget.Figure{Label: c.Format(s.Words.Race.SplitAt, split.Lines), Live: words.Digits{}.Clock(split.Time)}
	gap = s.progress().lines
	if behind, known := split.Gap(); known {
		gap = widget.Figure{Label: s.Words.Race.Gap, Live: words.Digits{}.TimeGap(behind), Color: gapColor(c, behind)}
	}
	return time, gap, s.Game.Stats().Time < split.Time+splitLingers
}

// ghost returns how the best run stood at this time, or nil if it is not shown.
func (s *Solo) ghost() *rank.Stand {
	if len(s.Ghost) == 0 || !s.Settings.BestRun {
		return nil
	}
	return s.Ghost.At(s.Game.Stats().Time)
}

// drawTrack draws how far the game has got: as pips or, against a ghost, as a bar with a mark where that is.
func (s *Solo) drawTrack(c *render.Canvas, track render.Rect, lit int) {
	const markWidth, markJuts = 4, 3
	ghost := s.ghost()
	if ghost == nil {
		widget.Pips(c, track, lit, pips, s.HueColor(c))
		return
	}
	done, goal := rank.Progress(s.Game)
	widget.Meter(c, track, float64(done)/float64(goal), s.HueColor(c))
	mark := layout.Left(layout.Inset(track, 0, -markJuts), markWidth)
	mark.X += (track.W - markWidth) * float64(min(ghost.Done, goal)) / float64(goal)
	c.Fill(mark, c.Theme.Text)
}

// The sizes of the ghost's panel.
const (
	ghostNarrowest, ghostWidest = 62, 136
	ghostLine                   = 24 // of text, over its board and under it
)

// ghostPanel returns the ghost's place, right of the queue and of any keys. It is too narrow if there is no room.
func (s *Solo) ghostPanel(at SoloPlaces) render.Rect {
	left, top, bottom := at.Next.Right()+layout.Gap, at.Next.Y, at.Right.Bottom()-scoreHeight-layout.Gap
	right := s.Page.W - layout.Gap
	if at.stacked {
		left, top, right = at.Frame.Right()+layout.Tight, at.Frame.Y, s.Page.W-layout.Hair
	}
	if s.ShowsLegend {
		left = max(left, s.legendArea(at).Right()+layout.Gap)
	}
	width := min(right-left, ghostWidest)
	if corner := s.Page.Corner(); left+width+layout.Tight > corner.X {
		top = max(top, corner.Bottom()+layout.Tight)
	}
	width = min(width, (bottom-top)/2-ghostLine)
	return render.Rect{X: left, Y: top, W: width, H: 2 * (width - 2*layout.Hair + ghostLine)}
}

// drawGhost draws the best run's board as it was at this time, where there is room.
func (s *Solo) drawGhost(c *render.Canvas, at SoloPlaces) {
	const dim = 0.4
	ghost := s.ghost()
	if ghost == nil || s.ended() {
		return
	}
	panel := s.ghostPanel(at)
	if panel.W < ghostNarrowest {
		return
	}
	widget.Panel(c, panel)
	room := layout.In(layout.Inset(panel, layout.Hair, 0), 0)
	widget.LabelIn(c, s.Words.Race.Ghost, room.CutTop(ghostLine), render.Centre)
	_, goal := rank.Progress(s.Game)
	left := c.Format(s.Words.Plural(s.Words.Race.Left, goal-ghost.Done), goal-ghost.Done)
	widget.Fitted(c, left, room.CutBottom(ghostLine), widget.Strong(c, widget.SmallSize).Aligned(render.Centre))
	l := LatticeIn(c, room.Rect, game.Point{X: game.Width, Y: fall.VisibleRows})
	l.Well(false)
	l.Rows(&ghost.Board, 0, dim)
}
