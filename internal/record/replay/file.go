package replay

import (
	"bytes"
	"compress/flate"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"io/fs"
	"slices"
	"strings"

	"blockfall/internal/record/mode"
)

// Extension ends the name of a replay file.
const Extension = ".bfr"

// A file is the magic, a version byte, the body's length and its CRC-32, and
// the body: a line of JSON and then the tape, deflated together.
const (
	magic          = "BLOCKFALL\x1a"
	formatVersion  = 4
	frameBytes     = len(magic) + 1 + 4 + 4
	maxHeaderBytes = 16 << 10
)

// Encode returns the replay's file.
func (r *Replay) Encode() ([]byte, error) {
	filed := r.AsFiled()
	h := filed.header()
	if r.Spec.IsRemote() {
		h.Origin, h.Remote = mode.Origin{}, &remote{You: r.host, Names: filed.Spec.Origin.Names, Guest: filed.rival}
	}
	line, err := json.Marshal(h)
	if err != nil {
		return nil, err
	}
	return framed(slices.Concat(line, []byte("\n"), filed.tape.bytes()))
}

func framed(contents []byte) ([]byte, error) {
	var deflated bytes.Buffer
	deflater, err := flate.NewWriter(&deflated, flate.DefaultCompression)
	if err == nil {
		_, err = deflater.Write(contents)
		err = errors.Join(err, deflater.Close())
	}
	body := deflated.Bytes()
	file := append([]byte(magic), formatVersion)
	file = binary.BigEndian.AppendUint32(file, uint32(len(body)))
	file = binary.BigEndian.AppendUint32(file, crc32.ChecksumIEEE(body))
	return append(file, body...), err
}

// Read decodes an open file. It reads nothing of one that is too large.
func Read(file fs.File) (*Replay, error) {
	info, err := file.Stat()
	if err != nil {
		return nil, err
	}
	if info.IsDir() {
		return nil, fmt.Errorf("%w, but a folder", ErrForeign)
	}
	limit := int64(MaxFileBytes + 1)
	if info.Size() > MaxFileBytes {
		limit = int64(frameBytes)
	}
	data, err := io.ReadAll(io.LimitReader(file, limit))
	if err != nil {
		return nil, err
	}
	if info.Size() > MaxFileBytes && bytes.HasPrefix(data, []byte(magic)) {
		return nil, tooManyBytes()
	}
	return Decode(data)
}

func tooManyBytes() error {
	return fmt.Errorf("%w: it is larger than %d MB", ErrTooLarge, MaxFileBytes>>20)
}

// Decode reads a replay and checks its form and limits. Only Open plays it.
func Decode(data []byte) (*Replay, error) {
	body, err := unframed(data)
	if err != nil {
		return nil, err
	}
	line, tape, found := bytes.Cut(body, []byte("\n"))
	if !found || len(line) > maxHeaderBytes {
		return nil, fmt.Errorf("%w: it has no header", ErrAltered)
	}
	var h header
	decoder := json.NewDecoder(bytes.NewReader(line))
	// A rule that this version does not know would make it play another game.
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(&h); err != nil {
		if _, field, unknown := strings.Cut(err.Error(), "unknown field "); unknown {
			return nil, fmt.Errorf("%w: it has the setting %.40s", ErrNewer, field)
		}
		return nil, fmt.Errorf("%w: %.100q", ErrAltered, err.Error())
	}
	r, err := h.replay()
	if err != nil {
		return nil, err
	}
	r.tape = reelOf(tape)
	if err := r.checkTape(); err != nil {
		return nil, err
	}
	return r.takeSide(h.Remote)
}

func unframed(data []byte) ([]byte, error) {
	switch {
	case len(data) == 0:
		return nil, fmt.Errorf("%w: it is empty", ErrCutShort)
	case !strings.HasPrefix(magic, string(data[:min(len(data), len(magic))])):
		return nil, ErrForeign
	case len(data) > len(magic) && data[len(magic)] > formatVersion:
		return nil, fmt.Errorf("%w: its format is %d, and this one reads up to %d", ErrNewer, data[len(magic)], formatVersion)
	case len(data) < frameBytes:
		return nil, ErrCutShort
	}
	length := int64(binary.BigEndian.Uint32(data[frameBytes-8:]))
	sum := binary.BigEndian.Uint32(data[frameBytes-4:])
	body := data[frameBytes:]
	intact := crc32.ChecksumIEEE(body) == sum
	switch {
	case len(data) > MaxFileBytes || length > MaxFileBytes && !intact:
		return nil, tooManyBytes()
	case int64(len(body)) < length && !intact:
		return nil, fmt.Errorf("%w: %d of its %d bytes are there", ErrCutShort, len(data), length+int64(frameBytes))
	case int64(len(body)) != length || !intact || data[len(magic)] == 0:
		return nil, fmt.Errorf("%w: its checksum does not match", ErrAltered)
	}
	contents, err := io.ReadAll(io.LimitReader(flate.NewReader(bytes.NewReader(body)), MaxFileBytes+1))
	switch {
	case err != nil:
		return nil, fmt.Errorf("%w: %w", ErrAltered, err)
	case len(contents) > MaxFileBytes:
		return nil, tooManyBytes()
	}
	return contents, nil
}
