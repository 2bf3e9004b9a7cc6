package synth

import (
	"math"
	"sync"
)

const (
	tableBits = 11
	tableSize = 1 << tableBits
	// A wave has a table of 1 harmonic, one of 2, one of 4 and so on.
	tablesAWave = 8
	// highestHertz leaves room below half the sample rate for vibrato and detuning.
	highestHertz = 22_000
)

// table is one period, and its first sample again.
type table [tableSize + 1]float32

// wave gives the table for a frequency: the richest one whose harmonics all fit below highestHertz.
type wave func(hertz float64) *table

// waveOf makes a wave from the strength of each harmonic. Its tables are built on first use.
func waveOf(strength func(harmonic int) float64) wave {
	tables := sync.OnceValue(func() *[tablesAWave]table { return buildTables(strength) })
	return func(hertz float64) *table {
		fits := int(math.Log2(highestHertz / hertz))
		return &tables()[min(max(fits, 0), tablesAWave-1)]
	}
}

// harmonics makes a wave from a list of strengths.
func harmonics(strengths ...float64) wave {
	return waveOf(func(n int) float64 {
		if n > len(strengths) {
			return 0
		}
		return strengths[n-1]
	})
}

// pulse makes a wave with the harmonics of one that is high for a share of its period.
func pulse(width float64) wave {
	return waveOf(func(n int) float64 { return math.Abs(math.Sin(math.Pi*float64(n)*width)) / float64(n) })
}

func buildTables(strength func(harmonic int) float64) *[tablesAWave]table {
	var sine [tableSize]float64
	for i := range sine {
		sine[i] = math.Sin(2 * math.Pi * float64(i) / tableSize)
	}
	power := 0.0
	for n := range 1 << (tablesAWave - 1) {
		power += strength(n+1) * strength(n+1)
	}
	tables := new([tablesAWave]table)
	var sum table
	n := 1
	for t := range tables {
		for ; n <= 1<<t; n++ {
			gain := strength(n) / math.Sqrt(power)
			for i := range sum {
				sum[i] += float32(gain * sine[i*n%tableSize])
			}
		}
		tables[t] = sum
	}
	return tables
}

// addTo adds a block of the wave, and returns the phase after it. A whole turn is 2³².
func (t *table) addTo(out *Block, phase uint32, hertz float64, gain float32) uint32 {
	const fractionBits = 32 - tableBits
	step := uint32(int64(hertz / SampleRate * (1 << 32)))
	for i := range out {
		at := phase >> fractionBits
		fraction := float32(int32(phase&(1<<fractionBits-1))) * (1.0 / (1 << fractionBits))
		out[i] += gain * (t[at] + fraction*(t[at+1]-t[at]))
		phase += step
	}
	return phase
}
