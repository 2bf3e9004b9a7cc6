package coach

import (
	"context"
	"slices"
	"time"

	"blockfall/game/fall"
	"blockfall/internal/record/mode"
	"blockfall/internal/record/replay"
)

const (
	// drillsPerGame is the most drills that a game gives. It keeps one bad game from filling the deck.
	drillsPerGame = 8
	// tooHighToDrill leaves out the last pieces of a game that was lost already.
	tooHighToDrill = 15
	// mostHolesToDrill leaves out a stack that one good move cannot mend. The holes of garbage do not count.
	mostHolesToDrill = 6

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
	// Spare says that the coach made it and the player has not answered it, so it may make way for a newer one.
	Spare bool
}

// Drills returns the game's worst mistakes and blunders that have a clear reason, due at once.
func (r *Review) Drills(now time.Time) (drills []Drill) {
	for _, m := range r.Worst(len(r.Moves)) {
		explained := m.Reason.Slip != NoReason && m.Reason.Slip != ShouldHold
		if m.Grade >= Mistake && explained && m.canBeHelped() && len(drills) < drillsPerGame {
			drills = append(drills, Drill{Scene: m.Scene, Mode: r.Spec.Mode, Slip: m.Reason.Slip, Due: now.UTC().Truncate(time.Second), Spare: true})
		}
	}
	return drills
}

// canBeHelped reports whether the better placement makes a real difference: the game is not lost either way,
// and it does not share the fault.
func (m *Move) canBeHelped() bool {
	better, played := m.after(m.Better), m.after(m.Played)
	lost := m.height() >= tooHighToDrill || better.height()+better.Incoming >= fall.VisibleRows
	wrecked := m.Board.AllHoles()-m.DigRows > mostHolesToDrill
	sameFault := m.Reason.Slip == CoversHole && better.Board.AllHoles() >= played.Board.AllHoles()
	return !lost && !wrecked && !sameFault
}

// DrillsIn returns every position of a game as a drill, to tell which of a deck came from it.
func DrillsIn(t *replay.Timeline) (drills []Drill) {
	if t.IsPuzzle() {
		return nil
	}
	for _, m := range historyOf(context.Background(), t).moves {
		drills = append(drills, Drill{Scene: m.Scene, Mode: t.Spec.Mode})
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
	d.Spare = false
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
