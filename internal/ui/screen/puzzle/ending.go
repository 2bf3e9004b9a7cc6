package puzzle

import (
	"blockfall/game"
	"blockfall/game/place"
	"blockfall/input"
	"blockfall/internal/record/rank"
	"blockfall/internal/ui/board"
	"blockfall/internal/ui/play"
	"blockfall/internal/ui/screen"
	"blockfall/internal/ui/widget"
	"blockfall/render"
)

// noRoomTime is how long the board and the tray show why the game ended, before anything covers them.
const noRoomTime game.Millis = 900

// The ending is one column: the bar, and under it a panel with the cause and any way out.
var (
	endBar     = board.BarOver(board.PuzzleBoard)
	whyArea    = render.Rect{X: endBar.X, Y: endBar.Bottom(), W: endBar.W, H: 48}
	rescueCard = render.Rect{X: endBar.MidX() - 210, Y: whyArea.Bottom(), W: 420, H: 190}
)

func (p *Screen) end() {
	p.flow.End(board.PuzzleBoard, noRoomTime)
	p.env.Cues.Play(play.EndCue(p.session, false))
	p.rescue = place.Rescue{}
	if rescue, found := p.history.Rescue(); found {
		p.rescue = rescue
	}
}

func (p *Screen) offersRescue() bool {
	return len(p.rescue.Moves) > 0 && !p.flow.Ending.Waiting() && !p.flow.Ending.Naming
}

// endCommands lists the way to the result, and the ways back into the game.
func (p *Screen) endCommands(t *widget.Table) {
	w, ending := p.env.Words, &p.flow.Ending
	ending.Commands(t, lastTool, func() { p.env.Go(screen.Result{Session: p.session}) }, p.Restart)
	if ending.Naming {
		return
	}
	t.KeyButton(toolRow, w.Puzzle.Undo, t.Bound(input.Undo).Or(t.Chord(widget.UndoChord)), p.undo)
	if p.offersRescue() {
		area := render.Rect{X: rescueCard.X + 190, Y: rescueCard.Bottom() - 56, W: rescueCard.W - 206, H: 40}
		t.KeyButton(area, w.Puzzle.GoOn, t.Bound(input.Hint), p.goOnFromRescue)
	}
}

func (p *Screen) drawEnding(c *render.Canvas) {
	if p.flow.Ending.Waiting() {
		return
	}
	w := p.env.Words
	if medal := p.session.Outcome.Medal; medal > rank.NoMedal {
		p.env.DrawMedalBar(c, endBar, medal)
	} else {
		widget.Bar(c, endBar, w.Play.GameOver, widget.OverTone)
	}
	if !p.flow.Ending.Naming {
		panel := whyArea
		if p.offersRescue() {
			panel.H += rescueCard.H
		}
		widget.Panel(c, panel)
		c.Text(w.Puzzle.NoneFits, whyArea.MidX(), whyArea.MidY(), render.Style{Size: widget.BodySize, Color: c.Theme.Text, Align: render.Centre})
	}
	if p.offersRescue() {
		p.drawRescue(c)
	}
	p.flow.Ending.Draw(c)
}

func (p *Screen) drawRescue(c *render.Canvas) {
	r, w := rescueCard, &p.env.Words.Puzzle
	c.Fill(render.Rect{X: r.X, Y: r.Y, W: r.W, H: 1}, c.Theme.Line)
	board.DrawRescue(c, &p.rescue, r.X+96, r.MidY())
	x := r.X + 190
	c.Text(w.WayOut, x, r.Y+32, widget.LabelStyle(c.Theme.Good, render.Start))
	sentence := []string{w.LastMove, w.TwoBack, w.ThreeBack}[len(p.rescue.Moves)-1]
	widget.Paragraph(c, sentence, x, r.Y+62, render.Style{Size: widget.SmallSize, Color: c.Theme.Text, MaxWidth: r.Right() - x - 16})
}
