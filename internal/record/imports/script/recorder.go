package script

import (
	"blockfall/game"
	"blockfall/game/fall"
)

// Recorder collects a game's steps, and leaves out those that say nothing new.
type Recorder struct {
	Now   game.Millis // the time of the steps that follow
	Steps []Step

	shown       fall.Piece // the piece in play, as the steps have it. Zero before its first Moved
	shownBefore fall.Piece // the same, before the last Moved
	waiting     int
}

// Press notes that a button went down.
func (r *Recorder) Press(button fall.Button) { r.add(Step{Kind: Pressed, Button: button}) }

// Move notes where the piece in play is. Of moves in a row in one millisecond, the last is kept.
func (r *Recorder) Move(piece fall.Piece) {
	if piece == r.shown {
		return
	}
	r.takeBackMove()
	if piece == r.shown {
		return
	}
	r.shownBefore, r.shown = r.shown, piece
	r.add(Step{Kind: Moved, Piece: piece})
}

// Hold notes that the piece in play went into hold.
func (r *Recorder) Hold() {
	r.shown = fall.Piece{}
	r.add(Step{Kind: Held})
}

// Lock notes that the piece in play locked.
func (r *Recorder) Lock(piece fall.Piece, earned fall.Clear) {
	r.shown = fall.Piece{}
	r.add(Step{Kind: Locked, Piece: piece, Clear: earned})
}

// Rise notes a row of garbage. Call Move after it if a piece is in play: one that appeared in
// this millisecond then appears after the row.
func (r *Recorder) Rise(hole int) {
	r.takeBackMove()
	r.add(Step{Kind: Rose, Number: hole})
}

// Wait notes how many rows of garbage wait.
func (r *Recorder) Wait(rows int) {
	if rows != r.waiting {
		r.waiting = rows
		r.add(Step{Kind: Waiting, Number: rows})
	}
}

func (r *Recorder) add(step Step) {
	step.At = r.Now
	r.Steps = append(r.Steps, step)
}

// takeBackMove removes the last step if it is a Moved of this millisecond.
func (r *Recorder) takeBackMove() {
	last := len(r.Steps) - 1
	if last >= 0 && r.Steps[last].Kind == Moved && r.Steps[last].At == r.Now {
		r.Steps = r.Steps[:last]
		r.shown = r.shownBefore
	}
}
