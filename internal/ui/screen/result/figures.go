package result

import (
	"cmp"
	"fmt"
	"strings"

	"blockfall/game/fall"
	"blockfall/game/versus"
	"blockfall/input"
	"blockfall/internal/ai/rival"
	"blockfall/internal/data/session"
	"blockfall/internal/record/mode"
	"blockfall/internal/ui/board"
	"blockfall/internal/ui/emblem"
	"blockfall/internal/ui/layout"
	"blockfall/internal/ui/screen"
	"blockfall/internal/ui/widget"
	"blockfall/internal/ui/words"
	"blockfall/render"
)

// The heights of the table's parts.
const (
	headRow = 46
	sideRow = 26
)

// figuresPlaces is where the table stands.
type figuresPlaces struct {
	title, table render.Rect
	pager        widget.Stepper
	sparring     layout.Places
	roundHeight  float64
	inView       int // rounds under the totals
}

func (f *Figures) places() (at figuresPlaces) {
	body := f.env.Page.UnderHeader()
	body.Rect = layout.Centred(body.Rect, 1100, body.H)
	foot := layout.In(body.CutTop(40), layout.Gap)
	if f.offersSparring() {
		at.sparring = layout.Row(layout.Right(body.CutBottom(42), min(body.W, 600)), layout.Tight, int(versus.Sides))
	}
	at.pager = widget.Stepper(foot.CutRight(160))
	at.title, at.table, at.roundHeight = foot.Rect, body.Rect, 2*sideRow+layout.Tight
	// On a tall page, a round's name has a line of its own.
	if f.env.Page.Tall {
		at.roundHeight += sideRow - layout.Hair
	}
	at.inView = int((at.table.H-headRow)/at.roundHeight) - 1
	return at
}

// Figures is the table that players compare: both sides' figures over a match, and in each round.
type Figures struct {
	screen.Figures
	env   *screen.Env
	page  int
	wheel widget.Wheel
}

// NewFigures returns the table that a route asks for.
func NewFigures(env *screen.Env, route screen.Figures) *Figures {
	return &Figures{Figures: route, env: env}
}

func (f *Figures) pages() int { return max(layout.Rows(len(f.Rounds), f.places().inView), 1) }

func (f *Figures) turn(by int) { f.page = min(max(f.page+by, 0), f.pages()-1) }

// Update follows the wheel.
func (f *Figures) Update(in *input.Frame) { f.turn(f.wheel.Steps(in, 1)) }

// Commands lists the way back, and through the pages of a long match.
func (f *Figures) Commands(t *widget.Table) {
	w := f.env.Words
	if f.pages() > 1 {
		t.Step(t.Axis(input.Left, input.Right).Or(t.Axis(input.Up, input.Down)).Or(t.Arrows(f.places().pager)), w.Hints.Page, f.turn)
	}
	f.sparringCommands(t)
	back := t.Nav(input.Back).Or(t.Nav(input.Confirm)).Or(t.Nav(input.Switch))
	t.Add(widget.Command{Key: back, Hint: w.Hints.Back, Label: w.Viewer.Back, Area: f.env.Page.BackButton(), Lit: true}, f.env.GoBack)
}

func (f *Figures) offersSparring() bool { return f.Game.IsMatch() && f.Game.Spec.IsImported() }

// sparringCommands offers a partner who is fitted to each player of an imported match.
func (f *Figures) sparringCommands(t *widget.Table) {
	places := f.places().sparring
	for s := range versus.Sides {
		if !f.offersSparring() {
			return
		}
		name := cmp.Or(f.Game.Spec.Origin.Names[s], fmt.Sprintf(f.env.Words.Versus.Player, int(s)+1))
		key := t.Nav([...]input.Nav{input.Slot1, input.Slot2}[s])
		if t.Keys.Shown == input.Gamepad {
			key = t.Nav([...]input.Nav{input.NewGame, input.WatchBot}[s])
		}
		t.KeyButton(places.Next(), fmt.Sprintf(f.env.Words.Ladder.Spar, name), key, func() {
			theirs := rival.FiguresOf(f.Totals[s])
			choice := &f.env.Settings.Choices[mode.Versus]
			*choice = choice.Under(mode.League()).SparringWith(mode.Partner{Pace: theirs.Pace, Attack: theirs.Attack})
			f.env.Go(screen.Play{Start: session.Start{Spec: *choice}})
		})
	}
}

// Needs asks for the game's place.
func (f *Figures) Needs() screen.Needs {
	return screen.PageOf(f.Game.Spec.Mode)
}

// Close has nothing to end.
func (f *Figures) Close() {}

