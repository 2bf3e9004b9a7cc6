package play

import (
	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/record/mode"
	"blockfall/internal/ui/sound"
)

// MusicOf returns the music of a falling-block game.
func MusicOf(spec mode.Spec, g *fall.Game) sound.Music {
	m := sound.Music{Tune: sound.TuneOf(spec.PlaceAt(g.Level())), Pace: musicPace(g), Hushed: g.Phase() != game.Playing}
	if spec.Kind == mode.MatchKind {
		m.Tune = sound.VersusTune
	}
	return m
}

// musicPace returns how lively a game is, by its level or its player's speed.
func musicPace(g *fall.Game) int {
	s := g.Stats()
	return min(max(g.Level()*5, 35*s.Pieces*int(game.Second)/int(s.Time+5*game.Second)), sound.FullPace)
}
