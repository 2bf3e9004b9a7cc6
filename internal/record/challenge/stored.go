package challenge

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/base/playername"
)

// Position is a fall.Setup as JSON has it, in a challenge and in a replay.
type Position struct {
	Rules    fall.Rules    `json:"rules"`
	Goal     fall.Goal     `json:"goal,omitzero"`
	Handling fall.Handling `json:"handling,omitzero"`
	Board    []string      `json:"board,omitempty"`
	Queue    string        `json:"queue,omitempty"`
	Held     string        `json:"held,omitempty"`

	HoldSpent  bool        `json:"hold_spent,omitzero"`
	Combo      int         `json:"combo,omitzero"`
	BackToBack int         `json:"back_to_back,omitzero"`
	Incoming   int         `json:"incoming,omitzero"`
	Coming     fall.Coming `json:"coming,omitzero"`
}

// PositionOf returns all of a setup but its seed.
func PositionOf(s *fall.Setup) Position {
	return Position{
		Rules: s.Rules, Goal: s.Goal, Handling: s.Handling,
		Board: s.Board.Rows(), Queue: game.Letters(s.Queue.Pieces()...), Held: game.Letters(s.Held),
		HoldSpent: s.HoldSpent, Combo: s.Chains.Clears, BackToBack: s.Chains.HardClears, Incoming: s.Waiting, Coming: s.Coming,
	}
}

// Setup returns the position, or why no game can start from it.
func (p *Position) Setup(seed uint64) (s fall.Setup, err error) {
	s = fall.Setup{
		Rules: p.Rules, Goal: p.Goal, Handling: p.Handling, Seed: seed,
		HoldSpent: p.HoldSpent, Chains: fall.Chains{Clears: p.Combo, HardClears: p.BackToBack}, Waiting: p.Incoming, Coming: p.Coming,
	}
	s.Board, err = game.ParseMarkedGrid(strings.Join(p.Board, " "))
	if err != nil {
		return s, err
	}
	pieces, ok := game.ParsePieces(p.Held + p.Queue)
	if !ok || len(p.Held) > 1 || len(p.Queue) > fall.MaxQueue {
		return s, errors.New("hold and queue must be piece letters: one, and no more than a queue holds")
	}
	if p.Held != "" {
		s.Held, pieces = pieces[0], pieces[1:]
	}
	copy(s.Queue[:], pieces)
	return s, s.Check()
}

// plain is a Challenge without its methods.
type plain Challenge

type stored struct {
	*plain
	Start  Position `json:"start"`
	Seed   uint64   `json:"seed,string,omitzero"`
	Answer []string `json:"answer,omitempty"`
}

// MarshalJSON writes the form that replays and drills hold.
func (c Challenge) MarshalJSON() ([]byte, error) {
	s := stored{plain: (*plain)(&c), Start: PositionOf(&c.Start), Seed: c.Start.Seed}
	for _, move := range c.Answer {
		s.Answer = append(s.Answer, Spell(move))
	}
	return json.Marshal(s)
}

// UnmarshalJSON refuses a challenge that could not be played.
func (c *Challenge) UnmarshalJSON(data []byte) (err error) {
	*c = Challenge{}
	s, decoder := stored{plain: (*plain)(c)}, json.NewDecoder(bytes.NewReader(data))
	// A term that this version does not know would make it judge another challenge.
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(&s); err != nil {
		return err
	}
	c.Title, c.Hint = playername.Caption(c.Title), sentence(c.Hint)
	c.Start, err = s.Start.Setup(s.Seed)
	for _, text := range s.Answer {
		move, wrong := ParseMove(text)
		c.Answer, err = append(c.Answer, move), cmp.Or(err, wrong)
	}
	return cmp.Or(err, c.Check(), c.checkLevel())
}

// Check reports why the coach could not grade a challenge that asks it to.
func (c *Challenge) Check() error {
	s := &c.Goal.Sound
	switch {
	case !c.Goal.IsGraded():
		return nil
	case !s.Aim.IsKnown():
		return fmt.Errorf("its aim is %.20q", s.Aim)
	case len(c.Start.Queue.Pieces()) != c.Start.Rules.Previews+1:
		return errors.New("its queue is not the pieces in view")
	case min(s.LinesLeft, s.AttackLeft, s.DigLeft, s.DigToCome, s.Sink) < 0 || s.Sink >= fall.VisibleRows || s.Opponent.Held > game.L:
		return errors.New("it has a figure that is out of range")
	default:
		return nil
	}
}
