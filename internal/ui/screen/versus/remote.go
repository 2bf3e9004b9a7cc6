package versus

import (
	"slices"

	"blockfall/game"
	"blockfall/game/versus"
	"blockfall/input"
	"blockfall/internal/data/profile"
	"blockfall/internal/data/session"
	"blockfall/internal/data/store"
	"blockfall/internal/match/netplay"
	"blockfall/internal/ui/play"
	"blockfall/internal/ui/screen"
	"blockfall/internal/ui/widget"
)

const (
	// shownHold is how long a match is held before it says so.
	shownHold game.Millis = 200
	// leaveWithin is how soon the second press must follow, to leave a match.
	leaveWithin = 3 * game.Second
	// delayEvery keeps the delay still for long enough to read.
	delayEvery = game.Second
	// remoteButtons is how many follow a match.
	remoteButtons = 3
)

// Remote is a match against a friend on another computer, and any rematch. It has no pause.
type Remote struct {
	*Screen
	friend *netplay.Friend
	match  *netplay.Match

	sitting  profile.Record  // the matches since the two met
	handicap versus.Handicap // for a rematch

	delay, delayAge game.Millis
	leaving         game.Millis // what is left of the time for a second press
}

// NewRemote takes over a friend who has been accepted.
func NewRemote(env *screen.Env, friend *netplay.Friend) *Remote {
	f := &Remote{friend: friend}
	f.begin(env)
	return f
}

// begin opens the friend's latest match. Their seat does nothing here, since netplay brings their keys.
func (f *Remote) begin(env *screen.Env) {
	match := f.friend.Match
	spec := match.Spec
	spec.Origin.Names = [...]string{string(env.Settings.Name), f.friend.Name}
	s := env.Sessions.Begin(session.Start{Spec: spec, Remote: match.Agreed})
	f.Screen, f.match = newScreen(env, s, [...]seat{newKeysSeat(env, versus.First, false), botSeat{}}), match
	f.handicap, f.delayAge, f.leaving = match.Agreed.Match().Handicap(), 0, 0
	f.boards[versus.First], f.view.State = match, new(match.Shown())
	f.flow = play.NewFlow(env, s, f)
}

func (f *Remote) ended() bool { return f.session.Outcome.Game != nil }

// Update plays a frame. The player's keys act before anything is sent, and wait for nothing.
func (f *Remote) Update(in *input.Frame) {
	f.leaving = max(f.leaving-in.Elapsed, 0)
	f.friend.Receive(in.Elapsed)
	if f.friend.Match != f.match {
		f.begin(f.env)
	}
	f.flow.Update(in)
	f.view.SinceEnd = f.flow.Ending.Since
	f.friend.Send()
	f.followEmotes()
	switch {
	case f.ended() && f.friend.Err != nil:
		// There can be no rematch, so the focus passes over its button.
		f.focus = max(f.focus, 1)
	case f.ended():
	case f.flow.Over():
		f.flow.End(play.KeysWait)
		f.countMatch()
	case f.friend.Err != nil:
		f.breakOff()
	}
}

// Play plays the player's own game, and the friend's as far as it is known.
func (f *Remote) Play(in *input.Frame) {
	decided := f.view.Decided()
	before, after := stages(f.match.IsLive())
	f.steer(in, before)
	f.match.Advance(in.Elapsed, &f.events)
	f.steer(in, after)
	*f.view.State = f.match.Shown()
	f.noteEvents(decided)
	f.delayAge += in.Elapsed
	if f.delayAge >= delayEvery {
		f.delay, f.delayAge = f.match.RoundTrip(), 0
	}
}

// Sync is Play, since the match must count down too.
func (f *Remote) Sync(in *input.Frame) { f.Play(in) }

// SetPaused does nothing, since the friend plays on.
func (f *Remote) SetPaused(bool) {}

// breakOff ends a match that is not decided, and says why. Its replay goes as far as both computers have agreed.
func (f *Remote) breakOff() {
	f.session.End()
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
	f.emoteCommands(t)
	if !f.ended() {
		f.legendHints(t)
		t.Add(widget.Command{Key: t.LeaveKey(true), Hint: w.Network.LeaveHint, Icon: widget.QuitIcon, Area: f.env.Page.Corner()}, f.askToLeave)
		return
	}
	if f.flow.Ending.Waiting() {
		t.Ignore()
	}
	stepped := f.handicapCommand(t)
	if stepped {
		// The same arrows would move the focus.
		t.Ignore()
	}
	// The emotes take the room of its hints.
	t.Choose(&f.focus, "")
	column := f.endButtons(remoteButtons)
	gone := f.friend.Err != nil
	// The match may begin at any moment after the player has asked, so they stay on this screen.
	waits := f.friend.WantsRematch && !gone
	t.Add(widget.Command{Key: t.Bound(input.Restart), Label: w.Network.Rematch, Area: column.Next(), Off: gone || waits}, f.askRematch)
	t.Add(widget.Command{Label: w.Versus.Result, Area: column.Next(), Off: waits}, func() { f.env.Go(screen.MatchResult{Session: f.session}) })
	t.Add(widget.Command{Key: t.Nav(input.Back), Label: w.Network.Leave, Area: column.Next()}, f.Leave)
}

func (f *Remote) askRematch() { f.friend.AskRematch(f.env.Sessions.Seed(), f.handicap) }

func (f *Remote) askToLeave() {
	if f.leaving > 0 {
		f.Leave()
	}
	f.leaving = leaveWithin
}

// Needs keeps frames coming for as long as the friend is there.
func (f *Remote) Needs() screen.Needs {
	n := f.Screen.Needs()
	n.Sleep = min(n.Sleep, screen.Waiting)
	return n
}

// Close keeps the replay so far, and hangs up.
func (f *Remote) Close() {
	if !f.ended() {
		f.session.End()
	}
	f.friend.Close()
}
