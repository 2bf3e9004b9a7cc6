package value

import (
	"encoding/binary"
	"fmt"
)

// Units is how many hidden units there are. The first counts as it is, and each other only above zero.
const Units = 32

// The scales of a File's numbers.
const (
	FeatureScale = 1024
	OutputScale  = 8
)

// File is a network as it is stored, in little-endian order. Its worth is in hundredths of a row of attack.
type File struct {
	Features [FeatureCount][Units]int16 // what each feature adds to each unit
	Outputs  [Units]int16               // the worth of each unit
	Guess    int16                      // the share of State.Guess that counts, times FeatureScale
}

// Net is a network that is ready to use. Four units share a word, so that one addition serves them all.
type Net struct {
	features [FeatureCount][Units / 4]uint64
	outputs  [Units]int64
	guess    int64
}

// Read decodes a File.
func Read(data []byte) (*File, error) {
	f := new(File)
	if len(data) != binary.Size(f) {
		return nil, fmt.Errorf("a network has %d bytes, not %d", binary.Size(f), len(data))
	}
	_, err := binary.Decode(data, binary.LittleEndian, f)
	return f, err
}

// Net readies the network for use.
func (f *File) Net() *Net {
	n := &Net{guess: int64(f.Guess) * OutputScale}
	for unit, output := range f.Outputs {
		n.outputs[unit] = int64(output)
	}
	for feature := range f.Features {
		for unit, weight := range f.Features[feature] {
			n.features[feature][unit/4] += uint64(int64(weight) << (unit % 4 * 16))
		}
	}
	return n
}

// Worth returns how much more attack than usual a state will bring.
func (n *Net) Worth(s *State) int32 {
	// Each unit starts in the middle of its 16 bits, so that a sum below zero borrows nothing from the next.
	const zero = 0x8000_8000_8000_8000
	var room [MostFeatures]Feature
	var a, b, c, d, e, f, g, h uint64 = zero, zero, zero, zero, zero, zero, zero, zero
	for _, feature := range s.AppendFeatures(room[:0]) {
		w := &n.features[feature]
		a += w[0]
		b += w[1]
		c += w[2]
		d += w[3]
		e += w[4]
		f += w[5]
		g += w[6]
		h += w[7]
	}
	sum := n.guess*int64(s.Guess) + n.outputs[0]*min(int64(a&0xffff)-0x8000, 0)
	for i, word := range [...]uint64{a, b, c, d, e, f, g, h} {
		// A unit's top bit says that it is above zero, and becomes a mask for the other fifteen.
		above := word & zero
		word &= above - above>>15
		o := n.outputs[4*i:][:4]
		sum += o[0]*int64(word&0xffff) + o[1]*int64(word>>16&0xffff) + o[2]*int64(word>>32&0xffff) + o[3]*int64(word>>48)
	}
	return int32(sum / (FeatureScale * OutputScale))
}
