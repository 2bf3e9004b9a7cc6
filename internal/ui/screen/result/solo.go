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
	if r.session.IsRecord() || outcome.NewMedal {
		board.DrawConfetti(c, c.Window(), r.age)
	}
	widget.Label(c, r.heading(), left, 50, render.Start)
	if r.details {
		r.drawDetails(c)
	} else {
		r.drawHeadline(c)
		r.drawMedal(c)
		r.drawCards(c)
		r.drawChiefFigures(c)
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
		return words.Number(board.CountUp(c, r.session.Outcome.Game.Attack, age))
	}
	by := r.session.Label.Spec.Ranking
	return board.RankFigure(board.CountUp(c, r.session.Outcome.Rank.Figure(by), age), by).String()
}

// drawHeadline draws the one figure that matters, its place and its gap to the best.
func (r *Solo) drawHeadline(c *render.Canvas) {
	w, outcome := &r.env.Words.Result, &r.session.Outcome
	c.Text(r.mainFigure(c, r.age), left, 120, render.Style{Size: 118, Color: c.Theme.Text, Lettering: render.Blocks, MaxWidth: 540})
	x := float64(left)
	switch place := r.session.Ranks().Place(outcome.Rank); {
	case r.session.IsRecord():
		x += 16 + widget.Tag(c, strings.ToUpper(w.NewBest), x, 198, widget.BodySize, render.Start)
	case place == 1:
		c.Text(w.FirstGame, x, 198, render.Style{Size: widget.BodySize, Color: c.Theme.Quiet})
	case place > 1:
		x += 16 + c.Text(fmt.Sprintf(w.Rank, place), x, 198, render.Style{Size: widget.LargeSize, Color: c.Theme.Text, Bold: true})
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
		style = render.Style{Size: widget.LargeSize, Color: c.Theme.Good, Bold: true}
		worse = better
	}
	if gap != 0 {
		c.Text(fmt.Sprintf(worse, amount), x, 198, style)
	}
}

// drawMedal draws the medal that the game earned, and what the next one needs.
func (r *Solo) drawMedal(c *render.Canvas) {
	const x = 746
	spec, outcome := r.session.Label.Spec, &r.session.Outcome
	if !r.session.Policy().Ranked || !spec.HasMedals() {
		return
	}
	w, figure := &r.env.Words.Medals, outcome.Rank.Figure(spec.Ranking)
	if r.fellShort() {
		figure = 0
	}
	// A new medal drops into its place.
	rise := 0.0
	if outcome.NewMedal {
		rise = 60 - float64(board.CountUp(c, 60, r.age))
		widget.Tag(c, w.New, x, 186, widget.TinySize, render.Start)
	}
	board.DrawMedal(c, outcome.Medal, x-70, 112-rise, 12)
	name, style := w.NoneYet, render.Style{Size: widget.BodySize, Color: c.Theme.Text, Bold: true, MaxWidth: 166}
	if outcome.Medal > rank.NoMedal {
		name, style.Size = w.Names[outcome.Medal-rank.Bronze], widget.HeadingSize
	} else if r.session.Ranks().Medal(spec) > rank.NoMedal {
		name = w.NoneThisTime
	}
	c.Text(name, x, 94, style)
	r.env.DrawNextMedal(c, render.Rect{X: x, Y: 128, W: 166}, outcome.Medal, figure, spec)
}

// drawChiefFigures draws a few figures, and the pace.
func (r *Solo) drawChiefFigures(c *render.Canvas) {
	figures := r.figures()
	switch {
	case r.session.Puzzle != nil:
	case r.session.Solo.Game().Rules().Scoring == fall.ClassicScoring:
		figures = []widget.Figure{r.accuracy(), figures[1], figures[2], figures[4]}
	default:
		figures = append([]widget.Figure{r.accuracy()}, figures[2:5]...)
	}
	drawFigures(c, 128, figures...)
	if pace := r.session.Outcome.Rank.Pace; len(pace) > 0 {
		widget.Label(c, r.env.Words.Result.Pace, 588, figuresPanel.Y+20, render.Start)
		drawSmallPace(c, render.Rect{X: 588, Y: figuresPanel.Y + 38, W: 300, H: 72}, pace, r.env.Sky.Color(&c.Theme))
	}
}

// drawDetails draws every figure, the pace against the best game's, the ranks and the worst moments.
func (r *Solo) drawDetails(c *render.Canvas) {
	const perRow, pitch = 6, (width - 32) / 6.0
	c.Text(r.mainFigure(c, board.CelebrationTime), left, 86, render.Style{Size: widget.TitleSize, Color: c.Theme.Text, Lettering: render.Blocks})
	figures := r.figures()
	if r.session.Puzzle == nil {
		figures = append(figures, r.accuracy())
		r.drawWorst(c)
	}
	widget.Panel(c, render.Rect{X: left, Y: 120, W: width, H: 136})
	for i, f := range figures {
		f.Size = widget.LargeSize
		f.Draw(c, left+20+pitch*float64(i%perRow), 144+62*float64(i/perRow), pitch-10, render.Start)
	}
	pace := render.Rect{X: left, Y: 270, W: 540, H: 176}
	drawPace(c, pace, r.session.Outcome.Rank, r.session.Outcome.Best, r.env.Words)
	ranks := render.Rect{X: pace.Right() + 16, Y: pace.Y, W: width - pace.W - 16, H: pace.H}
	widget.Panel(c, ranks)
	r.env.DrawRanks(c, widget.Grown(ranks, -12), r.session.Ranks(), r.session.Label.Spec.Ranking, r.session.Outcome.Rank)
}
