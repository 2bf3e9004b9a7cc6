package synth

import (
	"maps"
	"slices"
)

// Instrument is a way to sound. It is any mix of a tone, a ring and a hiss, under one envelope.
type Instrument struct {
	gain    float64
	hertz   float64 // a drum's pitch; 0 follows the note
	shape   shape
	tremolo float64 // how far the level dips, from 0 to 1
	tone    tone
	ring    ring
	hiss    hiss
}

// Named returns a pitched instrument, or nil.
func Named(name string) *Instrument { return instruments[name] }

// Names lists the pitched instruments.
func Names() []string { return slices.Sorted(maps.Keys(instruments)) }

var (
	sine   = harmonics(1)
	saw    = waveOf(func(n int) float64 { return 1 / float64(n) })
	square = pulse(0.5)
	reed   = pulse(0.29)
)

var instruments = map[string]*Instrument{
	// Struck. The piano's low partials come twice: one dies quickly, and one, a little off, sings on.
	"piano": {
		gain: 0.84, shape: shape{attack: 0.002, release: 0.45},
		ring: ring{dullFrom: 5200, partials: []partial{
			{1, 0.56, 11}, {2.001, -0.33, 8}, {3.004, 0.22, 6}, {4.01, -0.16, 4.5},
			{5.02, 0.16, 3}, {6.034, -0.12, 2.4}, {1.0011, 0.42, 2.2}, {7.054, 0.07, 1.6},
			{2.0028, -0.26, 1.5}, {3.007, 0.16, 1}, {9.11, 0.06, 1}, {10.16, -0.05, 0.9},
			{4.014, -0.1, 0.7}, {11.21, 0.04, 0.7}, {12.27, -0.03, 0.6}, {13.34, 0.025, 0.5},
		}},
		hiss: hiss{gain: 0.35, hertz: 500, track: 1, decay: 0.05},
	},
	"keys": {
		gain: 1, shape: shape{attack: 0.002, release: 0.3}, tremolo: 0.15,
		ring: ring{dullFrom: 5000, partials: []partial{
			{1, 1, 5}, {2, 0.32, 2.6}, {3, -0.16, 1.6}, {4, 0.07, 1.1}, {5, -0.04, 0.7}, {7.02, 0.1, 0.45}, {9, 0.03, 0.3}, {14.1, 0.05, 0.16},
		}},
	},
	"vibes": {
		gain: 1, shape: shape{attack: 0.002, release: 0.9}, tremolo: 0.3,
		ring: ring{dullFrom: 7000, partials: []partial{{1, 1, 6}, {2, 0.04, 2}, {4, 0.3, 1.8}, {10.05, 0.1, 0.4}}},
	},
	"marimba": {
		gain: 1.3, shape: shape{attack: 0.002, release: 0.6},
		ring: ring{dullFrom: 7000, partials: []partial{{1, 1, 1.7}, {2, 0.06, 0.6}, {3.99, 0.42, 0.45}, {9.9, 0.14, 0.13}}},
		hiss: hiss{gain: 0.5, hertz: 1200, track: 1, decay: 0.025},
	},
	"kalimba": {
		gain: 1.2, shape: shape{attack: 0.002, release: 0.7},
		ring: ring{dullFrom: 7000, partials: []partial{{1, 1, 2}, {2, 0.14, 0.8}, {6.02, 0.3, 0.28}, {13.9, 0.1, 0.08}}},
		hiss: hiss{gain: 0.3, hertz: 2500, decay: 0.015},
	},
	"celesta": {
		gain: 1, shape: shape{attack: 0.002, release: 0.9},
		ring: ring{dullFrom: 8000, partials: []partial{{1, 1, 3.4}, {2, 0.2, 1.8}, {4.01, 0.22, 0.9}, {6.9, 0.08, 0.2}}},
	},
	"bell": {
		gain: 0.9, shape: shape{attack: 0.002, release: 1.4},
		ring: ring{dullFrom: 8000, partials: []partial{
			{1, 0.75, 5}, {1.003, 0.25, 4}, {2, -0.35, 3}, {3.01, 0.25, 2}, {4.02, -0.12, 1.3}, {5.42, 0.13, 0.6}, {6.8, -0.07, 0.35}, {8.93, 0.05, 0.2},
		}},
	},

	// Plucked.
	"guitar": {
		gain: 0.9, shape: shape{attack: 0.002, release: 0.3},
		ring: ring{dullFrom: 5000, partials: plucked(16, 0.17, 1.4, 3.2, 0.4)},
		hiss: hiss{gain: 0.2, hertz: 2200, decay: 0.02},
	},
	"harp": {
		gain: 1, shape: shape{attack: 0.002, release: 0.7},
		ring: ring{dullFrom: 5000, partials: plucked(12, 0.27, 1.45, 3.4, 0.6)},
	},
	"banjo": {
		gain: 0.7, shape: shape{attack: 0.002, release: 0.15},
		ring: ring{dullFrom: 5500, partials: plucked(16, 0.11, 1.4, 1.2, 0.2)},
		hiss: hiss{gain: 0.4, hertz: 3000, decay: 0.015},
	},
	"pizzicato": {
		gain: 1.2, shape: shape{attack: 0.004, release: 0.25},
		ring: ring{dullFrom: 3500, partials: plucked(8, 0.22, 1.5, 0.7, 0.45)},
	},
	"upright": {
		gain: 1, shape: shape{attack: 0.005, release: 0.2},
		ring: ring{dullFrom: 1100, partials: plucked(12, 0.17, 1.45, 3.2, 0.45)},
		hiss: hiss{gain: 0.4, hertz: 450, decay: 0.04},
	},

	// Blown and bowed.
	"flute": {
		gain: 0.7, shape: shape{attack: 0.035, decay: 1.5, sustain: 0.8, release: 0.25},
		tone: tone{wave: harmonics(1, 0.42, 0.22, 0.08, 0.05, 0.02, 0.01), vibrato: 13, bend: -0.25, bendTime: 0.12, cutoff: 2500, track: 3},
		hiss: hiss{gain: 0.07, hertz: 900, track: 2, resonance: 0.5},
	},
	"ocarina": {
		gain: 0.7, shape: shape{attack: 0.04, decay: 3, sustain: 0.7, release: 0.35},
		tone: tone{wave: harmonics(1, 0.1, 0.14, 0.03, 0.035), vibrato: 17, bend: -0.4, bendTime: 0.15},
		hiss: hiss{gain: 0.06, track: 2, resonance: 0.7},
	},
	"clarinet": {
		gain: 0.7, shape: shape{attack: 0.04, decay: 2.5, sustain: 0.78, release: 0.22},
		tone: tone{wave: harmonics(1, 0.05, 0.55, 0.09, 0.33, 0.08, 0.15, 0.04, 0.06, 0.02, 0.03), vibrato: 5, cutoff: 1700, track: 2},
		hiss: hiss{gain: 0.03, hertz: 2200},
	},
	"accordion": {
		gain: 0.7, shape: shape{attack: 0.03, decay: 2, sustain: 0.8, release: 0.18},
		tone: tone{wave: reed, detune: 9, cutoff: 3400, track: 2},
	},
	"horn": {
		gain: 0.8, shape: shape{attack: 0.06, decay: 2.5, sustain: 0.85, release: 0.35},
		tone: tone{wave: saw, detune: 3, vibrato: 5, bend: -0.3, bendTime: 0.15, cutoff: 600, track: 1.7},
	},
	"brass": {
		gain: 0.7, shape: shape{attack: 0.022, decay: 0.9, sustain: 0.75, release: 0.18},
		tone: tone{wave: saw, detune: 8, vibrato: 9, bend: -0.5, bendTime: 0.1, cutoff: 1400, track: 2.5, sweep: 2600, sweepTime: 0.8, resonance: 0.15},
	},
	"cello": {
		gain: 0.7, shape: shape{attack: 0.07, decay: 3, sustain: 0.85, release: 0.35},
		tone: tone{wave: saw, vibrato: 15, cutoff: 1900, track: 2, resonance: 0.25},
		hiss: hiss{gain: 0.03, hertz: 2800},
	},
	"strings": {
		gain: 0.7, shape: shape{attack: 0.2, release: 0.8},
		tone: tone{wave: saw, detune: 10, vibrato: 7, cutoff: 3000, track: 2},
	},

	// Electric.
	"pad": {
		gain: 0.7, shape: shape{attack: 0.4, release: 1.2},
		tone: tone{wave: saw, detune: 9, cutoff: 900, track: 1.5},
	},
	"glass": {
		gain: 0.7, shape: shape{attack: 0.45, release: 1.4},
		tone: tone{wave: harmonics(1, 0.45, 0.08, 0.2, 0, 0.05, 0, 0.07, 0, 0, 0, 0.025), detune: 8},
	},
	"saw": {
		gain: 0.7, shape: shape{attack: 0.006, decay: 0.9, sustain: 0.72, release: 0.16},
		tone: tone{wave: saw, detune: 11, vibrato: 18, cutoff: 2600, track: 2, sweep: 2500, sweepTime: 0.5, resonance: 0.2},
	},
	"square": {
		gain: 0.7, shape: shape{attack: 0.006, decay: 1, sustain: 0.7, release: 0.16},
		tone: tone{wave: square, vibrato: 20, cutoff: 1900, track: 2, sweep: 1800, sweepTime: 0.4, resonance: 0.15},
	},
	"blip": {
		gain: 1, shape: shape{attack: 0.002, decay: 0.7, release: 0.18},
		tone: tone{wave: reed, cutoff: 500, track: 1.5, sweep: 4500, sweepTime: 0.3, resonance: 0.4},
	},
	"sub": {
		gain: 0.8, shape: shape{attack: 0.012, decay: 3, sustain: 0.6, release: 0.22},
		tone: tone{wave: harmonics(1, 0.6, 0.32, 0.16, 0.07, 0.03)},
	},
	"growl": {
		gain: 0.9, shape: shape{attack: 0.004, decay: 0.8, sustain: 0.65, release: 0.09},
		tone: tone{wave: saw, cutoff: 330, track: 2.5, sweep: 1900, sweepTime: 0.4, resonance: 0.45},
	},

	// For cues. A thud falls to its note, and a tick is over at once.
	"thud": {
		gain: 1, shape: shape{decay: 0.3, release: 0.2},
		tone: tone{wave: harmonics(1, 0.4, 0.2, 0.08), bend: 7, bendTime: 0.05},
		hiss: hiss{gain: 1.1, hertz: 2200, decay: 0.07},
	},
	"tick": {
		gain: 1, shape: shape{attack: 0.002, release: 0.1},
		ring: ring{dullFrom: 8000, partials: []partial{{1, 1, 0.36}, {2, 0.35, 0.2}, {3, 0.12, 0.1}}},
	},
}
