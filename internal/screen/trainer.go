package screen

import (
	"fmt"
	"slices"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/bot/moves"
	"blockfall/internal/replay"
	"blockfall/internal/sound"
	"blockfall/internal/ui"
	"blockfall/render"
)

// trainer is a game that takes back a finesse fault, shows the shortest keys, and
// goes on only once the piece has been put in the same place without one.
type trainer struct {
	*falling
	before replay.Mark // as the falling piece appeared

	target   moves.Placement // zero unless a piece is to be placed again
	shortest []moves.Key
}

func newTrainer(f *falling) *trainer {
	t := &trainer{falling: f, before: f.recorder.Mark()}
	f.vet = t.vetLock
	return t
}

// vetLock sees a frame's events before anything else does, and drops those of a
// placement that it takes back.
func (t *trainer) vetLock(events fall.Events) fall.Events {
	i := slices.IndexFunc(events, func(e fall.Event) bool { return e.Kind == fall.Locked })
	if i < 0 {
		return events
	}
	placed, fault, again := moves.Locked(events[i]), events[i].Clear.Fault, t.target.Kind != game.Empty
	if !fault && (!again || placed == t.target) {
		t.before, t.target, t.marked = t.recorder.Mark(), moves.Placement{}, fall.Piece{}
		return events
	}
	handling := t.game.Handling()
	t.recorder.Rewind(t.before)
	matchHandling(t.recorder, handling, nil)
	t.effects.hear(sound.Refuse)
	if !again {
		t.faultsTakenBack++
		t.target, t.marked, t.shortest = placed, placed.Piece(), shortestKeys(t.game, placed)
	}
	return events[:0]
}

// shortestKeys leaves the half turn out, as the rule of finesse does.
func shortestKeys(g *fall.Game, target moves.Placement) (keys []moves.Key) {
	rules, grid := g.Rules(), g.Board()
	rules.HalfTurn = false
	generator, board := moves.NewGenerator(rules), moves.BoardOf(&grid)
	if piece, _ := g.Piece(); piece.Kind != target.Kind {
		keys = append(keys, moves.Key{Button: fall.Hold})
	}
	steps, _ := generator.Keys(&board, generator.Spawn(target.Kind), target)
	return append(append(keys, steps...), moves.Key{Button: fall.HardDrop})
}

func (t *trainer) draw(c *render.Canvas) {
	t.drawGame(c, !t.live())
	w := t.words
	if t.target.Kind != game.Empty {
		var hints []ui.Hint
		for _, key := range t.shortest {
			hint := t.hintFor(key.Button)
			if key.Far {
				hint.Does = fmt.Sprintf(w.Trainer.Held, hint.Does)
			}
			hints = append(hints, hint)
		}
		box := render.Rect{X: 60, Y: 216, W: 240, H: 56 + 32*float64(len(hints))}
		c.Fill(box, c.Theme.Panel)
		c.Text(w.Trainer.Again, box.X+14, box.Y+24, render.Style{Size: 16, Color: c.Theme.Gold, Bold: true, MaxWidth: box.W - 28})
		ui.HintColumn(c, render.Rect{X: box.X + 14, Y: box.Y, W: box.W - 24, H: box.H - 14}, hints...)
	}
	t.drawOverlay(c)
}
