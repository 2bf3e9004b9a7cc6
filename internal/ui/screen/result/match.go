package result

import (
	"fmt"

	"blockfall/game/fall"
	"blockfall/game/versus"
	"blockfall/internal/ai/tbp"
	"blockfall/internal/data/session"
	"blockfall/internal/record/mode"
	"blockfall/internal/record/replay"
	"blockfall/internal/ui/board"
	"blockfall/internal/ui/emblem"
	"blockfall/internal/ui/layout"
	"blockfall/internal/ui/screen"
	"blockfall/internal/ui/widget"
	"blockfall/internal/ui/words"
	"blockfall/render"
)

// Match shows who won, both sides' figures, and whom to play next.
type Match struct {
	page
	screen.MatchResult
	rounds screen.Route
}

// NewMatch returns the result that a route asks for.
func NewMatch(env *screen.Env, route screen.MatchResult) *Match {
	recorder := route.Session.Match
	rounds := screen.Figures{Game: route.Session.Outcome.Game, Names: route.Names, Rounds: recorder.Rounds()}
	for s := range versus.Sides {
		rounds.Totals[s] = recorder.Match().Totals(s)
	}
	r := &Match{page: page{env: env, session: route.Session}, MatchResult: route, rounds: rounds}
	if r.showsBoth() {
		r.rival = env.Sessions.StartRivalReview(route.Session.Outcome.Game)
	}
	return r
}

// showsBoth reports whether the player may be either of the two sides.
func (r *Match) showsBoth() bool {
	return r.session.Label.Spec.Opponent == mode.Friend || r.session.Label.Unranked == replay.ByBot
}

// Commands lists the ways on, with another rival if one is suggested.
func (r *Match) Commands(t *widget.Table) {
	spec := r.session.Label.Spec
	next, rated := r.session.NextRival()
	figures := screen.Choice{Label: r.env.Words.Figures.Rounds, Route: r.rounds}
	if !rated || int(next.Number) == spec.Strength {
		r.list(t, figures)
		return
	}
	rematch := screen.Play{Start: session.Start{Spec: spec.Against(mode.Bot, int(next.Number))}}
	r.list(t, screen.Choice{Label: fmt.Sprintf(r.env.Words.Versus.Try, r.env.RivalName(next.Number)), Route: rematch}, figures)
}

func (r *Match) name(c *render.Canvas, s versus.Side) string {
	return r.env.SideName(c, r.session.Label, s, r.Names[s])
}

func (r *Match) headline(c *render.Canvas) string {
	w := &r.env.Words.Versus
	winner := r.session.Match.Match().Winner()
	switch {
	case r.showsBoth():
		return fmt.Sprintf(w.Wins, r.name(c, winner))
	case winner == r.Local:
		return w.YouWin
	default:
		return w.YouLose
	}
}

// remark says why a program forfeited, or else how the player stands on the ladder.
func (r *Match) remark(c *render.Canvas) string {
	w := &r.env.Words.Versus
	if r.Failure != nil {
		why := words.ForError(r.Failure, w.Crashed, words.Wordings{
			tbp.ErrSilent: w.Silent, tbp.ErrFlood: w.Flood, tbp.ErrRefused: w.Refused, tbp.ErrNoMove: w.NoMove,
		})
		return fmt.Sprintf(w.Forfeits, r.name(c, r.Local.Other())) + " " + why + " (" + widget.Shortened(r.Failure.Error(), 90) + ")"
	}
	next, rated := r.session.NextRival()
	if !rated {
		return ""
	}
	advice, standing := w.TryNext, r.env.Profile.Standing()
	if int(next.Number) == r.session.Label.Spec.Strength {
		advice = w.StayAt
	}
	return r.env.RatingText(standing.Points(), standing.Change) + " " + r.env.Words.PlaysLike(standing.Fair()) + " " + fmt.Sprintf(advice, r.env.RivalName(next.Number))
}

// Draw draws who won, over the cards or both sides' figures.
func (r *Match) Draw(c *render.Canvas, commands *widget.Table) {
	label, state := r.session.Label, r.session.Match.Match()
	title := r.env.Title(label.Spec)
	if label.Unranked == replay.TakenOver {
		title = r.env.Join(title, r.env.Words.Unranked[string(replay.TakenOver)])
	}
	at, headline := r.places(), widget.Blocks(c, 76)
	if state.Winner() == r.Local || label.Spec.Opponent == mode.Friend {
		headline.Color = widget.HeadingHue(c, c.Theme.Gold)
	}
	widget.HuedPanel(c, at.head, r.env.HueColor(c))
	head := layout.In(layout.Inset(at.head, layout.Pad, layout.Tight), layout.Hair)
	if r.details {
		r.drawTable(c, at.details)
		r.drawWorst(c)
	} else {
		widget.LabelIn(c, title, head.CutTop(layout.Roomy), render.Start)
		remark := r.remark(c)
		if r.showsBoth() && remark == "" {
			remark = fmt.Sprintf(r.env.Words.Result.Whose, r.name(c, versus.First))
		}
		widget.Beside(c, remark, head.CutBottom(0.42*head.H), widget.Plain(c, widget.BodySize))
		r.drawSummary(c, at.figures)
	}
	words, score := layout.Split(head.Rect, 0.56, false)
	headline.Size = min(headline.Size, 1.1*words.H)
	widget.Line(c, r.headline(c), words, headline)
	r.drawScore(c, layout.Right(score, min(score.W, 5*score.H)))
	commands.Draw(c)
}

