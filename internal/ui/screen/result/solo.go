package result

import (
	"fmt"
	"strings"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/record/mode"
	"blockfall/internal/record/rank"
	"blockfall/internal/record/replay"
	"blockfall/internal/ui/board"
	"blockfall/internal/ui/emblem"
	"blockfall/internal/ui/layout"
	"blockfall/internal/ui/screen"
	"blockfall/internal/ui/sound"
	"blockfall/internal/ui/widget"
	"blockfall/internal/ui/words"
	"blockfall/render"
)

// Solo is the result of a lone game or a puzzle.
type Solo struct {
	page
	faultsTakenBack int
}

// NewSolo returns the result that a route asks for.
func NewSolo(env *screen.Env, route screen.Result) *Solo {
	r := &Solo{page{env: env, session: route.Session}, route.FaultsTakenBack}
	if route.Session.Puzzle != nil {
		r.cards = puzzleCards(route.Session, env.Words)
	}
	if route.Session.Outcome.NewMedal {
		env.Cues.Play(sound.Medal)
	}
	return r
}

// Commands lists the ways on. A daily puzzle's result can be copied.
func (r *Solo) Commands(t *widget.Table) {
	played := r.session.Outcome.Game
	if !played.Spec.Daily || played.Unranked != "" {
		r.list(t)
		return
	}
	text := r.env.DailyText(played.Seed(), played.Score, played.Lines, played.Pieces)
	r.list(t, screen.Choice{Label: r.env.Words.Today.Copy, Route: screen.CopyText{Text: text, Done: r.env.Words.Today.Copied}})
}

// fellShort reports whether the game is a race that ended short of its goal.
func (r *Solo) fellShort() bool {
	return r.session.Label.Spec.Ranking == mode.ByTime && r.session.Outcome.Game.Ending != replay.Finished
}

// figures returns all of the game's figures but its main one.
func (r *Solo) figures() []widget.Figure {
	w, played := &r.env.Words.Figures, r.session.Outcome.Game
	if played.IsPuzzle() {
		return []widget.Figure{count(w.Lines, played.Lines), count(w.Pieces, played.Pieces), {Label: w.Time, Value: words.RoughClock(played.Time)}}
	}
	g := r.session.Solo.Game()
	s := g.Stats()
	// Whichever of these two the headline is, the other leads the figures.
	other := widget.Figure{Label: w.Time, Value: words.Clock(s.Time)}
	if r.session.Label.Spec.Ranking == mode.ByTime && !r.fellShort() {
		other = count(w.Attack, s.Attack)
	}
	lines, pieces := count(w.Lines, s.Lines), count(w.Pieces, s.Pieces)
	speed := widget.Figure{Label: w.PiecesPerSecond, Live: board.PiecesPerSecond(s)}
	if g.Rules().Scoring == fall.ClassicScoring {
		return []widget.Figure{other, lines, count(w.Level, g.Level()), pieces, speed}
	}
	return []widget.Figure{
		other, pieces, speed,
		{Label: w.KeysPerPiece, Live: board.KeysPerPiece(s)},
		{Label: w.Finesse, Live: board.Finesse(s, r.faultsTakenBack)},
		lines, count(w.Fours, s.Fours), count(w.Spins, s.Spins), count(w.LongestCombo, s.LongestCombo),
		{Label: w.AttackPerMinute, Live: board.AttackPerMinute(s)},
		{Label: w.AttackPerPiece, Live: board.AttackPerPiece(s)},
	}
}

// Draw draws the headline and the medal, over the cards or the details.
func (r *Solo) Draw(c *render.Canvas, commands *widget.Table) {
	outcome := &r.session.Outcome
	at := r.places()
	widget.HuedPanel(c, at.head, r.env.HueColor(c))
	if r.details {
		r.drawDetails(c, &at)
	} else {
		head := layout.Inside(at.head, layout.Pad)
		if r.session.Policy().Ranked && r.session.Label.Spec.HasMedals() {
			r.drawMedal(c, head.CutRight(min(0.34*head.W, 330)))
		}
		r.drawHeadline(c, head.Rect)
		r.drawCards(c)
		r.drawChiefFigures(c, at.figures)
	}
	if r.session.IsRecord() || outcome.NewMedal {
		board.DrawConfetti(c, c.Window(), r.age)
	}
	commands.Draw(c)
}

