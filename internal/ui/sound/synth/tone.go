package synth

import "math"

// tone is the part of an instrument that is blown, bowed or electric: a wave through a low-pass filter.
type tone struct {
	wave    wave
	detune  float64 // cents to each of two more players; 0 for a soloist
	vibrato float64 // cents
	// The pitch starts bend semitones away, and settles in bendTime seconds.
	bend, bendTime float64
	// The filter is at cutoff hertz plus track times the pitch. With neither there is no filter.
	cutoff, track float64
	// The filter starts sweep hertz higher, and settles in sweepTime seconds.
	sweep, sweepTime float64
	resonance        float64 // from 0 to below 1
}

const (
	vibratoRate = 5.3 // hertz
	// A player holds a note straight for vibratoWait seconds, and then eases into vibrato.
	vibratoWait, vibratoGrowth = 0.15, 0.35
	scoopDepth, scoopTime      = -2, 0.25
	// The other two players are softer, so that the three never cancel.
	soloGain, leaderGain, secondGain = 1, 0.85, 0.37
)

type toneState struct {
	table            *table
	hertz, force     float64
	phases           [3]uint32
	bend, bendFall   float64
	sweep, sweepFall float64
	filter           filter
}

func (t *tone) start(n Note, hertz float64, seed uint32) toneState {
	if t.wave == nil {
		return toneState{}
	}
	s := toneState{
		table: t.wave(hertz), hertz: hertz, force: n.Force, phases: [3]uint32{0, seed, seed * seed},
		bend: t.bend, bendFall: fallIn(t.bendTime), sweep: t.sweep * n.Force, sweepFall: fallIn(t.sweepTime),
	}
	if n.Scoop {
		s.bend, s.bendFall = scoopDepth, fallIn(scoopTime)
	}
	return s
}

// fill writes a block into silence.
func (s *toneState) fill(out *Block, t *tone, age, level float64) {
	depth := t.vibrato * min(max(age-vibratoWait, 0)/vibratoGrowth, 1)
	cents := 100*s.bend + depth*math.Sin(2*math.Pi*vibratoRate*age)
	hertz := s.hertz * math.Exp2(cents/1200)
	s.bend *= s.bendFall
	if t.detune == 0 {
		s.phases[0] = s.table.addTo(out, s.phases[0], hertz, soloGain)
	} else {
		// Uneven distances keep the beating from being regular.
		apart := t.detune * math.Ln2 / 1200
		s.phases[0] = s.table.addTo(out, s.phases[0], hertz, leaderGain)
		s.phases[1] = s.table.addTo(out, s.phases[1], hertz*(1+apart), secondGain)
		s.phases[2] = s.table.addTo(out, s.phases[2], hertz*(1-0.83*apart), secondGain)
	}
	if cutoff := t.cutoff + t.track*s.hertz; cutoff > 0 {
		// A soft note is darker, and so are the start and the end of any note.
		cutoff = (cutoff + s.sweep) * (0.4 + 0.6*level) * (0.5 + 0.5*s.force)
		s.filter.lowPass(out, tuningOf(cutoff, t.resonance))
		s.sweep *= s.sweepFall
	}
}