// drawScore draws the rounds that each side won, between their faces.
func (r *Match) drawScore(c *render.Canvas, area render.Rect) {
	state, room := r.session.Match.Match(), layout.In(area, layout.Tight)
	side := min(area.H, area.W/4)
	for s, at := range [...]render.Rect{room.CutLeft(side), room.CutRight(side)} {
		face, expression := emblem.FaceOf(r.session.Label, versus.Side(s)), emblem.Glum
		if state.Winner() == versus.Side(s) {
			expression = emblem.Laughing
		}
		face.Draw(c, at.MidX(), at.MidY(), r.env.Page.Cell(side/8), expression)
	}
	wins := state.Wins()
	widget.Line(c, fmt.Sprintf("%d–%d", wins[versus.First], wins[versus.Second]), room.Rect, widget.Blocks(c, side).Aligned(render.Centre))
}

// drawSummary draws the cards and a few figures. They are the player's. Where that may be either of two, the figures are both sides'.
func (r *Match) drawSummary(c *render.Canvas, panel render.Rect) {
	r.drawCards(c)
	widget.Panel(c, panel)
	area, columns := layout.Inset(panel, layout.Pad, layout.Tight), 5
	if r.env.Page.Tall {
		columns = 3
	}
	if !r.showsBoth() {
		drawFigures(c, area, columns, r.summaryFigures(versus.First)[:columns]...)
		return
	}
	cells := layout.Grid(area, 0, columns+1, 3*(columns+1))
	cells.Next()
	for _, f := range r.summaryFigures(versus.First)[:columns] {
		widget.LabelIn(c, f.Label, cells.Next(), render.End)
	}
	for s := range versus.Sides {
		face := emblem.FaceOf(r.session.Label, s)
		style := widget.Strong(c, widget.BodySize).In(widget.Readable(c, c.Theme.Blocks[face.Hue()]))
		widget.Fitted(c, r.name(c, s), cells.Next(), style)
		style.Size, style.Align = widget.LargeSize, render.End
		for _, f := range r.summaryFigures(s)[:columns] {
			widget.Line(c, f.Value, cells.Next(), style)
		}
	}
}

// summaryFigures returns a side's few figures.
func (r *Match) summaryFigures(s versus.Side) []widget.Figure {
	accuracy := r.accuracy()
	if s != versus.First {
		accuracy = r.accuracyOf(r.rival.Report())
	}
	figures := matchFigures(r.session.Match.Match().Totals(s), r.env.Words)
	return append([]widget.Figure{accuracy}, figures[:4]...)
}

// drawTable draws both sides' figures: in two halves or, on a tall page, in one.
func (r *Match) drawTable(c *render.Canvas, panel render.Rect) {
	state, parts := r.session.Match.Match(), 2
	if r.env.Page.Tall {
		parts = 1
	}
	first, second := matchFigures(state.Totals(versus.First), r.env.Words), matchFigures(state.Totals(versus.Second), r.env.Words)
	count, halves := len(first)/parts, layout.Row(layout.Inside(panel, 0).Rect, 2*layout.Pad, parts)
	widget.Panel(c, panel)
	for part := range parts {
		rows := layout.Grid(halves.Next(), 0, 1, count+1)
		line := func(label, one, other string, style render.Style) {
			row := layout.In(rows.Next(), layout.Tight)
			c.Fill(layout.Bottom(row.Rect, 1), c.Theme.Line)
			width := 0.3 * row.W
			widget.Fitted(c, other, row.CutRight(width), style.Aligned(render.End))
			widget.Fitted(c, one, row.CutRight(width), style.Aligned(render.End))
			widget.LabelIn(c, label, row.Rect, render.Start)
		}
		line("", r.name(c, versus.First), r.name(c, versus.Second), widget.Strong(c, widget.SmallSize))
		for i := part * count; i < (part+1)*count; i++ {
			line(first[i].Label, first[i].Value, second[i].Value, widget.Plain(c, widget.BodySize))
		}
	}
}

func matchFigures(s fall.Stats, all *words.Words) []widget.Figure {
	w := &all.Figures
	return []widget.Figure{
		{Label: w.AttackPerMinute, Value: board.AttackPerMinute(s).String()},
		{Label: w.PiecesPerSecond, Value: board.PiecesPerSecond(s).String()},
		count(w.RowsSent, s.Sent), count(w.Lines, s.Lines),
		{Label: w.Finesse, Value: board.Finesse(s, 0).String()},
		count(w.Fours, s.Fours), count(w.Spins, s.Spins), count(w.PerfectClears, s.PerfectClears),
		count(w.LongestCombo, s.LongestCombo), count(w.Dug, s.Dug),
	}
}
