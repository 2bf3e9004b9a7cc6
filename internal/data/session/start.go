package session

import (
	"slices"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/ai/bot"
	"blockfall/internal/ai/moves"
	"blockfall/internal/data/store"
	"blockfall/internal/record/mode"
	"blockfall/internal/record/replay"
)

// Origin is where a game came from.
type Origin uint8

// The origins.
const (
	New       Origin = iota
	Restarted        // new, in place of one that was just given up
	Saved
	TakenOver   // from a moment of a replay
	ByBot       // new, and played by the bot while the player watches
	FromLibrary // a new Practice game, from one of the player's positions
)

// Start is all that it takes to begin a game.
type Start struct {
	Spec   mode.Spec
	Origin Origin

	// From and At are the moment that a saved or taken-over game goes on from.
	From *replay.Timeline
	At   game.Millis
	// Changed says that From has a move of the player's, so it is worth saving at once.
	Changed bool
	// OnTop says that the screen it was taken over from is still open under it.
	OnTop bool

	// Remote is the recording of a match between two computers, which netplay makes. It cannot be resumed, so it has no save.
	Remote *replay.MatchRecorder

	// Fault is set if a finesse fault restarted the game.
	Fault *Fault

	// Position has the board, hold and queue of a new game that does not start empty.
	Position fall.Setup
	// Fumen is what Practice has open.
	Fumen Fumen

	position replay.ID // of the library, that it is from
}

// Fault is a piece that took more keys than it needed.
type Fault struct{ Shortest []moves.Key }

// Resume returns the start that goes on with a saved game.
// It may read a file, so it is not for a frame's path.
func (m *Manager) Resume(t *replay.Timeline) Start {
	return Start{Spec: t.Spec, Origin: Saved, From: t, At: t.Time, Fumen: m.fumenOf(t.Label)}
}

// TakeOver returns the start that plays on from a moment of a replay.
func TakeOver(t *replay.Timeline, at game.Millis) Start {
	return Start{Spec: t.Spec, Origin: TakenOver, From: t, At: at}
}

// Begin returns the session of a game.
func (m *Manager) Begin(start Start) *Session {
	m.Refresh()
	s := &Session{Start: start, Label: m.labelFor(start), Fumen: start.Fumen, manager: m, position: start.position}
	if start.Origin == Saved {
		s.worthSaving = true
		s.saved, s.savedFumen = start.From.Replay, start.Fumen
	} else if s.Policy().Saved {
		m.keepDisplaced(store.SlotOf(s.Label))
	}
	if start.Changed {
		s.NoteMove()
	}
	switch {
	case start.Remote != nil:
		s.Match = start.Remote
	case start.From != nil:
		s.goOn(start.From, start.At)
	default:
		s.deal(start.Spec)
	}
	return s
}

func (m *Manager) labelFor(start Start) replay.Label {
	if start.Origin == Saved {
		return start.From.Label
	}
	reasons := map[Origin]replay.Unranked{TakenOver: replay.TakenOver, ByBot: replay.ByBot}
	return replay.NewLabel(start.Spec, m.Now(), reasons[start.Origin])
}

// deal starts the recording of a new game.
func (s *Session) deal(spec mode.Spec) {
	chosen, seed := s.manager.settings, s.manager.Seed()
	if spec.Daily {
		seed = mode.DailySeed(s.Label.Began)
	}
	switch spec.Kind {
	case mode.PuzzleKind:
		s.Puzzle = replay.RecordPuzzle(spec.Puzzle, seed)
	case mode.MatchKind:
		s.Match = replay.RecordMatch(spec.MatchSetup(seed, chosen.Handling, chosen.Kicks))
	case mode.SoloKind:
		setup, from := spec.Setup(seed, chosen.Handling[0], chosen.Kicks), &s.Start.Position
		setup.Board, setup.Held, setup.Queue = from.Board, from.Held, from.Queue
		if s.Start.Origin == ByBot {
			setup.Handling = bot.Handling()
		}
		s.Solo = replay.Record(setup)
	}
}

// goOn continues a recording from a time.
func (s *Session) goOn(t *replay.Timeline, at game.Millis) {
	switch t.Spec.Kind {
	case mode.PuzzleKind:
		s.Puzzle = t.ResumePuzzle(at)
	case mode.MatchKind:
		s.Match = t.ResumeMatch(at)
	case mode.SoloKind:
		s.Solo = t.Resume(at)
		s.Locks = slices.Clip(t.Locks[:t.PlacedBy(at)])
	}
}

// Again returns the start of another game like this one. A take-over starts from the
// same moment, since a new game of the mode would displace the one that the player has saved.
func (s *Session) Again() Start {
	switch s.Label.Unranked {
	case replay.TakenOver:
		start := TakeOver(s.Start.From, s.Start.At)
		start.OnTop = s.Start.OnTop
		return start
	case replay.ByBot:
		return Start{Spec: s.Label.Spec, Origin: ByBot}
	default:
		start := Start{Spec: s.Label.Spec}
		if s.Label.Spec.Rules.Sandbox {
			start.Position, start.Fumen = s.Solo.Setup(), s.Fumen
		}
		return start
	}
}
