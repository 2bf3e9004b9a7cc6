package solo

import (
	"blockfall/internal/ui/board"
	"blockfall/internal/ui/layout"
	"blockfall/internal/ui/play"
	"blockfall/internal/ui/screen"
	"blockfall/internal/ui/widget"
	"blockfall/render"
)

func (s *Screen) end() {
	s.flow.End(play.KeysWait)
	s.view.IsBest = s.session.IsRecord()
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

// endPanel returns the area under the bar, in which the ways on stand.
func (s *Screen) endPanel() render.Rect { return s.flow.Ending.UnderBar(68) }

func (s *Screen) endCommands(t *widget.Table) {
	row := layout.Row(layout.Grown(s.endPanel(), -12), 8, 2)
	s.flow.Ending.Commands(t, row.Next(), s.showResult, s.Restart)
	if !s.flow.Ending.Naming {
		t.Button(row.Next(), s.env.Words.Result.Again, s.Restart)
	}
}

func (s *Screen) drawEnding(c *render.Canvas) {
	if outcome := &s.session.Outcome; outcome.NewMedal && s.loop.Game().ToppedOut() {
		s.env.DrawMedalBar(c, board.BarOver(s.field().Well), outcome.Medal)
	} else {
		s.view.DrawEndBar(c, s.field().Well)
	}
	if !s.flow.Ending.Naming {
		widget.Panel(c, s.endPanel())
	}
	s.flow.Ending.Draw(c)
}
