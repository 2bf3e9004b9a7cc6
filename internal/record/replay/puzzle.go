package replay

import (
	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/game/place"
)

// PuzzleRecorder is a puzzle that notes when each move is made.
type PuzzleRecorder struct {
	*place.History
	rules place.Rules
	seed  uint64
	now   game.Millis
	tapes []reel // at the start and after each move, including any that were undone
}

// RecordPuzzle starts a puzzle.
func RecordPuzzle(rules place.Rules, seed uint64) *PuzzleRecorder {
	return recordFrom(place.New(rules, seed), seed)
}

// RecordLevel starts a try at a drag challenge.
func RecordLevel(l *place.Level) *PuzzleRecorder { return recordFrom(l.Start(), l.Seed) }

func recordFrom(start place.Game, seed uint64) *PuzzleRecorder {
	return &PuzzleRecorder{History: place.NewHistory(start), rules: start.Rules(), seed: seed, tapes: []reel{{}}}
}

// IsDrag reports whether it is a try at a drag challenge.
func (t Try) IsDrag() bool { return t.Challenge != nil && t.Challenge.Drag != nil }

func (r *Replay) puzzleStart() place.Game {
	if r.Try.IsDrag() {
		return r.Try.Challenge.Drag.Start()
	}
	return place.New(r.puzzle, r.Seed())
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
		tape := p.tapes[made].branch()
		tape.add(p.now, codeMove, m.Slot, m.At.X, m.At.Y)
		p.tapes = append(p.tapes[:made+1], tape)
	}
	return o, played
}

func puzzleResult(g *place.Game, now game.Millis) Result {
	s := g.Stats()
	r := Result{Ending: Unfinished, Time: now, Score: s.Score, Lines: s.Lines, Pieces: s.Moves}
	if g.Stars() > 0 {
		r.Ending = Finished
	} else if g.Phase() == game.Over {
		r.Ending = ToppedOut
	}
	return r
}

// Replay returns the game so far, without the moves that were undone.
func (p *PuzzleRecorder) Replay(label Label) *Replay {
	g := p.Game()
	tape := p.tapes[g.Stats().Moves]
	tape = tape.closed(tape.at, puzzleSum(&g))
	return &Replay{Label: label, Result: puzzleResult(&g, p.now), setup: fall.Setup{Seed: p.seed}, puzzle: p.rules, tape: tape}
}

func (t *Timeline) playPuzzle() (Result, error) {
	t.moves = place.NewHistory(t.puzzleStart())
	for h := (head{}); h.offset < len(t.tape); {
		// Decode has read every step.
		s, _ := h.next(t.tape)
		if s.code == codeCheck {
			if s.sum != puzzleSum(new(t.moves.Game())) {
				return Result{}, errDiffers(s.at)
			}
			continue
		}
		_, played := t.moves.Play(s.move)
		if !played || len(t.Placed) == t.Pieces {
			return Result{}, errDiffers(s.at)
		}
		t.Placed = append(t.Placed, s.at)
	}
	return puzzleResult(new(t.moves.Game()), t.Time), nil
}

// Puzzle returns a puzzle after all the moves up to a time, and the moves that
// follow.
func (t *Timeline) Puzzle(at game.Millis) (g place.Game, coming []place.Move) {
	return t.moves.After(t.PlacedBy(at))
}

// ResumePuzzle returns the puzzle at a time, ready to be played onwards.
func (t *Timeline) ResumePuzzle(at game.Millis) *PuzzleRecorder {
	p := recordFrom(t.puzzleStart(), t.Seed())
	n := t.PlacedBy(at)
	for i, m := range t.moves.Moves()[:n] {
		p.now = t.Placed[i]
		p.Play(m)
	}
	p.now = at
	return p
}

// puzzlePlacements shows each piece in its place, before its lines clear.
func (t *Timeline) puzzlePlacements() (all []Placement) {
	g, moves := t.moves.After(0)
	for _, m := range moves {
		all = append(all, Placement{Board: new(g.With(m)).Board()})
		g.Play(m)
	}
	if len(all) == 0 {
		return []Placement{{}}
	}
	return all
}
