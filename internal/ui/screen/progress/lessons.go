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
	"blockfall/internal/ui/layout"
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

// lessonPlaces is where the parts of a lesson's panel stand.
type lessonPlaces struct {
	panel, words, ways render.Rect
	examples           layout.Places // each holds a picture, its caption and its button
}

// mostExamples is how many a lesson has room for.
const mostExamples = 3

func (p *Screen) lessonPlaces(i int) (at lessonPlaces) {
	at.panel = layout.Grid(p.places().page, layout.Tight, 1, 2).At(i)
	room := layout.In(layout.Grown(at.panel, -layout.Gap), layout.Gap)
	if p.env.Page.Tall {
		at.examples = layout.Row(room.CutBottom(0.3*room.H), layout.Tight, mostExamples)
	} else {
		at.examples = layout.Row(room.CutRight(0.5*room.W), layout.Tight, mostExamples)
	}
	room.Gap = layout.Hair
	at.ways = room.CutBottom(buttonHeight)
	at.words = room.Rect
	return at
}

const buttonHeight = 34

// waysToPractise returns a habit's lesson, its drills and its game, as far as it has them.
func (l *lesson) waysToPractise(env *screen.Env) (ways []screen.Choice) {
	w := &env.Words.Lessons
	if taught := env.Teach(l.Habit); taught.Route != nil {
		ways = append(ways, taught)
	}
	if len(l.drills) > 0 {
		ways = append(ways, screen.Choice{Label: fmt.Sprintf(w.Drills, len(l.drills)), Route: screen.Drills{Ahead: l.drills}})
	}
	spec := profile.GameFor(l.Habit)
	label := fmt.Sprintf(w.Play, env.ModeTitle(spec.Mode))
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
		ways := l.waysToPractise(p.env)
		at := p.lessonPlaces(i)
		row := layout.Row(at.ways, layout.Tight, len(ways))
		for _, way := range ways {
			t.Button(row.Next(), way.Label, func() { p.env.Go(way.Route) })
		}
		for j, e := range l.Examples {
			area := at.examples.At(j)
			open := widget.Command{Key: t.Click(area), Label: fmt.Sprintf(w.Review.Piece, words.Number(e.Piece)), Area: layout.Bottom(area, buttonHeight)}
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
		panel := p.lessonPlaces(0).panel
		widget.HuedPanel(c, panel, c.Theme.Blocks[game.L])
		widget.Centred(c, text, layout.Centred(layout.Inside(panel, 0).Rect, 520, panel.H), widget.Quiet(c, widget.BodySize))
	}
	for i := range p.lessons.all {
		p.drawLesson(c, i)
	}
}

func (p *Screen) drawLesson(c *render.Canvas, i int) {
	w, l, at := p.env.Words, &p.lessons.all[i], p.lessonPlaces(i)
	hue := [...]render.Color{c.Theme.Blocks[game.L], c.Theme.Accent}[i]
	widget.HuedPanel(c, at.panel, hue)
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
	for out := widget.Write(c, at.words); out.Next(); {
		out.HuedLabel(w.Lessons.Ranks[i], hue)
		out.Line(w.HabitTitle(l.Habit), widget.Strong(c, widget.HeadingSize))
		row := layout.Row(out.Take(48), layout.Tight, 3)
		for _, f := range figures {
			f.Size = widget.BodySize
			f.Draw(c, row.Next(), render.Start)
		}
		out.Paragraph(advice, widget.Quiet(c, widget.SmallSize))
	}
	for j := range l.Examples {
		p.drawExample(c, &l.Examples[j], at.examples.At(j))
	}
}

// drawExample draws the rows round a piece, and which game that was.
func (p *Screen) drawExample(c *render.Canvas, e *profile.Example, r render.Rect) {
	shown, room := p.lessons.pictures.Value[exampleKey{e.File, e.Piece}], layout.In(r, layout.Hair)
	room.CutBottom(buttonHeight)
	var caption render.Rect
	if p.env.Page.Tall {
		caption = room.CutRight(max(room.W-room.H-layout.Hair, 72))
	} else {
		caption = room.CutBottom(36)
	}
	board.DrawExcerpt(c, board.LatticeIn(c, room.Rect, game.Point{X: game.Width, Y: 10}), &shown.Board, shown.Piece, c.Theme.Text)
	for out := widget.WriteCentred(c, caption); out.Next(); {
		out.Line(cmp.Or(e.Origin.Source, p.env.ModeTitle(p.specs[e.Key].Mode)), widget.Plain(c, widget.TinySize))
		out.Line(time.Unix(e.Began, 0).Format(time.DateOnly), widget.Quiet(c, widget.TinySize))
	}
}
