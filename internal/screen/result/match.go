package result

import (
	"fmt"

	"blockfall/game/fall"
	"blockfall/internal/bot"
	"blockfall/internal/mode"
	"blockfall/internal/replay"
	"blockfall/internal/screen"
	"blockfall/internal/session"
	"blockfall/internal/tbp"
	"blockfall/internal/ui"
	"blockfall/internal/versus"
	"blockfall/internal/view"
	"blockfall/internal/words"
	"blockfall/render"
)

// Match shows who won, both sides' figures, and whom to play next.
type Match struct {
	menu
	screen.MatchResult
}

// NewMatch returns the result that a route asks for.
func NewMatch(env *screen.Env, route screen.MatchResult) *Match {
	return &Match{menu{env: env, session: route.Session}, route}
}

// nextStrength returns the strength to try next, or 0 if the match was no test of one.
// It goes up after a win, and down after a loss without a round won.
func (r *Match) nextStrength() int {
	played, state := r.session.Label.Spec.Strength, r.session.Match.Match()
	switch {
	case !r.session.Policy().Ranked:
		return 0
	case state.Winner() == r.Local:
		return min(played+1, int(bot.Strongest))
	case state.Wins()[r.Local] == 0:
		return max(played-1, 1)
	default:
		return played
	}
}

// Commands lists the ways on, with another strength if one is suggested.
func (r *Match) Commands(t *ui.Table) {
	spec, next := r.session.Label.Spec, r.nextStrength()
	if next == 0 || next == spec.Strength {
		r.list(t)
		return
	}
	rematch := screen.Play{Start: session.Start{Spec: spec.Against(mode.Bot, next)}}
	r.list(t, screen.Choice{Label: fmt.Sprintf(r.env.Words.Versus.Try, next), Route: rematch})
}

func (r *Match) name(c *render.Canvas, s versus.Side) string {
	return r.env.SideName(c, r.session.Label, s, r.Names[s])
}

func (r *Match) headline(c *render.Canvas) string {
	w, label := &r.env.Words.Versus, r.session.Label
	winner := r.session.Match.Match().Winner()
	switch {
	case label.Spec.Opponent == mode.Friend || label.Unranked == replay.ByBot:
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
		return fmt.Sprintf(w.Forfeits, r.name(c, r.Local.Other())) + " " + why + " (" + ui.Shortened(r.Failure.Error(), 90) + ")"
	}
	played, next := r.session.Label.Spec.Strength, r.nextStrength()
	if next == 0 {
		return ""
	}
	advice := fmt.Sprintf(w.TryNext, next)
	if next == played {
		advice = fmt.Sprintf(w.StayAt, next)
	}
	record := r.env.Sessions.Record(played)
	return fmt.Sprintf(w.YourRecord, played, record.Wins, record.Losses) + " " + advice
}

// Draw draws the result.
func (r *Match) Draw(c *render.Canvas, commands *ui.Table) {
	const left, width = 120, 720
	label, state := r.session.Label, r.session.Match.Match()
	title := r.env.Title(label.Spec)
	if label.Unranked == replay.TakenOver {
		title = r.env.Join(title, r.env.Words.Unranked[string(replay.TakenOver)])
	}
	ui.Label(c, title, left, 50, render.Start)
	wins := state.Wins()
	big := render.Style{Size: 56, Color: c.Theme.Text, Bold: true, MaxWidth: 420}
	after := left + 28 + c.Text(r.headline(c), left, 98, big)
	big.Color = c.Theme.Accent
	c.Text(fmt.Sprintf("%d – %d", wins[versus.First], wins[versus.Second]), after, 98, big)
	ui.Paragraph(c, r.remark(c), left, 152, render.Style{Size: 17, Color: c.Theme.Text, MaxWidth: width})

	c.Fill(render.Rect{X: left, Y: 196, W: width, H: 260}, c.Theme.Panel)
	for s := range versus.Sides {
		x := left + 470 + 220*float64(s)
		c.Text(r.name(c, s), x, 222, render.Style{Size: 18, Color: c.Theme.Text, Bold: true, Align: render.End, MaxWidth: 200})
		for i, f := range matchFigures(state.Totals(s), r.env.Words) {
			y := 260 + 35*float64(i)
			if s == versus.First {
				c.Fill(render.Rect{X: left + 24, Y: y - 18, W: width - 48, H: 1}, c.Theme.Line)
				ui.Label(c, f.Label, left+24, y, render.Start)
			}
			c.Text(f.Value, x, y, render.Style{Size: 20, Color: c.Theme.Text, Align: render.End})
		}
	}
	r.drawReview(c)
	commands.Draw(c)
}

func matchFigures(s fall.Stats, all *words.Words) []ui.Figure {
	w := &all.Figures
	return []ui.Figure{
		{Label: w.AttackPerMinute, Value: view.AttackPerMinute(s).String()}, {Label: w.PiecesPerSecond, Value: view.PiecesPerSecond(s).String()},
		{Label: w.RowsSent, Value: words.Number(s.Sent)}, {Label: w.Lines, Value: words.Number(s.Lines)},
		{Label: w.Fours, Value: words.Number(s.Fours)}, {Label: w.Spins, Value: words.Number(s.Spins)},
	}
}
