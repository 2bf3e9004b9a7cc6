package replay

import (
	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/game/place"
)

// movesPerSnapshot bounds how many moves a seek has to play.
const movesPerSnapshot = 32

// PuzzleRecorder is a puzzle that notes when each move is made.
type PuzzleRecorder struct {
	*place.History
	rules place.Rules
	seed  uint64
	now   game.Millis
	marks []puzzleMark // at the start and after each move, including any that were undone
}

// puzzleMark is the tape up to a move, and when that was made.
type puzzleMark struct {
	tape reel
	at   game.Millis
}

// RecordPuzzle starts a puzzle.
func RecordPuzzle(rules place.Rules, seed uint64) *PuzzleRecorder {
	return &PuzzleRecorder{History: place.NewHistory(rules, seed), rules: rules, seed: seed, marks: []puzzleMark{{}}}
}

// Seed returns the seed of the puzzle's pieces.
func (p *PuzzleRecorder) Seed() uint64 { return p.seed }

// Advance lets time pass. The clock stops at the limit, and the game goes on.
func (p *PuzzleRecorder) Advance(d game.Millis) { p.now = min(p.now+d, maxTime) }

// Play makes a move, as place.Game.Play does.
func (p *PuzzleRecorder) Play(m place.Move) (o place.Outcome, played bool) {
	before := p.Game()
	o, played = p.History.Play(m)
	if played {
		made := before.Stats().Moves
		last := p.marks[made]
		tape := last.tape.branch()
		tape.last = appendStep(nil, p.now-last.at, codeMove, m.Slot, m.At.X, m.At.Y)
		p.marks = append(p.marks[:made+1], puzzleMark{tape, p.now})
	}
	return o, played
}

func puzzleResult(g *place.Game, now game.Millis) Result {
	s := g.Stats()
	r := Result{Ending: Unfinished, Time: now, Score: s.Score, Lines: s.Lines, Pieces: s.Moves}
	if g.Phase() == game.Over {
		r.Ending = ToppedOut
	}
	return r
}

// Replay returns the game so far, without the moves that were undone.
func (p *PuzzleRecorder) Replay(label Label) *Replay {
	g := p.Game()
	tape := p.marks[g.Stats().Moves].tape.branch()
	tape.last = appendStep(nil, 0, codeCheck, int(puzzleSum(&g)))
	return &Replay{Label: label, Result: puzzleResult(&g, p.now), setup: fall.Setup{Seed: p.seed}, puzzle: p.rules, tape: tape}
}

type puzzleTimeline struct {
	moves     []place.Move
	snapshots []place.Game
}

func (t *Timeline) playPuzzle() (Result, error) {
	g := place.New(t.puzzle, t.Seed())
	t.turns.snapshots = []place.Game{g}
	for h := (head{}); h.offset < len(t.tape); {
		// Decode has read every step.
		s, _ := h.next(t.tape)
		if s.code == codeCheck {
			if s.sum != puzzleSum(&g) {
				return Result{}, errDiffers(s.at)
			}
			continue
		}
		_, played := g.Play(s.move)
		if !played || len(t.Placed) == t.Pieces {
			return Result{}, errDiffers(s.at)
		}
		t.Placed = append(t.Placed, s.at)
		t.turns.moves = append(t.turns.moves, s.move)
		if len(t.Placed)%movesPerSnapshot == 0 {
			t.turns.snapshots = append(t.turns.snapshots, g)
		}
	}
	return puzzleResult(&g, t.Time), nil
}

// Puzzle returns a puzzle after all the moves up to a time, and the moves that
// follow.
func (t *Timeline) Puzzle(at game.Millis) (g place.Game, coming []place.Move) {
	n := t.PlacedBy(at)
	g = t.turns.snapshots[n/movesPerSnapshot]
	for _, m := range t.turns.moves[n-n%movesPerSnapshot : n] {
		g.Play(m)
	}
	return g, t.turns.moves[n:]
}

// ResumePuzzle returns the puzzle at a time, ready to be played onwards.
func (t *Timeline) ResumePuzzle(at game.Millis) *PuzzleRecorder {
	p := RecordPuzzle(t.puzzle, t.Seed())
	n := t.PlacedBy(at)
	for i, m := range t.turns.moves[:n] {
		p.now = t.Placed[i]
		p.Play(m)
	}
	p.now = at
	return p
}

// placements shows each piece in its place, before its lines clear.
func (p *puzzleTimeline) placements() (all []Placement) {
	g := p.snapshots[0]
	for _, m := range p.moves {
		board := g.Board()
		piece := g.Tray()[m.Slot]
		board.Place(piece.Shape, m.At, piece.Color)
		all = append(all, Placement{Board: board})
		g.Play(m)
	}
	if len(all) == 0 {
		return []Placement{{}}
	}
	return all
}
