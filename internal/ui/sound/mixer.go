package sound

import (
	"encoding/binary"
	"math"
	"sync"
	"time"

	"blockfall/internal/ui/sound/synth"
)

// Levels is how loud things are, and what the music is to be.
type Levels struct {
	Effects, Music int // from 0 to FullVolume
	Asked          Music
}

// The loudest setting, and the defaults, at which the scores play as they are written.
const (
	FullVolume   = 100
	UsualEffects = 80
	UsualMusic   = 60
)

const (
	channels     = 2
	bytesASample = 4
	bytesABlock  = synth.BlockSize * channels * bytesASample

	effectsFade   = 120 * time.Millisecond
	repeatSpacing = 25 * time.Millisecond
	// underSting is the music's gain while a sting plays.
	underSting = 0.25
)

func bytesIn(d time.Duration) int { return int(d/synth.BlockTime) * bytesABlock }

// gainOf returns a volume's gain. Below the usual one it is a square, which the ear
// hears as even steps. Above, it rises more slowly, since little room is left.
func gainOf(volume, usual int) float32 {
	ratio := float32(volume) / float32(usual)
	return min(ratio*ratio, ratio)
}

func (l Levels) effectsGain() float32 { return gainOf(l.Effects, UsualEffects) }

func (l Levels) musicGain() float32 {
	if l.Asked.Hushed {
		return 0
	}
	return gainOf(l.Music, UsualMusic)
}

// mixer is an endless stream of stereo float32 samples.
type mixer struct {
	mu        sync.Mutex
	levels    Levels
	conductor conductor
	cues      *synth.Stage // made for the first cue
	effects   fader
	limiter   synth.Limiter

	clock     time.Duration            // of what has been mixed
	nextAt    [KindCount]time.Duration // the earliest that each cue may sound again
	stingEnds time.Duration
	quietFor  time.Duration

	mixed   synth.Stereo
	encoded [bytesABlock]byte
	unread  []byte
}

func newMixer(l library) *mixer { return &mixer{conductor: conductor{library: l}} }

// play takes new levels and cues, and reports whether there is anything to hear.
func (m *mixer) play(levels Levels, played []Cue) (audible bool) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.levels = levels
	audible = levels.musicGain() > 0
	for _, cue := range played {
		// A slide to the wall is many moves in one instant, and needs one tick.
		if levels.Effects > 0 && m.clock >= m.nextAt[cue.Kind] {
			m.start(cue)
			audible = true
		}
	}
	if audible {
		m.quietFor = 0
	}
	return audible
}

func (m *mixer) start(cue Cue) {
	if m.cues == nil {
		m.cues = synth.NewStage(cueScore().Space)
	}
	if m.cues.IsSilent() {
		m.effects.gain = m.levels.effectsGain()
	}
	m.nextAt[cue.Kind] = m.clock + repeatSpacing
	tune := m.conductor.heard(m.levels.Asked.Tune)
	for _, n := range cue.notesIn(m.conductor.library[tune]().Key) {
		m.cues.Play(n)
		if cue.Kind.isSting() {
			m.stingEnds = max(m.stingEnds, m.clock+n.After+n.Length)
		}
	}
}

// isSilent reports whether nothing has sounded for long enough to let the device rest.
func (m *mixer) isSilent() bool {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.quietFor >= suspendAfter && m.levels.musicGain() == 0
}

// hush drops the cues that no device has played, so that they do not sound late.
func (m *mixer) hush() {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.cues, m.unread, m.stingEnds = nil, nil, 0
	clear(m.nextAt[:])
	m.conductor.volume = fader{}
	m.quietFor = suspendAfter
}

// next mixes a block, which is good until the call after.
func (m *mixer) next() *synth.Stereo {
	m.mixed = synth.Stereo{}
	m.clock += synth.BlockTime
	m.quietFor += synth.BlockTime
	gain := m.levels.musicGain()
	if m.clock < m.stingEnds {
		gain *= underSting
	}
	if m.conductor.addTo(&m.mixed, m.levels.Asked, gain) {
		m.quietFor = 0
	}
	if m.cues != nil && !m.cues.IsSilent() {
		m.effects.add(&m.mixed, m.cues.Next(), m.levels.effectsGain(), effectsFade)
		m.quietFor = 0
	}
	m.limiter.Limit(&m.mixed)
	return &m.mixed
}

// Read gives one block at most, which keeps the device's queue short.
func (m *mixer) Read(out []byte) (int, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if len(m.unread) == 0 {
		block := m.next()
		m.unread = m.encoded[:0]
		for i := range synth.BlockSize {
			m.unread = binary.LittleEndian.AppendUint32(m.unread, math.Float32bits(block.Left[i]))
			m.unread = binary.LittleEndian.AppendUint32(m.unread, math.Float32bits(block.Right[i]))
		}
	}
	n := copy(out, m.unread)
	m.unread = m.unread[n:]
	return n, nil
}
