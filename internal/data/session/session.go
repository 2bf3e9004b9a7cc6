package session

import (
	"time"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/base/playername"
	"blockfall/internal/base/task"
	"blockfall/internal/data/store"
	"blockfall/internal/record/mode"
	"blockfall/internal/record/rank"
	"blockfall/internal/record/replay"
)

// SaveEvery bounds what a crash can lose.
const SaveEvery = 3 * game.Second

// Session is one game, from its first piece to its result.
type Session struct {
	Start Start
	Label replay.Label

	// The recording. The spec's kind says which of the three there is.
	Solo   *replay.Recorder
	Match  *replay.MatchRecorder
	Puzzle *replay.PuzzleRecorder

	// Locks are the placements so far on a lone board.
	Locks fall.Events
	// Fumen is what Practice has open.
	Fumen Fumen
	// Outcome is set when the game ends.
	Outcome Outcome

	manager     *Manager
	worthSaving bool // until then, an earlier save stays
	closed      bool // it has ended or been given up, so it is no longer saved
	unsaved     game.Millis
	changed     bool           // since it was last saved. A copy that has not played must not touch the save
	saved       *replay.Replay // the state that it was last saved in, or resumed from
	savedFumen  Fumen
	position    replay.ID      // of the library, that it was opened from or last saved as
	rated       score          // that the ladder has
	compared    *replay.Replay // the last save that PlayedOnElsewhere has looked at
}

// Outcome is a game that has ended, as the ranks took it.
type Outcome struct {
	Game     *replay.Replay
	Rank     rank.Rank
	Ranked   bool
	Best     rank.Rank // before this game
	HadBest  bool
	Medal    rank.Medal
	NewMedal bool       // no earlier game had earned it
	Review   *ReviewJob // nil for a puzzle
}

// Policy returns what happens to the game, as things stand.
func (s *Session) Policy() Policy { return policyOf(s.Label) }

// Ranks returns the best games of the mode and variant.
func (s *Session) Ranks() rank.Table { return s.manager.store.Ranks(s.Label.Spec) }

// Replay returns the game so far.
func (s *Session) Replay() *replay.Replay {
	switch s.Label.Spec.Kind {
	case mode.PuzzleKind:
		return s.Puzzle.Replay(s.Label)
	case mode.MatchKind:
		return s.Match.Replay(s.Label)
	default:
		return s.Solo.Replay(s.Label)
	}
}

// NoteMove marks the game as worth saving, because the player has placed or edited something.
func (s *Session) NoteMove() { s.worthSaving, s.changed = true, true }

// IsWorthKeeping reports whether anything has been placed or edited.
func (s *Session) IsWorthKeeping() bool { return s.worthSaving }

// NoteLock takes in a placement on a lone board.
func (s *Session) NoteLock(lock fall.Event) {
	s.NoteMove()
	s.Locks = append(s.Locks, lock)
	if len(s.Locks) == 1 && s.IsRun() {
		s.manager.Profile.BeginRun(s.Label.Spec)
	}
}

// NoteTime counts time in play, and saves every few seconds. A puzzle is saved at each move instead.
func (s *Session) NoteTime(passed game.Millis) {
	s.changed = true
	s.unsaved += passed
	if s.unsaved >= SaveEvery && s.Puzzle == nil {
		s.Save()
	}
}

func (s *Session) inProgress() bool { return s.worthSaving && !s.closed && s.Policy().Saved }

// Save stores the game, if it is still going.
func (s *Session) Save() {
	s.unsaved = 0
	if !s.inProgress() || s.Start.Remote != nil {
		return
	}
	if spec, chosen := s.Label.Spec, s.manager.settings; s.Policy().Reopened {
		chosen.Reopen(spec.Mode)
		choice := &chosen.Choices[spec.Mode]
		// Today leads back to the daily, which would otherwise hide an ordinary saved puzzle.
		if !spec.Daily {
			*choice = choice.With(mode.VariantOption, spec.Get(mode.VariantOption))
		}
		if spec.TakesRules {
			*choice = choice.Under(spec.Ruleset)
		}
	}
	if !s.changed {
		return
	}
	now := s.Replay()
	s.manager.store.Save(now, s.saved)
	s.saved, s.changed = now, false
	s.saveFumen()
	s.rate()
	s.manager.Profile.NotePlay()
}

