package sound

import "blockfall/internal/record/mode"

// Tune is one of the game's pieces of music.
type Tune uint8

// The tunes. Those of the places follow, in their order.
const (
	HomeTune Tune = iota
	VersusTune
	firstPlaceTune
	TuneCount = firstPlaceTune + Tune(mode.PlaceCount)
)

// TuneOf returns a place's tune.
func TuneOf(p mode.Place) Tune { return firstPlaceTune + Tune(p) }

// Music is what a screen wants to be heard. Its zero value is the music of the menus.
type Music struct {
	Tune   Tune
	Pace   int  // how far the game has come, from 0 to FullPace
	Danger bool // the stack is near the top
	Hushed bool // the game is paused or over
}
