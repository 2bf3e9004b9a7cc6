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

// Commands lists the ways on, with another strength if one is suggested.
func (r *Match) Commands(t *widget.Table) {
	spec, next := r.session.Label.Spec, r.session.NextStrength()
	figures := screen.Choice{Label: r.env.Words.Figures.Rounds, Route: r.rounds}
	if next == 0 || next == spec.Strength {
		r.list(t, figures)
		return
	}
	rematch := screen.Play{Start: session.Start{Spec: spec.Against(mode.Bot, next)}}
	r.list(t, screen.Choice{Label: fmt.Sprintf(r.env.Words.Versus.Try, r.env.BotName(next)), Route: rematch}, figures)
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

// remark says why a program forfeited, or else how the player stands against this bot.
func (r *Match) remark(c *render.Canvas) string {
	w := &r.env.Words.Versus
	if r.Failure != nil {
		why := words.ForError(r.Failure, w.Crashed, words.Wordings{
			tbp.ErrSilent: w.Silent, tbp.ErrFlood: w.Flood, tbp.ErrRefused: w.Refused, tbp.ErrNoMove: w.NoMove,
		})
		return fmt.Sprintf(w.Forfeits, r.name(c, r.Local.Other())) + " " + why + " (" + widget.Shortened(r.Failure.Error(), 90) + ")"
	}
	played, next := r.session.Label.Spec.Strength, r.session.NextStrength()
	if next == 0 {
		return ""
	}
	advice := fmt.Sprintf(w.TryNext, r.env.BotName(next))
	if next == played {
		advice = fmt.Sprintf(w.StayAt, r.env.BotName(next))
	}
	record := r.env.Profile.Record(r.session.Label.Spec)
	return fmt.Sprintf(w.YourRecord, r.env.BotName(played), record.Wins, record.Losses) + " " + advice
}

// Draw draws who won, over the cards or both sides' figures.
func (r *Match) Draw(c *render.Canvas, commands *widget.Table) {
	label, state := r.session.Label, r.session.Match.Match()
	title := r.env.Title(label.Spec)
	if label.Unranked == replay.TakenOver {
		title = r.env.Join(title, r.env.Words.Unranked[string(replay.TakenOver)])
	}
	widget.Label(c, title, left, 50, render.Start)
	big := render.Style{Size: 76, Color: c.Theme.Text, Lettering: render.Blocks, MaxWidth: 500}
	if state.Winner() == r.Local || label.Spec.Opponent == mode.Friend {
		big.Color = widget.HeadingHue(c, c.Theme.Gold)
	}
	c.Text(r.headline(c), left, 104, big)
	widget.Paragraph(c, r.remark(c), left, 166, render.Style{Size: widget.BodySize, Color: c.Theme.Text, MaxWidth: width})

	const middle = 756
	wins := state.Wins()
	big.Color, big.Align = c.Theme.Text, render.Centre
	c.Text(fmt.Sprintf("%d–%d", wins[versus.First], wins[versus.Second]), middle, 104, big)
	for s := range versus.Sides {
		face, expression := board.FaceOf(label, s), board.Glum
		if state.Winner() == s {
			expression = board.Laughing
		}
		face.Draw(c, middle-120+240*float64(s), 104, 9, expression)
	}
	if r.details {
		r.drawTable(c)
		r.drawWorst(c)
	} else {
		r.drawSummary(c)
	}
	commands.Draw(c)
}

// drawSummary draws the cards and a few figures. They are the player's. Where that may be either of two,
// the figures are both sides', and a line says whose the cards are.
func (r *Match) drawSummary(c *render.Canvas) {
	r.drawCards(c)
	if !r.showsBoth() {
		drawFigures(c, 168, r.summaryFigures(versus.First)...)
		return
	}
	widget.Panel(c, figuresPanel)
	for s := range versus.Sides {
		r.drawSideRow(c, s)
	}
	c.Text(fmt.Sprintf(r.env.Words.Result.Whose, r.name(c, versus.First)), left, 218, render.Style{Size: widget.SmallSize, Color: c.Theme.Quiet})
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

// drawSideRow draws a side's name and figures in its colour. The labels stand over the first side's.
func (r *Match) drawSideRow(c *render.Canvas, s versus.Side) {
	const pitch = 136
	face, y := board.FaceOf(r.session.Label, s), figuresPanel.Y+61+39*float64(s)
	style := render.Style{Size: widget.BodySize, Color: widget.Readable(c, c.Theme.Blocks[face.Hue()]), Bold: true, MaxWidth: 160}
	c.Fill(render.Rect{X: left + 24, Y: y - 20, W: width - 48, H: 1}, c.Theme.Line)
	c.Text(r.name(c, s), left+24, y, style)
	style.Size, style.Align, style.MaxWidth = widget.LargeSize, render.End, pitch-16
	for i, f := range r.summaryFigures(s) {
		x := figuresPanel.Right() - 24 - pitch*float64(4-i)
		if s == versus.First {
			widget.Label(c, f.Label, x, figuresPanel.Y+23, render.End)
		}
		c.Text(f.Value, x, y, style)
	}
}

// drawTable draws both sides' figures, in two halves.
func (r *Match) drawTable(c *render.Canvas) {
	const rows = 5
	widget.Panel(c, render.Rect{X: left, Y: 216, W: width, H: 230})
	for s := range versus.Sides {
		for i, f := range matchFigures(r.session.Match.Match().Totals(s), r.env.Words) {
			from, y := left+24+432*float64(i/rows), 280+35*float64(i%rows)
			x := from + 254 + 130*float64(s)
			if i%rows == 0 {
				c.Text(r.name(c, s), x, 242, render.Style{Size: widget.SmallSize, Color: c.Theme.Text, Bold: true, Align: render.End, MaxWidth: 124})
			}
			if s == versus.First {
				c.Fill(render.Rect{X: from, Y: y - 18, W: 384, H: 1}, c.Theme.Line)
				widget.Label(c, f.Label, from, y, render.Start)
			}
			c.Text(f.Value, x, y, render.Style{Size: widget.BodySize, Color: c.Theme.Text, Align: render.End})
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
