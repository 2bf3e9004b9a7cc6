// Package shell holds the stack of screens. It follows their routes, saves the game that
// is on the stack, and adds what every screen has: the banner, the clipboard and the crash page.
package shell

import (
	"cmp"
	"image"

	"blockfall/game"
	"blockfall/input"
	"blockfall/internal/base/task"
	"blockfall/internal/data/feats"
	"blockfall/internal/data/session"
	"blockfall/internal/data/store"
	"blockfall/internal/match/netplay"
	"blockfall/internal/ui/board"
	"blockfall/internal/ui/layout"
	"blockfall/internal/ui/scenery"
	"blockfall/internal/ui/screen"
	"blockfall/internal/ui/settings"
	"blockfall/internal/ui/sound"
	"blockfall/internal/ui/widget"
	"blockfall/internal/ui/words"
	"blockfall/render"
)

// fadeInTime is how long a new screen takes to appear. It takes input at once.
const fadeInTime game.Millis = 120

// Sources is what the screens take from the world outside.
type Sources struct {
	session.Sources
	Clipboard Clipboard
	Network   netplay.Network // nil is none
	Disk      screen.Disk
	Version   string
	Language  words.Language   // for this run, until the player chooses one
	System    []words.Language // the system's, in the user's order
	// Crashed gets the report of a panic in a frame, and its path if it could be written.
	Crashed func(report, path string)
	Program string // a bot to play Versus against, in place of the setting
}

// Shell shows the top of a stack of screens.
type Shell struct {
	env     *screen.Env
	sources Sources
	canvas  *render.Canvas
	window  image.Point // in device pixels

	stack    []layer
	commands *widget.Table
	needs    screen.Needs
	shownFor game.Millis   // how long the top screen has been on show
	crashed  screen.Screen // the page that tells of a panic

	language  words.Language // the setting when the catalogue was last chosen
	banner    banner
	feats     featWatch
	skin      *render.Skin
	stage     scenery.Stage
	opening   opening
	intake    *intake     // nil unless files are coming in
	sinceLook game.Millis // at the watched folder
	clipboard task.Errand
	cues      sound.Queue
	away      bool
	quit      bool
}

// New opens the menu. It draws on canvas.
func New(data *store.Store, chosen *settings.Current, keys *input.Keymap, canvas *render.Canvas, sources Sources) *Shell {
	w := chosen.Languages.Words(append([]words.Language{sources.Language, chosen.Language}, sources.System...)...)
	keys.Bindings = chosen.Bindings
	env := &screen.Env{Kit: &board.Kit{Words: w, Keys: keys, Settings: chosen}, Store: data, Tasks: task.NewGroup(), Program: sources.Program}
	env.Network = cmp.Or[netplay.Network](sources.Network, netplay.Offline{})
	env.Disk = sources.Disk
	env.Sessions = session.NewManager(data, &chosen.Preferences, env.Tasks, sources.Sources)
	env.Profile = env.Sessions.Profile
	env.Feats = feats.Open(data, env.Profile, env.Tasks)
	s := &Shell{env: env, sources: sources, canvas: canvas, commands: widget.NewTable(keys, w, &env.Page), language: chosen.Language}
	s.sinceLook = lookEvery
	s.Resize(image.Pt(chosen.Window.Width, chosen.Window.Height))
	s.tellIfMuted()
	s.Go(screen.Home{})
	return s
}

// Resize gives the screens a window of so many device pixels.
func (s *Shell) Resize(window image.Point) {
	s.window = window
	s.env.Page = layout.PageFor(window, s.env.Settings.TextSize == settings.LargeText)
}

// View returns how layout units lie in the window.
func (s *Shell) View() render.View { return s.env.Page.View }

// Go follows a route from outside a frame, as the command line does.
func (s *Shell) Go(route screen.Route) {
	s.env.Go(route)
	s.followRoutes()
	s.shownFor = fadeInTime
	s.finishFrame()
	s.stage.Cut()
	s.stage.Show(s.needs.Scene, 0)
}

// Update gives a frame to the top screen, and follows where that leads.
func (s *Shell) Update(in *input.Frame) {
	defer s.catchPanic()
	if s.away && !in.Away {
		s.env.Sessions.Refresh()
		s.sinceLook = lookEvery
	}
	s.away = in.Away
	s.env.Tasks.Poll()
	s.env.Sessions.ResumeReviews()
	s.banner.update(in, s.env, s.bannerArea())
	s.followPointer(in)
	shown, before := s.top().Screen, s.needs

	s.clipboard.Finish()
	s.updateIntake(in.Elapsed)
	switch {
	case in.Dropped != nil:
		s.openDropped(in.Dropped)
	case s.opening.Running():
		s.updateOpening(in)
	case s.catchUp():
	default:
		s.updateTop(in)
	}
	s.followRoutes()

	changed := s.top().Screen != shown
	s.shownFor += in.Elapsed
	if changed {
		in.StopRepeats()
		s.shownFor = 0
		s.stage.Cut()
	}
	s.env.Keys.Shown = in.LastUsed
	s.finishFrame()
	s.watchFeats(in)
	s.stage.Show(s.needs.Scene, in.Elapsed)
	s.gatherCues(in, before, changed)
}

