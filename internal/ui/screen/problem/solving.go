package problem

import (
	"cmp"
	"context"
	"fmt"

	"blockfall/game"
	"blockfall/input"
	"blockfall/internal/ai/moves"
	"blockfall/internal/base/task"
	"blockfall/internal/learn/problem"
	"blockfall/internal/learn/referee"
	"blockfall/internal/record/challenge"
	"blockfall/internal/ui/board"
	"blockfall/internal/ui/layout"
	"blockfall/internal/ui/screen"
	"blockfall/internal/ui/trying"
	"blockfall/internal/ui/widget"
	"blockfall/internal/ui/words"
	"blockfall/render"
)

// hue is that of every problem, since a theme's own would give it away.
const hue = game.T

// lookTime is how long a lost board stays as it ended, before it goes back to where it went wrong.
const lookTime game.Millis = 1200

// solving is what rated problems and races share: one problem, and after a miss its explanation and its answer.
type solving struct {
	*trying.Screen
	problem *problem.Problem

	miss    referee.Miss // of the present try; none if it was given up
	turning task.Task[turningPoint]
	blamed  turningPoint // once the board has gone back to it
}

// turningPoint is the placement after which a try could not be won.
type turningPoint struct {
	index int
	found bool
}

func newSolving(env *screen.Env) solving {
	s := solving{Screen: trying.New(env, hue)}
	s.AllInView = true
	return s
}

func (s *solving) serve(p *problem.Problem) {
	s.problem, s.Last = p, nil
	s.PieceByPiece = p.Theme == problem.Combo || p.Theme == problem.Dig
	s.start(p.Challenge(), challenge.Unaided)
}

func (s *solving) start(c *challenge.Challenge, help challenge.Help) {
	s.turning.Cancel()
	s.Help, s.miss, s.blamed = help, referee.Miss{}, turningPoint{}
	s.Begin(c)
}

func (s *solving) retry() { s.start(s.Try.Challenge, s.Help) }

// giveUp loses the try, and leaves no reason to give for that.
func (s *solving) giveUp() {
	t := s.Try
	t.Miss.Fault = referee.Stuck
	s.SetTry(t)
	s.miss, s.SinceEnd = referee.Miss{}, lookTime
}

// explain starts to look for where a lost try went wrong.
func (s *solving) explain() {
	c, played := s.Try.Challenge, make([]moves.Placement, len(s.Earlier))
	for i, turn := range s.Earlier {
		played[i] = turn.Move
	}
	s.miss = s.Try.Miss
	s.turning.Start(func(context.Context) (t turningPoint) {
		t.index, t.found = problem.TurningPoint(c, played)
		return t
	})
}

// showAnswer plays it. The player then gets it as an outline.
func (s *solving) showAnswer() {
	s.start(s.Try.Challenge, challenge.Answered)
	s.Watch(s.Try.Challenge)
}

// followMiss goes back to the turning point once that is due, and ends the answer once it has been played.
func (s *solving) followMiss(in *input.Frame) (busy bool) {
	s.turning.Poll()
	switch {
	case s.Demo != nil && (s.Demo.IsOver() || s.Env.Steers(in)):
		s.retry()
		s.IgnoreDrop(in)
	case s.turning.Ready && s.SinceEnd >= lookTime:
		s.blamed = s.turning.Value
		s.turning.Cancel()
		if s.blamed.found {
			// What the referee marked was on the last board.
			s.Try.Miss = referee.Miss{Fault: referee.Stuck}
			s.ShowBefore(s.blamed.index)
		}
	}
	return !s.turning.Idle()
}

// giveUpKey is Tab, or a gamepad's button for undo.
func giveUpKey(t *widget.Table) widget.Key { return trying.ToolKey(t, input.Switch, input.Undo) }