// heading names the game, and says what became of it.
func (r *Solo) heading() string {
	w, title := r.env.Words, r.env.GameTitle(r.session.Label)
	switch {
	case r.fellShort():
		return r.env.Join(title, w.Result.Unfinished)
	case board.CountsAttack(r.session.Label.Spec):
		return r.env.Join(title, w.Figures.Attack)
	case r.session.Label.Spec.Ranking == mode.Unranked:
		return r.env.Join(title, w.Figures.Score)
	default:
		return title
	}
}

// mainFigure spells what the game is judged by, as far as it has counted up at an age.
func (r *Solo) mainFigure(c *render.Canvas, age game.Millis) string {
	if r.fellShort() {
		done, goal := rank.Progress(r.session.Solo.Game())
		return fmt.Sprintf("%d / %d", done, goal)
	}
	if board.CountsAttack(r.session.Label.Spec) {
		return words.Number(countUp(c, r.session.Outcome.Game.Attack, age))
	}
	by := r.session.Label.Spec.Ranking
	return board.RankFigure(countUp(c, r.session.Outcome.Rank.Figure(by), age), by).String()
}

// drawHeadline draws the one figure that matters, its place and its gap to the best.
func (r *Solo) drawHeadline(c *render.Canvas, area render.Rect) {
	w, outcome, room := &r.env.Words.Result, &r.session.Outcome, layout.In(area, layout.Hair)
	widget.LabelIn(c, r.heading(), room.CutTop(layout.Pad), render.Start)
	line := layout.In(room.CutBottom(30), layout.Gap)
	widget.Line(c, r.mainFigure(c, r.age), room.Rect, widget.Blocks(c, min(1.1*room.H, 118)))
	switch place := r.session.Ranks().Place(outcome.Rank); {
	case r.session.IsRecord():
		line.CutLeft(widget.Tag(c, strings.ToUpper(w.NewBest), line.X, line.MidY(), widget.SmallSize, render.Start))
	case place == 1:
		widget.Beside(c, w.FirstGame, line.Rect, widget.Quiet(c, widget.BodySize))
	case place > 1:
		line.CutLeft(widget.Line(c, fmt.Sprintf(w.Rank, place), line.Rect, widget.Strong(c, widget.BodySize)))
	}
	if !outcome.HadBest || r.fellShort() || r.session.Label.Unranked != "" {
		return
	}
	by := r.session.Label.Spec.Ranking
	gap := outcome.Rank.Figure(by) - outcome.Best.Figure(by)
	better, worse, amount := w.More, w.Fewer, words.Number(max(gap, -gap))
	if by == mode.ByTime {
		better, worse, amount = w.Faster, w.Slower, words.Ratio(max(gap, -gap), int(game.Second), 3)
	}
	style := render.Style{Size: widget.BodySize, Color: c.Theme.Quiet}
	if rank.Compare(outcome.Rank, outcome.Best, by) < 0 {
		style = widget.Strong(c, widget.BodySize).In(c.Theme.Good)
		worse = better
	}
	if gap != 0 {
		widget.Beside(c, fmt.Sprintf(worse, amount), line.Rect, style)
	}
}

// drawMedal draws the medal that the game earned, and what the next one needs.
func (r *Solo) drawMedal(c *render.Canvas, area render.Rect) {
	spec, outcome := r.session.Label.Spec, &r.session.Outcome
	w, figure := &r.env.Words.Medals, outcome.Rank.Figure(spec.Ranking)
	if r.fellShort() {
		figure = 0
	}
	medal, words := layout.Split(area, 0.42, area.W < 220)
	// A new medal drops into its place.
	rise := 0.0
	if outcome.NewMedal {
		rise = 60 - float64(countUp(c, 60, r.age))
	}
	emblem.DrawMedal(c, outcome.Medal, medal.MidX(), medal.MidY()-rise, r.env.Page.Cell(min(medal.W, medal.H)/10))
	name, style := w.NoneYet, widget.Strong(c, widget.BodySize)
	if outcome.Medal > rank.NoMedal {
		name, style.Size = w.Names[outcome.Medal-rank.Bronze], widget.HeadingSize
	} else if r.session.Ranks().Medal(spec) > rank.NoMedal {
		name = w.NoneThisTime
	}
	lines := layout.In(layout.Centred(words, words.W, 104), layout.Hair)
	if outcome.NewMedal && lines.H > 90 {
		tag := lines.CutTop(26)
		widget.Tag(c, w.New, tag.X, tag.MidY(), widget.TinySize, render.Start)
	}
	r.env.DrawNextMedal(c, lines.CutBottom(28), outcome.Medal, figure, spec)
	style.Size = min(style.Size, lines.H)
	widget.Fitted(c, name, lines.Rect, style)
}

