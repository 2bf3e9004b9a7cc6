package feats

import (
	"iter"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/game/place"
	"blockfall/game/versus"
	"blockfall/internal/record/replay"
)

// The measures of one game. Those of falling blocks start again after a top-out, and with each round.
const (
	lines          Measure = "lines"
	linesAtOnce    Measure = "lines_at_once"
	linesInAMinute Measure = "lines_in_a_minute"
	fours          Measure = "fours"
	spinLines      Measure = "spin_lines" // of one full T-spin
	combo          Measure = "combo"      // pieces in a row that cleared
	backToBack     Measure = "back_to_back"
	perfectClears  Measure = "perfect_clears"
	dug            Measure = "dug"
	finesse        Measure = "finesse"  // judged pieces in a row with no fault
	comeback       Measure = "comeback" // the height of a stack that came down to safeHeight
	turnaround     Measure = "turnaround"

	puzzleLines   Measure = "puzzle_lines"
	puzzleAtOnce  Measure = "puzzle_at_once"
	puzzleCross   Measure = "puzzle_cross" // a row and a column at once
	puzzleStreak  Measure = "puzzle_streak"
	puzzleEmptied Measure = "puzzle_emptied"
)

// safeHeight is how low a stack has to come for a comeback.
const safeHeight = 4

// counts reports whether a game is the player's own work. In a sandbox and in the finesse
// trainer moves are taken back, and a four-wide well comes ready built.
func counts(l replay.Label) bool {
	return l.Unranked == "" && !l.Spec.Rules.Sandbox && !l.Spec.Trainer && !l.Spec.Rules.Garbage.FourWide
}

// noteGame plays a game through, if it counts. Of a match it takes the first side, which is the player's.
func (f figures) noteGame(r *replay.Replay) {
	if !counts(r.Label) {
		return
	}
	t, err := r.Open()
	switch {
	case err != nil:
		// A replay that has been altered earns nothing.
	case t.IsPuzzle():
		g, moves := t.Puzzle(-1)
		for _, m := range moves {
			outcome, _ := g.Play(m)
			f.noteMove(outcome, g.Stats())
		}
	default:
		f.noteTurns(t.Turns())
		if t.Ending == replay.Finished && (t.Spec.IsRated() || t.Spec.IsRemote()) {
			f.noteWonMatch(t.Rounds)
		}
	}
}

func (f figures) noteMove(o place.Outcome, after place.Stats) {
	f.note(puzzleLines, after.Lines)
	f.note(puzzleStreak, after.Streak)
	f.note(puzzleAtOnce, o.Lines())
	f.note(puzzleCross, min(o.Rows.Count(), o.Columns.Count()))
	if o.Emptied {
		f.note(puzzleEmptied, 1)
	}
}

func (f figures) noteWonMatch(rounds replay.Rounds) {
	behind := 0
	for _, r := range rounds {
		switch r.Winner {
		case versus.First:
			behind--
		case versus.Second:
			behind++
		default:
		}
		f.note(turnaround, behind)
	}
}

// life is the play on one board, until that is emptied by a top-out or a new round.
type life struct {
	counts  figures
	cleared []game.Millis // when each line of the last minute was
	stats   fall.Stats    // after the last piece
	least   int           // the height that the last piece left, at the least
	peak    int
	given   bool // it began with a stack, so bringing that down is no comeback
}

func (f figures) noteTurns(turns iter.Seq[replay.Turn]) {
	var l *life
	for turn := range turns {
		height, before := new(turn.Game.Board()).Top(), turn.Game.Stats()
		if l == nil || height < l.least || before.Pieces < l.stats.Pieces {
			l = &life{counts: figures{}, stats: before, given: height > 0}
		}
		l.noteHeight(height)
		l.noteLock(turn.Lock, turn.Stats)
		l.least = height - turn.Lock.Clear.Rows.Count()
		for m, count := range l.counts {
			f.note(m, count)
		}
	}
}

func (l *life) noteHeight(height int) {
	l.peak = max(l.peak, height)
	if height <= safeHeight && l.peak > safeHeight && !l.given {
		l.counts[comeback] = l.peak
	}
}

func (l *life) noteLock(lock fall.Event, after fall.Stats) {
	c, n := &lock.Clear, l.counts
	rows := c.Rows.Count()
	n[lines] += rows
	n[linesAtOnce] = rows
	n[dug] += c.Dug
	n[fours] += after.Fours - l.stats.Fours
	n[perfectClears] += after.PerfectClears - l.stats.PerfectClears
	if c.Spin == fall.FullSpin && lock.Piece.Kind == game.T {
		n[spinLines] = rows
	}
	n[finesse] += after.Judged - l.stats.Judged
	if c.Fault {
		n[finesse] = 0
	}
	// Classic's rules keep no chains, so they are counted here.
	switch {
	case rows == 0:
		n[combo] = 0
	case c.IsHard():
		n[combo]++
		n[backToBack]++
	default:
		n[combo]++
		n[backToBack] = 0
	}
	for range rows {
		l.cleared = append(l.cleared, after.Time)
	}
	for len(l.cleared) > 0 && l.cleared[0] < after.Time-game.Minute {
		l.cleared = l.cleared[1:]
	}
	n[linesInAMinute] = len(l.cleared)
	l.stats = after
}
