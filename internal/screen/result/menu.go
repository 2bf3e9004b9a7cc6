// Package result is what follows a game or a match: its figures, its worst moments and the ways on.
package result

import (
	"blockfall/input"
	"blockfall/internal/screen"
	"blockfall/internal/session"
	"blockfall/internal/ui"
	"blockfall/render"
)

var buttonRow = render.Rect{X: 120, Y: 616, W: 720, H: 48}

// menu is what every result has: the worst moments of its review, and a row of buttons.
type menu struct {
	env     *screen.Env
	session *session.Session
	focus   int
}

func (m *menu) job() *session.ReviewJob { return m.session.Outcome.Review }

// Update has nothing to follow.
func (m *menu) Update(*input.Frame) {}

// list lists the commands. Any extra buttons come after Play again.
func (m *menu) list(t *ui.Table, extra ...screen.Choice) {
	w, played := m.env.Words, m.session.Outcome.Game
	openReview := func(index int) { m.env.Go(screen.Review{Game: played, Job: m.job(), Index: index}) }
	for i, move := range m.worst() {
		t.Key(t.Digit(i+1).Or(t.Click(worstCard(i))), "", func() { openReview(move.Number - 1) })
	}
	t.Choose(&m.focus, t.Keys.NavLabel(input.Left, input.Right))
	row := ui.Row(buttonRow, 12, 4+len(extra))
	t.Add(ui.Command{Key: t.Bound(input.Restart), Label: w.Result.Again, Area: row.Next()}, func() { m.env.Go(screen.Play{Start: m.session.Again()}) })
	for _, choice := range extra {
		t.Button(row.Next(), choice.Label, func() { m.env.Go(choice.Route) })
	}
	t.Add(ui.Command{Key: t.Nav(input.Review), Hint: w.Hints.Review, Label: w.Review.Title, Area: row.Next()}, func() { openReview(screen.FirstSlip) })
	t.Button(row.Next(), w.Result.Watch, func() { m.env.Go(screen.Watch{Game: played}) })
	t.Add(ui.Command{Key: t.Nav(input.Back), Hint: w.Hints.Menu, Label: w.Result.Menu, Area: row.Next()}, m.env.GoBack)
}

// Needs looks in on the review until it is done.
func (m *menu) Needs() screen.Needs {
	if m.job().Review() == nil {
		return screen.Needs{Sleep: screen.Waiting}
	}
	return screen.Needs{Sleep: screen.Still}
}

// Close lets go of the review.
func (m *menu) Close() { m.job().Release() }
