package main

import (
	"slices"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/ai/bot"
	"blockfall/internal/ai/moves"
	"blockfall/internal/ai/opener"
	"blockfall/internal/ai/rival/human"
	"blockfall/internal/record/imports/script"
	"blockfall/internal/record/replay"
)

// press is a key going down.
type press struct {
	at     game.Millis
	button fall.Button
	slid   game.Millis // when it last moved the piece by being held; 0 if it never did
}

// piece is one placement, in the same form for a person and for a rival.
type piece struct {
	seen             bot.Position
	grid             game.Grid
	played           moves.Placement
	clear            fall.Clear
	appeared, locked game.Millis
	presses          []press
	rose             int // rows of garbage, just before it
	byBook           bool
	situations       []human.Situation
}

func (p *piece) took() float64 { return float64(p.locked - p.appeared) }

// bout is one player's part in a round.
type bout []piece

// stepsOf makes pieces of a game's steps, with their keys and times alone.
func stepsOf(steps []script.Step) (b bout) {
	var next piece
	var last fall.Piece
	for _, s := range steps {
		switch s.Kind {
		case script.Pressed:
			next.presses = append(next.presses, press{at: s.At, button: s.Button})
		case script.Moved:
			if s.Piece.Kind == last.Kind && s.Piece.Rotation == last.Rotation && s.Piece.At.X != last.At.X {
				next.noteShift(s.At)
			}
			last = s.Piece
		case script.Rose:
			next.rose++
		case script.Locked:
			next.locked = s.At
			b = append(b, next)
			next, last = piece{appeared: s.At}, fall.Piece{}
		case script.Held:
			last = fall.Piece{}
		case script.Waiting:
		}
	}
	return b
}

// noteShift gives a move to the latest direction, if that was pressed earlier and so is held.
func (p *piece) noteShift(at game.Millis) {
	for i, key := range slices.Backward(p.presses) {
		if key.button == fall.Hold {
			return
		}
		if human.IsMove(key.button) {
			if at > key.at {
				p.presses[i].slid = at
			}
			return
		}
	}
}

// see fills in the positions from the round's timeline.
func (b bout) see(t *replay.Timeline) bout {
	var built []opener.Move
	for turn := range t.Turns() {
		if len(built) == len(b) {
			break
		}
		p := &b[len(built)]
		p.seen, p.grid, p.played, p.clear = bot.See(&turn.Game), turn.Game.Board(), moves.Locked(turn.Lock), turn.Lock.Clear
		// An import's piece appears before the garbage under it has risen.
		if p.rose > 0 && len(built) > 0 {
			risen := t.Falling(turn.At).Game
			p.grid = risen.Board()
			p.seen.Board, p.seen.DigRows = moves.BoardOf(&p.grid), bot.GarbageRows(&p.grid, &p.seen.Rules)
		}
		p.seen.From = moves.Placement{}
		cells := p.seen
		cells.Board = p.played.Footprint()
		built = append(built, opener.Move{Stack: human.OverGarbage(&p.seen), Cells: human.OverGarbage(&cells), Clears: p.clear.Rows != 0})
	}
	for i, name := range opener.Find(built) {
		b[i].byBook = name != ""
	}
	return b[:len(built)]
}

// situate fills in the situations, as some people would see them.
func (b bout) situate(people *human.People) {
	var attention human.Attention
	var eye human.Eye
	for i := range b {
		p := &b[i]
		p.situations = attention.Situations(people, human.Turn{Seen: &p.seen, Options: eye.Options(&p.seen), Move: p.played, ByBook: p.byBook, Rose: p.rose})
	}
}
