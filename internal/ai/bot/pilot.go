package bot

import (
	"context"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/ai/moves"
	"blockfall/internal/base/task"
)

// minThinkTime is the least game time from a piece's arrival to its first key.
const minThinkTime game.Millis = 100

// Turn is a piece to place.
type Turn struct {
	Game     fall.Game // as it will stand at the first key
	Position Position  // what can be seen of it
}

// Brain chooses placements. Only one call runs at a time.
type Brain interface {
	// Suggest returns placements, best first, as a moves.Generator lists them.
	Suggest(ctx context.Context, t *Turn) ([]moves.Placement, error)
}

// Lateness is what happens if a brain has not answered when its first key is due.
type Lateness uint8

// With Wait and Stand, a game is the same on any machine.
const (
	Wait  Lateness = iota // the call blocks
	Stand                 // the call returns, and game time must stand until a later one
	GoOn                  // time goes on, as it must when a person plays too, and the keys come late
)

// Pilot presses the buttons for a Brain. The brain thinks in the background while
// game time passes, and each key has its own millisecond, so neither the speed of
// the machine nor the length of a frame changes the game.
type Pilot struct {
	Brain Brain
	hands Hands
	rival *fall.Game

	piece               int // the number of the piece that it last began to think about
	appeared, dueAt     game.Millis
	thinking, abandoned chan answer
	script              Script
}

type answer struct {
	caught     *task.Panic // is raised again where the answer is taken
	placements []moves.Placement
	err        error
}

// NewPilot returns a pilot that takes so long over a piece, if gravity lets it. The
// rules' waits between pieces come on top.
func NewPilot(brain Brain, pace game.Millis) *Pilot {
	return NewPilotWith(brain, &evenHands{pace: pace})
}

// NewPilotWith returns a pilot with other hands than the machine's.
func NewPilotWith(brain Brain, hands Hands) *Pilot {
	return &Pilot{Brain: brain, hands: hands, piece: -1}
}

// Face has the pilot look at an opponent's game whenever it begins to think.
func (p *Pilot) Face(rival *fall.Game) { p.rival = rival }

// Reset readies the pilot for another game.
func (p *Pilot) Reset() {
	if p.thinking != nil {
		p.abandoned = p.thinking
	}
	p.piece = -1
	p.thinking = nil
	p.script = Script{}
}

// Until returns how much game time may pass before Act must be called again.
func (p *Pilot) Until(g *fall.Game) game.Millis {
	next := game.Millis(0)
	if p.thinking != nil {
		next = p.dueAt
	} else if len(p.script.commands) > 0 {
		next = p.script.commands[0].at
	}
	return max(next-g.Stats().Time, 1)
}

// Act gives apply the commands that are due. It reports false if time must stand.
func (p *Pilot) Act(ctx context.Context, g *fall.Game, apply func(fall.Command), late Lateness) (ready bool, err error) {
	now := g.Stats().Time
	if p.thinking != nil && now >= p.dueAt {
		if late != Wait && len(p.thinking) == 0 {
			return late == GoOn, nil
		}
		t := <-p.thinking
		p.thinking = nil
		if t.caught != nil {
			panic(t.caught)
		}
		if t.err != nil {
			return false, t.err
		}
		if p.piece == g.Stats().Pieces {
			p.plan(g, t.placements)
		}
	}
	for len(p.script.commands) > 0 && p.script.commands[0].at <= now {
		apply(p.script.commands[0].command)
		p.script.commands = p.script.commands[1:]
	}
	if _, falling := g.Piece(); falling && p.thinking == nil && len(p.script.commands) == 0 && p.piece != g.Stats().Pieces {
		takeControls(g, p.hands.Handling(), apply)
		fillHold(g, apply)
		if g.Phase() == game.Playing {
			p.think(ctx, g)
		}
	}
	return true, nil
}

