// Package result is what follows a game or a match: its figure and medal, one thing done
// well, one to work on, and the tables under Details.
package result

import (
	"blockfall/game"
	"blockfall/game/versus"
	"blockfall/input"
	"blockfall/internal/data/session"
	"blockfall/internal/learn/coach"
	"blockfall/internal/ui/board"
	"blockfall/internal/ui/clip"
	"blockfall/internal/ui/layout"
	"blockfall/internal/ui/screen"
	"blockfall/internal/ui/widget"
	"blockfall/internal/ui/words"
	"blockfall/render"
)

// page is what every result has: two cards, the switch to its details, and a row of buttons.
type page struct {
	env     *screen.Env
	session *session.Session
	rival   *session.ReviewJob // of a match's second player, if the page shows both

	cards       []card // once the review is done
	awaitsRival bool
	details     bool
	focus       int
	age         game.Millis
}

// review returns the game's review, or nil while there is none.
func (p *page) review() *coach.Report {
	if p.session.Outcome.Review == nil {
		return nil
	}
	return p.session.Outcome.Review.Report()
}

// Update lets the figures count up, which any key skips, and makes the cards once the review is done.
func (p *page) Update(in *input.Frame) {
	p.age += in.Elapsed
	p.awaitsRival = p.rival != nil && p.rival.Report() == nil
	if _, pressed := in.FirstPressed(); pressed || in.Pointer.Pressed {
		p.age = max(p.age, board.CelebrationTime)
	}
	if done := p.review(); done != nil && p.cards == nil {
		p.cards = []card{praise(done.Review, done.Presses(), p.env.Words), advice(done, p.env.Words)}
	}
}

// list lists the commands. Any extra buttons come after Play again.
func (p *page) list(t *widget.Table, extra ...screen.Choice) {
	w, played := p.env.Words, p.session.Outcome.Game
	job := p.session.Outcome.Review
	openReview := func(index int) { p.env.Go(screen.Review{Game: played, Job: job, RivalJob: p.rival, Index: index}) }
	t.Choose(&p.focus, t.Keys.NavLabel(input.Left, input.Right))

	buttons := 3 + len(extra)
	if job != nil {
		buttons++
	}
	first, row := p.buttonPlaces(buttons)
	again := screen.Choice{Label: w.Result.Again, Route: screen.Play{Start: p.session.Again()}}
	menu := widget.Command{Key: t.Nav(input.Back), Hint: w.Hints.Menu, Label: w.Result.Menu}
	if p.session.Start.OnTop {
		menu.Hint, menu.Label = w.Hints.Back, w.Viewer.Back
	}
	if p.session.Start.Remote != nil {
		// The friend is still there, on the screen under this one.
		again, menu.Key = screen.Choice{Label: w.Network.BackToMatch, Route: screen.Back{}}, widget.Key{}
		t.Key(t.Nav(input.Back), w.Hints.Back, p.env.GoBack)
	}
	t.Add(widget.Command{Key: t.Bound(input.Restart), Label: again.Label, Area: first}, func() { p.env.Go(again.Route) })
	for _, choice := range extra {
		t.Button(row.Next(), choice.Label, func() { p.env.Go(choice.Route) })
	}
	if job != nil {
		t.Add(widget.Command{Key: t.Nav(input.Review), Hint: w.Hints.Review, Label: w.Review.Title, Area: row.Next()}, func() { openReview(screen.FirstSlip) })
	}
	details := w.Result.Details
	if p.details {
		details = w.Result.Summary
	}
	t.Button(row.Next(), details, func() { p.details = !p.details })
	t.Button(row.Next(), w.Result.Watch, func() { p.env.Go(screen.Watch{Game: played}) })
	menu.Area = row.Next()
	t.Add(menu, func() { p.env.Go(screen.After(p.session)) })
	t.Key(clip.Open.In(t), w.Clip.Hint, func() { p.env.Go(screen.Clip{Game: played, At: screen.AtBest}) })
	clip.ListBest(t, p.env, played, versus.First)

	if p.details {
		for i, move := range p.worst() {
			t.Key(t.Digit(i+1).Or(t.Click(p.worstCard(i))), "", func() { openReview(move.Number - 1) })
		}
		return
	}
	for i, k := range p.cards {
		if k.action.Route != nil {
			p.cardCommands(t, i, &k)
		}
	}
}

// Needs ticks while the figures count up, and looks in on the review until it is done.
func (p *page) Needs() screen.Needs {
	n := screen.PageOf(p.session.Label.Spec.Mode)
	switch {
	case p.age < board.CelebrationTime:
		n.Sleep = screen.Ticking
	case p.cards == nil || p.awaitsRival:
		n.Sleep = screen.Waiting
	}
	return n
}

// Close lets go of the review.
func (p *page) Close() {
	if job := p.session.Outcome.Review; job != nil {
		job.Release()
	}
	if p.rival != nil {
		p.rival.Release()
	}
}

// drawFigures shares an area between figures, in so many columns.
func drawFigures(c *render.Canvas, area render.Rect, columns int, figures ...widget.Figure) {
	places := layout.Grid(area, layout.Hair, columns, len(figures))
	for _, f := range figures {
		f.Draw(c, places.Next(), render.Start)
	}
}

// accuracy returns the figure of the player's review.
func (p *page) accuracy() widget.Figure { return p.accuracyOf(p.review()) }

// accuracyOf returns a review's figure, or a dash while there is none.
func (p *page) accuracyOf(done *coach.Report) widget.Figure {
	if done == nil || len(done.Moves) == 0 {
		return widget.Figure{Label: p.env.Words.Review.Accuracy, Value: words.Dash}
	}
	return count(p.env.Words.Review.Accuracy, done.Accuracy())
}

func count(label string, n int) widget.Figure {
	return widget.Figure{Label: label, Value: words.Number(n)}
}

// cardCommands lists a card's action and, beside it, the lesson for its habit.
func (p *page) cardCommands(t *widget.Table, i int, k *card) {
	const lessonWidth, gap = 76, layout.Hair
	_, _, area := cardParts(p.places().cards.At(i))
	lesson := p.env.Teach(k.habit)
	if lesson.Route != nil {
		area.W -= lessonWidth + gap
	}
	t.Add(widget.Command{Key: t.Digit(i + 1), Label: k.action.Label, Area: area}, func() { p.env.Go(k.action.Route) })
	if lesson.Route != nil {
		area.X, area.W = area.Right()+gap, lessonWidth
		t.Add(widget.Command{Key: t.Digit(len(p.cards) + 1), Label: lesson.Label, Area: area}, func() { p.env.Go(lesson.Route) })
	}
}
