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
	"regexp"
	"slices"
	"strings"
	"time"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/game/place"
	"blockfall/internal/mode"
)

// Extension ends the name of a replay file.
const Extension = ".bfr"

// A file is the magic, a version byte, the body's length and its CRC-32, and
// the body: a line of JSON and then the tape, deflated together.
const (
	magic          = "BLOCKFALL\x1a"
	formatVersion  = 1
	frameBytes     = len(magic) + 1 + 4 + 4
	maxHeaderBytes = 16 << 10
)

type header struct {
	ID       ID           `json:"id"`
	Mode     string       `json:"mode"`
	Variant  string       `json:"variant"`
	Began    time.Time    `json:"began"`
	Unranked Unranked     `json:"unranked,omitempty"`
	Seed     uint64       `json:"seed,string"` // other programs round so large a number
	Falling  *start       `json:"falling,omitempty"`
	Puzzle   *place.Rules `json:"puzzle,omitempty"`
	Match    *terms       `json:"match,omitempty"`
	Result   Result       `json:"result"`
}

type start struct {
	Rules    fall.Rules    `json:"rules"`
	Goal     fall.Goal     `json:"goal"`
	Handling fall.Handling `json:"handling"`
	Board    []string      `json:"board,omitempty"`
	Queue    string        `json:"queue,omitempty"`
	Held     string        `json:"held,omitempty"`
}

// Encode returns the replay's file.
func (r *Replay) Encode() ([]byte, error) {
	s := &r.setup
	h := header{
		ID: r.ID, Mode: r.Spec.Mode.Name(), Variant: r.Spec.Variant,
		Began: r.Began.UTC().Truncate(time.Second), Unranked: r.Unranked, Seed: s.Seed, Result: r.Result,
	}
	if r.IsPuzzle() {
		h.Puzzle = &r.puzzle
	} else {
		h.Falling = &start{
			Rules: s.Rules, Goal: s.Goal, Handling: s.Handling,
			Board: strings.Fields(s.Board.String()), Queue: game.Letters(s.Queue.Pieces()...), Held: game.Letters(s.Held),
		}
	}
	if r.IsMatch() {
		h.Match = &r.terms
	}
	line, err := json.Marshal(h)
	if err != nil {
		return nil, err
	}
	return framed(slices.Concat(line, []byte("\n"), r.tape.bytes()))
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
	return r, nil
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

func errOtherMode() error { return fmt.Errorf("%w: its rules are not those of its mode", ErrAltered) }

// safeID matches an ID that is safe to use as a file's name.
var safeID = regexp.MustCompile(`^[0-9][0-9a-z-]{0,63}$`)

func (h *header) replay() (*Replay, error) {
	spec, known := mode.Lookup(h.Mode, h.Variant)
	label := Label{ID: h.ID, Spec: spec, Began: h.Began, Unranked: h.Unranked}
	r := &Replay{Label: label, Result: h.Result, setup: fall.Setup{Seed: h.Seed}}
	partsFitMode := r.IsPuzzle() == (h.Puzzle != nil) && r.IsPuzzle() != (h.Falling != nil) && r.IsMatch() == (h.Match != nil)
	negative := min(int(r.Time), r.Score, r.Lines, r.Pieces) < 0
	knownEnding := slices.Contains([]Ending{Unfinished, Finished, ToppedOut}, r.Ending)
	switch {
	case !known:
		return nil, fmt.Errorf("%w: its mode is %.40q", ErrNewer, h.Mode+" "+h.Variant)
	case !slices.Contains([]Unranked{"", Assisted, TakenOver, ByBot}, r.Unranked):
		return nil, fmt.Errorf("%w: it is marked %.40q", ErrNewer, r.Unranked)
	case r.Time > maxTime:
		return nil, fmt.Errorf("%w: it is longer than %d hours", ErrTooLarge, maxTime/game.Minute/60)
	case r.Pieces > maxPieces:
		return nil, fmt.Errorf("%w: it has more than %d pieces", ErrTooLarge, maxPieces)
	case !safeID.MatchString(string(h.ID)) || !partsFitMode || negative || !knownEnding:
		return nil, fmt.Errorf("%w: its header makes no sense", ErrAltered)
	case r.IsPuzzle() && *h.Puzzle != spec.Puzzle:
		return nil, errOtherMode()
	case r.IsPuzzle():
		r.puzzle = *h.Puzzle
		return r, nil
	}
	if err := h.Falling.fill(&r.setup); err != nil {
		return nil, fmt.Errorf("%w: %w", ErrTooLarge, err)
	}
	// Other rules may differ from today's, but these make a mode what it is.
	rules, usual := r.setup.Rules, spec.Rules
	sameRules := rules.Scoring == usual.Scoring && rules.Sandbox == usual.Sandbox && rules.Forgiving == usual.Forgiving
	if r.setup.Goal != spec.Goal || !sameRules {
		return nil, errOtherMode()
	}
	level := r.setup.Rules.StartLevel
	if least, most := spec.Range(mode.LevelOption); spec.TopLevel > 0 && level >= least && level <= most {
		r.Spec = spec.With(mode.LevelOption, level)
	}
	if r.IsMatch() {
		r.terms = *h.Match
		r.Spec.Wins = h.Match.Wins
		return r, r.checkTerms()
	}
	return r, nil
}

func (s *start) fill(setup *fall.Setup) (err error) {
	setup.Rules, setup.Goal, setup.Handling = s.Rules, s.Goal, s.Handling
	setup.Board, err = game.ParseGrid(strings.Join(s.Board, " "))
	if err != nil {
		return err
	}
	pieces, ok := game.ParsePieces(s.Held + s.Queue)
	if !ok || len(s.Held) > 1 || len(s.Queue) > fall.MaxQueue {
		return errors.New("hold and queue must be piece letters: one, and no more than a queue holds")
	}
	if s.Held != "" {
		setup.Held = pieces[0]
		pieces = pieces[1:]
	}
	copy(setup.Queue[:], pieces)
	return setup.Check()
}
