package screen

import (
	"cmp"
	"fmt"

	"blockfall/input"
	"blockfall/internal/mode"
	"blockfall/internal/replay"
	"blockfall/internal/store"
	"blockfall/internal/ui"
	"blockfall/internal/words"
	"blockfall/render"
)

var resultButtons = render.Rect{X: 120, Y: 616, W: 720, H: 48}

// summary is what there is to say about a finished game.
type summary struct {
	board   scoreboard
	again   func()
	title   string
	game    *replay.Replay
	entry   entry
	review  *reviewJob
	figures []ui.Figure
	// shortOfGoal is how far a race got, if it was not finished.
	shortOfGoal string
}

// resultMenu is the row of buttons under any result. The first plays again.
type resultMenu struct {
	keys     *input.Keymap
	words    *words.Words
	menu     func()
	buttons  ui.Buttons
	job      *reviewJob
	toReview func(index int)
}

func (r *resultMenu) needs() Needs { return r.job.needs() }

func (r *resultMenu) update(in *input.Frame) {
	switch moment, chosen := r.job.chosenMoment(in); {
	case chosen:
		r.toReview(moment.Number - 1)
	case in.Nav(input.Review):
		r.toReview(-1)
	case in.Nav(input.Back):
		r.menu()
	case r.keys.Shortcut(in, input.Restart):
		r.buttons.Items[0].Do()
	default:
		r.buttons.Update(in)
	}
}

func (r *resultMenu) drawMenu(c *render.Canvas) {
	r.job.drawOnResult(c, r.words)
	r.buttons.Draw(c, true)
	w := &r.words.Hints
	ui.Hints(c,
		ui.Hint{Key: r.keys.NavLabel(input.Left, input.Right), Does: w.Choose},
		ui.Hint{Key: r.keys.NavLabel(input.Confirm), Does: w.Select},
		ui.Hint{Key: r.keys.NavLabel(input.Review), Does: w.Review},
		ui.Hint{Key: r.keys.NavLabel(input.Back), Does: w.Menu})
}

// result shows a game's figures beside the ranks.
type result struct {
	summary
	resultMenu
}

func (r *result) draw(c *render.Canvas) {
	const left, width, perRow = 120, 720, 5
	r.drawHeadline(c, left)
	y := 0.0
	for i, f := range r.figures {
		y = 162 + 62*float64(i/perRow)
		f.Draw(c, left+width/perRow*float64(i%perRow), y, width/perRow-10, render.Start)
	}

	pace := render.Rect{X: left, Y: y + 58, W: 440}
	pace.H = worstArea.Y - 38 - pace.Y
	drawPace(c, pace, r.entry, r.words)
	ranks := render.Rect{X: pace.Right() + 16, Y: pace.Y, W: width - pace.W - 16, H: pace.H}
	c.Fill(ranks, c.Theme.Panel)
	// The heading, which is the first of six rows, lines up with the pace's.
	pitch := (ranks.H - 44) / store.TopRanks
	r.board.draw(c, render.Rect{X: ranks.X + 16, Y: ranks.Y + 24 - pitch/2, W: ranks.W - 32, H: pitch * (store.TopRanks + 1)}, r.entry.ID)

	r.drawMenu(c)
}

// drawHeadline draws the one figure that matters, and its gap to the best.
func (r *result) drawHeadline(c *render.Canvas, x float64) {
	e, heading := r.entry, r.title
	switch place := r.board.place(e.ID); {
	case r.shortOfGoal != "":
		heading += " · " + r.words.Result.Unfinished
	case r.board.choice.ID.Mode().Ranking == mode.Unranked:
		heading += " · " + r.words.Figures.Score
	case place == 1:
		heading += " · " + r.words.Result.NewBest
	case place > 1:
		heading += " · " + fmt.Sprintf(r.words.Result.Rank, place)
	}
	ui.Label(c, heading, x, 50, render.Start)
	x += 24 + c.Text(cmp.Or(r.shortOfGoal, r.board.figure(e.Rank)), x, 98, render.Style{Size: 64, Color: c.Theme.Text, Bold: true, MaxWidth: 400})
	if !e.hadBest || r.shortOfGoal != "" {
		return
	}
	text, better := r.board.gap(e.Rank, e.best)
	gap := ui.Figure{Label: r.words.Figures.VsBest, Value: text, Color: c.Theme.Quiet}
	if better {
		gap.Color = c.Theme.Good
	}
	gap.Draw(c, x, 84, 160, render.Start)
}
