package bot

import (
	"context"
	"errors"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/bot/moves"
)

// shortestThought is the least game time from a piece's arrival to its first key.
const shortestThought game.Millis = 100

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

// ErrNoMove is a brain that suggested only placements that cannot be made.
var ErrNoMove = errors.New("it has no legal move")

// Pilot presses the buttons for a Brain. The brain thinks in the background while
// game time passes, and each key has its own millisecond, so neither the speed of
// the machine nor the length of a frame changes the game.
type Pilot struct {
	brain     Brain
	pace      game.Millis
	generator *moves.Generator

	piece    int // the number of the piece that it has seen to
	dueAt    game.Millis
	thinking chan thought
	cues     []cue
	// Planned is the placement of the latest script.
	Planned moves.Placement
}

type thought struct {
	script
	err error
}

// NewPilot returns a pilot that takes so long over a piece, if gravity lets it.
func NewPilot(brain Brain, pace game.Millis) *Pilot {
	return &Pilot{brain: brain, pace: pace, piece: -1}
}

// Until returns how much game time may pass before Act must be called.
func (p *Pilot) Until(g *fall.Game) game.Millis {
	now := g.Stats().Time
	switch {
	case p.thinking != nil:
		return max(p.dueAt-now, 0)
	case len(p.cues) > 0:
		return max(p.cues[0].at-now, 0)
	default:
		return 1
	}
}

// Act gives apply the commands that are due. If the brain is late, it waits when
// patient, and otherwise reports false: game time must stand until a later call.
func (p *Pilot) Act(ctx context.Context, g *fall.Game, apply func(fall.Command), patient bool) (ready bool, err error) {
	now := g.Stats().Time
	if p.thinking != nil && now >= p.dueAt {
		if !patient && len(p.thinking) == 0 {
			return false, nil
		}
		t := <-p.thinking
		if p.thinking, p.cues, p.Planned = nil, t.cues, t.target; t.err != nil {
			return false, t.err
		}
	}
	for ; len(p.cues) > 0 && p.cues[0].at <= now; p.cues = p.cues[1:] {
		apply(p.cues[0].command)
	}
	if _, falling := g.Piece(); falling && p.thinking == nil && len(p.cues) == 0 && p.piece != g.Stats().Pieces {
		p.takeControls(g, apply)
		p.think(ctx, g)
	}
	return true, nil
}

// takeControls undoes what a person, or a script that a save cut short, left behind.
func (p *Pilot) takeControls(g *fall.Game, apply func(fall.Command)) {
	for b := range fall.ButtonCount {
		if g.IsHeld(b) {
			apply(fall.Release(b))
		}
	}
	if g.Handling() != Handling() {
		apply(fall.SetHandling(Handling()))
	}
}

func (p *Pilot) think(ctx context.Context, g *fall.Game) {
	if p.generator == nil {
		p.generator = moves.NewGenerator(g.Rules())
	}
	t := &Turn{Game: atFirstKey(*g, p.pace/2)}
	t.Position = See(&t.Game)
	done, dropAt, gap := make(chan thought, 1), g.Stats().Time+p.pace, max(p.pace/12, oneFrame)
	p.piece, p.dueAt, p.thinking = g.Stats().Pieces, t.Game.Stats().Time, done
	go func() {
		placements, err := p.brain.Suggest(ctx, t)
		s, ok := scriptFor(&t.Game, p.generator, placements, gap, dropAt)
		if _, ours := p.brain.(*Mind); !ok && err == nil && !ours {
			err = ErrNoMove
		} else if !ok {
			drop := t.Game.Stats().Time
			s.cues = []cue{{drop, fall.Press(fall.HardDrop)}, {drop, fall.Release(fall.HardDrop)}}
		}
		done <- thought{s, err}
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
		if !falling || next.Stats().Pieces != g.Stats().Pieces || hurried && waited+oneFrame > shortestThought {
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
func (p *Pilot) Fly(ctx context.Context, g *fall.Game, to Playable, span game.Millis, patient bool, out *fall.Events) (left game.Millis, ready bool) {
	apply := func(c fall.Command) { to.Apply(c, out) }
	for piece := g.Stats().Pieces; g.Phase() == game.Playing; {
		// Alone, the brain is a Mind, which never fails.
		if ready, _ = p.Act(ctx, g, apply, patient); !ready {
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
	p.Fly(context.Background(), g, to, game.Minute, true, out)
}
