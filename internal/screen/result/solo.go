package result

import (
	"fmt"

	"blockfall/game/fall"
	"blockfall/internal/mode"
	"blockfall/internal/rank"
	"blockfall/internal/replay"
	"blockfall/internal/screen"
	"blockfall/internal/ui"
	"blockfall/internal/view"
	"blockfall/internal/words"
	"blockfall/render"
)

// Solo shows a lone game's figures beside the ranks.
type Solo struct {
	menu
	faultsTakenBack int
}

// NewSolo returns the result that a route asks for.
func NewSolo(env *screen.Env, route screen.Result) *Solo {
	return &Solo{menu{env: env, session: route.Session}, route.FaultsTakenBack}
}

// Commands lists the ways on.
func (r *Solo) Commands(t *ui.Table) { r.list(t) }

// fellShort reports whether the game is a race that ended short of its goal.
func (r *Solo) fellShort() bool {
	return r.session.Label.Spec.Ranking == mode.ByTime && r.session.Outcome.Game.Ending != replay.Finished
}

func (r *Solo) figures() []ui.Figure {
	g, w := r.session.Solo.Game(), &r.env.Words.Figures
	s := g.Stats()
	count := func(label string, n int) ui.Figure { return ui.Figure{Label: label, Value: words.Number(n)} }
	// Whichever of these two the headline is, the other leads the figures.
	other := ui.Figure{Label: w.Time, Value: words.Clock(s.Time)}
	if r.session.Label.Spec.Ranking == mode.ByTime && !r.fellShort() {
		other = count(w.Score, s.Score)
	}
	lines, pieces := count(w.Lines, s.Lines), count(w.Pieces, s.Pieces)
	speed := ui.Figure{Label: w.PiecesPerSecond, Live: view.PiecesPerSecond(s)}
	if g.Rules().Scoring == fall.ClassicScoring {
		return []ui.Figure{other, lines, count(w.Level, g.Level()), pieces, speed}
	}
	return []ui.Figure{
		other, pieces, speed,
		{Label: w.KeysPerPiece, Value: words.Ratio(s.Presses, s.Pieces, 2)},
		{Label: w.Finesse, Live: view.Finesse(s, r.faultsTakenBack)},
		lines, count(w.Fours, s.Fours), count(w.Spins, s.Spins), count(w.LongestCombo, s.LongestCombo),
		{Label: w.AttackPerMinute, Live: view.AttackPerMinute(s)},
	}
}

// Draw draws the result.
func (r *Solo) Draw(c *render.Canvas, commands *ui.Table) {
	const left, width, perRow = 120, 720, 5
	r.drawHeadline(c, left)
	y := 0.0
	for i, f := range r.figures() {
		y = 162 + 62*float64(i/perRow)
		f.Draw(c, left+width/perRow*float64(i%perRow), y, width/perRow-10, render.Start)
	}

	pace := render.Rect{X: left, Y: y + 58, W: 440}
	pace.H = worstArea.Y - 38 - pace.Y
	drawPace(c, pace, r.session.Outcome.Rank, r.session.Outcome.Best, r.env.Words)
	ranks := render.Rect{X: pace.Right() + 16, Y: pace.Y, W: width - pace.W - 16, H: pace.H}
	c.Fill(ranks, c.Theme.Panel)
	// The heading, which is the first of six rows, lines up with the pace's.
	pitch := (ranks.H - 44) / rank.Top
	r.env.DrawRanks(c, render.Rect{X: ranks.X + 16, Y: ranks.Y + 24 - pitch/2, W: ranks.W - 32, H: pitch * (rank.Top + 1)}, r.session.Ranks(), r.session.Label.Spec.Ranking, r.session.Outcome.Rank)

	r.drawReview(c)
	commands.Draw(c)
}

// heading names the game, and says what became of it.
func (r *Solo) heading() string {
	w, title := r.env.Words, r.env.GameTitle(r.session.Label)
	place := r.session.Ranks().Place(r.session.Outcome.Rank)
	switch {
	case r.fellShort():
		return r.env.Join(title, w.Result.Unfinished)
	case r.session.Label.Spec.Ranking == mode.Unranked:
		return r.env.Join(title, w.Figures.Score)
	case place == 1:
		return r.env.Join(title, w.Result.NewBest)
	case place > 1:
		return r.env.Join(title, fmt.Sprintf(w.Result.Rank, place))
	default:
		return title
	}
}

// drawHeadline draws the one figure that matters, and its gap to the best.
func (r *Solo) drawHeadline(c *render.Canvas, x float64) {
	outcome, by := &r.session.Outcome, r.session.Label.Spec.Ranking
	ui.Label(c, r.heading(), x, 50, render.Start)
	figure := view.RankFigure(outcome.Rank.Figure(by), by).String()
	if r.fellShort() {
		done, goal := rank.Progress(r.session.Solo.Game())
		figure = fmt.Sprintf("%d / %d", done, goal)
	}
	width := c.Text(figure, x, 98, render.Style{Size: 64, Color: c.Theme.Text, Bold: true, MaxWidth: 400})
	if !outcome.HadBest || r.fellShort() {
		return
	}
	gap := ui.Figure{Label: r.env.Words.Figures.VsBest, Color: c.Theme.Quiet}
	gap.Value = words.Digits{}.Gap(outcome.Rank.Score - outcome.Best.Score).String()
	if by == mode.ByTime {
		gap.Value = words.Digits{}.TimeGap(outcome.Rank.Time - outcome.Best.Time).String()
	}
	if rank.Compare(outcome.Rank, outcome.Best, by) < 0 {
		gap.Color = c.Theme.Good
	}
	gap.Draw(c, x+width+24, 84, 160, render.Start)
}
