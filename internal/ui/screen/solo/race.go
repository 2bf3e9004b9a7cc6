package solo

import (
	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/ai/moves"
	"blockfall/internal/data/session"
	"blockfall/internal/ui/layout"
	"blockfall/internal/ui/screen"
	"blockfall/internal/ui/sound"
	"blockfall/render"
)

// followGhost reads the best run in the background once it is wanted, and takes it when it has come.
func (s *Screen) followGhost() {
	if s.readGhost != nil && s.env.Settings.BestRun && s.ghost.Idle() {
		s.ghost.Start(s.readGhost)
	}
	if s.ghost.Poll() {
		s.view.Ghost = s.ghost.Value
	}
}

// startRace finds the best run to race, and watches a sprint for finesse faults.
func (s *Screen) startRace() {
	s.readGhost = s.session.GhostReader()
	if s.session.Label.Spec.Sprints && s.session.IsRun() {
		s.loop.Stands = s.noteFault
	}
}

// noteFault lets every piece stand. If the player wants to restart on a fault, it keeps the keys that would have done.
func (s *Screen) noteFault(before *fall.Game, lock fall.Event) bool {
	if lock.Clear.Fault && s.env.Settings.RestartOnFault {
		s.fault = &session.Fault{Shortest: moves.Shortest(before, moves.Locked(lock))}
	}
	return true
}

// restartOnFault gives the run up after a fault. A run that the same piece ended stands.
func (s *Screen) restartOnFault() {
	if s.fault == nil || s.flow.Over() {
		return
	}
	next := s.session.Restart()
	next.Fault = s.fault
	s.env.Cues.Play(sound.Refuse)
	s.env.Go(screen.Play{Start: next})
}

// drawFault says why the run restarted, and which keys would have done.
// With no room beside the well, it stands under the countdown and makes way for the first piece.
func (s *Screen) drawFault(c *render.Canvas) {
	const lingers = 3 * game.Second
	fault, stats := s.session.Start.Fault, s.loop.Game().Stats()
	if fault == nil || !s.flow.Running() || stats.Time >= lingers || stats.Lines > 0 {
		return
	}
	f := s.field().Field
	column := besideWell(f)
	if !f.HasSides() {
		if stats.Pieces > 0 {
			return
		}
		column = layout.Bottom(layout.Inset(f.Well, layout.Pad, 2*f.Cell()), 0.32*f.Well.H)
	}
	drawShortest(c, &s.view, column, s.env.Words.Race.Fault, fault.Shortest)
}
