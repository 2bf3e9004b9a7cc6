package tbp

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/ai/bot"
	"blockfall/internal/ai/moves"
)

// maxQueue is the most pieces that a front end may have waiting.
const maxQueue = 10_000

// server is our bot behind the protocol.
type server struct {
	out   *json.Encoder
	rules fall.Rules
	mind  *bot.Mind

	started  bool
	grid     game.Grid // the position's board, with all 40 rows
	position bot.Position
}

// Serve plays for a front end, by some rules, until it quits or its input ends. A message
// that makes no sense changes nothing, and gets a line on complaints.
func Serve(in io.Reader, out, complaints io.Writer, version string, rules fall.Rules, skill bot.Skill) error {
	// The protocol has no half turn.
	rules.HalfTurn = false
	s := server{out: json.NewEncoder(out), rules: rules, mind: bot.NewMind(skill, fall.ForAttack)}
	hello := info{header: header{typeInfo}, Name: "Blockfall", Version: version, Author: "The Blockfall authors", Features: []string{}}
	if err := s.out.Encode(hello); err != nil {
		return err
	}
	lines := newLineReader(in)
	for number := 1; ; number++ {
		line, err := lines.next()
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil && !errors.Is(err, errLongLine) {
			return err
		}
		var head header
		line = bytes.TrimSpace(bytes.TrimPrefix(line, []byte("\ufeff")))
		if len(line) > 0 {
			err = json.Unmarshal(line, &head)
		}
		if err == nil {
			err = s.update(head.Type, line)
		}
		if err != nil {
			// Nobody may be reading these, which is no reason to stop.
			_, _ = fmt.Fprintf(complaints, "blockfall: line %d is ignored: %v\n", number, err)
		} else if head.Type == typeQuit {
			return nil
		} else if err := s.answer(head.Type); err != nil {
			return err
		}
	}
}

func (s *server) answer(asked messageType) error {
	switch asked {
	case typeRules:
		return s.out.Encode(header{typeReady})
	case typeSuggest:
		reply := suggestion{header{typeSuggestion}, []move{}}
		if s.started && len(s.position.Queue) > 0 {
			s.position.Board = moves.BoardOf(&s.grid)
			for _, option := range s.mind.Best(&s.position) {
				reply.Moves = append(reply.Moves, moveOf(option))
			}
		}
		return s.out.Encode(reply)
	default:
		return nil
	}
}

func decodeAndUse[T start | play | newPiece](line []byte, use func(T) error) error {
	var message T
	if err := json.Unmarshal(line, &message); err != nil {
		return err
	}
	return use(message)
}

// update applies what a message says of the game.
func (s *server) update(kind messageType, line []byte) error {
	switch {
	case kind == typeStart:
		return decodeAndUse(line, s.start)
	case kind == typeStop:
		s.started = false
	case !s.started && (kind == typePlay || kind == typeNewPiece):
		return fmt.Errorf("%s needs a start before it", kind)
	case kind == typePlay:
		return decodeAndUse(line, s.play)
	case kind == typeNewPiece:
		return decodeAndUse(line, func(m newPiece) error { return addPiece(&s.position, m.Piece) })
	}
	return nil
}

func addPiece(p *bot.Position, l letter) error {
	if len(p.Queue) == maxQueue {
		return fmt.Errorf("a queue holds %d pieces", maxQueue)
	}
	kind, err := l.kind()
	if err == nil {
		p.Queue = append(p.Queue, kind)
		p.Bag = count(p.Bag, kind)
	}
	return err
}

func (s *server) start(m start) (err error) {
	p := bot.Position{Rules: s.rules, Chains: fall.Chains{Clears: min(max(m.Combo, 0), maxQueue)}}
	if m.BackToBack {
		// The protocol leaves out the length. A front end starts again whenever garbage rises, so the last one stands.
		p.Chains.HardClears = max(s.position.Chains.HardClears, 1)
	}
	if m.Hold != nil {
		p.Held, err = m.Hold.kind()
	}
	for i := 0; i < len(m.Queue) && err == nil; i++ {
		err = addPiece(&p, m.Queue[i])
	}
	if err != nil {
		return err
	}
	if len(m.Board) > game.Height || slices.ContainsFunc(m.Board, func(row []*string) bool { return len(row) != game.Width }) {
		return fmt.Errorf("a board is up to %d rows of %d cells", game.Height, game.Width)
	}
	for p.DigRows < len(m.Board) && slices.ContainsFunc(m.Board[p.DigRows], isGarbage) {
		p.DigRows++
	}
	p.Rules.Bag = p.Rules.Bag && !isUniform(m.Randomizer)
	if bag, told := bagIn(m.Randomizer); told {
		p.Bag = bag
	} else if slices.Equal(p.Queue, s.position.Queue) {
		p.Bag = s.position.Bag
	}
	s.started = true
	s.position = p
	s.grid = game.Grid{}
	for y, row := range m.Board {
		for x, cell := range row {
			if cell != nil {
				s.grid.Set(game.Point{X: x, Y: y}, game.Garbage)
			}
		}
	}
	return nil
}

func isGarbage(cell *string) bool { return cell != nil && *cell == garbageCell }

func (s *server) play(m play) error {
	placement, err := m.Move.placement(&s.grid)
	if err != nil {
		return err
	}
	p := &s.position
	if _, atHand := p.Hand.After(placement.Kind); !atHand || len(p.Queue) == 0 {
		return fmt.Errorf("%s is neither the next piece nor the one that hold gives", placement.Kind)
	}
	p.Board = moves.BoardOf(&s.grid)
	*p, _ = p.After(placement)
	placement.Piece().Lock(&s.grid)
	return nil
}