// drawBoard draws the board, with the placement that lost it, and returns the well.
func (s *solving) drawBoard(c *render.Canvas) render.Rect {
	if s.blamed.found {
		return s.DrawBench(c, board.Mark{Placement: s.Earlier[s.blamed.index].Move, Color: c.Theme.Bad, Legend: s.Env.Words.Review.Yours, Solid: true})
	}
	well := s.DrawBench(c)
	s.DrawDemoTag(c, well)
	return well
}

// writeGoal writes what the problem asks for under a label and, while it is played, how far that has got.
func (s *solving) writeGoal(c *render.Canvas, out *widget.Writer, label string) {
	w := s.Env.Words
	main, rest, note := w.BriefOf(s.Try.Challenge)
	out.HuedLabel(s.Env.Join(label, c.Format(w.Problems.Pieces, s.Try.Limits.Pieces)), c.Theme.Blocks[hue])
	size := float64(widget.LargeSize)
	if s.Env.Page.Tall {
		size = widget.BodySize
	}
	out.Paragraph(main, widget.Strong(c, size))
	out.Paragraph(rest, trying.Said(c))
	if !s.IsLive() {
		return
	}
	if goal := &s.Try.Goal; goal.Dig+goal.Block+goal.Combo > 0 {
		count := s.Try.Counts()[0]
		widget.Pips(c, layout.Left(out.Take(layout.Gap), min(20*float64(count.Want), 200)), count.Got, count.Want, c.Theme.Good)
	}
	if s.Help < challenge.Answered {
		out.Paragraph(note, trying.Aside(c))
	}
}

// writeMiss says why the try was lost, and where.
func (s *solving) writeMiss(c *render.Canvas, out *widget.Writer) {
	w := s.Env.Words
	out.Paragraph(cmp.Or(w.MissOf(s.miss), w.Problems.Missed), trying.BadNews(c))
	if !s.blamed.found {
		return
	}
	number, piece := s.blamed.index+1, s.Earlier[s.blamed.index].Move.Kind
	if number == s.Try.Limits.Pieces {
		out.Paragraph(fmt.Sprintf(w.Problems.LastWrong, piece), trying.Said(c))
	} else {
		out.Paragraph(fmt.Sprintf(w.Problems.WentWrong, number, piece), trying.Said(c))
	}
}

// writeTheme names the problem's theme and rating, and says what the idea is.
func (s *solving) writeTheme(c *render.Canvas, out *widget.Writer) {
	w := &s.Env.Words.Problems
	theme := w.Themes[string(s.problem.Theme)]
	out.Paragraph(fmt.Sprintf(w.Revealed, theme.Title, words.Number(s.problem.Rating)), trying.Stressed(c))
	if !s.Env.Page.Tall || !s.Try.IsLost() {
		out.Paragraph(theme.About, trying.Aside(c))
	}
}

// panelParts returns where the panel has its words over so many buttons, and where the figures stand.
// Those have a panel of their own where the page has room for one beside the well.
func (s *solving) panelParts(buttons int) (text, figures, own render.Rect) {
	const height, narrowest, widest, overNotes = 112, 170, 220, 130
	room, _ := s.PanelRoom(buttons)
	switch field := s.Field(); {
	case s.Env.Page.Tall:
		room.Gap = layout.Gap
		figures = room.CutRight(layout.Clamp(0.3*room.W, 124, 190))
	case field.Right.W >= narrowest:
		column := layout.Left(field.Right, min(field.Right.W, widest))
		own = layout.Top(layout.Bottom(column, overNotes+height+layout.Roomy), height+layout.Roomy)
		figures = layout.Grown(own, -layout.Gap)
	default:
		room.Gap = layout.Pad
		figures = room.CutBottom(height)
	}
	return room.Rect, figures, own
}

// drawPanels draws the board and the empty panels, and returns where the words and the figures go.
func (s *solving) drawPanels(c *render.Canvas, buttons int) (well, text, figures render.Rect) {
	well = s.drawBoard(c)
	text, figures, own := s.panelParts(buttons)
	if own.W > 0 {
		widget.HuedPanel(c, own, c.Theme.Lit)
	}
	return well, text, figures
}
