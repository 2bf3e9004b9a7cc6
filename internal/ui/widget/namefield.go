package widget

import (
	"strings"

	"blockfall/input"
	"blockfall/internal/base/playername"
	"blockfall/render"
)

// NameField offers a name, which typing replaces.
type NameField struct {
	Offered playername.Name
	Long    bool // it takes a caption, which is longer than a name in the ranks

	edited    bool
	typed     playername.Name
	composing string
}

// Name returns the name that the field holds, or the offered one if it is blank.
func (f *NameField) Name() playername.Name {
	if name := f.with(f.typed, f.composing).Trimmed(); name != "" {
		return name
	}
	return f.Offered
}

func (f *NameField) with(name playername.Name, text string) playername.Name {
	if f.Long {
		return name.WithUpTo(text, playername.MaxCaption)
	}
	return name.With(text)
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
	f.typed = f.with(f.typed, in.Typed)
	f.composing = in.Composing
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
		f.typed = f.Offered
		f.edited = true
	}
	rest, last := f.typed.Split()
	switch {
	case grow < 0:
		f.typed = rest
	case grow > 0 || last == "":
		f.typed = f.with(f.typed, padLetters[:1])
	default:
		i := Wrap(strings.Index(padLetters, strings.ToUpper(last)), turn, len(padLetters))
		f.typed = f.with(rest, padLetters[i:i+1])
	}
}

// Draw draws the field, and underlines what an input method is composing.
func (f *NameField) Draw(c *render.Canvas, r render.Rect) {
	shown := string(f.with(f.typed, f.composing))
	if !f.edited {
		shown = string(f.Offered)
	}
	width := DrawField(c, r, shown, true, !f.edited)
	if f.composing != "" {
		under := min(c.TextWidth(f.composing, fieldStyle(c, r)), width)
		c.Fill(render.Rect{X: r.MidX() + width/2 - under, Y: r.Bottom() - 8, W: under, H: 1}, c.Theme.Text)
	}
}

func fieldStyle(c *render.Canvas, r render.Rect) render.Style {
	return render.Style{Size: LargeSize, Color: c.Theme.Text, Align: render.Centre, MaxWidth: r.W - 20}
}

// DrawField draws a text field and returns its text's width. Text that typing
// will replace looks selected.
func DrawField(c *render.Canvas, r render.Rect, text string, focused, selected bool) float64 {
	c.Fill(r, c.Theme.Well)
	width := c.TextWidth(text, fieldStyle(c, r))
	if focused {
		c.Outline(r, 2, c.Theme.Accent)
	}
	left := r.MidX() - width/2
	if focused && selected && text != "" {
		c.Fill(render.Rect{X: left - 3, Y: r.Y + 7, W: width + 6, H: r.H - 14}, render.Fade(c.Theme.Accent, 0.35))
	} else if focused {
		c.Fill(render.Rect{X: left + width + 1, Y: r.Y + 8, W: 2, H: r.H - 16}, c.Theme.Accent)
	}
	return c.Text(text, r.MidX(), r.MidY(), fieldStyle(c, r))
}

// SpellingHints says how a gamepad enters text, if that is what the player holds.
func (t *Table) SpellingHints() {
	if t.Keys.Shown == input.Gamepad {
		t.Hint(t.Keys.NavLabel(input.Up, input.Down), t.words.Hints.Letter)
		t.Hint(t.Keys.NavLabel(input.Left, input.Right), t.words.Hints.AddOrErase)
	}
}
