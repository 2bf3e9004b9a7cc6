package solo

import (
	"blockfall/input"
	"blockfall/internal/play"
	"blockfall/internal/screen"
	"blockfall/internal/ui"
	"blockfall/internal/view"
	"blockfall/render"
)

func (s *Screen) end() {
	bar := view.BarOver(s.view.Well())
	s.flow.End(render.Rect{X: bar.X + 12, Y: bar.Bottom() + 36, W: bar.W - 24, H: 42})
	s.env.Cues.Play(play.EndCue(s.session, !s.loop.Game().ToppedOut()))
}

// finish stops a game that has not ended by its rules.
func (s *Screen) finish() {
	s.end()
	s.showResult()
}

func (s *Screen) showResult() {
	s.env.Go(screen.Result{Session: s.session, FaultsTakenBack: s.view.FaultsTakenBack})
}

// onwardButton returns the area of the button that leads from the ended game to its result.
func (s *Screen) onwardButton() render.Rect {
	if s.flow.Ending.Naming {
		field := s.flow.Ending.Field.Area
		return render.Rect{X: field.X, Y: field.Bottom() + 10, W: field.W, H: 40}
	}
	bar := view.BarOver(s.view.Well())
	return render.Rect{X: bar.X, Y: bar.Bottom() + 12, W: bar.W, H: 40}
}

// endCommands lists the ways on from under the GAME OVER bar.
func (s *Screen) endCommands(t *ui.Table) {
	w, ending := s.env.Words, &s.flow.Ending
	onward := ui.Command{Area: s.onwardButton(), Label: w.Play.Continue, Lit: !ending.Waiting()}
	if ending.Naming {
		ending.NameCommands(t, t.Nav(input.Confirm), s.showResult)
		onward.Label = w.Play.SaveName
	} else {
		t.Key(t.Nav(input.Confirm).Or(t.Nav(input.Back)), w.Hints.Continue, s.showResult)
		t.Key(t.Bound(input.Restart), w.Hints.Restart, s.Restart)
	}
	t.Add(onward, func() {
		ending.AcceptName()
		s.showResult()
	})
}

func (s *Screen) drawEnding(c *render.Canvas) {
	bar, ending := view.BarOver(s.view.Well()), &s.flow.Ending
	ending.Celebrate(c, s.view.Well())
	if ending.Naming {
		c.Fill(render.Rect{X: bar.X, Y: bar.Bottom(), W: bar.W, H: s.onwardButton().Bottom() + 12 - bar.Bottom()}, c.Theme.Panel)
		ending.DrawField(c)
	}
	s.view.DrawEndBar(c)
}
