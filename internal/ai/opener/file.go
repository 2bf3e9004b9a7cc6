package opener

import (
	_ "embed" // for the shapes

	"blockfall/game"
	"blockfall/internal/ai/tiling"
	"blockfall/internal/base/must"
)

// listed is an opener as the file has it.
type listed struct {
	ID                    ID
	Name                  Name
	Source, Held, Picture string
	Pattern               bool
	Chance                Chance
	Stage                 []struct {
		Spin     bool
		Fillings []string
	}
}

func (l *listed) opener() *Opener {
	o := &Opener{ID: l.ID, Name: l.Name, Source: l.Source, Pattern: l.Pattern, Chance: l.Chance, Picture: must.Get(game.ParseGrid(l.Picture))}
	o.Shapes = make([]tiling.Shape, Sides)
	for _, letter := range l.Held {
		o.Held, _ = game.PieceOf(letter)
	}
	for i, stage := range l.Stage {
		var plain, mirrored []game.Grid
		for _, filling := range stage.Fillings {
			picture := must.Get(game.ParseGrid(filling))
			plain, mirrored = append(plain, picture), append(mirrored, picture.Mirrored())
		}
		o.Shapes[Plain].Add(stage.Spin, plain...)
		o.Shapes[Mirrored].Add(stage.Spin, mirrored...)
		if i == 0 {
			o.Picture = plain[0]
		}
	}
	return o
}
