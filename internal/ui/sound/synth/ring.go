package synth

import "math"

// partial is one of the ways in which a struck or plucked thing vibrates.
type partial struct {
	ratio, gain float64
	seconds     float64 // to fall by 60 dB, at middle C
}

// ring is the part of an instrument that is struck or plucked. Its partials come longest first.
type ring struct {
	partials []partial
	dullFrom float64 // hertz above which partials weaken
}

const (
	// Partials are worked out four at a time, which the processor does side by side.
	partialsAGroup = 4
	mostGroups     = 4
	middleC        = 261.63
	highestPartial = 18_000 // hertz
)

// plucked returns a string's partials. It is plucked at a share of its length, tilt weakens the high
// partials, and damping shortens them.
func plucked(count int, at, tilt, seconds, damping float64) (partials []partial) {
	for i := range count {
		n := float64(i + 1)
		gain := math.Sin(math.Pi*n*at) / math.Sin(math.Pi*at) / math.Pow(n, tilt)
		if i%3 == 1 {
			// With all in step, the start would be a spike.
			gain = -gain
		}
		partials = append(partials, partial{n, gain, seconds / (1 + damping*(n-1))})
	}
	return partials
}

// resonator is a dying sine, which takes two multiplications a sample.
type resonator struct{ a, b, last, before float64 }

type group struct {
	resonators [partialsAGroup]resonator
	blocksLeft int
}

type ringState [mostGroups]group

func (r *ring) start(hertz, force float64) (s ringState) {
	// High notes die sooner.
	stretch := min(math.Sqrt(middleC/hertz), 1.6)
	for i, p := range r.partials {
		f := hertz * p.ratio
		above := (f - hertz) / (r.dullFrom * force)
		gain := p.gain / (1 + above*above)
		if f > highestPartial || math.Abs(gain) < inaudible {
			continue
		}
		seconds := p.seconds * stretch
		radius := math.Pow(0.001, 1/(seconds*SampleRate))
		sin, cos := math.Sincos(2 * math.Pi * f / SampleRate)
		g := &s[i/partialsAGroup]
		g.resonators[i%partialsAGroup] = resonator{a: 2 * radius * cos, b: radius * radius, before: -gain * sin}
		g.blocksLeft = max(g.blocksLeft, 1+int(math.Log(inaudible/math.Abs(gain))/math.Log(fallIn(seconds))))
	}
	return s
}

// addTo adds a block, and reports whether anything still rings.
func (s *ringState) addTo(out *Block) (rings bool) {
	for i := range s {
		if g := &s[i]; g.blocksLeft > 0 {
			g.addTo(out)
			rings = true
		}
	}
	return rings
}

func (g *group) addTo(out *Block) {
	r := &g.resonators
	w, x, y, z := r[0].last, r[1].last, r[2].last, r[3].last
	w0, x0, y0, z0 := r[0].before, r[1].before, r[2].before, r[3].before
	for i := 0; i < BlockSize-1; i += 2 {
		w0 = r[0].a*w - r[0].b*w0
		x0 = r[1].a*x - r[1].b*x0
		y0 = r[2].a*y - r[2].b*y0
		z0 = r[3].a*z - r[3].b*z0
		out[i] += float32((w0 + x0) + (y0 + z0))
		w = r[0].a*w0 - r[0].b*w
		x = r[1].a*x0 - r[1].b*x
		y = r[2].a*y0 - r[2].b*y
		z = r[3].a*z0 - r[3].b*z
		out[i+1] += float32((w + x) + (y + z))
	}
	r[0].last, r[1].last, r[2].last, r[3].last = w, x, y, z
	r[0].before, r[1].before, r[2].before, r[3].before = w0, x0, y0, z0
	g.blocksLeft--
	// A partial that dies long before its group would sink into subnormal numbers, which are slow.
	for i := range r {
		if math.Abs(r[i].last)+math.Abs(r[i].before) < tiny {
			r[i] = resonator{}
		}
	}
}
