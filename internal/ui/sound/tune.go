package sound

import (
	"fmt"
	"sync"

	"blockfall/assets"
	"blockfall/internal/record/mode"
	"blockfall/internal/ui/sound/score"
)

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

// Name returns the tune's name in files.
func (t Tune) Name() string {
	switch t {
	case HomeTune:
		return "home"
	case VersusTune:
		return "versus"
	default:
		return mode.Place(t - firstPlaceTune).Name()
	}
}

// The Paces at which layers come in, and the highest.
const (
	MovingPace  = 25
	DrivingPace = 60
	FullPace    = 100
)

// Music is what a screen wants to be heard. Its zero value is the music of the menus.
type Music struct {
	Tune   Tune
	Pace   int  // how far the game has come, from 0 to FullPace
	Danger bool // the stack is near the top
	Hushed bool // the game is paused or over
}

// library gives each tune's score.
type library [TuneCount]func() *score.Score

// builtIn reads each score when it is first wanted.
var builtIn = func() (l library) {
	for t := range TuneCount {
		l[t] = sync.OnceValue(func() *score.Score { return mustRead(t.Name()) })
	}
	return l
}()

// mustRead reads a score that is built in. The tests read them all, so none fails in a release.
func mustRead(name string) *score.Score {
	path := "music/" + name + ".score"
	text, err := assets.Music.ReadFile(path)
	if err != nil {
		panic(err)
	}
	s, err := score.Parse(string(text))
	if err != nil {
		panic(fmt.Errorf("assets/%s: %w", path, err))
	}
	return s
}
