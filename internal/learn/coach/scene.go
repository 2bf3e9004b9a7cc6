package coach

import (
	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/ai/bot"
	"blockfall/internal/ai/moves"
	"blockfall/internal/ai/worth"
	"blockfall/internal/record/challenge"
)

// Scene is a position to place a piece in.
type Scene struct {
	worth.View
	Grid game.Grid // the position's board, in colour
}

// sceneOf returns the scene in which a game's next piece, of a given kind, was placed.
func sceneOf(g *fall.Game, aim fall.Aim, played game.Kind) Scene {
	s := SceneNow(g, aim)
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
	return new(s.Board.Without(bot.Walls(s.Rules))).Top()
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
	p.Piece().Lock(&s.Grid)
	new(bot.Walls(s.Rules)).Paint(&s.Grid, game.Garbage)
	s.Position, _ = s.After(p)
	return s
}

// Challenge returns the challenge of finding a good placement in the scene.
func (s *Scene) Challenge() *challenge.Challenge {
	c := &challenge.Challenge{ID: "move", Limits: challenge.Limits{Pieces: 1}}
	c.Start = fall.Setup{Rules: s.Rules, Board: s.Grid, Held: s.Held, HoldSpent: s.HoldSpent, Chains: s.Chains, Waiting: s.Incoming}
	copy(c.Start.Queue[:], s.Queue)
	c.Goal.Sound = challenge.Stakes{
		Aim: s.Aim, LinesLeft: s.LinesLeft, AttackLeft: s.AttackLeft, DigLeft: s.DigLeft, DigToCome: s.DigToCome, Sink: s.Sink,
		Opponent: s.Opponent,
	}
	return c
}

// SceneOf undoes Challenge.
func SceneOf(c *challenge.Challenge) Scene {
	start, s := c.Start, &c.Goal.Sound
	return Scene{Grid: start.Board, View: worth.View{Aim: s.Aim, Opponent: s.Opponent, Position: bot.Position{
		Rules: start.Rules, Board: moves.BoardOf(&start.Board), Hand: c.Hand(),
		Chains: start.Chains, Incoming: start.Waiting, DigRows: bot.GarbageRows(&start.Board, &start.Rules),
		LinesLeft: s.LinesLeft, AttackLeft: s.AttackLeft, DigLeft: s.DigLeft, DigToCome: s.DigToCome, Sink: s.Sink,
	}}}
}

// SceneIn returns the scene of a game that has a falling piece.
func SceneIn(g *fall.Game, aim fall.Aim) Scene {
	piece, _ := g.Piece()
	return sceneOf(g, aim, piece.Kind)
}

// SceneNow is SceneIn for a piece that may have moved on since it appeared, and cannot go back up.
func SceneNow(g *fall.Game, aim fall.Aim) Scene {
	return Scene{worth.View{Position: bot.See(g), Aim: aim}, g.Board()}
}

// Against returns the scene in a match, with the game of the other side.
func (s Scene) Against(rival *fall.Game) Scene {
	s.Opponent = worth.OpponentAt(new(bot.See(rival)))
	return s
}

// load returns the height of the stack, with the garbage that waits.
func (s *Scene) load() int { return s.height() + s.Incoming }
