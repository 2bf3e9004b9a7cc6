package screen

import (
	"blockfall/game"
	"blockfall/game/versus"
	"blockfall/internal/learn/highlight"
	"blockfall/internal/record/replay"
)

// Routes to clips.
type (
	// Clip opens the viewer's tools for clips on top of the screen, at a time or, given AtBest, on the best moment.
	Clip struct {
		Game *replay.Replay
		At   game.Millis
	}
	// ViewClip is Clip for a game that has been opened.
	ViewClip struct {
		Timeline *replay.Timeline
		At       game.Millis
	}
	// SaveClip saves part of a game in the background, and opens no screen.
	SaveClip struct {
		Game *replay.Replay
		Part ClipPart
		Span highlight.Span // of a Stretch; OneMoment is at its start
		Side versus.Side    // whose BestMoment
	}
)

// AtBest stands for a time in a Clip.
const AtBest game.Millis = -1

// ClipPart is what a clip shows.
type ClipPart uint8

// The parts.
const (
	Stretch ClipPart = iota
	OneMoment
	BestMoment
)

func (Clip) isRoute()     {}
func (ViewClip) isRoute() {}
func (SaveClip) isRoute() {}