// comparedFigures returns the figures that players compare.
func comparedFigures(s fall.Stats, w *words.Words) []widget.Figure {
	return []widget.Figure{
		{Label: w.Figures.PiecesPerSecond, Live: board.PiecesPerSecond(s)},
		{Label: w.Figures.AttackPerMinute, Live: board.AttackPerMinute(s)},
		{Label: w.Figures.AttackPerPiece, Live: board.AttackPerPiece(s)},
		{Label: w.Figures.Dug, Live: words.Digits{}.Number(s.Dug)},
		{Label: w.Figures.VSScore, Live: board.VSScore(s)},
		{Label: w.Figures.KeysPerPiece, Live: board.KeysPerPiece(s)},
	}
}

// columnsOf returns the parts of a line of the table. A tall page has no column for the round.
func (f *Figures) columnsOf(line render.Rect) (round, mark, name render.Rect, figures layout.Places) {
	room := layout.In(layout.Inset(line, layout.Gap, 0), layout.Hair)
	if !f.env.Page.Tall {
		round = room.CutLeft(84)
	}
	mark, name = room.CutLeft(10), room.CutLeft(0.2*room.W)
	return round, mark, name, layout.Row(room.Rect, layout.Hair, 6)
}

// Draw draws the totals over a page of rounds.
func (f *Figures) Draw(c *render.Canvas, commands *widget.Table) {
	w, at := f.env.Words, f.places()
	widget.Header(c, f.env.Page, w.Figures.Title, c.Theme.Text)
	first := min(f.page, f.pages()-1) * at.inView
	shown := f.Rounds[first:min(first+at.inView, len(f.Rounds))]
	room := layout.In(layout.Top(at.table, headRow+at.roundHeight*float64(len(shown)+1)), 0)
	widget.HuedPanel(c, room.Rect, f.env.HueColor(c))
	_, mark, name, columns := f.columnsOf(layout.Inset(room.CutTop(headRow), 0, layout.Hair))
	for _, figure := range comparedFigures(fall.Stats{}, w) {
		out := widget.WriteCentred(c, columns.Next())
		for out.Align = render.End; out.Next(); {
			out.Paragraph(figure.Label, widget.Quiet(c, widget.TinySize))
		}
	}
	if f.Game.IsMatch() {
		drawWinnersMark(c, mark)
		widget.Beside(c, w.Figures.WonRound, name, widget.Quiet(c, widget.TinySize))
	}
	f.drawRound(c, room.CutTop(at.roundHeight), w.Figures.Total, f.Totals, versus.Nobody)
	for i, round := range shown {
		f.drawRound(c, room.CutTop(at.roundHeight), fmt.Sprintf(w.Figures.Round, f.Game.RoundNumber(first+i)), round.Stats, round.Winner)
	}
	title, style := f.env.GameTitle(f.Game.Label), widget.Plain(c, widget.BodySize)
	plate := layout.Left(at.title, min(c.TextWidth(title, style)+2*layout.Gap+1, at.title.W))
	widget.Panel(c, plate)
	widget.Fitted(c, title, layout.Inset(plate, layout.Gap, 0), style)
	if f.pages() > 1 {
		at.pager.Draw(c, fmt.Sprintf("%d / %d", first/at.inView+1, f.pages()), true)
	}
	commands.Draw(c)
}

// drawRound draws a round, or the totals, with a line for each side. The winner's has a lit block.
func (f *Figures) drawRound(c *render.Canvas, area render.Rect, title string, stats [versus.Sides]fall.Stats, winner versus.Side) {
	c.Fill(layout.Top(layout.Inset(area, layout.Gap, 0), 1), c.Theme.Line)
	sides := layout.Grid(layout.Bottom(layout.Inset(area, 0, layout.Hair), 2*sideRow), 0, 1, int(versus.Sides))
	name, _, _, _ := f.columnsOf(sides.At(0))
	clock, _, _, _ := f.columnsOf(sides.At(1))
	if f.env.Page.Tall {
		name, clock = layout.Split(layout.Top(layout.Inset(area, layout.Gap, 2), sideRow), 0.24, false)
	}
	widget.Line(c, title, name, widget.Strong(c, widget.SmallSize))
	widget.Line(c, words.RoughClock(max(stats[versus.First].Time, stats[versus.Second].Time)), clock, widget.Quiet(c, widget.SmallSize))
	for s := range versus.Sides {
		if s == versus.Second && !f.Game.IsMatch() {
			break
		}
		face := emblem.FaceOf(f.Game.Label, s)
		_, mark, name, columns := f.columnsOf(sides.Next())
		who, _, _ := strings.Cut(f.env.SideName(c, f.Game.Label, s, f.Names[s]), " · ")
		widget.Fitted(c, who, name, widget.Strong(c, widget.SmallSize).In(widget.Readable(c, c.Theme.Blocks[face.Hue()])))
		if winner == s {
			drawWinnersMark(c, mark)
		}
		for _, figure := range comparedFigures(stats[s], f.env.Words) {
			widget.Digits(c, figure.Live, columns.Next(), widget.Plain(c, widget.BodySize).Aligned(render.End))
		}
	}
}

func drawWinnersMark(c *render.Canvas, area render.Rect) {
	c.Fill(layout.Centred(area, 10, 10), c.Theme.Lit)
}
