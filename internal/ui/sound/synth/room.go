package synth

import (
	"math"
	"time"
)

// tiny is added to what feeds back, to keep it out of subnormal numbers, which are slow.
const tiny = 1e-15

// delay gives back what was written to it, its length later. It is at least a block long.
type delay struct {
	samples []float32
	at      int
}

func newDelay(length int) delay { return delay{samples: make([]float32, length)} }

func (d *delay) read(b *Block) {
	n := copy(b[:], d.samples[d.at:])
	copy(b[n:], d.samples)
}

func (d *delay) write(b *Block) {
	n := copy(d.samples[d.at:], b[:])
	copy(d.samples, b[n:])
	d.at = (d.at + BlockSize) % len(d.samples)
}

// smear passes a block through the delay as an all-pass filter, which turns one reflection into many.
func (d *delay) smear(b *Block) {
	const feedback = 0.62
	var held Block
	d.read(&held)
	for i, old := range &held {
		held[i] = b[i] + feedback*old
		b[i] = old - feedback*held[i]
	}
	d.write(&held)
}

const walls = 8

// room is a reverberator: eight delays that feed one another through a Hadamard matrix.
type room struct {
	smears [4]delay
	lines  [walls]delay
	gains  [walls]float32
	last   [walls]float32 // each line's latest sample
	rumble float32        // the bass, which is kept out
	heard  [walls]Block
}

func newRoom(ring time.Duration) (r room) {
	// The lengths are primes, so that no two lines ring together.
	for i, length := range [...]int{173, 241, 419, 631} {
		r.smears[i] = newDelay(length)
	}
	for i, length := range [walls]int{1123, 1489, 1801, 2203, 2591, 3011, 3463, 3989} {
		r.lines[i] = newDelay(length)
		r.gains[i] = float32(math.Pow(0.001, float64(length)/SampleRate/ring.Seconds()) / math.Sqrt(walls))
	}
	return r
}

func (r *room) addTo(b *buses) {
	const rumbleRate, level = 0.025, 0.75
	for i, x := range &b.room {
		r.rumble += rumbleRate * (x + tiny - r.rumble)
		b.room[i] = x - r.rumble + tiny
	}
	for i := range r.smears {
		r.smears[i].smear(&b.room)
	}
	for w := range walls {
		r.listen(w)
	}
	h := &r.heard
	for i, x := range &b.room {
		b.dry.Left[i] += level * (h[0][i] - h[3][i] + h[5][i] - h[6][i])
		b.dry.Right[i] += level * (h[1][i] - h[2][i] + h[4][i] - h[7][i])
		a0, a1, a2, a3 := butterfly(h[0][i], h[1][i], h[2][i], h[3][i])
		b0, b1, b2, b3 := butterfly(h[4][i], h[5][i], h[6][i], h[7][i])
		h[0][i], h[1][i], h[2][i], h[3][i] = a0+b0+x, a1+b1+x, a2+b2-x, a3+b3+x
		h[4][i], h[5][i], h[6][i], h[7][i] = a0-b0-x, a1-b1+x, a2-b2+x, a3-b3-x
	}
	for w := range walls {
		r.lines[w].write(&h[w])
	}
}

// listen reads a line, less what its wall absorbs, which is more of the treble.
func (r *room) listen(w int) {
	const dullness = 0.3
	heard := &r.heard[w]
	r.lines[w].read(heard)
	last, now, before := r.last[w], r.gains[w]*(1-dullness), r.gains[w]*dullness
	for i, x := range heard {
		heard[i] = now*x + before*last
		last = x
	}
	r.last[w] = last
}

func butterfly(a, b, c, d float32) (float32, float32, float32, float32) {
	return (a + b) + (c + d), (a - b) + (c - d), (a + b) - (c + d), (a - b) - (c - d)
}

// audibleEchoes is how many repeats it takes an echo to die away.
const audibleEchoes = 10

// echo repeats a sound on the left and the right in turn, duller each time.
type echo struct {
	left, right delay
	dulled      float32
}

func newEcho(gap time.Duration) echo {
	if gap < BlockTime {
		return echo{}
	}
	length := int(gap.Seconds() * SampleRate)
	return echo{left: newDelay(length), right: newDelay(length)}
}

func (e *echo) addTo(b *buses) {
	const across, back, brightness, toRoom = 0.65, 0.35, 0.35, 0.3
	if e.left.samples == nil {
		return
	}
	var left, right Block
	e.left.read(&left)
	e.right.read(&right)
	for i, x := range &b.echo {
		b.dry.Left[i] += left[i]
		b.dry.Right[i] += right[i]
		b.room[i] += toRoom * (left[i] + right[i])
		e.dulled += brightness * (x + back*right[i] + tiny - e.dulled)
		left[i], right[i] = e.dulled, across*left[i]
	}
	e.left.write(&left)
	e.right.write(&right)
}