// plan finds the keys. If gravity has put every placement out of reach, the piece
// is dropped where it is.
func (p *Pilot) plan(g *fall.Game, placements []moves.Placement) {
	var ok bool
	p.script, ok = p.hands.Script(g, placements, p.appeared)
	if !ok {
		now := g.Stats().Time
		p.script = Script{commands: []timedCommand{{now, fall.Press(fall.HardDrop)}, {now, fall.Release(fall.HardDrop)}}}
	}
}

// takeControls releases held buttons and sets a handling. A person, or a
// script that a save cut short, may have left them otherwise.
func takeControls(g *fall.Game, handling fall.Handling, apply func(fall.Command)) {
	for b := range fall.ButtonCount {
		if g.IsHeld(b) {
			apply(fall.Release(b))
		}
	}
	if g.Handling() != handling {
		apply(fall.SetHandling(handling))
	}
}

// fillHold holds the first piece of a game with no previews. A search would never do
// that, since it cannot see the piece that it would get.
func fillHold(g *fall.Game, apply func(fall.Command)) {
	if held, usable := g.Held(); usable && held == game.Empty && g.Rules().Previews == 0 {
		apply(fall.Press(fall.Hold))
		apply(fall.Release(fall.Hold))
	}
}

// think asks the brain about the falling piece, in the background.
func (p *Pilot) think(ctx context.Context, g *fall.Game) {
	t := &Turn{Game: atFirstKey(*g, p.hands.Lead())}
	t.Position = See(&t.Game)
	t.Position.Bag = bagOf(&t.Game)
	if p.rival != nil {
		t.Position.RivalLoad = loadOf(p.rival)
	}
	done := make(chan answer, 1)
	earlier := p.abandoned
	p.piece = g.Stats().Pieces
	p.dueAt = t.Game.Stats().Time
	p.appeared = g.Stats().Time
	p.thinking = done
	p.abandoned = nil
	go func() {
		if earlier != nil {
			<-earlier
		}
		var a answer
		a.caught = task.Catch(func() { a.placements, a.err = p.Brain.Suggest(ctx, t) })
		done <- a
	}()
}

// atFirstKey lets a game run for as long as the bot may think: less if the piece
// is falling fast, and never until it locks.
func atFirstKey(g fall.Game, longest game.Millis) fall.Game {
	first, _ := g.Piece()
	for waited := game.Millis(0); waited < longest; waited += oneFrame {
		next := g
		next.Advance(oneFrame, nil)
		piece, falling := next.Piece()
		_, resting := next.LockLeft()
		hurried := resting || first.At.Y-piece.At.Y > 1
		if !falling || next.Stats().Pieces != g.Stats().Pieces || hurried && waited+oneFrame > minThinkTime {
			break
		}
		g = next
	}
	return g
}

// Playable is a game that takes commands, such as a fall.Game or a recording of one.
type Playable interface {
	Advance(d game.Millis, out *fall.Events)
	Apply(c fall.Command, out *fall.Events)
}

// Fly plays alone for up to a span of game time, and stops early at the end of a
// piece. g reads what to changes. It returns the time that is left of the span.
func (p *Pilot) Fly(
	ctx context.Context, g *fall.Game, to Playable, span game.Millis, late Lateness, out *fall.Events,
) (left game.Millis, ready bool) {
	apply := func(c fall.Command) { to.Apply(c, out) }
	piece := g.Stats().Pieces
	for g.Phase() == game.Playing {
		// Alone, the brain is one of ours, which never fails.
		ready, _ = p.Act(ctx, g, apply, late)
		if !ready {
			return span, false
		}
		if span == 0 || g.Stats().Pieces != piece {
			return span, true
		}
		step := min(span, p.Until(g))
		to.Advance(step, out)
		span -= step
	}
	return 0, true
}

// Place plays one piece, without waiting for the clock.
func (p *Pilot) Place(g *fall.Game, to Playable, out *fall.Events) {
	p.Fly(context.Background(), g, to, game.Minute, Wait, out)
}
