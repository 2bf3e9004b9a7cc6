package synth

// Ceiling is the most that a Limiter lets through, as a share of full scale.
const Ceiling = 0.89

// Limiter turns a sound down just enough to keep it under the Ceiling. It looks
// ahead only within a block, so it adds no delay. Its zero value is ready.
type Limiter struct{ cut float32 }

// Limit changes a block in place.
func (l *Limiter) Limit(s *Stereo) {
	// The gain comes back in about a quarter of a second.
	const recovery = 0.01
	from := 1 - l.cut
	slope := l.cut * recovery / BlockSize
	least := float32(1)
	for i := range BlockSize {
		if peak := max(s.Left[i], -s.Left[i], s.Right[i], -s.Right[i]); peak > Ceiling {
			slope = min(slope, (Ceiling/peak-from)/float32(i+1))
			least = min(least, Ceiling/peak)
		}
	}
	least = min(least, from)
	gain := from
	for i := range BlockSize {
		gain = max(from+slope*float32(i+1), least)
		s.Left[i] *= gain
		s.Right[i] *= gain
	}
	l.cut = 1 - gain
}
