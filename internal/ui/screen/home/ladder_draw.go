package home

import (
	"fmt"

	"blockfall/internal/ai/rival"
	"blockfall/internal/data/profile"
	"blockfall/internal/ui/emblem"
	"blockfall/internal/ui/layout"
	"blockfall/internal/ui/widget"
	"blockfall/internal/ui/words"
	"blockfall/render"
)

func (m *Screen) drawLadder(c *render.Canvas) {
	w, at, standing := m.env.Words, m.ladderPlaces(), m.env.Profile.Standing()
	widget.HuedPanel(c, m.places().side, m.env.HueColor(c))
	if at.title.H > 0 {
		widget.LabelIn(c, w.Ladder.Title, at.title, render.Start)
	}
	rows, top := m.ladderInView(&at)
	cards := m.cards()
	for _, rung := range rows {
		if r := at.rows.Next(); rung == playerRung {
			m.drawOwnRung(c, r, standing)
		} else {
			m.drawRung(c, r, cards[rung], rung == m.chosen[versusSection])
		}
	}
	scroll := widget.Scroll{Top: top}
	scroll.Draw(c, at.bar, at.inView, len(m.ladderRows()))
	verdict := w.PlaysLike(standing.Fair())
	switch {
	case standing.Matches == 0:
		verdict = w.Ladder.Unrated
	case !standing.IsSettled():
		verdict += " " + w.Ladder.Unsettled
	}
	widget.Beside(c, verdict, at.verdict, widget.Plain(c, widget.SmallSize))
}

func rivalOf(k card) rival.Rival { return rival.Of(rival.Number(k.spec.Strength)) }

// drawRung draws a rival's face, name and rank, and how the player has done against it.
func (m *Screen) drawRung(c *render.Canvas, r render.Rect, k card, chosen bool) {
	who, room := rivalOf(k), layout.In(layout.Grown(r, -3), layout.Tight)
	if chosen {
		c.Fill(r, render.Mix(c.Theme.Panel, c.Theme.Line, 0.6))
		c.Outline(r, 2, c.Theme.Text)
	}
	face := emblem.FaceOfRival(who.Number)
	face.DrawPortrait(c, room.CutLeft(room.H), emblem.Smiling)
	end := layout.Inset(room.CutRight(50), 2, 0)
	if record := m.env.Profile.Record(k.spec); record.Wins+record.Losses > 0 {
		widget.Line(c, c.Format("%d–%d", record.Wins, record.Losses), end, widget.Quiet(c, widget.TinySize).Aligned(render.End))
	}
	rank := widget.Blocks(c, min(0.7*r.H, 28)).In(widget.Readable(c, c.Theme.Blocks[k.hue]))
	widget.Line(c, who.Rank, room.CutRight(min(0.3*room.W, 64)), rank)
	room.CutLeft(widget.Fitted(c, k.title, room.Rect, widget.Strong(c, widget.BodySize)))
	if label := m.env.Words.Ladder.FairShort; who.Number == m.env.Profile.Standing().Fair().Number && room.W > 50 {
		widget.Tag(c, label, room.X, room.MidY(), widget.TinySize, render.Start)
	}
}

func (m *Screen) drawOwnRung(c *render.Canvas, r render.Rect, standing profile.Standing) {
	r = layout.Inset(r, 0, r.H/10)
	c.Fill(r, c.Theme.Lit)
	figure, style := words.Number(standing.Points()), widget.Strong(c, widget.BodySize).In(c.Theme.LitText)
	if !standing.IsSettled() {
		figure += "?"
	}
	if standing.Change != 0 {
		figure += "  " + words.Digits{}.Gap(standing.Change).String()
	}
	widget.Line(c, m.env.Words.Versus.You, layout.Inset(r, layout.Gap, 0), style)
	widget.Line(c, figure, layout.Inset(r, layout.Gap, 0), style.Aligned(render.End))
}

