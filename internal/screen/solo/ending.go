package solo

import (
	"blockfall/internal/play"
	"blockfall/internal/screen"
)

func (s *Screen) end() {
	s.flow.End(s.view.Well(), play.KeysWait)
	s.view.IsBest = s.session.Ranks().Place(s.session.Outcome.Rank) == 1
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
