package score

import (
	"errors"
	"fmt"
	"strings"
	"unicode"

	"blockfall/internal/ui/sound/synth"
)

// The range of a piano.
const lowest, highest synth.Pitch = 21, 108

const accent, softened = 1.18, 0.6

var dynamics = map[string]float64{"pp": 0.35, "p": 0.5, "mp": 0.65, "mf": 0.8, "f": 0.95, "ff": 1.1}

// stroke is one note of a staff, in steps from the start of its section.
type stroke struct {
	start, steps int
	pitch        synth.Pitch
	drum         synth.Drum
	order        int // among the notes that are struck together
	force        float64
	short, scoop bool
}

// harmony is the chord at one step, and the step at which it ends.
type harmony struct {
	chord chord
	end   int
}

// lengthOf splits a word such as C4:3 into its head and its steps.
func lengthOf(word string, otherwise int) (head string, steps int, err error) {
	head, count, has := strings.Cut(word, ":")
	if !has {
		return head, otherwise, nil
	}
	steps, err = number("a length", count, 1, mostSteps)
	return head, steps, err
}

func checkSteps(got, want int) error {
	if got != want {
		return fmt.Errorf("it has %d steps, and a bar has %d", got, want)
	}
	return nil
}

// harmonyOf returns the chord at each step of a section. Chords with no length share their bar evenly.
func (p *parser) harmonyOf(s *section) (all []harmony, err error) {
	stepsABar := p.score.stepsABar()
	err = s.eachBar(chordsLine, func(bar int, words []string) error {
		for _, word := range words {
			name, steps, err := lengthOf(word, stepsABar/len(words))
			if err != nil {
				return err
			}
			if p.chords[name] == nil {
				return fmt.Errorf("there is no chord %q", name)
			}
			h := harmony{p.chords[name], len(all) + steps}
			for range steps {
				all = append(all, h)
			}
		}
		return checkSteps(len(all)-bar*stepsABar, stepsABar)
	})
	return all, err
}

// reader turns the bars of one staff into strokes.
type reader struct {
	stepsABar int
	harmony   []harmony
	shift     synth.Pitch
	force     float64
	at        int
	strokes   []stroke
	tied      int // how many of the last strokes a tie would lengthen
}

func (r *reader) readDrums(bar int, words []string) error {
	for _, letter := range strings.Join(words, "") {
		if letter != '.' {
			drum, found := synth.DrumOf(unicode.ToLower(letter))
			if !found {
				return fmt.Errorf("%q is not a drum", letter)
			}
			force := softened
			if unicode.IsUpper(letter) {
				force = 1
			}
			r.strokes = append(r.strokes, stroke{start: r.at, steps: 1, drum: drum, force: force})
		}
		r.at++
	}
	return checkSteps(r.at-bar*r.stepsABar, r.stepsABar)
}

func (r *reader) readNotes(bar int, words []string) error {
	for _, word := range words {
		if force, found := dynamics[word]; found {
			r.force = force
		} else if err := r.readNote(word); err != nil {
			return err
		}
	}
	return checkSteps(r.at-bar*r.stepsABar, r.stepsABar)
}

func (r *reader) readNote(word string) error {
	bare := strings.TrimRight(word, ".!?")
	marks := word[len(bare):]
	bare, scoop := strings.CutPrefix(bare, "~")
	head, steps, err := lengthOf(bare, 1)
	if err != nil {
		return err
	}
	s := stroke{start: r.at, steps: steps, force: r.force, short: strings.Contains(marks, "."), scoop: scoop}
	if strings.Contains(marks, "!") {
		s.force *= accent
	}
	if strings.Contains(marks, "?") {
		s.force *= softened
	}
	r.at += steps
	switch head {
	case "r":
		r.tied = 0
		return nil
	case "-":
		return r.tie(steps)
	default:
		return r.strike(s, strings.Split(head, "+"))
	}
}

func (r *reader) tie(steps int) error {
	if r.tied == 0 {
		return errors.New("there is no note for - to hold")
	}
	for i := range r.tied {
		r.strokes[len(r.strokes)-1-i].steps += steps
	}
	return nil
}

func (r *reader) strike(s stroke, names []string) error {
	r.tied = 0
	for _, name := range names {
		pitches, err := r.pitchesOf(name, s.start)
		if err != nil {
			return err
		}
		for _, pitch := range pitches {
			s.pitch = pitch + r.shift
			if s.pitch < lowest || s.pitch > highest {
				return fmt.Errorf("%q falls outside A0 to C8", name)
			}
			s.order = r.tied
			r.strokes = append(r.strokes, s)
			r.tied++
		}
	}
	if r.tied > mostNotes {
		return fmt.Errorf("a part may strike %d notes at once at most", mostNotes)
	}
	return nil
}

// pitchesOf reads a note, a voice of the chord by its number, or * for all but its bass.
func (r *reader) pitchesOf(name string, step int) (pitches []synth.Pitch, err error) {
	voice := strings.TrimRight(name, "',")
	if voice != "*" && (len(voice) != 1 || !unicode.IsDigit(rune(voice[0]))) {
		pitch, err := pitchOf(name)
		return []synth.Pitch{pitch}, err
	}
	if step >= len(r.harmony) {
		return nil, fmt.Errorf("there is no chord under %q", name)
	}
	voices := r.harmony[step].chord
	if voice == "*" {
		voices = voices[1:]
	} else if n := int(voice[0] - '0'); n < len(voices) {
		voices = voices[n : n+1]
	} else {
		return nil, fmt.Errorf("the chord has no voice %s", voice)
	}
	octaves := synth.Pitch(strings.Count(name, "'") - strings.Count(name, ","))
	for _, pitch := range voices {
		pitches = append(pitches, pitch+octaves*synth.Octave)
	}
	return pitches, nil
}
