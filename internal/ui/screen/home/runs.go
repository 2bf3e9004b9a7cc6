package home

import (
	"strings"

	"blockfall/internal/record/mode"
	"blockfall/internal/ui/layout"
	"blockfall/internal/ui/widget"
	"blockfall/internal/ui/words"
	"blockfall/render"
)

// runFigures returns how the chosen race has been going, once it has been finished.
func (m *Screen) runFigures(k card) []widget.Figure {
	best, hasBest := m.ranks().Best()
	if !hasBest || k.spec.Ranking != mode.ByTime {
		return nil
	}
	return m.env.RunFigures(k.spec, m.env.Profile.Runs(k.spec), best.Time)
}

// drawRuns draws those figures side by side on a strip.
func drawRuns(c *render.Canvas, strip render.Rect, figures []widget.Figure) {
	widget.Strip(c, strip)
	places := layout.Row(layout.Inset(strip, layout.Gap, 0), layout.Hair, len(figures))
	for _, f := range figures {
		f.Size = widget.BodySize
		f.Draw(c, places.Next(), render.Centre)
	}
}

// runsText spells the figures that are known, for a panel with no room for the strip.
func runsText(figures []widget.Figure) string {
	var parts []string
	for _, f := range figures {
		if f.Value != words.Dash {
			parts = append(parts, f.Label+" "+f.Value)
		}
	}
	return strings.Join(parts, ", ")
}
