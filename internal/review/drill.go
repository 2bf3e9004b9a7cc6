package review

import (
	"slices"
	"time"

	"blockfall/game/fall"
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
	Slip   Slip // that the player made there. The first release did not store it
	Due    time.Time
	Solved int // times in a row
}

// Drills returns the game's worst mistakes and blunders that have a clear reason, due at once.
func (r *Review) Drills(now time.Time) (drills []Drill) {
	for _, m := range r.Worst(len(r.Moves)) {
		explained := m.Reason.Slip != NoReason && m.Reason.Slip != ShouldHold
		if m.Grade >= Mistake && explained && m.height() < tooHighToDrill && len(drills) < drillsPerGame {
			drills = append(drills, Drill{Scene: m.Scene, Mode: r.Spec.Mode, Slip: m.Reason.Slip, Due: now.UTC().Truncate(time.Second)})
		}
	}
	return drills
}

// DrillOf returns the position of a game that has a falling piece, as a drill.
func DrillOf(g *fall.Game, spec mode.Spec) Drill {
	piece, _ := g.Piece()
	return Drill{Scene: sceneOf(g, spec.Aim, piece.Kind), Mode: spec.Mode}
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
	sameGame := d.Mode == other.Mode && d.Aim == other.Aim && d.Rules.Spins == other.Rules.Spins && d.Rules.Attack == other.Rules.Attack
	return sameGame && d.Board == other.Board && d.Held == other.Held && slices.Equal(d.Queue, other.Queue)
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

// Skipped returns the drill put off for five minutes at least, with its run of answers as it was.
func (d Drill) Skipped(now time.Time) Drill {
	if later := now.UTC().Truncate(time.Second).Add(afterFailing); later.After(d.Due) {
		d.Due = later
	}
	return d
}
