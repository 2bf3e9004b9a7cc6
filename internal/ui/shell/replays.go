package shell

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"

	"blockfall/game"
	"blockfall/input"
	"blockfall/internal/base/task"
	"blockfall/internal/data/session"
	"blockfall/internal/record/replay"
	"blockfall/internal/ui/screen"
	"blockfall/internal/ui/widget"
	"blockfall/internal/ui/words"
)

// slowOpening is after how long the player is told that a game is being opened.
const slowOpening game.Millis = 200

// opening is a replay that is read and played through in the background. The top screen waits for it.
type opening struct {
	task.Errand
	waited game.Millis
	save   *replay.Replay // if it is a saved game
}

func fileOf(id replay.ID) string { return string(id) + replay.Extension }

func given(game *replay.Replay) func() (*replay.Replay, error) {
	return func() (*replay.Replay, error) { return game, nil }
}

func toViewer(t *replay.Timeline) screen.Route { return screen.View{Timeline: t} }

// startOpening saves any game, and has work done in place of the last.
func (s *Shell) startOpening(work func(context.Context) func()) {
	s.saveGames()
	s.opening.Cancel()
	s.opening = opening{}
	s.opening.Start(work)
}

// open starts to open the replay that read returns. Both functions run in the background.
func (s *Shell) open(name string, read func() (*replay.Replay, error), then func(*replay.Timeline) screen.Route) {
	s.startOpening(func(context.Context) func() {
		var t *replay.Timeline
		recorded, err := read()
		if err == nil {
			t, err = recorded.Open()
		}
		if err != nil {
			return func() { s.failToOpen(name, err) }
		}
		route := then(t)
		return func() { s.env.Go(route) }
	})
}

// failToOpen says why. A save that does not play is moved to the replays.
func (s *Shell) failToOpen(name string, err error) {
	s.env.Say(describeReplayError(name, err, s.env.Words))
	if save := s.opening.save; save != nil {
		s.env.Store.Archive(save)
		s.env.Store.Free(save)
	}
}

// updateOpening follows where the replay leads, once it is open. Back gives up.
func (s *Shell) updateOpening(in *input.Frame) {
	o := &s.opening
	o.waited += in.Elapsed
	o.Finish()
	if in.Nav(input.Back) {
		o.Cancel()
	}
	if !o.Running() {
		*o = opening{}
	}
}

func (s *Shell) drawOpening() {
	if s.opening.waited >= slowOpening {
		s.drawBanner(fmt.Sprintf(s.env.Words.Viewer.Opening, s.env.Keys.NavLabel(input.Back)))
	}
}

// resume goes on with a saved game.
func (s *Shell) resume(saved *replay.Replay) {
	sessions := s.env.Sessions
	s.open(fileOf(saved.ID), given(saved), func(t *replay.Timeline) screen.Route { return screen.Play{Start: sessions.Resume(t)} })
	s.opening.save = saved
}

// reopen starts Practice on a position of the library.
func (s *Shell) reopen(p *session.Position) {
	s.startOpening(func(context.Context) func() {
		start, err := p.Reopen()
		if err != nil {
			return func() { s.failToOpen(cmp.Or(p.Name, s.env.Words.Library.Unnamed), err) }
		}
		return func() { s.env.Go(screen.Play{Start: start}) }
	})
}

// catchUp opens the game on top again, if another copy of Blockfall has played it on meanwhile. It reports whether it does.
func (s *Shell) catchUp() bool {
	if s.top().session == nil {
		return false
	}
	ahead := s.top().session.PlayedOnElsewhere()
	if ahead != nil {
		s.resume(ahead)
	}
	return ahead != nil
}

// takeOver plays on from the end of a game, or from its last piece.
func (s *Shell) takeOver(r screen.TakeOver) {
	s.open(fileOf(r.Game.ID), given(r.Game), func(t *replay.Timeline) screen.Route {
		at, playable := t.Playable(t.Time)
		if !playable {
			return toViewer(t)
		}
		start := session.TakeOver(t, at)
		start.Changed = r.Changed
		return screen.Play{Start: start, OnTop: true}
	})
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
	return fmt.Sprintf(format, widget.Shortened(name, 50))
}
