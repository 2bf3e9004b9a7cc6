package coach

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"strings"
	"time"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/ai/bot"
	"blockfall/internal/ai/moves"
	"blockfall/internal/record/mode"
)

type storedDrill struct {
	Mode       string     `json:"mode"`
	Aim        fall.Aim   `json:"aim,omitempty"` // if it is not the mode's
	Rules      fall.Rules `json:"rules"`
	Board      []string   `json:"board"`
	Queue      string     `json:"queue"`
	Held       string     `json:"held,omitempty"`
	HoldSpent  bool       `json:"hold_spent,omitempty"`
	Combo      int        `json:"combo,omitempty"`
	BackToBack int        `json:"back_to_back,omitempty"`
	Incoming   int        `json:"incoming,omitempty"`
	LinesLeft  int        `json:"lines_left,omitempty"`
	AttackLeft int        `json:"attack_left,omitempty"`
	DigLeft    int        `json:"dig_left,omitempty"`
	DigRows    int        `json:"dig_rows,omitempty"`    // those of DigLeft that are on the board
	DigToCome  *int       `json:"dig_to_come,omitempty"` // if that is not the rest of them
	Sink       int        `json:"sink,omitempty"`
	Slip       Slip       `json:"slip,omitempty"`
	Due        time.Time  `json:"due"`
	Solved     int        `json:"solved"`
	Spare      bool       `json:"spare,omitempty"`
}

// MarshalJSON writes the form that docs/files.md describes.
func (d Drill) MarshalJSON() ([]byte, error) {
	s := storedDrill{
		Mode: d.Mode.Name(), Rules: d.Rules, Board: append([]string{}, strings.Fields(d.Grid.String())...),
		Queue: game.Letters(d.Queue...), Held: game.Letters(d.Held), HoldSpent: d.HoldSpent,
		Combo: d.Chains.Clears, BackToBack: d.Chains.HardClears, Incoming: d.Incoming,
		LinesLeft: d.LinesLeft, AttackLeft: d.AttackLeft, DigLeft: d.DigLeft, DigRows: min(d.DigRows, d.DigLeft), Sink: d.Sink,
		Slip: d.Slip, Due: d.Due, Solved: d.Solved, Spare: d.Spare,
	}
	if d.Aim != d.Mode.Default().Aim {
		s.Aim = d.Aim
	}
	if d.DigToCome != s.DigLeft-s.DigRows {
		s.DigToCome = &d.DigToCome
	}
	return json.Marshal(s)
}

// UnmarshalJSON refuses a drill that could not be played.
func (d *Drill) UnmarshalJSON(data []byte) error {
	var s storedDrill
	if err := json.Unmarshal(data, &s); err != nil {
		return err
	}
	id, known := mode.Stored(s.Mode)
	if !known || id.Default().Kind == mode.PuzzleKind {
		return fmt.Errorf("a drill's mode is %.20q", s.Mode)
	}
	setup := fall.Setup{Rules: s.Rules, Handling: fall.DefaultHandling()}
	if err := setup.Check(); err != nil {
		return err
	}
	scene, err := s.scene(cmp.Or(s.Aim, id.Default().Aim))
	if err != nil {
		return err
	}
	*d = Drill{Scene: scene, Mode: id, Slip: s.Slip, Due: s.Due, Solved: s.Solved, Spare: s.Spare}
	return nil
}

func (s *storedDrill) scene(aim fall.Aim) (Scene, error) {
	grid, err := game.ParseGrid(strings.Join(s.Board, " "))
	queue, lettered := game.ParsePieces(s.Queue)
	held, _ := game.ParsePieces(s.Held)
	switch {
	case err != nil:
		return Scene{}, fmt.Errorf("a drill's board: %w", err)
	case !aim.IsKnown():
		return Scene{}, fmt.Errorf("a drill's aim is %.20q", aim)
	case !lettered || len(queue) != s.Rules.Previews+1 || len(held) != len(s.Held) || len(held) > 1:
		return Scene{}, errors.New("a drill's queue or hold is not its pieces")
	}
	scene := Scene{Grid: grid, Aim: aim, Position: bot.Position{
		Rules: s.Rules, Board: moves.BoardOf(&grid), Queue: queue, HoldSpent: s.HoldSpent,
		Chains: fall.Chains{Clears: s.Combo, HardClears: s.BackToBack}, Incoming: s.Incoming,
		LinesLeft: s.LinesLeft, AttackLeft: s.AttackLeft, DigLeft: s.DigLeft,
		DigRows: bot.GarbageRows(&grid, &s.Rules), DigToCome: s.DigLeft - s.DigRows, Sink: s.Sink,
	}}
	scene.Rules.Scripted = false
	if len(held) > 0 {
		scene.Held = held[0]
	}
	if s.DigToCome != nil {
		scene.DigToCome = *s.DigToCome
	}
	negative := min(s.Combo, s.BackToBack, s.Incoming, s.LinesLeft, s.AttackLeft, s.DigRows, s.DigLeft-s.DigRows, scene.DigToCome, s.Sink, s.Solved) < 0
	tooLarge := max(s.Combo, s.BackToBack, s.Solved) > math.MaxInt32
	if negative || tooLarge || max(scene.height(), s.DigRows, s.Sink) >= tooHighToDrill {
		return Scene{}, errors.New("a drill has a figure that is out of range")
	}
	return scene, nil
}
