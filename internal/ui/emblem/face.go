package emblem

import (
	"blockfall/game"
	"blockfall/game/versus"
	"blockfall/internal/ai/rival"
	"blockfall/internal/record/mode"
	"blockfall/internal/record/replay"
	"blockfall/render"
)

// Face is who plays a side, in blocks.
type Face struct {
	hue  game.Kind
	head [8]string // o is skin, and e an eye
}

// Expression is how a face takes the way that things stand.
type Expression uint8

// The expressions.
const (
	Smiling Expression = iota
	Laughing
	Glum
	Startled
)

// mouths go over the lower rows of a head.
var mouths = [...][]string{
	Smiling:  {"........", "........", "........", "........", "........", "..m..m..", "...mm...", "........"},
	Laughing: {"........", "........", "........", "........", "........", ".mmmmmm.", "..mmmm..", "........"},
	Glum:     {"........", "........", "........", "........", "........", "...mm...", "..m..m..", "........"},
	Startled: {"........", "........", "........", "........", "........", "...mm...", "...mm...", "........"},
}

func headOf(crown, brow, upperEyes, eyes, chin string) [8]string {
	return [...]string{crown, brow, upperEyes, eyes, "oooooooo", "oooooooo", "oooooooo", chin}
}

// rivalFaces goes by the rivals' numbers.
var rivalFaces = [rival.Count]Face{
	{game.Garbage, headOf("........", "..oooo..", ".oooooo.", "ooeooeoo", ".oooooo.")},
	{game.S, headOf("..oo.o..", "...oo...", ".oooooo.", "ooeooeoo", ".oooooo.")},
	{game.O, headOf("oo....oo", "oooooooo", "oooooooo", "oeooooeo", ".oooooo.")},
	{game.I, headOf("..oooo..", ".oooooo.", "oeeooeeo", "oeeooeeo", "..oooo..")},
	{game.L, headOf("..o..o.o", ".oooooo.", "oooooooo", "oeeooeeo", ".oooooo.")},
	{game.T, headOf("o......o", "oo....oo", "oooooooo", "oeooooeo", "o.oooo.o")},
	{game.J, headOf("...oo...", "oooooooo", "oooeeooo", "oooeeooo", "oo.oo.oo")},
	{game.S, headOf(".o.oo.o.", "oooooooo", "oeooooeo", "ooeooeoo", "oooooooo")},
	{game.Z, headOf("o......o", "oooooooo", "eeooooee", "oeeooeeo", ".oooooo.")},
	{game.O, headOf("o.o..o.o", "oooooooo", "oooooooo", "oeeeeeeo", "oooooooo")},
	{game.Z, headOf("..oooo..", ".oooooo.", "ooeooeoo", "oooooooo", "..oooo..")},
	{game.I, headOf("...o....", "..oooo..", "oooooooo", "oeoooeoo", "o..oo..o")},
	{game.L, headOf("...oo...", "oooooooo", "eeeeeeee", "oeooooeo", "..oooo..")},
	{game.J, headOf("...o....", "...oo...", ".oooooo.", "oeeooeeo", "oooooooo")},
	{game.O, headOf("oooooooo", "o.o..o.o", "oooooooo", "ooeooeoo", "oo.oo.oo")},
	{game.S, headOf("o.o..o.o", ".o.oo.o.", ".oooooo.", "oeooooeo", "..oooo..")},
	{game.S, headOf(".oo..oo.", "oooooooo", "oeeooeeo", "ooeooeoo", "...oo...")},
	{game.J, headOf("......oo", "..ooooo.", "oooooooo", "eeooeeoo", "oooooo..")},
	{game.L, headOf("o..oo..o", ".o.oo.o.", "oooooooo", "eeeooeee", ".oooooo.")},
	{game.T, headOf("...oo...", "..oooo..", "eooooooe", "oeeooeeo", "..oooo..")},
}

// FaceOfRival returns a rival's face.
func FaceOfRival(n rival.Number) Face { return rivalFaces[n-1] }

// FaceOf returns the face on one side of a match. The player never has the colour of the opponent.
func FaceOf(label replay.Label, s versus.Side) Face {
	person := headOf(".oooooo.", "oooooooo", "oooooooo", "ooeooeoo", ".oooooo.")
	switch {
	case s == versus.First && label.Rival != 0:
		return FaceOfRival(rival.Number(label.Rival))
	case s == versus.First && label.Unranked == replay.ByBot:
		return FaceOfRival(rival.Machine)
	case s == versus.First && FaceOf(label, versus.Second).hue == game.I:
		return Face{game.L, person}
	case s == versus.First:
		return Face{game.I, person}
	case label.Spec.Opponent == mode.Friend || label.Spec.Opponent == mode.Recorded || label.Spec.IsRemote():
		return Face{game.L, person}
	case label.Spec.Opponent == mode.Sparring:
		return Face{game.Z, headOf(".oooooo.", "eeeeeeee", "oooooooo", "ooeooeoo", ".oooooo.")}
	case label.Spec.Opponent == mode.Bot:
		return FaceOfRival(rival.Number(label.Spec.Strength))
	default:
		return Face{game.Garbage, headOf("...oo...", "oooooooo", "oeeooeeo", "oooooooo", "oooooooo")}
	}
}

// Hue returns the piece whose colour the face has.
func (f *Face) Hue() game.Kind { return f.hue }

// Draw draws the face, eight cells wide, centred on a point.
func (f *Face) Draw(c *render.Canvas, x, y, cell float64, e Expression) {
	skin := c.Theme.Blocks[f.hue]
	if f.hue == game.Garbage {
		skin = render.Mix(skin, render.Hex(0xffffff), 0.3)
	}
	colorOf := func(mark rune) render.Color {
		if mark == 'o' {
			return skin
		}
		return render.Mix(skin, render.Hex(0), 0.88)
	}
	drawSprite(c, f.head[:], x, y, cell, colorOf)
	drawSprite(c, mouths[e], x, y, cell, colorOf)
}

// DrawPortrait fills a square with the face, on a ground of its colour.
func (f *Face) DrawPortrait(c *render.Canvas, r render.Rect, expression Expression) {
	if !c.Theme.Flat {
		c.Fill(r, render.Mix(c.Theme.Well, c.Theme.Blocks[f.Hue()], 0.24))
	}
	f.Draw(c, r.MidX(), r.MidY(), r.H/10, expression)
}
