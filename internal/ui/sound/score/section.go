package score

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"blockfall/internal/ui/sound/synth"
)

// chordsLine names the line that holds a section's harmony.
const chordsLine = "chords"

// barText is a bar as it was written.
type barText struct {
	line  int
	words []string
}

// staff is what one part, or the harmony, has in a section. It repeats until the section is full.
type staff struct {
	bars  []barText
	shift synth.Pitch
	owner *section // more bars from that section go on the end, and those from any other replace it
}

// section is a section as it was written.
type section struct {
	name   string
	bars   int
	loud   [2]int // percent, at its start and its end
	staves map[string]staff
}

func (p *parser) section(name string) *section {
	if i := slices.IndexFunc(p.sections, func(s *section) bool { return s.name == name }); i >= 0 {
		return p.sections[i]
	}
	return nil
}

func (p *parser) readSection(words []string) (err error) {
	if len(p.sections) == 0 {
		if err := p.endHead(); err != nil {
			return err
		}
	}
	s := &section{loud: [2]int{100, 100}, staves: map[string]staff{}}
	switch {
	case len(words) == 2:
		s.bars, err = number("a section's length", words[1], 1, mostBars)
	case len(words) != 3 || words[1] != "like":
		err = errors.New(`write "section NAME BARS" or "section NAME like OTHER"`)
	case p.section(words[2]) == nil:
		err = fmt.Errorf("there is no earlier section %q", words[2])
	default:
		model := p.section(words[2])
		s.bars, s.staves = model.bars, maps.Clone(model.staves)
	}
	if err != nil {
		return err
	}
	s.name = words[0]
	if p.section(s.name) != nil {
		return fmt.Errorf("the name %q is taken", s.name)
	}
	p.bars += s.bars
	if p.bars > mostBars {
		return fmt.Errorf("a score may have %d bars at most", mostBars)
	}
	p.sections = append(p.sections, s)
	return nil
}

func (p *parser) readInSection(line int, name string, words []string) error {
	s := p.sections[len(p.sections)-1]
	switch {
	case name != "loud" && name != chordsLine && p.part(name) == nil:
		return fmt.Errorf("there is no part %q", name)
	case len(words) == 0:
		return fmt.Errorf("nothing follows %q", name)
	case name == "loud":
		return s.readLoudness(words)
	case len(words) == 1 && words[0] == "off":
		delete(s.staves, name)
		return nil
	case words[0] == "=":
		return p.copyStaff(s, name, words[1:])
	default:
		return s.addBars(line, name, strings.Join(words, " "))
	}
}

func (s *section) readLoudness(words []string) (err error) {
	if len(words) != len(s.loud) {
		return errors.New(`write "loud FROM TO"`)
	}
	for i, word := range words {
		s.loud[i], err = number("loud", word, 10, 150)
		if err != nil {
			return err
		}
	}
	return nil
}

func (p *parser) copyStaff(s *section, name string, words []string) error {
	if len(words) != 1 && len(words) != 2 {
		return errors.New(`write "PART = SECTION.PART", and then any semitones to shift it by`)
	}
	from, part, _ := strings.Cut(words[0], ".")
	source := p.section(from)
	if source == nil || source.staves[part].bars == nil {
		return fmt.Errorf("there is no %q to copy", words[0])
	}
	copied := source.staves[part]
	copied.owner = nil
	if len(words) == 2 {
		shift, err := number("a shift", words[1], -36, 36)
		if err != nil {
			return err
		}
		copied.shift += synth.Pitch(shift)
	}
	s.staves[name] = copied
	return nil
}

func (s *section) addBars(line int, name, text string) error {
	st := s.staves[name]
	if st.owner != s {
		st = staff{owner: s}
	}
	for bar := range strings.SplitSeq(text, "|") {
		words := strings.Fields(bar)
		if slices.Equal(words, []string{"%"}) {
			if len(st.bars) == 0 {
				return errors.New("there is no bar for % to repeat")
			}
			words = st.bars[len(st.bars)-1].words
		}
		st.bars = append(st.bars, barText{line, words})
	}
	s.staves[name] = st
	return nil
}

// eachBar reads a staff's bars until they fill a section.
func (s *section) eachBar(name string, read func(bar int, words []string) error) error {
	bars := s.staves[name].bars
	if len(bars) == 0 {
		return nil
	}
	if s.bars%len(bars) != 0 {
		return onLine(bars[len(bars)-1].line, fmt.Errorf("the %d bars of %s do not fit the %d of section %s", len(bars), name, s.bars, s.name))
	}
	for i := range s.bars {
		bar := bars[i%len(bars)]
		if err := read(i, bar.words); err != nil {
			return onLine(bar.line, fmt.Errorf("bar %d of %s in section %s: %w", i+1, name, s.name, err))
		}
	}
	return nil
}
