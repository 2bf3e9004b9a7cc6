package synth

// hiss is the noise in an instrument: breath, a hammer, a snare's wires or a cymbal.
type hiss struct {
	gain         float64
	hertz, track float64 // the middle of its band is at hertz plus track times the pitch
	resonance    float64
	decay        float64 // seconds to fall by 60 dB; 0 lasts as long as the note
}

type hissState struct {
	random     uint32
	gain, fall float32
	filter     filter
}

func (h *hiss) start(hertz float64, seed uint32) hissState {
	s := hissState{random: seed, gain: float32(h.gain), fall: float32(fallIn(h.decay))}
	s.filter.tuning = tuningOf(h.hertz+h.track*hertz, h.resonance)
	return s
}

// addTo adds a block, and reports whether there was anything to add.
func (s *hissState) addTo(out *Block) bool {
	if s.gain < inaudible {
		return false
	}
	var noise Block
	for i := range noise {
		s.random = s.random*1664525 + 1013904223
		noise[i] = float32(int32(s.random)) * (1.0 / (1 << 31))
	}
	s.filter.bandPass(&noise)
	slope := s.gain * (s.fall - 1) / BlockSize
	for i, x := range &noise {
		out[i] += x * (s.gain + slope*float32(i))
	}
	s.gain *= s.fall
	return true
}
