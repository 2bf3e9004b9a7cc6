package synth

// Drum is a piece of the kit.
type Drum struct {
	Instrument *Instrument
	Pan        float64
}

// DrumOf returns the drum that a lower-case letter stands for.
func DrumOf(letter rune) (drum Drum, found bool) {
	drum, found = kit[letter]
	return drum, found
}

func tom(hertz float64) *Instrument {
	return &Instrument{
		gain: 0.75, hertz: hertz, shape: shape{decay: 0.55},
		tone: tone{wave: skin, bend: 6, bendTime: 0.25},
		hiss: hiss{gain: 0.7, hertz: 1500, decay: 0.06},
	}
}

func snare(gain float64) *Instrument {
	return &Instrument{
		gain: gain, hertz: 190,
		ring: ring{dullFrom: 5000, partials: []partial{{1, 0.7, 0.16}, {1.74, 0.4, 0.11}, {2.41, 0.2, 0.08}}},
		hiss: hiss{gain: 2.4, hertz: 3400, decay: 0.26},
	}
}

func cymbal(gain, hertz, seconds float64) *Instrument {
	return &Instrument{
		gain: gain, hertz: middleC,
		ring: ring{dullFrom: 20_000, partials: []partial{
			{13.1, 0.05, seconds}, {19.7, 0.06, seconds * 0.9}, {24.9, 0.06, seconds * 0.8}, {32.3, 0.05, seconds * 0.6},
		}},
		hiss: hiss{gain: 1, hertz: hertz, resonance: 0.45, decay: seconds},
	}
}

var skin = harmonics(1, 0.2, 0.06)

// kit has no releases, so each drum rings out however short its note is.
var kit = map[rune]Drum{
	'k': {&Instrument{ // kick
		gain: 1, hertz: 54, shape: shape{decay: 0.42},
		tone: tone{wave: sine, bend: 22, bendTime: 0.13},
		hiss: hiss{gain: 0.5, hertz: 2500, decay: 0.02},
	}, 0},
	's': {snare(0.75), 0.05},
	'g': {snare(0.2), 0.05}, // a ghost note
	'b': {&Instrument{ // brush
		gain: 0.55, shape: shape{attack: 0.01},
		hiss: hiss{gain: 1.3, hertz: 3800, decay: 0.3},
	}, -0.15},
	'r': {&Instrument{ // rim
		gain: 0.5, hertz: 430,
		ring: ring{dullFrom: 8000, partials: []partial{{1, 0.7, 0.1}, {2.3, 0.4, 0.07}, {4.1, 0.5, 0.06}}},
		hiss: hiss{gain: 0.9, hertz: 3000, decay: 0.03},
	}, -0.1},
	'w': {&Instrument{ // wood block
		gain: 0.45, hertz: 880,
		ring: ring{dullFrom: 8000, partials: []partial{{1, 1, 0.17}, {2.63, 0.35, 0.09}, {4.2, 0.1, 0.05}}},
	}, 0.4},
	'a': {&Instrument{ // anvil
		gain: 0.36, hertz: 880,
		ring: ring{dullFrom: 12_000, partials: []partial{
			{1, 0.5, 1.1}, {1.5, 0.4, 0.9}, {2.76, 0.55, 0.8}, {3.93, 0.4, 0.6}, {5.4, 0.3, 0.45}, {6.71, 0.25, 0.3}, {8.93, 0.15, 0.2},
		}},
		hiss: hiss{gain: 1.4, hertz: 4500, decay: 0.04},
	}, -0.4},
	't': {tom(175), -0.4},
	'm': {tom(128), 0.1},
	'l': {tom(87), 0.4},
	'h': {cymbal(0.4, 8500, 0.08), 0.35},  // closed hi-hat
	'o': {cymbal(0.32, 8000, 0.45), 0.35}, // open hi-hat
	'c': {cymbal(0.42, 5500, 2.2), -0.35}, // crash
	'z': {&Instrument{ // shaker
		gain: 0.45, shape: shape{attack: 0.012},
		hiss: hiss{gain: 1, hertz: 6500, resonance: 0.4, decay: 0.13},
	}, -0.45},
	'j': {&Instrument{ // jingles
		gain: 0.35, hertz: middleC,
		ring: ring{dullFrom: 20_000, partials: []partial{{20.3, 0.22, 0.3}, {21.1, 0.2, 0.3}, {28.7, 0.2, 0.25}, {36.2, 0.15, 0.2}}},
		hiss: hiss{gain: 0.7, hertz: 7500, resonance: 0.6, decay: 0.25},
	}, 0.5},
}
