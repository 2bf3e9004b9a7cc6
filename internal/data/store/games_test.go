package store

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"
	"time"

	"blockfall/game/fall"
	"blockfall/internal/data/notice"
	"blockfall/internal/record/mode"
	"blockfall/internal/record/rank"
	"blockfall/internal/record/replay"
)

// played returns an unfinished Zen game. A higher number began later.
func played(number, pieces int) *replay.Replay {
	zen := mode.Zen.Default()
	rec := replay.Record(zen.Setup(1, fall.DefaultHandling(), fall.SRS))
	for range pieces {
		rec.Apply(fall.Press(fall.HardDrop), nil)
	}
	return rec.Replay(replay.Label{ID: replay.ID(fmt.Sprint(number)), Spec: zen, Began: time.Unix(int64(number), 0)})
}

const zenSlot Slot = "zen-standard"

func listed(s opened) (summary []string) {
	s.ListGames()
	s.Flush()
	games, _ := s.Games()
	for _, g := range games {
		summary = append(summary, fmt.Sprint(g.File, ":", g.Result.Pieces))
	}
	return summary
}

func savedID(s opened) replay.ID {
	if r, ok := s.Saved(zenSlot); ok {
		return r.ID
	}
	return ""
}

func TestNoGameIsLostFromASlot(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	s := open(t, dir)
	s.Save(played(1, 1), nil)
	s.Flush()
	s.Save(played(1, 2), played(1, 1))
	same(t, nil, listed(s))
	s.Save(played(2, 3), nil)
	s.Archive(played(3, 4))
	same(t, []string{"3.bfr:4", "1.bfr:2"}, listed(s))
	same(t, "2", savedID(open(t, dir)))

	other := open(t, dir)
	other.Archive(played(2, 5))
	other.Free(played(2, 3))
	same(t, []string{"3.bfr:4", "2.bfr:5", "1.bfr:2"}, listed(other))
	s.Refresh()
	s.Flush()
	same(t, "", savedID(s))
}

func TestNoGameIsLostWhileTheReplaysCannotBeWritten(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	write(t, dir, replaysDir, "a file in the folder's place")
	s := opened{Store: Open(dir)}
	s.Save(played(1, 1), nil)
	s.Flush()
	ended := played(1, 2)
	s.Archive(ended)
	s.Free(played(1, 1))
	s.Save(played(2, 3), nil)
	s.Flush()
	s.Save(played(3, 4), nil)
	if n := noticesOf(s); len(n) != 1 || n[0].Trouble != notice.Unsaved || n[0].File != replaysDir {
		t.Errorf("got %+v", n)
	}
	s.Close()

	s = open(t, dir)
	same(t, "3", savedID(s))
	_, err := s.Find(ended.ID, ended.Score, ended.Time)
	same(t, nil, err)
	same(t, nil, os.Remove(filepath.Join(dir, replaysDir)))
	s.Flush()
	same(t, []string{"2.bfr:3", "1.bfr:2"}, listed(s))
	left, _ := os.ReadDir(filepath.Join(dir, savesDir))
	same(t, 1, len(left))
}

func TestADamagedSaveIsKeptAside(t *testing.T) {
	t.Parallel()
	const name = "saves/zen-standard.bfr"
	whole, _ := played(1, 9).Encode()
	ofAnotherMode := read(t, "../../record/replay/testdata/v1", "practice.bfr")
	for _, text := range []string{"", string(whole[:len(whole)-1]), "garbage", ofAnotherMode} {
		dir := t.TempDir()
		if err := os.Mkdir(filepath.Join(dir, "saves"), 0o750); err != nil {
			t.Fatal(err)
		}
		write(t, dir, name, text)
		s := open(t, dir)
		same(t, "", savedID(s))
		if n := noticesOf(s); len(n) != 1 || n[0].Trouble != notice.SetAside || read(t, dir, n[0].Detail) != text {
			t.Errorf("%.20q: got %+v", text, n)
		}
	}
}

func TestTheListFollowsTheFolderWhateverTheIndexSays(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	s := open(t, dir)
	s.Archive(played(1, 1))
	s.Archive(played(2, 2))
	same(t, []string{"2.bfr:2", "1.bfr:1"}, listed(s))

	s.DeleteReplay("1.bfr", func(*replay.Replay) {})
	s.Flush()
	longer, _ := played(2, 7).Encode()
	write(t, dir, "replays/2.bfr", string(longer))
	write(t, dir, "replays/friend.BFR", "not yet whole")
	write(t, dir, "replays/notes.txt", "mine")
	same(t, []string{"2.bfr:7", "friend.BFR:0"}, listed(s))

	whole, _ := played(3, 3).Encode()
	write(t, dir, "replays/friend.BFR", string(whole))
	same(t, []string{"friend.BFR:3", "2.bfr:7"}, listed(s))
	write(t, dir, indexName, read(t, dir, indexName)[:40])
	same(t, []string{"friend.BFR:3", "2.bfr:7"}, listed(s))
}

func TestAStaleSaveNeverReplacesAFinishedGame(t *testing.T) {
	t.Parallel()
	dir, classic := t.TempDir(), mode.Classic.Default()
	s, finished := open(t, dir), played(1, 9)
	finished.Ending = replay.ToppedOut
	s.Archive(finished)
	s.Save(played(1, 12), nil)
	s.Save(played(2, 1), nil)
	same(t, []string{"1.bfr:9", "1-2.bfr:12"}, listed(s))

	s.PutRank(classic, rank.Rank{ID: "1", Name: "A", Score: 200})
	s.PutRank(classic, rank.Rank{ID: "1", Name: "A", Score: 70})
	s.Flush()
	same(t, []int{200, 70}, scoresOn(t, dir))
}
