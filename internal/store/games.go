package store

import (
	"bytes"
	"cmp"
	"encoding/gob"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"blockfall/internal/notice"
	"blockfall/internal/replay"
)

const (
	replaysDir = "replays"
	// indexName caches a line for each replay, so that listing them opens none.
	// It can always be made again; a new layout takes a new name.
	indexName = "replays-1.cache"
)

// Game is what the list of games knows of one file in the replays folder.
type Game struct {
	File     string
	Key      string // its mode.Spec.Key; empty if the file cannot be read
	Began    int64  // in Unix seconds
	Unranked replay.Unranked
	Result   replay.Result
}

func replayName(file string) string { return replaysDir + "/" + filepath.Base(file) }

// writeReplay runs under the folder's lock. Two copies of the program can play on
// from one save, so a game that has ended is never written over.
func (f folder) writeReplay(r *replay.Replay) error {
	data, err := r.Encode()
	if err != nil {
		return err
	}
	name := replayName(string(r.ID) + replay.Extension)
	for n := 2; ; n++ {
		if there, err := ReadReplay(f.path(name)); err != nil || there.Ending == replay.Unfinished && there.Time <= r.Time {
			break
		}
		name = replayName(fmt.Sprint(r.ID, "-", n, replay.Extension))
	}
	// The index knows files by name alone, and would not see this one change.
	if _, err := os.Stat(f.path(name)); err == nil {
		if err := f.writeIndex(slices.DeleteFunc(f.readIndex(), func(g Game) bool { return replayName(g.File) == name })); err != nil {
			return err
		}
	}
	return f.replace(name, data)
}

// ReadReplay reads a replay from anywhere, without playing it.
func ReadReplay(path string) (*replay.Replay, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return replay.Read(file)
}

// WriteReplay writes a replay anywhere.
func WriteReplay(path string, r *replay.Replay) error {
	data, err := r.Encode()
	if err != nil {
		return err
	}
	return folder(filepath.Dir(path)).replace(filepath.Base(path), data)
}

// Replay reads a file of the replays folder.
func (s *Store) Replay(file string) (*replay.Replay, error) {
	return ReadReplay(s.folder.path(replayName(file)))
}

// Holds reports whether a game is among the player's replays.
func (s *Store) Holds(id replay.ID) bool {
	_, err := os.Stat(s.folder.path(replayName(string(id) + replay.Extension)))
	return err == nil
}

// ListGames starts to find the stored games, in the background.
func (s *Store) ListGames() {
	s.mu.Lock()
	s.games, s.listed = nil, false
	s.mu.Unlock()
	s.later(s.listGames)
}

// Games returns the games, newest first, once ListGames is done. The list must
// not be changed.
func (s *Store) Games() (games []Game, ready bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.games, s.listed
}

// DeleteReplay removes a file of the replays folder. Its rank stays.
func (s *Store) DeleteReplay(file string) {
	s.mu.Lock()
	s.games = slices.DeleteFunc(slices.Clone(s.games), func(g Game) bool { return g.File == file })
	s.mu.Unlock()
	s.later(func() {
		if err := s.folder.replace(replayName(file), nil); err != nil {
			s.Tell(noticeOf(replayName(file), err, notice.Undeleted))
		}
	})
}

func (s *Store) listGames() {
	files, err := s.folder.replayFiles()
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		s.Tell(noticeOf(replaysDir, err, notice.Unreadable))
	}
	games := s.folder.readIndex()
	indexed := len(games)
	games = slices.DeleteFunc(games, func(g Game) bool {
		// A file that could not be read may have been mended since.
		known := files[g.File] && g.Key != ""
		if known {
			delete(files, g.File)
		}
		return !known
	})
	changed := len(games) != indexed || len(files) > 0
	for file := range files {
		g := Game{File: file}
		if r, err := s.Replay(file); err == nil {
			g = Game{File: file, Key: r.Spec.Key(), Began: r.Began.Unix(), Unranked: r.Unranked, Result: r.Result}
		}
		games = append(games, g)
	}
	slices.SortFunc(games, func(a, b Game) int { return cmp.Or(cmp.Compare(b.Began, a.Began), strings.Compare(b.File, a.File)) })

	s.mu.Lock()
	s.games, s.listed = games, true
	s.mu.Unlock()
	if changed {
		// Without the index, the next listing is only slower.
		_ = s.folder.writeIndex(games)
	}
}

func (f folder) writeIndex(games []Game) error {
	var index bytes.Buffer
	if err := gob.NewEncoder(&index).Encode(games); err != nil {
		return err
	}
	return f.replace(indexName, index.Bytes())
}

func (f folder) replayFiles() (map[string]bool, error) {
	dir, err := os.Open(f.path(replaysDir))
	if err != nil {
		return nil, err
	}
	defer dir.Close()
	names, err := dir.Readdirnames(0)
	files := make(map[string]bool, len(names))
	for _, name := range names {
		if strings.EqualFold(filepath.Ext(name), replay.Extension) {
			files[name] = true
		}
	}
	return files, err
}

func (f folder) readIndex() (games []Game) {
	data, err := os.ReadFile(f.path(indexName))
	if err != nil || gob.NewDecoder(bytes.NewReader(data)).Decode(&games) != nil {
		return nil
	}
	return games
}
