package versus

import (
	"slices"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/game/versus"
	"blockfall/input"
	"blockfall/internal/data/session"
	"blockfall/internal/data/store"
	"blockfall/internal/match/netplay"
	"blockfall/internal/ui/board"
	"blockfall/internal/ui/play"
	"blockfall/internal/ui/screen"
	"blockfall/internal/ui/sound"
	"blockfall/internal/ui/widget"
	"blockfall/render"
)

const (
	// shownHold is how long a match is held before it says so.
	shownHold game.Millis = 200
	// leaveWithin is how soon the second press must follow, to leave a match.
	leaveWithin = 3 * game.Second
	// delayEvery keeps the delay still for long enough to read.
	delayEvery = game.Second
)

// Remote is a match against a friend on another computer, and any rematch. It has no pause.
type Remote struct {
	env     *screen.Env
	friend  *netplay.Friend
	match   *netplay.Match
	session *session.Session

	shown  versus.Match
	view   board.Match
	hands  play.Hands
	events versus.Events
	ended  bool // the session has ended

	delay, delayAge game.Millis
	leaving         game.Millis // what is left of the time for a second press
	focus           int
}

// NewRemote takes over a friend who has been accepted.
func NewRemote(env *screen.Env, friend *netplay.Friend) *Remote {
	f := &Remote{env: env, friend: friend}
	f.begin()
	return f
}

func (f *Remote) begin() {
	*f = Remote{env: f.env, friend: f.friend, match: f.friend.Match, delay: f.delay}
	spec := f.match.Spec
	spec.Origin.Names = [...]string{string(f.env.Settings.Name), f.friend.Name}
	f.session = f.env.Sessions.Begin(session.Start{Spec: spec, Remote: f.match.Agreed})
	f.shown = f.match.Shown()
	f.view = board.Match{Kit: f.env.Kit, State: &f.shown, Label: f.session.Label}
}

// Update plays a frame. The player's keys act before anything is sent, and wait for nothing.
func (f *Remote) Update(in *input.Frame) {
	f.leaving = max(f.leaving-in.Elapsed, 0)
	f.friend.Receive(in.Elapsed)
	if f.friend.Match != f.match {
		f.begin()
	}
	if f.ended {
		f.view.SinceEnd += in.Elapsed
	} else {
		f.play(in)
	}
	f.friend.Send()
	switch {
	case f.ended && f.friend.Err != nil:
		// There can be no rematch, so the focus passes over its button.
		f.focus = max(f.focus, 1)
	case f.ended:
	case f.match.IsOver():
		f.end()
	case f.friend.Err != nil:
		f.breakOff()
	}
}

func (f *Remote) play(in *input.Frame) {
	m, keys, own := f.match, &f.env.Keys.Bindings, &f.events[versus.First]
	live, decided, beats := m.IsLive(), f.view.Decided(), f.countdown().BeatsLeft()
	play.SyncHandling(m, f.env.Settings.Handling[0], own)
	if live {
		f.hands.Before(m, in, keys, own)
	}
	m.Advance(in.Elapsed, &f.events)
	if live {
		f.hands.After(m, in, keys, own)
	} else {
		play.SyncHeld(m, in, keys, own)
	}
	f.shown = m.Shown()
	f.noteEvents()
	if left := f.countdown().BeatsLeft(); left > 0 && left < beats {
		f.env.Cues.Play(sound.Beat)
	}
	if !decided && f.view.Decided() {
		f.env.Cues.Play(cueFor(f.shown.Winner() == versus.First, m.IsOver()))
	}
	f.delayAge += in.Elapsed
	if f.delayAge >= delayEvery {
		f.delay, f.delayAge = m.RoundTrip(), 0
	}
}

func (f *Remote) countdown() board.Countdown {
	return board.Countdown{Left: f.match.Countdown, Beat: versus.Countdown / 3}
}

func (f *Remote) noteEvents() {
	f.env.Cues.PlayEvents(f.events[versus.First])
	for side, events := range f.events {
		f.view.Note(versus.Side(side), events)
		if slices.ContainsFunc(events, func(e fall.Event) bool { return e.Kind == fall.Locked }) {
			f.session.NoteMove()
		}
		f.events[side] = events[:0]
	}
}

// end keeps the replay, as far as both computers have agreed on it.
func (f *Remote) end() {
	if !f.ended {
		f.ended = true
		f.session.End()
	}
}

// breakOff ends a match that is not decided, and says why.
func (f *Remote) breakOff() {
	f.end()
	w, trouble := f.env.Words, f.env.NetworkTrouble(f.friend.Err, f.friend.Name)
	page := screen.Message{Title: trouble.Title, Text: trouble.About, Choices: []screen.Choice{{Label: w.Result.Menu, Route: screen.Home{}}}}
	if played := f.session.Outcome.Game; f.session.IsWorthKeeping() {
		page.Receipt = screen.Receipt{File: store.Replays, Text: w.Network.Kept}
		page.Choices = slices.Insert(page.Choices, 0, screen.Choice{Label: w.Result.Watch, Route: screen.Watch{Game: played}})
	}
	f.env.Go(page)
}

// Commands lists the way out or, after the match, the rematch and the result.
func (f *Remote) Commands(t *widget.Table) {
	w := f.env.Words
	if !f.ended {
		area := render.Rect{X: 904, Y: 28, W: 40, H: 32}
		t.Add(widget.Command{Key: t.LeaveKey(true), Hint: w.Network.LeaveHint, Icon: widget.QuitIcon, Area: area}, f.askToLeave)
		return
	}
	if f.view.SinceEnd < play.KeysWait {
		t.Ignore()
	}
	t.Choose(&f.focus, t.Keys.NavLabel(input.Up, input.Down))
	column := widget.Column(middleButton, 10)
	gone := f.friend.Err != nil
	// The match may begin at any moment after the player has asked, so they stay on this screen.
	waits := f.friend.WantsRematch && !gone
	t.Add(widget.Command{Key: t.Bound(input.Restart), Label: w.Network.Rematch, Area: column.Next(), Off: gone || waits}, f.askRematch)
	t.Add(widget.Command{Label: w.Versus.Result, Area: column.Next(), Off: waits}, func() { f.env.Go(screen.MatchResult{Session: f.session}) })
	t.Add(widget.Command{Key: t.Nav(input.Back), Hint: w.Network.LeaveHint, Label: w.Network.Leave, Area: column.Next()}, func() { f.env.Go(screen.Home{}) })
}

func (f *Remote) askRematch() { f.friend.AskRematch(f.env.Sessions.Seed()) }

func (f *Remote) askToLeave() {
	if f.leaving > 0 {
		f.env.Go(screen.Home{})
	}
	f.leaving = leaveWithin
}

// Needs keeps frames coming for as long as the friend is there.
func (f *Remote) Needs() screen.Needs {
	n := screen.Needs{Sleep: screen.Ticking, Live: !f.ended, NoPaste: true, Sky: f.view.SkyNow(), Music: !f.ended, Mood: f.match.Spec.Mode.Look().Mood}
	n.Pace = play.MusicPace(f.match.Game())
	if f.ended && f.view.SinceEnd > board.CelebrationTime {
		n.Sleep = screen.Waiting
	}
	return n
}

// Close keeps the replay so far, and hangs up.
func (f *Remote) Close() {
	f.end()
	f.friend.Close()
}
