// Package score reads the text in which the tunes and cues are written:
//
//	key D major
//	metre 6/8
//	step 16
//	tempo 102
//
//	part lead   accordion level=-16 pan=-18 room=28
//	part guitar guitar    level=-20 spread=35 pedal
//	part beat   drums     level=-20 driving
//
//	chord D D2 A3 D4 F#4
//	chord G G2 G3 B3 D4
//
//	section verse 2
//	chords D | G
//	lead   F#5:6 E5:2 A4:2 D5:2 | B4:10! r:2
//	guitar 0':2 1:2 2:2 3:2 2:2 1:2
//	beat   K.....J...k.
//
//	section again like verse
//	lead   = verse.lead -12
//
// Settings, parts and chords come first, and then the sections, which play in order. A line that starts with # is a
// comment. Every bar must add up. A score may have 64 KiB, 256 bars and 20 parts.
//
// # Lines
//
//	key, metre, tempo        major, minor, dorian, phrygian, lydian or mixolydian; the tempo counts quarter notes
//	step 16, swing 60        lengths count sixteenths, and the first of each pair takes 60 % of its time
//	room 2000, echo 3        the room rings for 2,000 ms, and the echo comes after three steps
//	level -3                 every part is 3 dB down
//	part NAME INSTRUMENT …   level is in dB; pan, spread, room and echo are in percent; pedal holds notes until the
//	                         chord ends; moving, driving or danger puts the part in that layer
//	chord NAME NOTES         the bass is voice 0, and the rest count up from 1
//	section NAME BARS        a new section
//	section NAME like OTHER  one that starts with the other's lines; PART off drops one
//	chords C F | G:12 C:4    chords with no length share their bar evenly
//	loud 90 110              the section swells from 90 % to 110 %
//	PART BAR | BAR           further lines go on from there, and bars repeat until the section is full; % is the bar before
//	PART = SECTION.PART -12  a copy, here an octave down
//
// # In a bar
//
//	F#5:3 C4+E4 r:2 -:4  a note of three steps, two notes of one step, a rest, and a tie
//	2 0' 3, *            a voice of the chord, one an octave up, one an octave down, and all but the bass
//	C5! C5? C5:2. ~C5    accented, softened, staccato, and scooped from below
//	pp p mp mf f ff      the dynamic from there on; each section starts at mf
//	K.h.S.h.             drums have a letter for each step, and a capital is an accent
//
// The drums are k kick, s snare, g ghost note, b brush, r rim, t m l toms, h o closed and open hi-hat, c crash, z shaker,
// j jingles, w wood block and a anvil. The instruments are in synth/instruments.go.
package score
