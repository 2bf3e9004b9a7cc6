package importer

import (
	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/foreign"
)

type timedCommand struct {
	at      game.Millis
	command fall.Command
}

// teller turns one game's steps into the commands of a scripted game.
type teller struct {
	commands []timedCommand
	now      game.Millis
	pieces   []game.Kind // that are still to be supplied
	queued   int
	hasHeld  bool
	points   int
}

// script returns the commands that retell a game and end it at a time.
func script(g *foreign.Game, end game.Millis, lost bool) []timedCommand {
	t := teller{pieces: g.Pieces}
	t.deal()
	for steps := g.Steps; len(steps) > 0; {
		t.now = steps[0].At
		steps = steps[t.tell(steps):]
	}
	t.now = end
	t.add(fall.Conclude(lost, g.Totals.Score-t.points))
	return t.commands
}

func (t *teller) add(c fall.Command) { t.commands = append(t.commands, timedCommand{t.now, c}) }

// deal comes before the game takes a piece. It supplies whole bags, so that a take-over goes on with whole ones.
func (t *teller) deal() {
	for t.queued <= game.PieceKinds && len(t.pieces) > 0 {
		bag := t.pieces[:min(game.PieceKinds, len(t.pieces))]
		t.add(fall.Supply(bag))
		t.pieces = t.pieces[len(bag):]
		t.queued += len(bag)
	}
	t.queued--
}

// tell adds the commands for the first of some steps, and returns how many that took.
func (t *teller) tell(steps []foreign.Step) (taken int) {
	s := &steps[0]
	switch s.Kind {
	case foreign.Pressed:
		t.add(fall.Press(s.Button))
	case foreign.Moved:
		t.add(fall.Show(s.Piece.Rotation, s.Piece.At))
	case foreign.Held:
		if !t.hasHeld {
			t.deal()
		}
		t.hasHeld = true
		t.add(fall.Swap())
	case foreign.Locked:
		t.lock(steps)
	case foreign.Rose:
		rows := 1
		for rows < min(len(steps), game.Height) && steps[rows] == *s {
			rows++
		}
		t.add(fall.Rise(rows, s.Number))
		return rows
	case foreign.Waiting:
		t.add(fall.Expect(s.Number))
	}
	return 1
}

func (t *teller) lock(steps []foreign.Step) {
	s := &steps[0]
	// The next piece appears with the lock, and must find the garbage as the lock leaves it.
	for _, next := range steps[1:] {
		if next.At != s.At || next.Kind != foreign.Rose && next.Kind != foreign.Waiting {
			break
		}
		if next.Kind == foreign.Waiting {
			t.add(fall.Expect(next.Number))
		}
	}
	t.deal()
	t.add(fall.Show(s.Piece.Rotation, s.Piece.At))
	t.add(fall.Settle(fall.Earned{Spin: s.Clear.Spin, Points: s.Clear.Points, Attack: s.Clear.Attack, Sent: s.Clear.Sent}))
	t.points += s.Clear.Points
}
