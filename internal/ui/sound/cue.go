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
	Win
	Medal
	PassBest
	Solved
	KindCount
)

// Cue is a sound to play.
type Cue struct {
	Kind  Kind
	Combo int // it climbs the scale by so many steps
}

const ms = time.Millisecond

// sequence returns notes that follow one another a gap apart.
func sequence(t timbre, gap, length time.Duration, gain float32, pitches ...degree) (notes []note) {
	for i, pitch := range pitches {
		notes = append(notes, note{timbre: t, pitch: pitch, after: gap * time.Duration(i), length: length, gain: gain})
	}
	return notes
}

var cues = [KindCount][]note{
	Move:     sequence(pluck, 0, 30*ms, 0.07, 5),
	Turn:     sequence(pluck, 0, 55*ms, 0.09, 8),
	Hold:     sequence(pluck, 40*ms, 80*ms, 0.1, 3, 1),
	Lock:     sequence(thud, 0, 70*ms, 0.16, -2),
	Drop:     sequence(thud, 0, 120*ms, 0.28, -5),
	Single:   sequence(bell, 0, 300*ms, 0.17, 5),
	Double:   sequence(bell, 45*ms, 320*ms, 0.16, 5, 7),
	Triple:   sequence(bell, 45*ms, 360*ms, 0.15, 5, 7, 8),
	Four:     sequence(bell, 40*ms, 550*ms, 0.14, 0, 5, 7, 8, 10),
	Spin:     sequence(pluck, 25*ms, 160*ms, 0.11, 4, 6, 9),
	Perfect:  sequence(bell, 70*ms, 800*ms, 0.1, 5, 8, 10, 12, 13, 15),
	Level:    sequence(pluck, 90*ms, 320*ms, 0.13, 3, 5, 6, 8),
	Garbage:  sequence(thud, 55*ms, 150*ms, 0.24, -7, -6),
	GameOver: sequence(pluck, 170*ms, 700*ms, 0.16, 4, 2, 1, -1, -6),
	Finish:   sequence(bell, 100*ms, 750*ms, 0.14, 0, 3, 5, 7, 10),
	Record:   sequence(bell, 80*ms, 900*ms, 0.12, 5, 7, 8, 10, 8, 12, 15),
	Beat:     sequence(bell, 0, 160*ms, 0.14, 3),
	Step:     sequence(pluck, 0, 45*ms, 0.08, 6),
	Select:   sequence(pluck, 45*ms, 110*ms, 0.1, 5, 8),
	Back:     sequence(pluck, 45*ms, 110*ms, 0.1, 5, 3),
	Refuse:   sequence(thud, 70*ms, 70*ms, 0.14, -1, -1),
	Win:      append(sequence(bell, 90*ms, 900*ms, 0.11, 0, 3, 5, 8, 10, 13, 15), sequence(thud, 130*ms, 140*ms, 0.16, -5, -6, -7, -9)...),
	Medal:    append(sequence(bell, 110*ms, 1100*ms, 0.11, 5, 8, 10, 15), sequence(pluck, 55*ms, 200*ms, 0.06, 10, 12, 13, 15, 17, 18)...),
	PassBest: sequence(bell, 60*ms, 450*ms, 0.11, 8, 10, 13),
	Solved:   sequence(bell, 75*ms, 600*ms, 0.13, 5, 8, 10),
}
