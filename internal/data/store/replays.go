package store

import (
	"cmp"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"blockfall/game"
	"blockfall/internal/data/notice"
	"blockfall/internal/record/replay"
)

const replaysDir = "replays"

func replayName(file string) string { return replaysDir + "/" + filepath.Base(file) }

// replayFile returns the name of a game's nth file. One saved game can be ended in several ways.
func replayFile(id replay.ID, n int) string {
	if n == 1 {
		return string(id) + replay.Extension
	}
	return fmt.Sprint(id, "-", n, replay.Extension)
}

// Archive adds a game that will not go on to the replays.
func (s *Store) Archive(r *replay.Replay) {
	s.queueReplay(r, job{name: fmt.Sprintf("replay %p", r), lane: string(SlotOf(r.Label))}, func() error {
		return s.keepReplay(r, (*replay.Replay).Same)
	})
}

// queueReplay queues a job that brings a game to the replays. Until that is done, Find has the game from memory.
func (s *Store) queueReplay(r *replay.Replay, j job, do func() error) {
	s.mu.Lock()
	s.unwritten = append(s.unwritten, r)
	s.mu.Unlock()
	j.file = replaysDir
	s.write(j, func() error {
		if err := do(); err != nil {
			return err
		}
		s.mu.Lock()
		defer s.mu.Unlock()
		s.unwritten = slices.DeleteFunc(slices.Clone(s.unwritten), func(other *replay.Replay) bool { return other == r })
		return nil
	})
}

// keepReplay writes a game into the replays. If they will not take it, it waits among the
// saves, so that it does not hold up its mode's next game.
func (s *Store) keepReplay(r *replay.Replay, standsFor func(there, r *replay.Replay) bool) error {
	_, refused := s.writeReplay(r, replayName, standsFor)
	if refused == nil {
		return nil
	}
	name, err := s.writeReplay(r, waitingName, standsFor)
	if err != nil {
		return refused
	}
	s.queueWaiting(name)
	return nil
}

// writeReplay writes a game under the first of its names that is free, unless a file
// there stands for it already, and returns the name. No replay is ever written over.
func (s *Store) writeReplay(r *replay.Replay, nameOf func(file string) string, standsFor func(there, r *replay.Replay) bool) (string, error) {
	name := nameOf(replayFile(r.ID, 1))
	for n := 2; exists(s.folder.path(name)); n++ {
		if there, err := s.readReplay(name); err == nil && standsFor(there, r) {
			return name, nil
		}
		name = nameOf(replayFile(r.ID, n))
	}
	s.archived.Store(true)
	return name, s.folder.replaceReplay(name, r)
}

// replaceReplay is replace for a game, or for none.
func (f folder) replaceReplay(name string, r *replay.Replay) error {
	if r == nil {
		return f.replace(name, nil)
	}
	data, err := r.Encode()
	if err != nil {
		return err
	}
	return f.replace(name, data)
}

// dropSuperseded removes the replay that a saved game left while another copy had its slot.
func (s *Store) dropSuperseded(saved *replay.Replay) error {
	name := replayName(replayFile(saved.ID, 1))
	if there, err := s.readReplay(name); err != nil || there.Ending != replay.Unfinished || !saved.Contains(there) {
		return nil
	}
	return s.folder.replace(name, nil)
}

// ReadReplay reads a replay from anywhere, without playing it.
func ReadReplay(path string) (*replay.Replay, error) { return ReadFile(path, replay.Read) }

// WriteReplay writes a replay anywhere.
func WriteReplay(path string, r *replay.Replay) error {
	data, err := r.Encode()
	if err != nil {
		return err
	}
	return WriteFile(path, data)
}

// Replay reads a file of the replays folder.
func (s *Store) Replay(file string) (*replay.Replay, error) { return s.readReplay(replayName(file)) }

func (s *Store) readReplay(name string) (*replay.Replay, error) {
	path := s.folder.path(name)
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return nil, errNotAFile
	}
	return ReadReplay(path)
}

// Find reads the replay of a game with a score and a time, which tell one ending of a save from another.
func (s *Store) Find(id replay.ID, score int, time game.Millis) (*replay.Replay, error) {
	isIt := func(r *replay.Replay) bool { return r.ID == id && r.Score == score && r.Time == time }
	s.mu.Lock()
	unwritten := s.unwritten
	s.mu.Unlock()
	if i := slices.IndexFunc(unwritten, isIt); i >= 0 {
		return unwritten[i], nil
	}
	first, err := s.Replay(replayFile(id, 1))
	if err == nil && isIt(first) {
		return first, nil
	}
	// A folder that cannot be listed has no other ending.
	entries, _ := os.ReadDir(s.folder.path(replaysDir))
	for _, entry := range entries {
		if !strings.HasPrefix(entry.Name(), string(id)) {
			continue
		}
		if other, err := s.Replay(entry.Name()); err == nil && isIt(other) {
			return other, nil
		}
	}
	return nil, cmp.Or(err, fs.ErrNotExist)
}

// DeleteReplay removes a file of the replays folder. Its rank stays. Once it is gone, deleted gets
// what it held, in the background, if that could be read.
func (s *Store) DeleteReplay(file string, deleted func(*replay.Replay)) {
	s.mu.Lock()
	s.games = slices.DeleteFunc(slices.Clone(s.games), func(g Game) bool { return g.File == file })
	s.mu.Unlock()
	s.write(job{file: replayName(file), trouble: notice.Undeleted}, func() error {
		played, unread := s.Replay(file)
		err := remove(s.folder.path(replayName(file)))
		if err == nil && unread == nil {
			deleted(played)
		}
		return err
	})
}

// ReplaceReplay is DeleteReplay, but it first writes another game in the file's place. If that fails, the old one stays.
func (s *Store) ReplaceReplay(file string, next *replay.Replay, replaced func(*replay.Replay)) {
	s.queueReplay(next, job{name: "replace " + file, lane: "replace " + file}, func() error {
		played, unread := s.Replay(file)
		name := replayFile(next.ID, 1)
		err := s.folder.replaceReplay(replayName(name), next)
		if err == nil && name != file {
			err = remove(s.folder.path(replayName(file)))
		}
		if err == nil && unread == nil {
			replaced(played)
		}
		return err
	})
}
