package screen

import "blockfall/input"

// Devices is the state of the mouse and the gamepads that outlasts a game.
type Devices struct {
	MouseSteers    bool // the player has taken up the mouse, and touched no steering key since
	MouseExplained bool // in this run

	// The shell takes these after each frame.
	Rumbles input.Rumbles
}
