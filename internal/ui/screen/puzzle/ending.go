package puzzle

import (
	"blockfall/game"
	"blockfall/game/place"
	"blockfall/input"
	"blockfall/internal/record/rank"
	"blockfall/internal/ui/board"
	"blockfall/internal/ui/layout"
	"blockfall/internal/ui/placing"
	"blockfall/internal/ui/play"
	"blockfall/internal/ui/screen"
	"blockfall/internal/ui/widget"
	"blockfall/render"
)

// noRoomTime is how long the board and the tray show why the game ended, before anything covers them.
const noRoomTime game.Millis = 900

// The ending is one column: the bar, and under it a panel with the cause and any way out.
const whyHeight, rescueHeight = 44, 160

// rescuePlaces returns the parts of the way out.
func (p *Screen) rescuePlaces() (picture, words, button render.Rect) {
	card := layout.Bottom(p.flow.Ending.UnderBar(whyHeight+rescueHeight), rescueHeight)
	room := layout.In(layout.Centred(layout.Grown(card, -layout.Gap), 420, card.H), layout.Gap)
	picture = room.CutLeft(room.H)
	room.Gap = layout.Hair
	button = room.CutBottom(38)
	return picture, room.Rect, button
}

func (p *Screen) end() {
	p.flow.End(noRoomTime)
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
	toolRow, lastTool := p.tools()
	ending.Commands(t, lastTool, func() { p.env.Go(screen.Result{Session: p.session}) }, p.Restart)
	if ending.Naming {
		return
	}
	t.KeyButton(toolRow, w.Puzzle.Undo, t.Bound(input.Undo).Or(t.Chord(widget.UndoChord)), p.undo)
	if p.offersRescue() {
		_, _, area := p.rescuePlaces()
		t.KeyButton(area, w.Puzzle.GoOn, t.Bound(input.Hint), p.goOnFromRescue)
	}
}

func (p *Screen) drawEnding(c *render.Canvas) {
	if p.flow.Ending.Waiting() {
		return
	}
	w, endBar := p.env.Words, board.BarOver(p.places().Board)
	if medal := p.session.Outcome.Medal; medal > rank.NoMedal {
		p.env.DrawMedalBar(c, endBar, medal)
	} else {
		widget.Bar(c, endBar, w.Play.GameOver, widget.OverTone)
	}
	if !p.flow.Ending.Naming {
		panel := p.flow.Ending.UnderBar(whyHeight)
		if p.offersRescue() {
			panel.H += rescueHeight
		}
		widget.Panel(c, panel)
		widget.Fitted(c, p.whyOver(), layout.Inset(layout.Top(panel, whyHeight), layout.Gap, 0), widget.Plain(c, widget.BodySize).Aligned(render.Centre))
	}
	if p.offersRescue() {
		p.drawRescue(c)
	}
	p.flow.Ending.Draw(c)
}

func (p *Screen) whyOver() string {
	if p.session.Label.Spec.Puzzle.Eight {
		return p.env.Words.Drag.NoRoom
	}
	return p.env.Words.Puzzle.NoneFits
}

func (p *Screen) drawRescue(c *render.Canvas) {
	w := &p.env.Words.Puzzle
	picture, words, _ := p.rescuePlaces()
	c.Fill(layout.Bottom(p.flow.Ending.UnderBar(whyHeight), 1), c.Theme.Line)
	placing.DrawRescue(c, &p.rescue, picture)
	for out := widget.Write(c, words); out.Next(); {
		out.HuedLabel(w.WayOut, c.Theme.Good)
		out.Paragraph([]string{w.LastMove, w.TwoBack, w.ThreeBack}[len(p.rescue.Moves)-1], widget.Plain(c, widget.SmallSize))
	}
}
