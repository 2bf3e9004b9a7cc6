package sound

import (
	"encoding/binary"
	"math"
	"sync"
	"time"

	"blockfall/game"
)

// Levels is how loud things are.
type Levels struct {
	Effects, Music int // from 0 to FullVolume
	Playing        bool
	Pace           int // of the music while Playing, from 0 to FullPace
}

// FullVolume is the loudest setting.
const FullVolume = 100

const (
	// block is how much is mixed at once. Small blocks keep the device's queue short.
	block         = sampleRate / 400
	bytesASample  = 4
	highestCombo  = 7
	fadeTime      = 120 * time.Millisecond
	repeatSpacing = 25 * time.Millisecond
)

// mixer is an endless stream of mono float32 samples.
type mixer struct {
	mu       sync.Mutex
	voices   [48]voice
	levels   Levels
	gains    [buses]float32 // they glide to the levels, so that no change clicks
	composer composer
	clock    int            // samples so far
	nextAt   [KindCount]int // the earliest that each cue may sound again
	quietFor int
	mixed    [buses][block]float32
}

func newMixer(seed uint64) *mixer { return &mixer{composer: composer{rng: game.NewRand(seed, 0)}} }

// targets returns each bus's gain. It squares the volumes, which the ear hears as even steps.
func (l Levels) targets() (gains [buses]float32) {
	gains[effectsBus] = float32(l.Effects*l.Effects) / (FullVolume * FullVolume)
	if l.Playing {
		gains[musicBus] = float32(l.Music*l.Music) / (FullVolume * FullVolume)
	}
	return gains
}

// play takes new levels and cues, and reports whether there is anything to hear.
func (m *mixer) play(levels Levels, played []Cue) (audible bool) {
	m.mu.Lock()
	defer m.mu.Unlock()
	targets := levels.targets()
	m.levels = levels
	if m.quietFor > 0 {
		m.gains[effectsBus] = targets[effectsBus]
	}
	audible = targets[musicBus] > 0
	for _, cue := range played {
		// A slide to the wall is many moves in one instant, and needs one tick.
		if levels.Effects == 0 || m.clock < m.nextAt[cue.Kind] {
			continue
		}
		m.nextAt[cue.Kind] = m.clock + samplesIn(repeatSpacing)
		audible = true
		for _, n := range cues[cue.Kind] {
			n.pitch += degree(min(cue.Combo, highestCombo))
			m.start(n, effectsBus)
		}
	}
	if audible {
		m.quietFor = 0
	}
	return audible
}

// start sounds a note, in place of the voice that is nearest its end.
func (m *mixer) start(n note, on bus) {
	least := &m.voices[0]
	for i := range m.voices {
		if v := &m.voices[i]; v.wait+v.left < least.wait+least.left {
			least = v
		}
	}
	*least = newVoice(n, on)
}

// isSilent reports whether nothing has sounded for long enough to let the device rest.
func (m *mixer) isSilent() bool {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.quietFor >= samplesIn(suspendAfter)
}

// hush drops what no device has played, so that it does not sound late.
func (m *mixer) hush() {
	m.mu.Lock()
	defer m.mu.Unlock()
	clear(m.voices[:])
	clear(m.nextAt[:])
	m.quietFor = samplesIn(suspendAfter)
}

// Read mixes one block at most.
func (m *mixer) Read(out []byte) (int, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	count := min(len(out)/bytesASample, block)
	targets := m.levels.targets()
	if targets[musicBus] > 0 {
		c := &m.composer
		c.wait -= count
		if c.wait <= 0 {
			c.pace += min(max(m.levels.Pace-c.pace, -2), 2)
			c.next(func(n note) { m.start(n, musicBus) })
			c.wait += samplesIn(c.stepTime())
		}
	}
	m.mixed = [buses][block]float32{}
	m.clock += count
	m.quietFor += count
	for i := range m.voices {
		if v := &m.voices[i]; m.gains[v.bus] == 0 && targets[v.bus] == 0 {
			*v = voice{}
		} else if v.left > 0 {
			v.addTo(m.mixed[v.bus][:count])
			m.quietFor = 0
		}
	}
	glide := 1 / float32(samplesIn(fadeTime))
	for i := range count {
		var sum float32
		for b := range buses {
			m.gains[b] = min(max(targets[b], m.gains[b]-glide), m.gains[b]+glide)
			sum += m.mixed[b][i] * m.gains[b]
		}
		binary.LittleEndian.PutUint32(out[i*bytesASample:], math.Float32bits(limited(sum)))
	}
	return count * bytesASample, nil
}

// limited bends smoothly towards a ceiling below full scale, so nothing can clip.
func limited(x float32) float32 {
	const ceiling = 0.9
	return x / float32(math.Sqrt(float64(1+x*x/(ceiling*ceiling))))
}
