package score

import (
	"math"
	"slices"
	"time"

	"blockfall/internal/ui/sound/synth"
)

// writeOut adds a section's bars to the score.
func (p *parser) writeOut(s *section) error {
	harmony, err := p.harmonyOf(s)
	if err != nil {
		return err
	}
	stepsABar := p.score.stepsABar()
	bars := make([]Bar, s.bars)
	for _, part := range p.score.Parts {
		r := reader{stepsABar: stepsABar, harmony: harmony, shift: s.staves[part.Name].shift, force: dynamics["mf"]}
		read := r.readNotes
		if part.Instrument == nil {
			read = r.readDrums
		}
		if err := s.eachBar(part.Name, read); err != nil {
			return err
		}
		if part.pedal && harmony != nil {
			pedal(r.strokes, harmony)
		}
		for i, st := range r.strokes {
			progress := float64(st.start) / float64(s.bars*stepsABar)
			st.force *= (float64(s.loud[0]) + progress*float64(s.loud[1]-s.loud[0])) / 100
			bar := &bars[st.start/stepsABar]
			*bar = append(*bar, Note{p.score.noteOf(part, st, i), part})
		}
	}
	for _, bar := range bars {
		p.score.Bars = append(p.score.Bars, slices.Clone(bar))
	}
	end := len(p.score.Bars)
	p.score.Sections = append(p.score.Sections, Section{Name: s.name, First: end - s.bars, End: end})
	return nil
}

// pedal holds each note until its chord ends, or its string is struck again.
func pedal(strokes []stroke, harmony []harmony) {
	next := map[synth.Pitch]int{}
	for i, s := range slices.Backward(strokes) {
		end := harmony[s.start].end
		if again, found := next[s.pitch]; found {
			end = min(end, again)
		}
		strokes[i].steps = max(s.steps, end-s.start)
		next[s.pitch] = s.start
	}
}

// noteOf plays a part's nth stroke as a person might: a little apart from the next, rolled if it is in a chord,
// lighter off the beat, and never twice with quite the same force.
func (s *Score) noteOf(part *Part, st stroke, nth int) synth.Note {
	const offBeat, unevenness = 0.92, 0.05
	const breath, roll = 15 * time.Millisecond, 5 * time.Millisecond
	n := synth.Note{
		Instrument: part.Instrument, Pitch: st.pitch, Force: st.force, Scoop: st.scoop, Seat: part.seat,
		After:  s.timeOf(st.start%s.stepsABar()) + roll*time.Duration(st.order),
		Length: s.timeOf(st.start+st.steps) - s.timeOf(st.start) - breath,
	}
	if st.short {
		n.Length /= 2
	}
	if st.start%s.stepsABar()%2 == 1 {
		n.Force *= offBeat
	}
	// Steps of the golden angle never repeat, and put neighbours far apart.
	scatter := math.Sin(float64(nth) * 2.39996)
	n.Force *= 1 + unevenness*scatter
	if part.Instrument == nil {
		n.Instrument = st.drum.Instrument
	}
	n.Pan = min(max(n.Pan+st.drum.Pan+part.spread*scatter, -1), 1)
	return n
}