// drawRival draws who a rival is, how it plays, and how the player compares.
func (m *Screen) drawRival(c *render.Canvas, area render.Rect, k card) {
	w, who, standing := m.env.Words, rivalOf(k), m.env.Profile.Standing()
	style, room := w.Ladder.Styles[string(who.Player.Style)], layout.In(layout.Grown(area, -layout.Clamp(area.H/18, layout.Tight, layout.Roomy)), layout.Tight)
	if room.H > 230 {
		widget.Beside(c, m.oddsText(k, standing), room.CutBottom(layout.Clamp(room.H/9, 20, 40)), widget.Plain(c, widget.SmallSize))
		m.drawComparison(c, room.CutBottom(layout.Clamp(room.H/4, 60, 76)), k, standing)
	} else if room.H > 170 {
		widget.Beside(c, m.oddsText(k, standing), room.CutBottom(28), widget.Plain(c, widget.SmallSize))
	}
	face, expression := emblem.FaceOfRival(who.Number), emblem.Smiling
	if m.moved(c, moveTime) < 1 {
		expression = emblem.Laughing
	}
	room.Gap = layout.Pad
	side := min(room.H, room.W/4.4)
	face.DrawPortrait(c, layout.Top(room.CutLeft(side), side), expression)
	for out := widget.Write(c, room.Rect).Larger(int(room.W) / 260); out.Next(); {
		out.Title(k.title, c.Theme.Blocks[k.hue])
		out.Paragraph(fmt.Sprintf(m.env.Words.Punctuation.Quoted, k.about), widget.Plain(c, widget.BodySize))
		tags := layout.In(out.Take(24), layout.Tight)
		tags.CutLeft(widget.Tag(c, style.Title, tags.X, tags.MidY(), widget.TinySize, render.Start))
		if who.Rank != "" {
			widget.Line(c, fmt.Sprintf(w.Ladder.PlaysLike, words.RankName(who.Rank)), tags.Rect, widget.Strong(c, widget.SmallSize))
		}
		out.Paragraph(style.About, widget.Quiet(c, widget.SmallSize))
	}
}

// oddsText says how a match with a rival is likely to go, or that it is not rated.
func (m *Screen) oddsText(k card, standing profile.Standing) string {
	w, who := &m.env.Words.Ladder, rivalOf(k)
	switch {
	case !k.spec.IsRated():
		return w.NotRated
	case standing.Matches == 0:
		return ""
	case who.Number == standing.Fair().Number:
		return w.Fair + m.env.Words.Punctuation.Stop + " " + fmt.Sprintf(w.Chance, standing.PercentAgainst(who), k.title)
	default:
		return fmt.Sprintf(w.Chance, standing.PercentAgainst(who), k.title)
	}
}

// drawComparison draws a rival's speed, attack and digging as bars, over the player's.
func (m *Screen) drawComparison(c *render.Canvas, area render.Rect, k card, standing profile.Standing) {
	w, theirs, own := m.env.Words, rivalOf(k).Figures, standing.Figures
	room := layout.In(area, layout.Tight)
	names := layout.Grid(room.CutLeft(min(0.16*room.W, 80)), 0, 1, 3)
	widget.Fitted(c, k.title, names.At(1), widget.Quiet(c, widget.SmallSize))
	widget.Fitted(c, w.Versus.You, names.At(2), widget.Quiet(c, widget.SmallSize))
	columns := layout.Row(room.Rect, room.W/28, 3)
	// Every rival has one scale, which the strongest person fills.
	top := rival.Of(rival.Machine - 1).Figures
	compare := func(label string, theirs, own, top, unit, decimals int) {
		lines := layout.Grid(columns.Next(), 0, 1, 3)
		widget.LabelIn(c, label, lines.Next(), render.Start)
		bar := func(figure int, text string, color render.Color) {
			line := layout.In(lines.Next(), layout.Hair)
			widget.Line(c, text, line.CutRight(36), widget.Strong(c, widget.SmallSize).Aligned(render.End))
			widget.Meter(c, layout.Centred(line.Rect, line.W, layout.Tight), float64(figure)/float64(max(theirs, own, top)), color)
		}
		bar(theirs, words.Ratio(theirs, unit, decimals), c.Theme.Blocks[k.hue])
		if standing.Matches == 0 {
			bar(0, words.Dash, c.Theme.Lit)
		} else {
			bar(own, words.Ratio(own, unit, decimals), c.Theme.Lit)
		}
	}
	compare(w.Figures.PiecesPerSecond, theirs.Pace, own.Pace, top.Pace, 100, 2)
	compare(w.Figures.AttackPerMinute, theirs.Attack, own.Attack, top.Attack, 10, 0)
	compare(w.Ladder.Dug, theirs.Dug, own.Dug, top.Dug, 10, 0)
}
