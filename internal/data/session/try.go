package session

import (
	"blockfall/internal/record/challenge"
	"blockfall/internal/record/replay"
)

// BeginTry returns the session of a try at a challenge. It has no save, and no rank.
func (m *Manager) BeginTry(c *challenge.Challenge) *Session {
	label := replay.TryLabel(c, m.Now())
	return &Session{Start: Start{Spec: label.Spec}, Label: label, Solo: replay.Record(c.Setup(m.settings.Handling[0])), manager: m}
}

// EndTry keeps the replay of a try in which a piece was placed, apart from the games. If undo takes the try on, it may end again.
func (s *Session) EndTry(help challenge.Help) {
	s.Label.Try.Help = help
	if played := s.Replay(); played.Pieces > 0 {
		s.Outcome.Game = played
		s.manager.store.KeepTry(played)
	}
}
