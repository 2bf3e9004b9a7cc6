package screen

import (
	"fmt"

	"blockfall/game/fall"
	"blockfall/internal/bot"
	"blockfall/internal/replay"
	"blockfall/internal/tbp"
	"blockfall/internal/ui"
	"blockfall/internal/versus"
	"blockfall/internal/words"
	"blockfall/render"
)

// matchResult shows who won, both sides' figures, and whom to play next.
type matchResult struct {
	resultMenu
	of *match
}

// nextStrength goes up after a win, and down after a loss without a round won.
func nextStrength(played int, m *versus.Match) int {
	switch {
	case m.Winner() == versus.First:
		return min(played+1, int(bot.Strongest))
	case m.Wins()[versus.First] == 0:
		return max(played-1, 1)
	default:
		return played
	}
}

// suggestion returns the strength to try next, or 0 if the match was no test of one.
func (m *match) suggestion() int {
	if played := m.label.Choice.Form().Strength; played > 0 && m.label.Unranked == "" {
		return nextStrength(played, m.match)
	}
	return 0
}

func (r *matchResult) headline() string {
	m, t := r.of, &r.words.Versus
	switch winner := m.match.Winner(); {
	case m.names[versus.First] != t.You:
		return fmt.Sprintf(t.Wins, m.names[winner])
	case winner == versus.First:
		return t.YouWin
	default:
		return t.YouLose
	}
}

func (r *matchResult) remark() string {
	m, t := r.of, &r.words.Versus
	played, next := m.label.Choice.Form().Strength, m.suggestion()
	if m.arena.Failure != nil {
		return fmt.Sprintf(t.Forfeits, m.names[versus.Second]) + " " + describeProgramError(m.arena.Failure, r.words) + " (" + shortened(m.arena.Failure.Error(), 90) + ")"
	} else if next == 0 {
		return ""
	}
	record := m.store.Record(played)
	advice := fmt.Sprintf(t.TryNext, next)
	if next == played {
		advice = fmt.Sprintf(t.StayAt, next)
	}
	return fmt.Sprintf(t.YourRecord, played, record.Wins, record.Losses) + " " + advice
}

func describeProgramError(err error, w *words.Words) string {
	t := &w.Versus
	return firstThatApplies(err, t.Crashed,
		wording{tbp.ErrSilent, t.Silent}, wording{tbp.ErrFlood, t.Flood}, wording{tbp.ErrRefused, t.Refused}, wording{tbp.ErrNoMove, t.NoMove})
}

func (r *matchResult) draw(c *render.Canvas) {
	const left, width = 120, 720
	m := r.of
	title := titleOf(m.label.Choice, r.words)
	if m.label.Unranked == replay.TakenOver {
		title += " · " + r.words.Unranked[string(replay.TakenOver)]
	}
	ui.Label(c, title, left, 50, render.Start)
	big, wins := render.Style{Size: 56, Color: c.Theme.Text, Bold: true, MaxWidth: 420}, m.match.Wins()
	after := left + 28 + c.Text(r.headline(), left, 98, big)
	big.Color = c.Theme.Accent
	c.Text(fmt.Sprintf("%d – %d", wins[versus.First], wins[versus.Second]), after, 98, big)
	ui.Paragraph(c, r.remark(), left, 152, render.Style{Size: 17, Color: c.Theme.Text, MaxWidth: width})

	c.Fill(render.Rect{X: left, Y: 196, W: width, H: 260}, c.Theme.Panel)
	for s := range versus.Sides {
		x := left + 470 + 220*float64(s)
		c.Text(m.names[s], x, 222, render.Style{Size: 18, Color: c.Theme.Text, Bold: true, Align: render.End, MaxWidth: 200})
		for i, f := range matchFigures(m.match.Totals(s), r.words) {
			y := 260 + 35*float64(i)
			if s == versus.First {
				c.Fill(render.Rect{X: left + 24, Y: y - 18, W: width - 48, H: 1}, c.Theme.Line)
				ui.Label(c, f.Label, left+24, y, render.Start)
			}
			c.Text(f.Value, x, y, render.Style{Size: 20, Color: c.Theme.Text, Align: render.End})
		}
	}
	r.drawMenu(c)
}

func matchFigures(s fall.Stats, all *words.Words) []ui.Figure {
	w := &all.Figures
	return []ui.Figure{
		{Label: w.AttackPerMinute, Value: attackPerMinute(s).String()}, {Label: w.PiecesPerSecond, Value: piecesPerSecond(s).String()},
		{Label: w.RowsSent, Value: words.Number(s.Sent)}, {Label: w.Lines, Value: words.Number(s.Lines)},
		{Label: w.Fours, Value: words.Number(s.Fours)}, {Label: w.Spins, Value: words.Number(s.Spins)},
	}
}
