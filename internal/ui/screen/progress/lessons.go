package progress

import (
	"cmp"
	"context"
	"fmt"
	"time"

	"blockfall/game"
	"blockfall/input"
	"blockfall/internal/base/task"
	"blockfall/internal/data/profile"
	"blockfall/internal/data/session"
	"blockfall/internal/data/store"
	"blockfall/internal/learn/coach"
	"blockfall/internal/learn/drill"
	"blockfall/internal/record/replay"
	"blockfall/internal/ui/board"
	"blockfall/internal/ui/screen"
	"blockfall/internal/ui/widget"
	"blockfall/internal/ui/words"
	"blockfall/render"
)

// lessons is the page on what to work on.
type lessons struct {
	all      []lesson
	reviewed int // games that they come from
	pictures task.Task[pictures]
	focus    int
}

type lesson struct {
	profile.Lesson
	drills []drill.Drill
}

// pictures has each example's board and piece. One whose replay does not open has none.
type pictures map[exampleKey]replay.Placement

type exampleKey struct {
	file  string
	piece int
}

func (l *lessons) gather(games []store.Game, player *profile.Profile) {
	found, reviewed := player.Lessons(games)
	l.all, l.reviewed = nil, reviewed
	l.pictures.Cancel()
	for _, one := range found {
		l.all = append(l.all, lesson{one, player.DrillsFor(one.Habit)})
	}
}

// update finds the pictures in the background.
func (l *lessons) update(data *store.Store) {
	if all := l.all; l.pictures.Idle() {
		l.pictures.Start(func(ctx context.Context) pictures { return findPictures(ctx, data, all) })
	}
	l.pictures.Poll()
}

func findPictures(ctx context.Context, data *store.Store, all []lesson) pictures {
	found := pictures{}
	for i := range all {
		for _, e := range all[i].Examples {
			if ctx.Err() != nil {
				return nil
			}
			if placement, ok := placementIn(data, e.File, e.Piece); ok {
				found[exampleKey{e.File, e.Piece}] = placement
			}
		}
	}
	return found
}

func placementIn(data *store.Store, file string, piece int) (replay.Placement, bool) {
	played, err := data.Replay(file)
	if err != nil {
		return replay.Placement{}, false
	}
	t, err := played.Open()
	if err != nil {
		return replay.Placement{}, false
	}
	for turn := range t.Turns() {
		piece--
		if piece == 0 {
			return replay.Placement{Board: turn.Game.Board(), Piece: turn.Lock.Piece}, true
		}
	}
	return replay.Placement{}, false
}

func lessonArea(i int) render.Rect {
	return render.Rect{X: pageArea.X, Y: pageArea.Y + 256*float64(i), W: pageArea.W, H: 246}
}

// lessonText is where a lesson's words and its ways to practise go.
func lessonText(i int) render.Rect {
	r := widget.Grown(lessonArea(i), -20)
	r.W = 318
	return r
}

// exampleArea holds an example's picture, its caption and its button.
func exampleArea(lesson, example int) render.Rect {
	r := lessonText(lesson)
	r.X, r.W = r.Right()+18+138*float64(example), 128
	return r
}

func buttonUnder(r render.Rect) render.Rect {
	return render.Rect{X: r.X, Y: r.Bottom() - 32, W: r.W, H: 38}
}

// waysToPractise returns a habit's lesson, its drills and its game, as far as it has them.
func (p *Screen) waysToPractise(l *lesson) (ways []screen.Choice) {
	w := &p.env.Words.Lessons
	if taught := p.env.Teach(l.Habit); taught.Route != nil {
		ways = append(ways, taught)
	}
	if len(l.drills) > 0 {
		ways = append(ways, screen.Choice{Label: fmt.Sprintf(w.Drills, len(l.drills)), Route: screen.Drills{Ahead: l.drills}})
	}
	spec := profile.GameFor(l.Habit)
	label := fmt.Sprintf(w.Play, p.env.ModeTitle(spec.Mode))
	if spec.Trainer {
		label = w.Trainer
	}
	return append(ways, screen.Choice{Label: label, Route: screen.Play{Start: session.Start{Spec: spec}}})
}

