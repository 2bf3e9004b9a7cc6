package score

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"time"

	"blockfall/internal/ui/sound/synth"
)

func defaults() Score {
	return Score{Metre: Metre{4, 4}, Tempo: 120, Swing: 50, step: 16, Space: synth.Space{Room: time.Second}}
}

func (p *parser) readSetting(name, value string) (err error) {
	s := &p.score
	switch name {
	case "key":
		s.Key, err = keyOf(value)
	case "metre":
		s.Metre, err = metreOf(value)
	case "step":
		s.step, err = number(name, value, 4, 32)
	case "tempo":
		s.Tempo, err = number(name, value, 40, 240)
	case "swing":
		s.Swing, err = number(name, value, 50, 75)
	case "level":
		p.level, err = number(name, value, -60, 0)
	case "echo":
		p.echo, err = number(name, value, 0, 8)
	case "room":
		var milliseconds int
		milliseconds, err = number(name, value, 100, 8000)
		s.Space.Room = time.Duration(milliseconds) * time.Millisecond
	default:
		err = fmt.Errorf("%q is not a setting", name)
	}
	return err
}

// endHead checks the settings against each other.
func (p *parser) endHead() error {
	s := &p.score
	if s.step%s.Metre.Unit != 0 || s.stepsABar() > mostSteps {
		return fmt.Errorf("steps of 1/%d do not divide %d/%d into at most %d", s.step, s.Metre.Count, s.Metre.Unit, mostSteps)
	}
	s.Space.Echo = s.stepTime() * time.Duration(p.echo)
	for _, part := range s.Parts {
		part.seat.Gain *= gainOf(p.level)
	}
	return nil
}

func gainOf(decibels int) float64 { return math.Pow(10, float64(decibels)/20) }

// scales has how far each scale's tonic lies above that of the major scale with the same notes.
var scales = map[string]synth.Pitch{"major": 0, "dorian": 2, "phrygian": 4, "lydian": 5, "mixolydian": 7, "minor": 9}

func keyOf(text string) (Key, error) {
	name, scale, _ := strings.Cut(text, " ")
	tonic, isNote := classOf(name)
	above, isScale := scales[scale]
	if !isNote || !isScale {
		return Key{}, fmt.Errorf("%q is not a key, such as Bb major or C dorian", text)
	}
	return Key{Tonic: tonic.Class(), Major: (tonic - above).Class()}, nil
}

func metreOf(text string) (Metre, error) {
	top, bottom, _ := strings.Cut(text, "/")
	count, err := number("a metre's top", top, 1, 16)
	if err != nil {
		return Metre{}, err
	}
	unit, err := number("a metre's bottom", bottom, 2, 16)
	return Metre{count, unit}, err
}

func (p *parser) part(name string) *Part {
	if i := slices.IndexFunc(p.score.Parts, func(part *Part) bool { return part.Name == name }); i >= 0 {
		return p.score.Parts[i]
	}
	return nil
}

func (p *parser) readPart(words []string) error {
	if len(words) < 2 {
		return errors.New("a part needs a name and an instrument")
	}
	part := &Part{Name: words[0], Instrument: synth.Named(words[1]), seat: synth.Seat{Gain: 1}}
	switch {
	case len(p.score.Parts) == mostParts:
		return fmt.Errorf("a score may have %d parts at most", mostParts)
	case p.part(part.Name) != nil || slices.Contains([]string{"section", "loud", chordsLine}, part.Name):
		return fmt.Errorf("the name %q is taken", part.Name)
	case part.Instrument == nil && words[1] != "drums":
		return fmt.Errorf("%q is not an instrument: there are drums, %s", words[1], strings.Join(synth.Names(), ", "))
	}
	for _, option := range words[2:] {
		if err := part.set(option); err != nil {
			return err
		}
	}
	p.score.Parts = append(p.score.Parts, part)
	return nil
}

var layers = map[string]Layer{"moving": Moving, "driving": Driving, "danger": Danger}

func (p *Part) set(option string) (err error) {
	name, value, _ := strings.Cut(option, "=")
	share := func(least int) float64 {
		var percent int
		percent, err = number(name, value, least, 100)
		return float64(percent) / 100
	}
	switch {
	case layers[option] != Always:
		p.Layer = layers[option]
	case option == "pedal":
		p.pedal = true
	case name == "level":
		var decibels int
		decibels, err = number(name, value, -60, 20)
		p.seat.Gain = gainOf(decibels)
	case name == "pan":
		p.seat.Pan = share(-100)
	case name == "spread":
		p.spread = share(0)
	case name == "room":
		p.seat.Room = share(0)
	case name == "echo":
		p.seat.Echo = share(0)
	default:
		err = fmt.Errorf("%q is not an option of a part", option)
	}
	return err
}

// chord is a bass note, and the voices above it.
type chord []synth.Pitch

func (p *parser) readChord(words []string) error {
	if len(words) < 3 || len(words) > 1+mostNotes {
		return fmt.Errorf("a chord needs a name and from 2 to %d notes", mostNotes)
	}
	name := words[0]
	if p.chords[name] != nil {
		return fmt.Errorf("the name %q is taken", name)
	}
	for _, word := range words[1:] {
		pitch, err := pitchOf(word)
		if err != nil {
			return err
		}
		p.chords[name] = append(p.chords[name], pitch)
	}
	return nil
}
