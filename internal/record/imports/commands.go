package imports

import (
	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/game/versus"
	"blockfall/internal/record/imports/script"
)

type timedCommand struct {
	at      game.Millis
	side    versus.Side
	command fall.Command
}

// teller turns one game's steps into the commands of a scripted game.
type teller struct {
	commands []timedCommand
	side     versus.Side
	now      game.Millis
	pieces   []game.Kind // that are still to be supplied
	queued   int
	hasHeld  bool
	points   int
}

// commandsOf returns the commands that retell a game and end it at a time.
func commandsOf(g *script.Game, side versus.Side, end game.Millis, lost bool) []timedCommand {
	t := teller{side: side, pieces: g.Pieces}
	t.deal()
	for steps := g.Steps; len(steps) > 0; {
		t.now = steps[0].At
		steps = steps[t.tell(steps):]
	}
	t.now = end
	t.add(fall.Conclude(lost, g.Totals.Score-t.points))
	return t.commands
}

func (t *teller) add(c fall.Command) { t.commands = append(t.commands, timedCommand{t.now, t.side, c}) }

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
func (t *teller) tell(steps []script.Step) (taken int) {
	s := &steps[0]
	switch s.Kind {
	case script.Pressed:
		t.add(fall.Press(s.Button))
	case script.Moved:
		t.add(fall.Show(s.Piece.Rotation, s.Piece.At))
	case script.Held:
		if !t.hasHeld {
			t.deal()
		}
		t.hasHeld = true
		t.add(fall.Swap())
	case script.Locked:
		t.lock(steps)
	case script.Rose:
		rows := 1
		for rows < min(len(steps), game.Height) && steps[rows] == *s {
			rows++
		}
		t.add(fall.Rise(rows, s.Number))
		return rows
	case script.Waiting:
		t.add(fall.Expect(s.Number))
	}
	return 1
}

func (t *teller) lock(steps []script.Step) {
	s := &steps[0]
	// The next piece appears with the lock, and must find the garbage as the lock leaves it.
	for _, next := range steps[1:] {
		if next.At != s.At || next.Kind != script.Rose && next.Kind != script.Waiting {
			break
		}
		if next.Kind == script.Waiting {
			t.add(fall.Expect(next.Number))
		}
	}
	t.deal()
	t.add(fall.Show(s.Piece.Rotation, s.Piece.At))
	t.add(fall.Settle(fall.Earned{Spin: s.Clear.Spin, Points: s.Clear.Points, Attack: s.Clear.Attack, Sent: s.Clear.Sent}))
	t.points += s.Clear.Points
}
