package sound

import "time"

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
	KindCount
)

// Cue is a sound to play.
type Cue struct {
	Kind  Kind
	Combo int // it climbs the scale by so many steps
}

const ms = time.Millisecond

// run returns notes that follow one another a gap apart.
func run(t timbre, gap, length time.Duration, gain float32, pitches ...degree) (notes []note) {
	for i, pitch := range pitches {
		notes = append(notes, note{t, pitch, gap * time.Duration(i), length, gain})
	}
	return notes
}

var cues = [KindCount][]note{
	Move:     run(pluck, 0, 30*ms, 0.07, 5),
	Turn:     run(pluck, 0, 55*ms, 0.09, 8),
	Hold:     run(pluck, 40*ms, 80*ms, 0.1, 3, 1),
	Lock:     run(thud, 0, 70*ms, 0.16, -2),
	Drop:     run(thud, 0, 120*ms, 0.28, -5),
	Single:   run(bell, 0, 300*ms, 0.17, 5),
	Double:   run(bell, 45*ms, 320*ms, 0.16, 5, 7),
	Triple:   run(bell, 45*ms, 360*ms, 0.15, 5, 7, 8),
	Four:     run(bell, 40*ms, 550*ms, 0.14, 0, 5, 7, 8, 10),
	Spin:     run(pluck, 25*ms, 160*ms, 0.11, 4, 6, 9),
	Perfect:  run(bell, 70*ms, 800*ms, 0.1, 5, 8, 10, 12, 13, 15),
	Level:    run(pluck, 90*ms, 320*ms, 0.13, 3, 5, 6, 8),
	Garbage:  run(thud, 55*ms, 150*ms, 0.24, -7, -6),
	GameOver: run(pluck, 170*ms, 700*ms, 0.16, 4, 2, 1, -1, -6),
	Finish:   run(bell, 100*ms, 750*ms, 0.14, 0, 3, 5, 7, 10),
	Record:   run(bell, 80*ms, 900*ms, 0.12, 5, 7, 8, 10, 8, 12, 15),
	Beat:     run(bell, 0, 160*ms, 0.14, 3),
	Step:     run(pluck, 0, 45*ms, 0.08, 6),
	Select:   run(pluck, 45*ms, 110*ms, 0.1, 5, 8),
	Back:     run(pluck, 45*ms, 110*ms, 0.1, 5, 3),
	Refuse:   run(thud, 70*ms, 70*ms, 0.14, -1, -1),
}
