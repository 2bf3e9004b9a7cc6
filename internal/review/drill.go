package review

import (
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"time"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/bot"
	"blockfall/internal/bot/moves"
	"blockfall/internal/mode"
)

const (
	// drillsPerGame is the most drills that a game gives. It keeps one bad game from filling the deck.
	drillsPerGame = 8
	// tooHighToDrill leaves out the last pieces of a game that was lost already.
	tooHighToDrill = 15

	afterFailing = 5 * time.Minute
	afterSolving = 24 * time.Hour
	longestRun   = 6
)

// Drill is a position in which the player slipped. It holds all that it needs, so
// it outlives its replay.
type Drill struct {
	Scene
	Mode   mode.ID
	Due    time.Time
	Solved int // times in a row
}

// Drills returns the game's worst mistakes and blunders, due at once.
func (r *Review) Drills(now time.Time) (drills []Drill) {
	for _, m := range r.Worst(len(r.Moves)) {
		if m.Grade >= Mistake && m.Board.Top() < tooHighToDrill && len(drills) < drillsPerGame {
			drills = append(drills, Drill{Scene: m.Scene, Mode: r.Spec.Mode, Due: now.UTC().Truncate(time.Second)})
		}
	}
	return drills
}

// SlipCounts returns how often each kind of slip came up.
func (r *Review) SlipCounts() map[Slip]int {
	counts := map[Slip]int{}
	for i := range r.Moves {
		if m := &r.Moves[i]; m.Grade.IsSlip() {
			counts[m.Reason.Slip]++
		}
	}
	return counts
}

// Same reports whether two drills ask the same thing.
func (d Drill) Same(other Drill) bool {
	return d.Mode == other.Mode && d.Board == other.Board && d.Held == other.Held && slices.Equal(d.Queue, other.Queue)
}

// Answered returns the drill with its next date: five minutes on if it was failed,
// and else a day, and three times as long for each time in a row.
func (d Drill) Answered(solved bool, now time.Time) Drill {
	wait := afterFailing
	if solved {
		d.Solved++
		wait = afterSolving
		for range min(d.Solved, longestRun) - 1 {
			wait *= 3
		}
	} else {
		d.Solved = 0
	}
	d.Due = now.UTC().Truncate(time.Second).Add(wait)
	return d
}

// Setup returns a game in which the scene's piece waits until it is dropped.
func (s *Scene) Setup(handling fall.Handling) fall.Setup {
	setup := fall.Setup{Rules: s.Rules, Handling: handling, Board: s.Grid, Held: s.Held}
	setup.Rules.Gravity, setup.Rules.Locking = fall.NoGravity, fall.LockNever
	setup.Rules.Hold = s.Rules.Hold && !s.HoldSpent
	copy(setup.Queue[:], s.Queue)
	return setup
}

type storedDrill struct {
	Mode       string     `json:"mode"`
	Rules      fall.Rules `json:"rules"`
	Board      []string   `json:"board"`
	Queue      string     `json:"queue"`
	Held       string     `json:"held,omitempty"`
	HoldSpent  bool       `json:"hold_spent,omitempty"`
	Combo      int        `json:"combo,omitempty"`
	BackToBack int        `json:"back_to_back,omitempty"`
	Incoming   int        `json:"incoming,omitempty"`
	LinesLeft  int        `json:"lines_left,omitempty"`
	DigLeft    int        `json:"dig_left,omitempty"`
	DigRows    int        `json:"dig_rows,omitempty"`
	Sink       int        `json:"sink,omitempty"`
	Due        time.Time  `json:"due"`
	Solved     int        `json:"solved"`
}

// MarshalJSON writes the form that docs/files.md describes.
func (d Drill) MarshalJSON() ([]byte, error) {
	return json.Marshal(storedDrill{
		Mode: d.Mode.Name(), Rules: d.Rules, Board: append([]string{}, strings.Fields(d.Grid.String())...),
		Queue: game.Letters(d.Queue...), Held: game.Letters(d.Held), HoldSpent: d.HoldSpent,
		Combo: d.Chains.Clears, BackToBack: d.Chains.HardClears, Incoming: d.Incoming,
		LinesLeft: d.LinesLeft, DigLeft: d.DigLeft, DigRows: d.DigRows, Sink: d.Sink,
		Due: d.Due, Solved: d.Solved,
	})
}

// UnmarshalJSON refuses a drill that could not be played.
func (d *Drill) UnmarshalJSON(data []byte) error {
	var s storedDrill
	if err := json.Unmarshal(data, &s); err != nil {
		return err
	}
	id, known := mode.Named(s.Mode)
	grid, err := game.ParseGrid(strings.Join(s.Board, " "))
	queue, lettered := game.ParsePieces(s.Queue)
	held, _ := game.ParsePieces(s.Held)
	negative := min(s.Combo, s.BackToBack, s.Incoming, s.LinesLeft, s.DigRows, s.DigLeft-s.DigRows, s.Sink, s.Solved) < 0
	tooLarge := max(s.Combo, s.BackToBack, s.Solved) > math.MaxInt32
	switch {
	case err != nil:
		return fmt.Errorf("a drill's board: %w", err)
	case !known || id.Default().Kind == mode.PuzzleKind:
		return fmt.Errorf("a drill's mode is %.20q", s.Mode)
	case !lettered || len(queue) != s.Rules.Previews+1 || len(held) != len(s.Held) || len(held) > 1:
		return errors.New("a drill's queue or hold is not its pieces")
	case negative || tooLarge || max(grid.Top(), s.DigRows, s.Sink) >= tooHighToDrill:
		return errors.New("a drill has a figure that is out of range")
	}
	heldKind := game.Empty
	if len(held) > 0 {
		heldKind = held[0]
	}
	*d = Drill{Mode: id, Due: s.Due, Solved: s.Solved, Scene: Scene{Grid: grid, Aim: id.Default().Aim, Position: bot.Position{
		Rules: s.Rules, Board: moves.BoardOf(&grid), Queue: queue, Held: heldKind, HoldSpent: s.HoldSpent,
		Chains: fall.Chains{Clears: s.Combo, HardClears: s.BackToBack}, Incoming: s.Incoming,
		LinesLeft: s.LinesLeft, DigLeft: s.DigLeft, DigRows: s.DigRows, Sink: s.Sink,
	}}}
	setup := fall.Setup{Rules: s.Rules, Handling: fall.DefaultHandling()}
	return setup.Check()
}