// drawChiefFigures draws a few figures, and the pace.
func (r *Solo) drawChiefFigures(c *render.Canvas, panel render.Rect) {
	figures := r.figures()
	switch {
	case r.session.Puzzle != nil:
	case r.session.Solo.Game().Rules().Scoring == fall.ClassicScoring:
		figures = []widget.Figure{r.accuracy(), figures[1], figures[2], figures[4]}
	default:
		figures = append([]widget.Figure{r.accuracy()}, figures[2:5]...)
	}
	widget.Panel(c, panel)
	room, columns := layout.Inside(panel, layout.Tight), len(figures)
	if pace := r.session.Outcome.Rank.Pace; len(pace) > 0 && room.W > 600 {
		chart := layout.In(room.CutRight(0.34*room.W), layout.Hair)
		widget.LabelIn(c, r.env.Words.Result.Pace, chart.CutTop(layout.Pad), render.Start)
		drawSmallPace(c, chart.Rect, pace, r.env.HueColor(c))
	}
	if r.session.IsRun() {
		figures = append(figures, r.runFigures()...)
		size := float64(widget.LargeSize)
		if room.W < 440 {
			size = widget.BodySize
		}
		for i := range figures {
			figures[i].Size = size
		}
		room.Rect = layout.Inset(room.Rect, 0, -layout.Tight)
	}
	drawFigures(c, room.Rect, columns, figures...)
}

// drawDetails draws every figure, any splits, the pace against the best game's, the ranks and the worst moments.
func (r *Solo) drawDetails(c *render.Canvas, at *places) {
	head := layout.In(layout.Inset(at.head, layout.Pad, 0), layout.Pad)
	head.CutLeft(widget.Line(c, r.mainFigure(c, board.CelebrationTime), layout.Left(head.Rect, head.W/2), widget.Blocks(c, widget.TitleSize)))
	widget.LabelIn(c, r.heading(), head.Rect, render.End)
	figures, columns := r.figures(), 6
	if r.session.Puzzle == nil {
		figures = append(figures, r.accuracy())
		r.drawWorst(c)
	} else {
		at.details.H = at.worst.Bottom() - at.details.Y
	}
	if r.env.Page.Tall {
		columns = 4
	}
	for i := range figures {
		figures[i].Size = widget.LargeSize
	}
	room := layout.In(at.details, layout.Gap)
	table := room.CutTop(layout.Span(layout.Rows(len(figures), columns), layout.Clamp(room.H/7, 46, 58), layout.Hair) + layout.Pad)
	widget.Panel(c, table)
	drawFigures(c, layout.Inset(table, layout.Pad, layout.Tight), columns, figures...)
	r.drawSplits(c, &room)
	if room.W < narrowestRanks {
		return
	}
	ranks := room.Rect
	if room.W >= narrowestRanks+room.Gap+narrowestPace {
		ranks = room.CutRight(ranksWidth(room.W))
		drawPace(c, room.Rect, r.session.Outcome.Rank, r.session.Outcome.Best, r.env.Words)
	}
	widget.Panel(c, ranks)
	r.env.DrawRanks(c, layout.Grown(ranks, -layout.Gap), r.session.Ranks(), r.session.Label.Spec.Ranking, r.session.Outcome.Rank)
}

// countUp returns how much of a figure shows at an age, while it counts up from 0.
func countUp(c *render.Canvas, figure int, age game.Millis) int {
	const lasts = 700
	if c.Still || age >= lasts {
		return figure
	}
	left := 1 - float64(age)/lasts
	return int(float64(figure) * (1 - left*left*left))
}
