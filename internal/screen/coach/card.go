package coach

import (
	"cmp"

	"blockfall/internal/review"
	"blockfall/internal/ui"
	"blockfall/internal/view"
	"blockfall/internal/words"
	"blockfall/render"
)

// card is what the coach says beside the board.
type card struct {
	label, title string
	tag          string // an opener, a feat or the turn of a round
	color        render.Color
	first, then  string
}

func verdictCard(c *render.Canvas, label string, v *review.Verdict, s *review.Scene, w *words.Words) card {
	why, better := v.Explain(s, w)
	tag := cmp.Or(v.OpenerTitle(w), w.Feats[string(v.Feat)].Title)
	return card{label: label, tag: tag, title: w.Grades[v.Grade.String()], color: view.GradeColor(c, v.Grade), first: why, then: better}
}

func (k card) draw(c *render.Canvas) {
	r := cardArea
	ui.HuedPanel(c, r, k.color)
	ui.Label(c, k.label, cardButtons.X, r.Y+28, render.Start)
	if k.tag != "" {
		ui.Tag(c, k.tag, cardButtons.Right(), r.Y+28, ui.TinySize, render.End)
	}
	c.Text(k.title, cardButtons.X, r.Y+64, render.Style{Size: ui.TitleSize, Color: k.color, Lettering: render.Blocks, MaxWidth: cardButtons.W})
	style := render.Style{Size: ui.BodySize, Color: c.Theme.Text, MaxWidth: cardButtons.W}
	y := ui.Paragraph(c, k.first, cardButtons.X, r.Y+102, style)
	style.Color = c.Theme.Quiet
	ui.Paragraph(c, k.then, cardButtons.X, y, style)
}