// PlayedOnElsewhere returns, once, a save in which another copy of the game has gone on from where this one stands.
func (s *Session) PlayedOnElsewhere() *replay.Replay {
	if s.saved == nil || s.changed {
		return nil
	}
	there, ok := s.manager.store.Saved(store.SlotOf(s.Label))
	if !ok || there == s.saved || there == s.compared {
		return nil
	}
	s.compared = there
	if !there.Contains(s.saved) || there.Same(s.saved) {
		return nil
	}
	return there
}

// SaveIfReplayable is Save after a panic. If that has left a game which does not play
// back, the last save stays.
func (s *Session) SaveIfReplayable() {
	// A second panic only means that the game cannot be saved.
	_ = task.Catch(func() {
		if t, err := s.Replay().Open(); err == nil && t.Ending == replay.Unfinished {
			s.Save()
		}
	})
}

// Restart gives the game up, keeps it among the replays, and returns the start of the next.
func (s *Session) Restart() Start {
	if s.inProgress() {
		s.manager.store.Archive(s.Replay())
		s.rate()
	}
	s.close()
	next := s.Again()
	if next.Origin == New {
		next.Origin = Restarted
	}
	return next
}

// Assist takes the game out of the ranks, because the player has had a hint or an undo.
// One that had ended goes on, and if it ended fairly it keeps its rank and its replay.
func (s *Session) Assist() {
	if s.Label.Unranked == "" && !s.Label.Spec.Rules.Sandbox {
		s.Label.Unranked = replay.Assisted
		if s.closed {
			s.Label.ID = replay.NewID(s.manager.Now())
		}
	}
	s.closed, s.changed = false, true
}

// End ranks the game, starts its review and moves it to the replays.
func (s *Session) End() {
	played := s.Replay()
	s.Outcome = Outcome{Game: played, Rank: s.rankOf(played)}
	s.Outcome.Best, s.Outcome.HadBest = s.Ranks().Best()
	// The replay goes to disk first, then the rank, and only then is the save removed. So a kill loses none of them.
	if s.inProgress() {
		s.manager.store.Archive(played)
		s.rate()
		s.manager.Profile.NotePlay()
	}
	spec := s.Label.Spec
	fellShort := spec.Ranking == mode.ByTime && played.Ending != replay.Finished
	if s.Policy().Ranked && !fellShort {
		if spec.Kind == mode.MatchKind {
			s.manager.Profile.CountMatch(spec, played.Ending == replay.Finished)
		} else if played.Score > 0 {
			s.enterRanks()
		}
	}
	if !played.IsPuzzle() {
		s.Outcome.Review = s.manager.reviewEnding(played)
	}
	s.close()
}

func (s *Session) enterRanks() {
	spec, o := s.Label.Spec, &s.Outcome
	o.Medal = rank.MedalFor(o.Rank.Figure(spec.Ranking), spec)
	o.NewMedal = o.Medal > s.Ranks().Medal(spec)
	o.Ranked = s.manager.store.PutRank(spec, o.Rank)
	if s.IsRun() {
		s.manager.Profile.FinishRun(spec, o.Rank.Time)
	}
	if spec.Daily {
		s.manager.Profile.NoteDaily(o.Game)
	}
}

// close stops the saving, and frees the game's slot.
func (s *Session) close() {
	if s.saved != nil {
		s.manager.store.Free(s.saved)
	}
	s.saved, s.closed = nil, true
}

// rankOf enters a game under the last name used, so that it is kept however the player leaves.
func (s *Session) rankOf(played *replay.Replay) rank.Rank {
	var (
		race  rank.Race
		times []game.Millis
	)
	for _, lock := range s.Locks {
		race.Note(lock, played.Spec.Goal)
		times = append(times, lock.Time)
	}
	r := rank.Rank{
		ID: played.ID, Name: s.manager.settings.Name, Date: s.manager.Now().UTC().Truncate(time.Second),
		Score: played.Score, Lines: played.Lines, Time: played.Time, Pace: rank.PaceOf(times, played.Time),
	}
	if played.Spec.Ranking == mode.ByTime {
		r.Splits = race.Splits
	}
	return r
}

// Rename changes the name on the game's rank, and offers it from now on.
func (s *Session) Rename(name playername.Name) {
	if name == s.Outcome.Rank.Name {
		return
	}
	s.Outcome.Rank.Name = name
	s.manager.store.PutRank(s.Label.Spec, s.Outcome.Rank)
	s.manager.settings.Name = name
}

// IsRecord reports whether the game has ended, and beat an earlier best.
func (s *Session) IsRecord() bool {
	return s.Outcome.Ranked && s.Outcome.HadBest && s.Ranks().Place(s.Outcome.Rank) == 1
}
