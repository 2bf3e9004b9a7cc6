package store

import (
	"bytes"
	"errors"
	"io/fs"
	"os"
	"sync/atomic"
	"syscall"
	"testing"
	"testing/fstest"
	"time"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/data/notice"
	"blockfall/internal/record/mode"
	"blockfall/internal/record/rank"
	"blockfall/internal/record/replay"
	"blockfall/internal/ui/settings"
)

// disk fails every change while it is full, and counts the others.
type disk struct {
	full    atomic.Bool
	changes atomic.Int64
}

func (d *disk) fault() error {
	if d.full.Load() {
		return syscall.ENOSPC
	}
	d.changes.Add(1)
	return nil
}

func TestWhatFailedIsWrittenOnceItCanBeAndASecondFullDiskIsToldOf(t *testing.T) {
	t.Parallel()
	var d disk
	dir := t.TempDir()
	s := opened{Store: OpenFaulty(dir, d.fault)}
	for round := 1; round <= 2; round++ {
		d.full.Store(true)
		game := played(round, 3)
		s.Archive(game)
		s.PutRank(game.Spec, rank.Rank{ID: game.ID, Name: "A", Score: game.Score})
		s.PutRank(mode.Classic.Default(), scored(round))
		same(t, 2, len(noticesOf(s)))
		same(t, nil, noticesOf(s))
		_, err := s.Find(game.ID, game.Score, game.Time)
		same(t, nil, err)

		d.full.Store(false)
		if round == 2 {
			s.Close()
		}
		// Nothing asks for another try.
		for len(scoresOn(t, dir)) < round {
			time.Sleep(10 * time.Millisecond)
		}
		if round == 1 {
			s.Flush()
		}
	}
	same(t, []string{"2.bfr:3", "1.bfr:3"}, listed(open(t, dir)))
}

func TestANewerSaveReplacesOneThatStillWaits(t *testing.T) {
	t.Parallel()
	var d disk
	dir, slow := t.TempDir(), make(chan struct{})
	s := OpenFaulty(dir, func() error {
		<-slow
		return d.fault()
	})
	var previous *replay.Replay
	for pieces := range 50 {
		next := played(1, pieces)
		s.Save(next, previous)
		previous = next
	}
	close(slow)
	s.Close()
	saved, _ := open(t, dir).Saved(zenSlot)
	same(t, 49, saved.Pieces)
	same(t, true, d.changes.Load() <= 2)
}

func TestAKilledRunsTemporaryFilesAreClearedAway(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	if err := os.CopyFS(dir, fstest.MapFS{temporaryName: {}, "saves/" + temporaryName: {}, "replays/" + temporaryName: {}}); err != nil {
		t.Fatal(err)
	}
	same(t, nil, open(t, dir).folder.halfWritten())
}

func TestAFileThatIsBusyForAMomentIsTriedAgain(t *testing.T) {
	t.Parallel()
	tries := 0
	same(t, nil, patiently(func() error {
		tries++
		if tries < 3 {
			return fs.ErrPermission
		}
		return nil
	}))
	same(t, "Access denied", noticeOf("a", errors.New("replace a: Access denied."), notice.Unsaved).Cause) //nolint:revive // Windows words it so.
}

func TestASettingThatChangesWhileTheFirstFileWaitsIsKept(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	s := open(t, dir)
	same(t, nil, remove(s.folder.path("settings.toml")))
	unlock, err := s.folder.lock()
	same(t, nil, err)
	s.change(func(s *settings.Settings) { s.Name = "Al" })
	for working := false; !working; time.Sleep(time.Millisecond) {
		s.mu.Lock()
		working = s.working
		s.mu.Unlock()
	}
	s.change(func(s *settings.Settings) { s.Name = "Bo" })
	unlock()
	s.Flush()
	same(t, "Bo", open(t, dir).chosen.Name)
}

func TestAnotherCopysEditWhilePausedIsNotWrittenOver(t *testing.T) {
	t.Parallel()
	practice := mode.Practice.Default()
	label := replay.Label{ID: "1", Spec: practice, Began: time.Unix(1, 0)}
	after := func(commands ...fall.Command) *replay.Replay {
		rec := replay.Record(practice.Setup(1, fall.DefaultHandling(), fall.SRS))
		for _, c := range commands {
			rec.Apply(c, nil)
		}
		return rec.Replay(label)
	}
	drop := fall.Press(fall.HardDrop)
	dir := t.TempDir()
	first := open(t, dir)
	first.Save(after(drop), nil)
	first.Flush()
	second := open(t, dir)
	second.Save(after(drop, fall.Deal(game.T, nil)), after(drop))
	second.Flush()
	first.Save(after(drop, drop), after(drop))
	same(t, []string{"1.bfr:1"}, listed(first))
}

func TestAGameWhoseSlotCannotBeWrittenIsKeptAmongTheReplays(t *testing.T) {
	t.Parallel()
	data, err := played(9, 1).Encode()
	same(t, nil, err)
	newer := bytes.Clone(data)
	const versionAt = 10
	newer[versionAt] = 99
	for name, text := range map[string]string{saveFile(zenSlot).name: string(newer), saveFile(zenSlot).name + "/file": ""} {
		dir := t.TempDir()
		same(t, nil, os.CopyFS(dir, fstest.MapFS{name: {Data: []byte(text)}}))
		s := Open(dir)
		s.Load()
		s.Save(played(1, 4), nil)
		s.Close()
		same(t, []string{"1.bfr:4"}, listed(open(t, dir)))
		same(t, text, read(t, dir, name))
	}
}
