package coach

import (
	"math/bits"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/ai/bot"
	"blockfall/internal/ai/moves"
)

// Scene is a position to place a piece in.
type Scene struct {
	bot.Position
	Grid game.Grid // the position's board, in colour
	Aim  fall.Aim
}

// sceneOf returns the scene in which a game's next piece, of a given kind, was placed.
func sceneOf(g *fall.Game, aim fall.Aim, played game.Kind) Scene {
	s := Scene{Position: bot.See(g), Grid: g.Board(), Aim: aim}
	// Judge from the spawn. A held key may have carried the piece off already, which was the player's choice.
	s.From = moves.Placement{}
	switch {
	case played == s.Queue[0]:
	case played == s.fromHold():
		// Another game may have allowed a hold that ours would not.
		s.Rules.Hold, s.HoldSpent = true, false
	default:
		// Hold gave a piece that no preview showed, so only where that went can be judged.
		s.Held, s.HoldSpent = s.Queue[0], true
		s.Queue = []game.Kind{played}
	}
	// A script may have shown fewer pieces than its rules say.
	s.Rules.Previews = len(s.Queue) - 1
	return s
}

// fromHold returns the piece that hold would give, or none if that cannot be seen.
func (s *Scene) fromHold() game.Kind {
	if s.Held == game.Empty && len(s.Queue) > 1 {
		return s.Queue[1]
	}
	return s.Held
}

// aim returns what the scene is played for, under its rules.
func (s *Scene) aim() fall.Aim { return bot.AimUnder(s.Aim, &s.Rules) }

// chainsPay reports whether spins, combos and back-to-back are worth playing for.
func (s *Scene) chainsPay() bool { return s.aim() == fall.ForAttack || s.aim() == fall.ForScore }

// height returns that of the stack, a four-wide's walls aside.
func (s *Scene) height() int {
	if !s.Rules.Garbage.FourWide {
		return s.Grid.Top()
	}
	stack := s.Board
	for x, wall := range bot.Walls(s.Rules) {
		stack[x] &^= wall
	}
	return stack.Top()
}

// hasRoomFor reports whether a piece fits where it first appears.
func (s *Scene) hasRoomFor(kind game.Kind) bool {
	p := s.Rules.Spawn(kind)
	return s.Grid.Fits(p.Shape(), p.At)
}

// ready returns the scene with a piece to place. Once the previews have run out, that is the held one.
func (s Scene) ready() Scene {
	if len(s.Queue) == 0 && s.Held != game.Empty {
		s.Queue, s.Held = []game.Kind{s.Held}, game.Empty
	}
	return s
}

// after returns the scene that a placement leads to.
func (s Scene) after(p moves.Placement) Scene {
	piece := p.Piece()
	s.Grid.Place(piece.Shape(), piece.At, piece.Kind)
	s.Grid.Collapse(s.Grid.FullRows())
	s.Position, _ = s.After(p)
	for x, wall := range bot.Walls(s.Rules) {
		for y := range bits.Len32(wall) {
			s.Grid.Set(game.Point{X: x, Y: y}, game.Garbage)
		}
	}
	return s
}

// Setup returns a game in which the scene's piece waits until it is dropped, and no garbage comes.
func (s *Scene) Setup(handling fall.Handling) fall.Setup {
	setup := fall.Setup{Rules: s.Rules, Handling: handling, Board: s.Grid, Held: s.Held}
	r := &setup.Rules
	r.Gravity, r.Locking = fall.NoGravity, fall.LockNever
	r.Scripted = false
	r.Garbage = fall.Garbage{FourWide: r.Garbage.FourWide}
	r.Hold = r.Hold && !s.HoldSpent && s.fromHold() != game.Empty
	// A piece may have appeared above the stack, after a clear or in another game. It does so in a sandbox too.
	lifted := r.Headroom && s.Chains.Clears > 0
	r.Sandbox = r.Sandbox || !s.hasRoomFor(s.Queue[0]) || lifted && r.Hold && !s.hasRoomFor(s.fromHold())
	copy(setup.Queue[:], s.Queue)
	return setup
}

// garbageFloor returns how many rows of garbage the stack stands on. A board that was painted grey has none.
func (s *Scene) garbageFloor() int {
	rows := 0
	for rows < s.DigRows && s.Grid.Row(rows).Count() == game.Width-1 {
		rows++
	}
	return rows
}
