package board

import (
	"strconv"

	"blockfall/internal/record/mode"
	"blockfall/internal/record/rank"
	"blockfall/internal/ui/widget"
	"blockfall/render"
)

// RankRow returns where DrawRanks puts a rank, from 0, in an area.
func RankRow(area render.Rect, i int) render.Rect {
	area.H /= rank.Top + 1
	area.Y += area.H * float64(i+1)
	return area
}

// DrawRanks fills an area with a heading and up to five rows. One game's row may be lit.
func (k *Kit) DrawRanks(c *render.Canvas, area render.Rect, ranks rank.Table, by mode.Ranking, lit rank.Rank) {
	pitch := area.H / (rank.Top + 1)
	y, size := area.Y+pitch/2, float64(widget.SmallSize)
	widget.Label(c, k.Words.Ranks.Title, area.X, y, render.Start)
	quiet := render.Style{Size: size, Color: c.Theme.Quiet, MaxWidth: area.W}
	if by == mode.Unranked {
		widget.Paragraph(c, k.Words.Ranks.Unranked, area.X, y+pitch, quiet)
		return
	}
	if len(ranks) == 0 {
		widget.Paragraph(c, k.Words.Ranks.Empty, area.X, y+pitch, quiet)
		return
	}
	const indent = 22
	for i := range min(len(ranks), rank.Top) {
		y += pitch
		c.Text(strconv.Itoa(i+1), area.X, y, quiet)
		s := render.Style{Size: size, Color: c.Theme.Text, Align: render.End, MaxWidth: area.W / 2}
		if ranks[i].SameGame(lit) {
			s.Color = c.Theme.Gold
		}
		figure := RankFigure(ranks[i].Figure(by), by)
		bold := s
		bold.Bold = true
		figureWidth := c.Digits(figure.Bytes(), area.Right(), y, bold)
		s.Align, s.MaxWidth = render.Start, area.W-indent-figureWidth-10
		c.Text(string(ranks[i].Name), area.X+indent, y, s)
	}
}
