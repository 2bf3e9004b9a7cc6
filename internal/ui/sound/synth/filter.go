package synth

import "math"

// tuning is a filter's coefficients.
type tuning struct{ a1, a2, a3 float32 }

func tuningOf(hertz, resonance float64) tuning {
	const highest = 16_000
	g := math.Tan(math.Pi * min(hertz, highest) / SampleRate)
	a1 := 1 / (1 + g*(g+math.Sqrt2*(1-resonance)))
	return tuning{float32(a1), float32(a1 * g), float32(a1 * g * g)}
}

// filter is a two-pole state-variable filter, which stays stable as it is retuned.
type filter struct {
	tuning
	band, low float32
}

// lowPass glides to a new tuning as it goes, since a step at each block would buzz.
func (f *filter) lowPass(b *Block, to tuning) {
	if f.tuning == (tuning{}) {
		f.tuning = to
	}
	band, low := f.band, f.low
	a1, a2, a3 := f.a1, f.a2, f.a3
	d1, d2, d3 := (to.a1-a1)/BlockSize, (to.a2-a2)/BlockSize, (to.a3-a3)/BlockSize
	for i, x := range b {
		a1, a2, a3 = a1+d1, a2+d2, a3+d3
		x -= low
		rise := a2*band + a3*x
		b[i] = low + rise
		band = (2*a1-1)*band + 2*a2*x
		low += rise + rise
	}
	*f = filter{to, band, low}
}

func (f *filter) bandPass(b *Block) {
	band, low := f.band, f.low
	for i, x := range b {
		x -= low
		low += 2 * (f.a2*band + f.a3*x)
		b[i] = f.a1*band + f.a2*x
		band = 2*b[i] - band
	}
	f.band, f.low = band, low
}
