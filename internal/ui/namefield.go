package ui

import (
	"strings"

	"blockfall/input"
	"blockfall/internal/player"
	"blockfall/render"
)

// NameField offers a name, which typing replaces.
type NameField struct {
	Area    render.Rect
	Offered player.Name

	edited    bool
	typed     player.Name
	composing string
}

// Name returns the name that the field holds, or the offered one if it is blank.
func (f *NameField) Name() player.Name {
	if name := f.typed.With(f.composing).Trimmed(); name != "" {
		return name
	}
	return f.Offered
}

// Update takes what was typed.
func (f *NameField) Update(in *input.Frame) {
	if in.LastUsed == input.Gamepad {
		f.spell(in)
	}
	if in.Nav(input.Erase) {
		f.typed, _ = f.typed.Split()
		f.edited = true
	}
	f.typed, f.composing = f.typed.With(in.Typed), in.Composing
	f.edited = f.edited || f.typed != "" || f.composing != ""
}

// padLetters are what a gamepad steps through.
const padLetters = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-."

// spell edits the name as an arcade machine does: up and down change the last
// letter, right adds one and left erases one.
func (f *NameField) spell(in *input.Frame) {
	turn, grow := in.Axis(input.Down, input.Up), in.Axis(input.Left, input.Right)
	if turn == 0 && grow == 0 {
		return
	}
	if !f.edited {
		f.typed, f.edited = f.Offered, true
	}
	switch rest, last := f.typed.Split(); {
	case grow < 0:
		f.typed = rest
	case grow > 0 || last == "":
		f.typed = f.typed.With(padLetters[:1])
	default:
		i := Wrap(strings.Index(padLetters, strings.ToUpper(last)), turn, len(padLetters))
		f.typed = rest.With(padLetters[i : i+1])
	}
}

// Draw draws the field.
func (f *NameField) Draw(c *render.Canvas) {
	r := f.Area
	c.Fill(r, c.Theme.Well)
	c.Outline(r, 2, c.Theme.Accent)
	s := render.Style{Size: 20, Color: c.Theme.Text, Align: render.Centre, MaxWidth: r.W - 20}
	shown := string(f.typed.With(f.composing))
	if !f.edited {
		shown = string(f.Offered)
	}
	width := c.TextWidth(shown, s)
	left, right := r.MidX()-width/2, r.MidX()+width/2
	if f.edited {
		c.Fill(render.Rect{X: right + 1, Y: r.Y + 8, W: 2, H: r.H - 16}, c.Theme.Accent)
	} else {
		// It looks selected, since typing replaces it.
		c.Fill(render.Rect{X: left - 3, Y: r.Y + 7, W: width + 6, H: r.H - 14}, render.Fade(c.Theme.Accent, 0.35))
	}
	if f.composing != "" {
		under := min(c.TextWidth(f.composing, s), width)
		c.Fill(render.Rect{X: right - under, Y: r.Bottom() - 8, W: under, H: 1}, c.Theme.Text)
	}
	c.Text(shown, r.MidX(), r.MidY(), s)
}
