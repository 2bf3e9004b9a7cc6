package shell

import (
	"errors"
	"fmt"
	"io/fs"

	"blockfall/internal/replay"
	"blockfall/internal/screen"
	"blockfall/internal/screen/viewer"
	"blockfall/internal/session"
	"blockfall/internal/ui"
	"blockfall/internal/words"
)

// open plays a game through, or says why it does not play.
func (s *Shell) open(game *replay.Replay) (*replay.Timeline, bool) {
	return s.openFile(string(game.ID)+replay.Extension, game, nil)
}

// openFile is open for a file that has just been read, or could not be.
func (s *Shell) openFile(name string, game *replay.Replay, err error) (t *replay.Timeline, ok bool) {
	if err == nil {
		t, err = game.Open()
	}
	if err != nil {
		s.env.Say(describeReplayError(name, err, s.env.Words))
	}
	return t, err == nil
}

// resume goes on with a saved game. One that does not play is moved to the replays.
func (s *Shell) resume(saved *replay.Replay) {
	t, ok := s.open(saved)
	if !ok {
		s.env.Store.Archive(saved)
		s.env.Go(screen.Home{})
		return
	}
	s.env.Go(screen.Play{Start: session.Resume(t)})
}

// takeOver plays on from the end of a game, or from its last piece.
func (s *Shell) takeOver(game *replay.Replay) {
	t, ok := s.open(game)
	if !ok {
		return
	}
	if at, playable := t.Playable(t.Time); playable {
		s.env.Go(screen.Play{Start: session.TakeOver(t, at)})
	}
}

func (s *Shell) watchFile(name string) {
	game, err := s.env.Store.Replay(name)
	if t, ok := s.openFile(name, game, err); ok {
		s.push(viewer.New(s.env, t))
	}
}

// openDropped watches a file that was dropped on the window.
func (s *Shell) openDropped(dropped fs.FS) {
	entries, err := fs.ReadDir(dropped, ".")
	if err != nil || len(entries) == 0 {
		w := &s.env.Words.Viewer
		s.env.Say(fmt.Sprintf(w.Unreadable, w.DroppedFile))
		return
	}
	name := entries[0].Name()
	game, err := readReplay(dropped, name)
	if t, ok := s.openFile(name, game, err); ok {
		s.replace(viewer.New(s.env, t))
	}
}

func readReplay(in fs.FS, name string) (*replay.Replay, error) {
	file, err := in.Open(name)
	if err != nil {
		return nil, err
	}
	// It was only read, so closing it cannot fail in a way that matters.
	defer func() { _ = file.Close() }()
	return replay.Read(file)
}

func describeReplayError(name string, err error, all *words.Words) string {
	w := &all.Viewer
	if errors.Is(err, fs.ErrNotExist) {
		return w.Gone
	}
	format := words.ForError(err, w.Unreadable, words.Wordings{
		replay.ErrForeign: w.Foreign, replay.ErrNewer: w.Newer, replay.ErrCutShort: w.CutShort,
		replay.ErrAltered: w.Altered, replay.ErrTooLarge: w.TooLarge,
	})
	return fmt.Sprintf(format, ui.Shortened(name, 50))
}
