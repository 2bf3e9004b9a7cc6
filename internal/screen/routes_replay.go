package screen

import (
	"blockfall/game"
	"blockfall/internal/mode"
	"blockfall/internal/replay"
)

// resume goes on with a saved game. Falling pieces wait, paused.
func (r *Router) resume(saved *replay.Replay) {
	t, err := saved.Open()
	if err != nil {
		r.store.Archive(saved)
		r.toMenu()
		r.banner.say(describeReplayError(string(saved.ID)+replay.Extension, err, r.words))
		return
	}
	r.goOn(t, t.Time, t.Label)
	if g, ok := r.current.(interface{ reopen() }); ok {
		g.reopen()
	}
}

// takeOver plays on from a moment of a replay, as a new game that is not ranked.
func (r *Router) takeOver(t *replay.Timeline, at game.Millis) {
	label := r.newLabel(t.Choice)
	label.Unranked = replay.TakenOver
	r.goOn(t, at, label)
	switch g := r.current.(type) {
	case *practice:
		g.matchHandling()
	case interface{ countIn() }:
		g.countIn()
	}
}

// goOn opens a replay's game at a time.
func (r *Router) goOn(t *replay.Timeline, at game.Millis, label replay.Label) {
	routes := r.gameRoutes(label.Choice)
	if label.Unranked == replay.TakenOver {
		// A new game of the mode would displace the one that the player has saved.
		routes.restart = func() { r.takeOver(t, at) }
		routes.again = routes.restart
	}
	switch {
	case t.IsPuzzle():
		r.toPuzzle(label, t.ResumePuzzle(at), routes)
	case t.IsMatch():
		r.toMatch(label, t.ResumeMatch(at), routes)
	case t.Choice.ID == mode.Practice:
		r.toPractice(label, t.Resume(at), t.History(at), routes)
	default:
		r.toFalling(label, t.Resume(at), t.Locks[:t.PlacedBy(at)], routes)
	}
}

func (r *Router) takeOverFromBot(soFar *replay.Replay) {
	r.watch(string(soFar.ID), soFar, nil, r.toMenu)
	if v, opened := r.current.(*viewer); opened {
		v.seek(soFar.Time)
		v.takeOver()
	}
}

// Watch opens a replay in the viewer, which leads back to the menu.
func (r *Router) Watch(t *replay.Timeline) { r.toViewer(t, r.toMenu) }

func (r *Router) toViewer(t *replay.Timeline, back func()) {
	r.endProgram()
	r.current = newViewer(t, r.scoreboard(t.Choice), r.keys, viewerRoutes{
		back: back, copy: r.copyPosition, takeOver: func(at game.Millis) { r.takeOver(t, at) },
		review: func(index int) {
			job, toViewer := r.startReview(t.Replay, r.store.Holds(t.ID)), r.back()
			r.toReview(job, index, func() { job.cancel(); toViewer() })
		},
	})
}

func (r *Router) watchFile(file string) {
	recorded, err := r.store.Replay(file)
	r.watch(file, recorded, err, r.back())
}

// watch opens a replay that was just read, or says why it cannot.
func (r *Router) watch(name string, recorded *replay.Replay, err error, back func()) {
	var t *replay.Timeline
	if err == nil {
		t, err = recorded.Open()
	}
	if err != nil {
		r.banner.say(describeReplayError(name, err, r.words))
		return
	}
	r.keep()
	r.toViewer(t, back)
}
