package play

import (
	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/record/mode"
	"blockfall/internal/ui/sound"
)

// MusicOf returns the music of a falling-block game.
func MusicOf(spec mode.Spec, g *fall.Game) sound.Music {
	m := sound.Music{Tune: sound.TuneOf(spec.PlaceAt(g.Level())), Pace: musicPace(g), Danger: inDanger(g), Hushed: g.Phase() != game.Playing}
	if spec.Kind == mode.MatchKind {
		m.Tune = sound.VersusTune
	}
	return m
}

// musicPace returns how far a game has come, by whichever is furthest: its level, its goal, its player's speed or its length.
func musicPace(g *fall.Game) int {
	const (
		drivingLevel    = 8
		aPieceASecond   = 35
		piecesUntilMove = 30
	)
	s, goal := g.Stats(), g.Goal()
	byLevel := sound.DrivingPace * g.Level() / drivingLevel
	byGoal := max(share(s.Lines, goal.Lines), share(int(s.Time), int(goal.Time)), share(s.Dug, max(goal.Dig, goal.Dug)), share(s.Attack, goal.Attack))
	// The extra seconds keep the first few pieces from counting as great speed.
	bySpeed := aPieceASecond * s.Pieces * int(game.Second) / int(s.Time+5*game.Second)
	byLength := sound.MovingPace * min(s.Pieces, piecesUntilMove) / piecesUntilMove
	return min(max(byLevel, byGoal, bySpeed, byLength), sound.FullPace)
}

// share returns progress as a Pace. With no goal there is none.
func share(done, goal int) int {
	if goal == 0 {
		return 0
	}
	return sound.FullPace * done / goal
}

// inDanger reports whether the stack, with the garbage on its way, is near where pieces appear.
// Tall sides are left out, since players build them on purpose.
func inDanger(g *fall.Game) bool {
	const left, right, spareRows = 3, 6, 5
	board := g.Board()
	for y := board.Top() - 1; y >= 0 && y+1+g.Incoming() >= fall.VisibleRows-spareRows; y-- {
		for x := left; x <= right; x++ {
			if board.At(game.Point{X: x, Y: y}) != game.Empty {
				return true
			}
		}
	}
	return false
}
