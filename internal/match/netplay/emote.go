package netplay

import (
	"fmt"

	"blockfall/game"
	"blockfall/game/versus"
)

// Emote is one of a few fixed things that friends can say. Each game has the words in its own language.
type Emote uint8

// The emotes.
const (
	NoEmote Emote = iota
	GoodLuck
	NiceOne
	Oops
	GoodGame
	EmoteCount = GoodGame
)

// An emote shows for emoteTime, and the next may follow after emoteEvery.
const (
	emoteTime  game.Millis = 3000
	emoteEvery game.Millis = 1000
)

// saying is a side's latest emote.
type saying struct {
	emote Emote
	left  game.Millis
}

// say reports false if the last emote is too new.
func (s *saying) say(e Emote) bool {
	if s.left > emoteTime-emoteEvery {
		return false
	}
	*s = saying{e, emoteTime}
	return true
}

// Say sends an emote, unless the last one is too new.
func (f *Friend) Say(e Emote) {
	if f.Err == nil && f.sayings[own].say(e) {
		f.link.write(message{Emote: e})
	}
}

// Says returns a side's emote while that shows. The player is the first side.
func (f *Friend) Says(side versus.Side) Emote {
	if f.sayings[side].left == 0 {
		return NoEmote
	}
	return f.sayings[side].emote
}

func (f *Friend) hear(e Emote) error {
	if e > EmoteCount {
		return fmt.Errorf("%w: there is no emote %d", ErrGarbled, e)
	}
	f.sayings[rival].say(e)
	return nil
}
