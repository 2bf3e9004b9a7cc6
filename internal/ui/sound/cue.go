package sound

import (
	"slices"
	"sync"
	"time"

	"blockfall/internal/ui/sound/score"
	"blockfall/internal/ui/sound/synth"
)

// Kind is something that has a sound.
type Kind uint8

// The kinds.
const (
	Move Kind = iota
	Turn
	Hold
	Lock
	Drop
	Single
	Double
	Triple
	Four
	Spin
	Perfect
	Level
	Garbage
	GameOver
	Finish
	Record
	Beat // of a countdown
	Step // through a menu
	Select
	Back
	Refuse
	Win
	Medal
	PassBest
	Solved
	Star
	KindCount
)

// Cue is a sound to play.
type Cue struct {
	Kind  Kind
	Combo int // it climbs the scale by so many steps
}

// cueNames has each kind's section in the score of the cues.
var cueNames = [KindCount]string{
	Move: "move", Turn: "turn", Hold: "hold", Lock: "lock", Drop: "drop",
	Single: "single", Double: "double", Triple: "triple", Four: "four", Spin: "spin", Perfect: "perfect",
	Level: "level", Garbage: "garbage", GameOver: "loss", Finish: "finish", Record: "record", Beat: "beat",
	Step: "step", Select: "select", Back: "back", Refuse: "refuse",
	Win: "win", Medal: "medal", PassBest: "pass-best", Solved: "solved", Star: "star",
}

// cueScore is written on the white keys.
var cueScore = sync.OnceValue(func() *score.Score { return mustRead("cues") })

// isSting reports whether the music makes way for a kind.
func (k Kind) isSting() bool {
	return slices.Contains([]Kind{GameOver, Finish, Record, Win, Medal, Star}, k)
}

const highestCombo = 7

// notesIn returns a cue's notes, moved by the shortest way from the white keys into a key.
func (c Cue) notesIn(key score.Key) (notes []synth.Note) {
	const tritone = synth.Octave / 2
	shift := (key.Major + tritone).Class() - tritone
	s := cueScore()
	section := s.Sections[slices.IndexFunc(s.Sections, func(s score.Section) bool { return s.Name == cueNames[c.Kind] })]
	for i, bar := range s.Bars[section.First:section.End] {
		for _, n := range bar {
			n.After += time.Duration(i) * s.BarTime()
			n.Pitch = climb(n.Pitch, min(c.Combo, highestCombo)) + shift
			notes = append(notes, n.Note)
		}
	}
	return notes
}

// climb goes up the pentatonic scale of C, whose notes suit every chord of the key.
func climb(p synth.Pitch, steps int) synth.Pitch {
	for steps > 0 {
		p++
		if "x.x.x..x.x.."[p.Class()] == 'x' {
			steps--
		}
	}
	return p
}