// listLessons lists each lesson's ways to practise, and its examples.
func (p *Screen) listLessons(t *widget.Table) {
	w := p.env.Words
	t.Choose(&p.lessons.focus, t.Keys.NavLabel(input.Left, input.Right))
	for i := range p.lessons.all {
		l := &p.lessons.all[i]
		ways := p.waysToPractise(l)
		row := widget.Row(buttonUnder(lessonText(i)), 8, len(ways))
		for _, way := range ways {
			t.Button(row.Next(), way.Label, func() { p.env.Go(way.Route) })
		}
		for j, e := range l.Examples {
			area := exampleArea(i, j)
			open := widget.Command{Key: t.Click(area), Label: fmt.Sprintf(w.Review.Piece, words.Number(e.Piece)), Area: buttonUnder(area)}
			t.Add(open, func() { p.env.Go(screen.ReviewFile{Name: e.File, Index: e.Piece - 1}) })
		}
	}
}

func (p *Screen) drawLessons(c *render.Canvas) {
	w := &p.env.Words.Lessons
	if len(p.lessons.all) == 0 {
		text := w.NoReviews
		if p.lessons.reviewed > 0 {
			text = w.NoHabit
		}
		widget.HuedPanel(c, lessonArea(0), c.Theme.Blocks[game.L])
		widget.Paragraph(c, text, pageArea.MidX(), lessonArea(0).MidY()-12, render.Style{Size: widget.BodySize, Color: c.Theme.Quiet, Align: render.Centre, MaxWidth: 520})
	}
	for i := range p.lessons.all {
		p.drawLesson(c, i)
	}
}

func (p *Screen) drawLesson(c *render.Canvas, i int) {
	w, l, r := p.env.Words, &p.lessons.all[i], lessonText(i)
	hue := [...]render.Color{c.Theme.Blocks[game.L], c.Theme.Accent}[i]
	widget.HuedPanel(c, lessonArea(i), hue)
	c.Text(w.Lessons.Ranks[i], r.X, r.Y+8, widget.LabelStyle(widget.Readable(c, hue), render.Start))
	c.Text(w.HabitTitle(l.Habit), r.X, r.Y+40, render.Style{Size: widget.HeadingSize, Color: c.Theme.Text, Bold: true, MaxWidth: r.W})
	figures := []widget.Figure{
		{Label: w.Figures.Pieces, Value: words.Number(l.Count)},
		{Label: w.Progress.Games, Value: fmt.Sprintf(w.Progress.Position, words.Number(l.Games), words.Number(p.lessons.reviewed))},
	}
	advice := w.Lessons.Slips
	if l.LosesTime() {
		figures = append(figures, widget.Figure{Label: w.Lessons.Lost, Value: fmt.Sprintf(w.Lessons.Seconds, words.Seconds(l.Time))})
		advice = w.Lessons.Keys
	}
	if l.Habit == coach.Hesitation {
		advice = w.Lessons.Hesitation
	}
	for j, f := range figures {
		f.Size = widget.LargeSize
		f.Draw(c, r.X+106*float64(j), r.Y+75, 100, render.Start)
	}
	widget.Paragraph(c, advice, r.X, r.Y+135, render.Style{Size: widget.SmallSize, Color: c.Theme.Quiet, MaxWidth: r.W})
	for j := range l.Examples {
		p.drawExample(c, &l.Examples[j], exampleArea(i, j))
	}
}

// drawExample draws the rows round a piece, and which game that was.
func (p *Screen) drawExample(c *render.Canvas, e *profile.Example, r render.Rect) {
	const rows, cell = 10, 12
	shown := p.lessons.pictures.Value[exampleKey{e.File, e.Piece}]
	l := c.Lattice(r.MidX(), r.Y+rows*cell/2+2, cell, game.Point{X: game.Width, Y: rows})
	board.DrawExcerpt(c, l, &shown.Board, shown.Piece, c.Theme.Text)
	style := render.Style{Size: widget.TinySize, Color: c.Theme.Text, Align: render.Centre, MaxWidth: r.W}
	c.Text(cmp.Or(e.Origin.Source, p.env.ModeTitle(p.specs[e.Key].Mode)), r.MidX(), r.Y+137, style)
	style.Color = c.Theme.Quiet
	c.Text(time.Unix(e.Began, 0).Format(time.DateOnly), r.MidX(), r.Y+155, style)
}
