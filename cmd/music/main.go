// Command music writes each tune into a folder as a WAV file: once through, with all its layers, at the default volume.
//
//	go run ./cmd/music DIR
package main

import (
	"encoding/binary"
	"fmt"
	"log"
	"math"
	"os"
	"path/filepath"

	"blockfall/internal/ui/sound"
	"blockfall/internal/ui/sound/synth"
)

const channels, bytesASample = 2, 2

func main() {
	log.SetFlags(0)
	if len(os.Args) != 2 {
		log.Fatal("usage: music DIR")
	}
	if err := writeAll(os.Args[1]); err != nil {
		log.Fatal("music: ", err)
	}
}

func writeAll(dir string) error {
	if err := os.MkdirAll(dir, 0o750); err != nil {
		return err
	}
	for tune := range sound.TuneCount {
		samples := samplesOf(tune)
		file, err := wavOf(samples)
		if err != nil {
			return err
		}
		path := filepath.Join(dir, tune.Name()+".wav")
		if err := os.WriteFile(path, file, 0o600); err != nil {
			return err
		}
		fmt.Printf("%s: %s\n", path, describe(samples))
	}
	return nil
}

// samplesOf returns left and right in turn.
func samplesOf(tune sound.Tune) (samples []int16) {
	var limiter synth.Limiter
	for block := range tune.Blocks() {
		limiter.Limit(block)
		for i := range synth.BlockSize {
			samples = append(samples, int16(block.Left[i]*math.MaxInt16), int16(block.Right[i]*math.MaxInt16))
		}
	}
	return samples
}

func describe(samples []int16) string {
	var power, peak float64
	for _, sample := range samples {
		x := float64(sample) / math.MaxInt16
		power += x * x / float64(len(samples))
		peak = max(peak, x*x)
	}
	return fmt.Sprintf("%d s, RMS %.1f dBFS, peak %.1f dBFS", len(samples)/channels/synth.SampleRate, 10*math.Log10(power), 10*math.Log10(peak))
}

type wavHeader struct {
	riff                 [4]byte
	fileSize             uint32
	wave, format         [4]byte
	formatSize           uint32
	encoding, channels   uint16
	rate, bytesASecond   uint32
	bytesAFrame, bitSize uint16
	data                 [4]byte
	dataSize             uint32
}

func wavOf(samples []int16) ([]byte, error) {
	const pcm, formatSize, restOfHeader = 1, 16, 36
	tag := func(name string) [4]byte { return [4]byte([]byte(name)) }
	size := uint32(len(samples) * bytesASample)
	header, err := binary.Append(nil, binary.LittleEndian, wavHeader{
		riff: tag("RIFF"), fileSize: restOfHeader + size, wave: tag("WAVE"),
		format: tag("fmt "), formatSize: formatSize, encoding: pcm, channels: channels,
		rate: synth.SampleRate, bytesASecond: synth.SampleRate * channels * bytesASample,
		bytesAFrame: channels * bytesASample, bitSize: 8 * bytesASample,
		data: tag("data"), dataSize: size,
	})
	if err != nil {
		return nil, err
	}
	return binary.Append(header, binary.LittleEndian, samples)
}
