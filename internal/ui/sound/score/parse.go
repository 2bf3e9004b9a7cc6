package score

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"blockfall/internal/ui/sound/synth"
)

// The limits bound the work of reading a score.
const (
	mostBytes = 64 << 10
	mostBars  = 256
	mostParts = 20
	mostSteps = 32 // in a bar
	mostNotes = 6  // in a chord
)

// parser holds what has been read so far.
type parser struct {
	score    Score
	level    int // decibels, for every part
	echo     int // steps
	chords   map[string]chord
	sections []*section
	bars     int
}

// Parse reads a score. An error names the line at fault.
func Parse(text string) (*Score, error) {
	if len(text) > mostBytes {
		return nil, fmt.Errorf("a score may have %d bytes at most", mostBytes)
	}
	p := parser{score: defaults(), chords: map[string]chord{}}
	for i, line := range strings.Split(text, "\n") {
		words := strings.Fields(line)
		if len(words) == 0 || strings.HasPrefix(words[0], "#") {
			continue
		}
		if err := p.read(i+1, words[0], words[1:]); err != nil {
			return nil, onLine(i+1, err)
		}
	}
	if len(p.sections) == 0 {
		return nil, errors.New("there is no section")
	}
	for _, s := range p.sections {
		if err := p.writeOut(s); err != nil {
			return nil, err
		}
	}
	return &p.score, nil
}

func onLine(line int, err error) error { return fmt.Errorf("line %d: %w", line, err) }

func (p *parser) read(line int, keyword string, words []string) error {
	switch {
	case keyword == "section":
		return p.readSection(words)
	case len(p.sections) > 0:
		return p.readInSection(line, keyword, words)
	case keyword == "part":
		return p.readPart(words)
	case keyword == "chord":
		return p.readChord(words)
	default:
		return p.readSetting(keyword, strings.Join(words, " "))
	}
}

// number reads a whole number within limits.
func number(what, word string, least, most int) (int, error) {
	n, err := strconv.Atoi(word)
	if err != nil || n < least || n > most {
		return 0, fmt.Errorf("%s must be a number from %d to %d, not %q", what, least, most, word)
	}
	return n, nil
}

// classOf reads a note's name, such as Bb. Cb is below C, and B# above B.
func classOf(name string) (class synth.Pitch, ok bool) {
	if name == "" || name[0] < 'A' || name[0] > 'G' {
		return 0, false
	}
	shift, ok := map[string]int{"": 0, "#": 1, "b": -1}[name[1:]]
	return synth.Pitch(strings.IndexByte("C D EF G A B", name[0]) + shift), ok
}

// pitchOf reads a note's name and octave, such as Bb4.
func pitchOf(word string) (synth.Pitch, error) {
	if last := len(word) - 1; last > 0 && word[last] >= '0' && word[last] <= '8' {
		if class, ok := classOf(word[:last]); ok {
			return class + synth.Octave*synth.Pitch(word[last]-'0'+1), nil
		}
	}
	return 0, fmt.Errorf("%q is not a note, such as C4, F#5 or Bb2", word)
}
