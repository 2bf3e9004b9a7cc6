package store

import (
	"bytes"
	"cmp"
	"encoding/gob"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"blockfall/game/fall"
	"blockfall/internal/data/notice"
	"blockfall/internal/record/mode"
	"blockfall/internal/record/replay"
)

const (
	// indexName caches a line for each replay, so that listing them opens none.
	// It can always be made again; a new layout takes a new name.
	indexName = "replays-2.cache"
	// maxIndexBytes is room for about half a million lone games, or a hundred thousand matches.
	maxIndexBytes = 64 << 20
)

// Game is what the list of games knows of one file in the replays folder.
type Game struct {
	File     string
	ID       replay.ID
	Stamp    Stamp
	Key      string // its mode.Spec.Key; empty if the file cannot be read
	Began    int64  // in Unix seconds
	Unranked replay.Unranked
	Result   replay.Result
	Ruleset  mode.Ruleset
	Origin   mode.Origin
	League   bool // its attack is counted as that set of rules does
	// Rounds are those of a match, and RoundNumbers what each is called.
	Rounds       replay.Rounds
	RoundNumbers []int
}

// Spec returns the game that was played, as far as a list needs it. It reports false if the file cannot be read.
func (g *Game) Spec() (mode.Spec, bool) {
	name, rest, _ := strings.Cut(g.Key, "/")
	variant, _, _ := strings.Cut(rest, "@")
	if g.Origin.Source != "" {
		return mode.ImportedSpec(variant, g.Origin, fall.Rules{}, fall.Goal{})
	}
	spec, known := mode.Lookup(name, variant)
	if known {
		spec = spec.Under(g.Ruleset)
	}
	return spec, known
}

// Stamp tells a file from another that has taken its name.
type Stamp struct{ Size, Modified int64 }

// ListGames starts to find the stored games, in the background. It comes after the
// writes that wait, and holds up none that follow.
func (s *Store) ListGames() {
	s.mu.Lock()
	s.games, s.listed = nil, false
	s.mu.Unlock()
	s.read("games", func() { s.listing.Go(s.findGames) })
}

// Games returns the games, newest first, once ListGames is done. The list must
// not be changed.
func (s *Store) Games() (games []Game, ready bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.games, s.listed
}

func (s *Store) findGames() {
	games := s.ReadGames()
	s.mu.Lock()
	defer s.mu.Unlock()
	s.games, s.listed = games, true
}

// ReadGames returns the games on disk, newest first. It is not for a frame's path.
func (s *Store) ReadGames() []Game {
	entries, err := os.ReadDir(s.folder.path(replaysDir))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		s.Tell(noticeOf(replaysDir, err, notice.Unreadable))
	}
	index := s.folder.readIndex()
	var games []Game
	changed := false
	for _, entry := range entries {
		if !strings.EqualFold(filepath.Ext(entry.Name()), replay.Extension) {
			continue
		}
		stamp := stampOf(s.folder.path(replayName(entry.Name())))
		g := index[entry.Name()]
		// A file that could not be read may be readable now.
		if g.Stamp != stamp || g.ID == "" {
			g = s.describe(entry.Name(), stamp)
			changed = true
		}
		games = append(games, g)
	}
	slices.SortFunc(games, func(a, b Game) int { return cmp.Or(cmp.Compare(b.Began, a.Began), strings.Compare(b.File, a.File)) })
	if changed || len(games) != len(index) {
		// Without the index, the next listing is only slower.
		_ = s.folder.writeIndex(games)
	}
	return games
}

func stampOf(path string) Stamp {
	info, err := os.Stat(path)
	if err != nil {
		return Stamp{}
	}
	return Stamp{info.Size(), info.ModTime().UnixNano()}
}

func (s *Store) describe(file string, stamp Stamp) Game {
	r, err := s.Replay(file)
	if err != nil {
		return Game{File: file}
	}
	g := Game{
		File: file, ID: r.ID, Stamp: stamp, Key: r.Spec.Key(), Began: r.Began.Unix(),
		Unranked: r.Unranked, Result: r.Result, Ruleset: r.Spec.Ruleset, Origin: r.Spec.Origin,
		League: r.Spec.Rules.Attack == fall.League().Attack,
	}
	if !r.IsMatch() {
		return g
	}
	// Only playing a match gives its rounds. One that does not play says why when it is opened.
	if t, err := r.Open(); err == nil {
		g.Rounds, g.RoundNumbers = t.Rounds, t.RoundNumbers()
	}
	return g
}

func (f folder) writeIndex(games []Game) error {
	var index bytes.Buffer
	if err := gob.NewEncoder(&index).Encode(games); err != nil {
		return err
	}
	unlock, err := f.lock()
	if err != nil {
		return err
	}
	defer unlock()
	return f.replace(indexName, index.Bytes())
}

// readIndex returns the cached games by file, or none if the cache cannot be read.
func (f folder) readIndex() map[string]Game {
	var games []Game
	data, err := readLimited(f.path(indexName), maxIndexBytes)
	if err != nil || gob.NewDecoder(bytes.NewReader(data)).Decode(&games) != nil {
		return nil
	}
	index := make(map[string]Game, len(games))
	for _, g := range games {
		index[g.File] = g
	}
	return index
}
