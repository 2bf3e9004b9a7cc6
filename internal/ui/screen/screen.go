// Package screen is the contract between the shell and the screens in the packages
// below it. A screen takes frames and draws on a canvas, so it needs no window.
package screen

import (
	"blockfall/game"
	"blockfall/input"
	"blockfall/internal/base/task"
	"blockfall/internal/data/feats"
	"blockfall/internal/data/profile"
	"blockfall/internal/data/session"
	"blockfall/internal/data/store"
	"blockfall/internal/match/netplay"
	"blockfall/internal/record/fumen"
	"blockfall/internal/record/mode"
	"blockfall/internal/ui/board"
	"blockfall/internal/ui/scenery"
	"blockfall/internal/ui/sound"
	"blockfall/internal/ui/widget"
	"blockfall/render"
)

// Screen is one page of the game. Each frame calls Update and then Commands.
type Screen interface {
	// Update lets a frame's time pass, and follows what is no command, such as steering.
	Update(in *input.Frame)
	// Commands lists what the player can ask for now. It changes nothing but through their actions.
	Commands(t *widget.Table)
	// Draw draws the picture, with the commands on it. It changes nothing.
	Draw(c *render.Canvas, commands *widget.Table)
	// Needs returns what the screen asks of the window until the next frame.
	Needs() Needs
	// Close ends the screen's work in the background.
	Close()
}

// Needs is what a screen asks of the window.
type Needs struct {
	Sleep    game.Millis // for how long the picture stays as it is without input
	Live     bool        // pieces are falling
	Caret    render.Rect // the text field that has the keyboard, if any
	EveryKey bool        // a control is being chosen, so none is a shortcut
	NoPaste  bool        // a stray Ctrl+V must not take the player away
	Banner   render.Rect // its place, if the usual one would cover something that matters
	Scene    scenery.Scene
	Placed   bool      // its place is part of it, so one that the player has chosen for modes does not apply
	Hue      game.Kind // of its frames: that piece's colour in the theme
	Music    sound.Music
}

// PageIn returns the needs of a still page that stands in a place.
func PageIn(p mode.Place, hue game.Kind) Needs {
	return Needs{Sleep: Still, Scene: scenery.Scene{Place: p, Backdrop: true}, Hue: hue}
}

// PageOf returns the needs of a still page about a mode.
func PageOf(id mode.ID) Needs { return PageIn(id.Look().Place, id.Look().Hue) }

// PlainPage returns the needs of a still page about no mode.
func PlainPage() Needs { return PageIn(mode.Harbour, game.J) }

// Moves reports whether the picture changes all the time. With vsync on, it then follows the display.
func (n Needs) Moves() bool { return n.Sleep <= Ticking }

// The usual lengths of Needs.Sleep. Ticking and Animating are times only with vsync off.
const (
	Still     = game.Minute
	Waiting   = game.Millis(50) // for work in the background
	Ticking   = game.Millis(16) // for clocks and meters
	Animating = game.Millis(8)
)

// Env is what every screen works with.
type Env struct {
	*board.Kit
	Store    *store.Store
	Sessions *session.Manager
	Profile  *profile.Profile
	Feats    *feats.Book
	Tasks    *task.Group
	Program  string // a bot to play Versus against, in place of the setting

	// Network is touched only by Host and Join.
	Network netplay.Network
	// LastJoined is the code or address that the player last joined, in this run.
	LastJoined string
	Devices    Devices
	Disk       Disk

	// Pasted is a fumen from the clipboard, for one frame. A screen that takes it sets it to nil.
	Pasted *fumen.Book
	// PastedText is what a text field asked for, for one frame.
	PastedText string

	// The shell takes these after each frame.
	Route   Route
	Message string
	Receipt Receipt
	Cues    sound.Queue
}

// Go asks the shell to follow a route.
func (e *Env) Go(route Route) { e.Route = route }

// GoBack asks for the screen before this one.
func (e *Env) GoBack() { e.Go(Back{}) }

// ToggleFullscreen asks the window to fill the screen, or to stop.
func (e *Env) ToggleFullscreen() { e.Settings.Window.Fullscreen = !e.Settings.Window.Fullscreen }

// ChosenPlace returns the place that the player has chosen for modes. It reports false if there is none, or it is not earned.
func (e *Env) ChosenPlace() (mode.Place, bool) {
	place := mode.Place(e.Settings.Place - 1)
	return place, e.Settings.Place > 0 && e.Profile.HasReached(place)
}

// Say shows a line in the banner.
func (e *Env) Say(message string) { e.Message = message }

// Receipt is a sentence that may be said only once a file has been written. If that fails, the player is
// told so instead.
type Receipt struct {
	File string // as store.Writes takes it
	Text string // {file} stands for its path
}

// SayOnceStored shows a receipt in the banner.
func (e *Env) SayOnceStored(file, text string) { e.Receipt = Receipt{File: file, Text: text} }