// followPointer tells the commands where the mouse is. A key puts it to rest, so that nothing stays lit under it.
func (s *Shell) followPointer(in *input.Frame) {
	p := &s.commands.Pointer
	p.X, p.Y = in.Pointer.X, in.Pointer.Y
	if in.Stirred() || in.Away {
		p.InUse = in.Pointer.Moved || in.Pointer.Pressed || in.Pointer.Released
	}
}

// updateTop lets the top screen's time pass, and then answers its commands and the shell's own.
func (s *Shell) updateTop(in *input.Frame) {
	press := widget.Press{In: in, Live: s.needs.Live, Chord: s.takeChord(in), Clicked: s.clickedHint(in)}
	s.top().Update(in)
	if s.env.Route == nil {
		s.commands.Answer(s.env.Keys, press, s.listCommands)
	}
	// A screen may have narrowed the keys, as a match between two people does.
	if !s.needs.EveryKey && s.commands.Keys.Shortcut(in, input.Mute) {
		s.toggleMute()
	}
	if !s.needs.NoPaste && s.env.Pasted != nil {
		s.env.Go(screen.Play{Start: session.Practise(s.env.Pasted)})
	}
	s.env.Pasted, s.env.PastedText = nil, ""
}

// listCommands adds the shell's paste to the top screen's commands.
func (s *Shell) listCommands(t *widget.Table) {
	s.top().Commands(t)
	if !s.needs.NoPaste {
		t.Key(t.Chord(input.Paste), "", func() { s.env.Go(screen.Paste{}) })
	}
}

// takeChord returns the chord that the frame holds, and removes its letter. One that is no command stays a plain key.
func (s *Shell) takeChord(in *input.Frame) input.Chord {
	if !in.Stirred() {
		return ""
	}
	s.commands.List(s.env.Keys, s.needs.Live, s.listCommands)
	return s.commands.TakeChord(in)
}

// clickedHint returns the hint along the bottom that was clicked, if one was.
func (s *Shell) clickedHint(in *input.Frame) widget.HintClick {
	if !widget.Clicked(in, s.env.Page.Hints()) {
		return widget.HintClick{}
	}
	s.commands.List(s.env.Keys, s.needs.Live, s.listCommands)
	click, _ := s.commands.HintAt(s.canvas, in.Pointer.X, in.Pointer.Y)
	return click
}

// finishFrame stores what changed in the settings, and brings all that depends on them into line.
func (s *Shell) finishFrame() {
	chosen := s.env.Settings
	chosen.Save()
	s.env.Keys.Bindings = chosen.Bindings
	if chosen.Language != s.language {
		// The catalogue changes in place, so that every screen has the new one.
		s.language = chosen.Language
		*s.env.Words = *chosen.Languages.Words(append([]words.Language{chosen.Language}, s.sources.System...)...)
	}
	if s.env.Message != "" {
		s.banner.say(s.env.Message)
		s.env.Message = ""
	}
	if s.env.Receipt.Text != "" {
		s.banner.awaited, s.env.Receipt = s.env.Receipt, screen.Receipt{}
	}
	s.Resize(s.window)
	s.needs = s.top().Needs()
	s.env.Hue = s.needs.Hue
	s.wearRewards()
}

// Draw draws the top screen on the canvas.
func (s *Shell) Draw() {
	defer s.catchPanic()
	c := s.canvas
	look := s.env.Settings.Look()
	look.Skin, look.Script = s.skin, s.env.Words.Script()
	c.Begin(s.View(), look)
	s.stage.Draw(c, s.env.Page.Rect)
	s.commands.List(s.env.Keys, s.needs.Live, s.listCommands)
	s.top().Draw(c, s.commands)
	if s.shownFor < fadeInTime && !c.Still {
		c.Veil(render.Fade(c.Theme.Backdrop, 0.6*float64(fadeInTime-s.shownFor)/float64(fadeInTime)))
	}
	s.drawBanner(cmp.Or(s.commands.Question(), s.banner.text))
	s.drawOpening()
}

// Needs returns what the top screen and the shell ask of the window.
func (s *Shell) Needs() screen.Needs {
	n := s.needs
	n.Sleep = min(n.Sleep, s.stage.Sleep(s.env.Settings.Look()))
	if s.clipboard.Running() || s.shownFor < fadeInTime {
		n.Sleep = min(n.Sleep, screen.Ticking)
	}
	if s.banner.awaited.Text != "" {
		n.Sleep = min(n.Sleep, screen.Waiting)
	}
	n.Sleep = min(n.Sleep, s.intakeSleep())
	if s.opening.Running() {
		n.Sleep = screen.Animating
	}
	return n
}

// Quit reports whether the player chose to quit.
func (s *Shell) Quit() bool { return s.quit }

// Close saves the game and the settings, and ends all work in the background.
func (s *Shell) Close() {
	s.closeAll()
	s.dropIntake()
	s.env.Settings.Save()
	s.env.Tasks.Close()
}
