// Package tbp speaks the Tetris Bot Protocol, JSON lines on standard input and
// output: as a bot for other front ends, and as a front end for other bots.
package tbp

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/ai/moves"
)

// maxLineBytes is hundreds of times the size of the longest real message.
const maxLineBytes = 1 << 20

type messageType string

const (
	typeInfo       messageType = "info"
	typeRules      messageType = "rules"
	typeReady      messageType = "ready"
	typeError      messageType = "error"
	typeStart      messageType = "start"
	typeStop       messageType = "stop"
	typeSuggest    messageType = "suggest"
	typeSuggestion messageType = "suggestion"
	typePlay       messageType = "play"
	typeNewPiece   messageType = "new_piece"
	typeQuit       messageType = "quit"
)

// header is a message with only a type, and the start of every other.
type header struct {
	Type messageType `json:"type"`
}

type info struct {
	header
	Name     string   `json:"name"`
	Version  string   `json:"version"`
	Author   string   `json:"author"`
	Features []string `json:"features"`
}

type start struct {
	header
	Hold       *letter         `json:"hold"`
	Queue      []letter        `json:"queue"`
	Combo      int             `json:"combo"`
	BackToBack bool            `json:"back_to_back"`
	Board      [][]*string     `json:"board"` // from the floor up; nil is an empty cell
	Randomizer json.RawMessage `json:"randomizer"`
}

type suggestion struct {
	header
	Moves []move `json:"moves"`
}

type play struct {
	header
	Move move `json:"move"`
}

type newPiece struct {
	header
	Piece letter `json:"piece"`
}

// garbageCell is garbage on a board. Any other cell has its piece's letter.
const garbageCell = "G"

type letter string

func letterOf(k game.Kind) letter { return letter(k.String()) }

func (l letter) kind() (game.Kind, error) {
	if pieces, ok := game.ParsePieces(string(l)); ok && len(pieces) == 1 {
		return pieces[0], nil
	}
	return game.Empty, fmt.Errorf("%.20q is not a piece", string(l))
}

type move struct {
	Location struct {
		Type        letter `json:"type"`
		Orientation string `json:"orientation"`
		X           int    `json:"x"`
		Y           int    `json:"y"`
	} `json:"location"`
	Spin string `json:"spin"`
}

var (
	orientations = [...]string{"north", "east", "south", "west"}
	spinNames    = [...]string{fall.NoSpin: "none", fall.MiniSpin: "mini", fall.FullSpin: "full"}
)

// The centres of I and O, by rotation.
var (
	iCentres = [...]game.Point{{X: 1, Y: 2}, {X: 2, Y: 2}, {X: 2, Y: 1}, {X: 1, Y: 1}}
	oCentres = [...]game.Point{{}, {Y: 1}, {X: 1, Y: 1}, {X: 1}}
)

// centre returns the cell of a piece's square that the protocol locates it by.
func centre(p fall.Piece) game.Point {
	switch p.Kind {
	case game.I:
		return iCentres[p.Rotation]
	case game.O:
		return oCentres[p.Rotation]
	default:
		return game.Point{X: 1, Y: 1}
	}
}

func moveOf(p moves.Placement) move {
	piece := p.Piece()
	m := move{Spin: spinNames[p.Spin]}
	at := piece.At.Add(centre(piece))
	m.Location.Type = letterOf(p.Kind)
	m.Location.Orientation = orientations[p.Rotation]
	m.Location.X, m.Location.Y = at.X, at.Y
	return m
}

// placement returns a move's place, if that is free on a board.
func (m move) placement(board *game.Grid) (moves.Placement, error) {
	l := m.Location
	kind, err := l.Type.kind()
	if err != nil {
		return moves.Placement{}, err
	}
	rotation := slices.Index(orientations[:], l.Orientation)
	if rotation < 0 {
		return moves.Placement{}, fmt.Errorf("%.20q is not an orientation", l.Orientation)
	}
	piece := fall.Piece{Kind: kind, Rotation: fall.Rotation(rotation)}
	piece.At = game.Point{X: l.X, Y: l.Y}.Sub(centre(piece))
	if !piece.Fits(board) {
		return moves.Placement{}, fmt.Errorf("%s does not fit at x=%d, y=%d", kind, l.X, l.Y)
	}
	p := moves.Of(piece)
	p.Spin = m.spin()
	return p, nil
}

func (m move) spin() fall.Spin { return fall.Spin(max(slices.Index(spinNames[:], m.Spin), 0)) }

// among returns the one of some placements that has a move's cells.
func (m move) among(placements []moves.Placement, board *game.Grid) (moves.Placement, bool) {
	wanted, err := m.placement(board)
	same, found := wanted.Among(placements)
	return same, found && err == nil
}

var errLongLine = fmt.Errorf("a line is longer than %d MB", maxLineBytes>>20)

// lineReader reads lines, and never holds more than maxLineBytes.
type lineReader struct {
	from    *bufio.Reader
	midLine bool
}

func newLineReader(from io.Reader) *lineReader {
	return &lineReader{from: bufio.NewReaderSize(from, maxLineBytes)}
}

// next returns a line that is valid until the next call. After errLongLine, it
// skips the rest of that line.
func (r *lineReader) next() ([]byte, error) {
	for {
		line, err := r.from.ReadSlice('\n')
		skipping := r.midLine
		r.midLine = errors.Is(err, bufio.ErrBufferFull)
		switch {
		case skipping && (err == nil || r.midLine):
		case r.midLine:
			return nil, errLongLine
		case len(line) > 0 && !skipping:
			return line, nil
		default:
			return nil, err
		}
	}
}
