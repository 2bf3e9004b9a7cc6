package store_test

import (
	"math"
	"path/filepath"
	"slices"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/base/task"
	"blockfall/internal/data/session"
	"blockfall/internal/data/store"
	"blockfall/internal/record/mode"
	"blockfall/internal/record/replay"
	"blockfall/internal/testkit/rounds"
	"blockfall/internal/ui/settings"
)

// running is one copy of the game, on a disk that can fail it or kill it.
type running struct {
	store    *store.Store
	tasks    *task.Group
	sessions *session.Manager
	game     *session.Session // nil in the menu

	failing     atomic.Bool
	changesLeft atomic.Int64 // until it is killed
}

func launch(dir string, seed uint64) *running {
	r := &running{tasks: task.NewGroup()}
	r.changesLeft.Store(math.MaxInt64)
	r.store = store.OpenFaulty(dir, func() error {
		if r.failing.Load() || r.changesLeft.Add(-1) < 0 {
			return syscall.ENOSPC
		}
		return nil
	})
	// Reviews would take most of the time, and write no play.
	r.tasks.Close()
	r.sessions = session.NewManager(r.store, new(settings.Defaults().Preferences), r.tasks, session.Sources{Now: time.Now, Seed: func() uint64 { return seed }})
	return r
}

// stop ends the copy after so many more changes to the disk, whatever is still to be written.
func (r *running) stop(changes int64) {
	r.changesLeft.Store(changes)
	r.leave()
	r.tasks.Wait()
	r.store.Close()
}

func (r *running) leave() {
	if r.game != nil {
		r.game.Save()
	}
	r.game = nil
}

// begin continues a mode's saved game if there is one and that is wanted, and else starts anew.
func (r *running) begin(t *testing.T, spec mode.Spec, resume bool) {
	t.Helper()
	r.leave()
	start := session.Start{Spec: spec}
	if saved, ok := r.store.Saved(store.SlotFor(spec)); ok && resume {
		timeline, err := saved.Open()
		if err != nil {
			t.Fatal(err)
		}
		start = r.sessions.Resume(timeline)
	}
	r.game = r.sessions.Begin(start)
}

// play presses some buttons, and lets time pass.
func (r *running) play(span game.Millis, buttons ...fall.Button) {
	var events fall.Events
	for _, b := range buttons {
		r.game.Solo.Apply(fall.Press(b), &events)
		r.game.Solo.Apply(fall.Release(b), &events)
	}
	r.game.Solo.Advance(span, &events)
	for _, e := range events {
		if e.Kind == fall.Locked {
			r.game.NoteLock(e)
		}
	}
	if r.game.Solo.Game().Phase() == game.Over {
		r.end()
	} else {
		r.game.NoteTime(span)
	}
}

func (r *running) end() {
	r.game.End()
	r.game = nil
}

// checkFolder checks that the folder holds all the play that is owed, and the game of every rank.
func checkFolder(t *testing.T, dir string, owed []*replay.Replay) (ranks int) {
	t.Helper()
	var kept []*replay.Replay
	paths, _ := filepath.Glob(filepath.Join(dir, "*", "*"+replay.Extension))
	for _, path := range paths {
		r, err := store.ReadReplay(path)
		if err != nil {
			t.Fatal(err)
		}
		kept = append(kept, r)
	}
	for _, played := range owed {
		if !slices.ContainsFunc(kept, func(r *replay.Replay) bool { return r.Contains(played) }) {
			t.Errorf("%s is lost: %+v", played.ID, played.Result)
		}
	}
	s := store.Open(dir)
	defer s.Close()
	s.Load()
	for _, rank := range s.Ranks(mode.Classic.Default()) {
		ranks++
		if _, err := s.Find(rank.ID, rank.Score, rank.Time); err != nil {
			t.Errorf("the rank of %s: %v", rank.ID, err)
		}
	}
	return ranks
}

// step has a copy do one random thing. It returns the play that is now owed, if any.
func (r *running) step(t *testing.T, dice *game.Rand) (owed *replay.Replay) {
	t.Helper()
	n := dice.Below(100)
	switch {
	case r.game == nil || n < 8:
		r.begin(t, []mode.ID{mode.Classic, mode.Zen}[dice.Below(2)].Default(), dice.Below(4) > 0)
	case n < 66:
		r.play(game.Millis(100+dice.Below(1500)), fall.Left+fall.Button(dice.Below(2)), fall.HardDrop)
	case n < 70:
		r.game.Save()
	case n < 73:
		r.game = r.sessions.Begin(r.game.Restart())
	case n < 76 && r.game.Label.Spec.Endless:
		r.end()
	case n < 82:
		r.failing.Store(true)
	case n < 86:
		r.sessions.Refresh()
	default:
		// Writes work for three seconds.
		owed = r.game.Replay()
		r.failing.Store(false)
		r.play(3 * game.Second)
		r.store.Flush()
	}
	return owed
}

func TestTwoCopiesLoseNoPlayThroughFailedWritesAndKills(t *testing.T) {
	t.Parallel()
	checked, ranks := 0, 0
	seeds := rounds.Of(12)
	for seed := range seeds {
		dir, dice := t.TempDir(), game.NewRand(seed, 0)
		copies := []*running{launch(dir, seed), launch(dir, seed)}
		var owed []*replay.Replay
		for range 400 {
			i := dice.Below(len(copies))
			if dice.Below(40) == 0 {
				copies[i].stop(int64(dice.Below(3)))
				copies[i] = launch(dir, seed)
			}
			if played := copies[i].step(t, &dice); played != nil && played.Pieces > 0 {
				owed = append(owed, played)
			}
		}
		for _, r := range copies {
			r.stop(0)
		}
		checked += len(owed)
		ranks += checkFolder(t, dir, owed)
	}
	if checked < 25*int(seeds) || ranks < int(seeds) {
		t.Errorf("only %d states and %d ranks were checked", checked, ranks)
	}
}
