// Package journey is the screens of the Journey but for its map, which home has: a level, the calendar of
// daily games, the looks that stars give, and the ending.
package journey

import (
	"blockfall/game"
	"blockfall/input"
	"blockfall/internal/data/session"
	"blockfall/internal/learn/journey"
	"blockfall/internal/ui/board"
	"blockfall/internal/ui/layout"
	"blockfall/internal/ui/level"
	"blockfall/internal/ui/play"
	"blockfall/internal/ui/scenery"
	"blockfall/internal/ui/screen"
	"blockfall/internal/ui/sound"
	"blockfall/internal/ui/widget"
	"blockfall/internal/ui/words"
)

// phase is where a level's screen stands.
type phase uint8

const (
	starting phase = iota // the card that says the goal
	playing
	paused
	ended
)

const (
	// helpAfter is how many losses bring a hint and a lesson.
	helpAfter = 2
	// boardTime is how long the board shows how a try ended, before the card covers it.
	boardTime game.Millis = 700
)

// Level plays one level, try after try.
type Level struct {
	env   *screen.Env
	level *journey.Level
	label string
	text  words.Topic
	brief level.Brief

	attempt level.Attempt
	phase   phase
	focus   int
	losses  int // in a row
	unsaved game.Millis

	// Of a try that has ended.
	outcome  outcome
	sinceEnd game.Millis
}

// NewLevel opens a level on its goal, or paused where it was left. The very first has nothing to say, and starts at once.
func NewLevel(env *screen.Env, l *journey.Level) *Level {
	w := env.Words
	s := &Level{env: env, level: l, label: w.LevelLabel(l), text: w.LevelText(l), brief: level.BriefOf(w, l.Challenge()), losses: env.Profile.Result(l.ID).Losses}
	if l.Number > 0 {
		env.Settings.OnJourney = true
	}
	if left, found := env.Profile.LeftTry(l); found {
		s.attempt, s.phase = level.Resume(env, l.Challenge(), left), paused
		return s
	}
	s.attempt = level.Begin(env, l.Challenge())
	if l.Number == 1 && l.Place == 0 && env.Profile.Result(l.ID).Stars == 0 {
		s.phase = playing
	}
	return s
}

func (s *Level) enter(p phase) {
	s.phase, s.focus = p, 0
	if p == paused {
		s.Save()
	}
}

// Save keeps a try that is going. One at a file's level has no ID to be kept under.
func (s *Level) Save() {
	s.unsaved = 0
	if s.level.ID == "" || s.phase == ended {
		return
	}
	played := s.attempt.Replay()
	if played.Pieces == 0 {
		played = nil
	}
	s.env.Profile.LeaveTry(s.level, played)
}

// retry starts again at once. Giving a try up is no loss.
func (s *Level) retry() {
	s.attempt.Close()
	s.attempt = level.Begin(s.env, s.level.Challenge())
	s.enter(playing)
	s.Save()
}

// starTexts says what earns the second star and the third. After a hint, the third takes a try without one.
func (s *Level) starTexts() [2]string {
	texts := s.brief.Stars
	if s.attempt.Standing().Hinted {
		texts[1] = s.env.Words.Journey.NoHint
	}
	return texts
}

func (s *Level) offersHelp() bool { return s.losses >= helpAfter }

// Update plays a frame, and ends the try once it is over.
func (s *Level) Update(in *input.Frame) {
	if s.phase == playing && in.Away && s.attempt.Needs().Live {
		s.enter(paused)
	}
	if s.phase == starting || s.phase == paused {
		return
	}
	s.attempt.Update(in, s.places().game)
	if s.phase == playing && s.attempt.Standing().Over {
		s.end()
		return
	}
	if s.phase == ended {
		s.celebrate(in)
		return
	}
	s.unsaved += in.Elapsed
	if s.unsaved >= session.SaveEvery {
		s.Save()
	}
}

// Commands lists what can be asked for in the phase.
func (s *Level) Commands(t *widget.Table) {
	w, at := s.env.Words, s.places()
	switch s.phase {
	case starting:
		row := layout.Row(s.startPlaces().buttons, layout.Tight, 2)
		start := widget.Command{Key: t.Nav(input.Confirm).Or(t.Nav(input.PlayPause)), Hint: w.Hints.Play, Label: w.Journey.Start, Area: row.Next(), Lit: true}
		t.Add(start, func() { s.enter(playing) })
		t.Add(widget.Command{Key: t.Nav(input.Back), Hint: w.Hints.Back, Label: s.leaveLabel(), Area: row.Next()}, s.leave)
	case playing:
		s.attempt.Commands(t, at.game)
		t.Key(t.Bound(input.Restart), "", s.retry)
		t.Add(widget.Command{Key: t.Bound(input.Pause), Icon: widget.PauseIcon, Area: s.env.Page.Corner()}, func() { s.enter(paused) })
		if s.offersHelp() {
			t.KeyButton(at.hint, w.Learn.Hint, t.Bound(input.Hint), s.attempt.Hint)
		}
	case paused:
		s.pauseCommands(t)
	case ended:
		s.endCommands(t)
	}
}

func (s *Level) pauseCommands(t *widget.Table) {
	w := s.env.Words
	_, _, first := play.MenuPlaces(s.attempt.Board(s.places().game))
	column := layout.Column(first, play.MenuGap)
	t.Choose(&s.focus, t.Keys.NavLabel(input.Up, input.Down))
	t.Add(widget.Command{Key: t.Bound(input.Pause).Or(t.Nav(input.Back)), Hint: w.Hints.Resume, Label: w.Play.Resume, Area: column.Next()}, func() { s.enter(playing) })
	t.Add(widget.Command{Key: t.Bound(input.Restart), Label: w.Play.Restart, Area: column.Next()}, s.retry)
	t.Button(column.Next(), w.Journey.Goal, func() { s.enter(starting) })
	t.Button(column.Next(), w.Menu.Settings, func() { s.env.Go(screen.Settings{}) })
	leave := w.Play.SaveAndLeave
	if s.level.ID == "" {
		leave = s.leaveLabel()
	}
	t.Button(column.Next(), leave, s.leave)
}

func (s *Level) leaveLabel() string {
	if s.level.Number > 0 {
		return s.env.Words.Journey.Map
	}
	return s.env.Words.Viewer.Back
}

// leave goes to the map, or back to where a level of no road was opened from.
func (s *Level) leave() {
	switch next := s.level.Next(); {
	case s.level.Number == 0:
		s.env.GoBack()
	case next != nil && s.phase == ended && s.outcome.Stars > 0:
		s.env.Go(screen.Map{Level: next})
	default:
		s.env.Go(screen.Map{Level: s.level})
	}
}

// Needs is the try's, in the level's place.
func (s *Level) Needs() screen.Needs {
	n := s.attempt.Needs()
	n.NoPaste, n.Placed, n.Hue = true, true, scenery.Hue(s.level.Place)
	n.Scene.Place, n.Music.Tune = s.level.Place, sound.TuneOf(s.level.Place)
	n.Music.Hushed = s.phase == paused || s.phase == ended
	n.Live = n.Live && s.phase == playing
	switch {
	case s.phase == ended && s.sinceEnd < boardTime+board.CelebrationTime:
		n.Sleep = screen.Ticking
	case s.phase != playing:
		n.Sleep = screen.Still
	}
	return n
}

// Close keeps the try's replay.
func (s *Level) Close() { s.attempt.Close() }
