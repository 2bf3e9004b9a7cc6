// Package lobby is the two pages on which friends on two computers find each other: Host and Join.
package lobby

import (
	"fmt"

	"blockfall/game"
	"blockfall/input"
	"blockfall/internal/record/mode"
	"blockfall/internal/ui/board"
	"blockfall/internal/ui/screen"
	"blockfall/internal/ui/widget"
	"blockfall/render"
)

// The parts that both pages have.
var (
	upperPanel = render.Rect{X: 120, Y: 92, W: 720, H: 268}
	lowerPanel = render.Rect{X: 120, Y: 376, W: 720, H: 224}
	nameRow    = render.Rect{X: 120, Y: 620, W: 720, H: 44}
)

const hue = game.Z

// page is the title, the player's own name and the way out.
type page struct {
	env    *screen.Env
	naming *widget.NameField // nil unless the name is being changed
}

func (p *page) name() string { return string(p.env.Settings.Name) }

// namingCommands lists those of the name's field, and reports whether that is open and so takes every key.
func (p *page) namingCommands(t *widget.Table) bool {
	if p.naming == nil {
		return false
	}
	w, field := p.env.Words, p.naming
	t.SpellingHints()
	t.Rest(field.Update)
	t.Add(widget.Command{Key: t.Nav(input.Confirm), Hint: w.Hints.Save, Label: w.Play.SaveName, Area: nameButton(), Lit: true}, func() {
		p.env.Settings.Name, p.naming = field.Name(), nil
	})
	t.Key(t.Nav(input.Back), w.Hints.Cancel, func() { p.naming = nil })
	return true
}

func nameButton() render.Rect {
	return render.Rect{X: nameRow.X + 330, Y: nameRow.Y, W: 200, H: nameRow.H}
}

// commands lists the change of name, unless that is too late, and the way out.
func (p *page) commands(t *widget.Table, canRename bool, leave func()) {
	w := p.env.Words
	if canRename {
		t.KeyButton(nameButton(), w.Network.Rename, t.Nav(input.Switch), func() {
			p.naming = &widget.NameField{Area: render.Rect{X: nameRow.X, Y: nameRow.Y, W: 316, H: nameRow.H}, Offered: p.env.Settings.Name}
		})
	}
	back := render.Rect{X: nameRow.Right() - 160, Y: nameRow.Y, W: 160, H: nameRow.H}
	t.Add(widget.Command{Key: t.Nav(input.Back), Hint: w.Hints.Back, Label: w.Viewer.Back, Area: back}, leave)
}

func (p *page) draw(c *render.Canvas, title string) {
	widget.Title(c, title, upperPanel.X, 50, upperPanel.W, c.Theme.Blocks[hue])
	widget.HuedPanel(c, upperPanel, c.Theme.Blocks[hue])
	widget.Panel(c, lowerPanel)
	if p.naming != nil {
		p.naming.Draw(c)
		return
	}
	c.Text(fmt.Sprintf(p.env.Words.Network.YouAre, p.name()), nameRow.X, nameRow.MidY(), render.Style{Size: widget.BodySize, Color: c.Theme.Text, MaxWidth: 316})
}

// drawTrouble says in the lower panel what went wrong, and what to try.
func (p *page) drawTrouble(c *render.Canvas, err error) {
	trouble, x := p.env.NetworkTrouble(err, ""), lowerPanel.X+28
	c.Text(trouble.Title, x, lowerPanel.Y+42, render.Style{Size: widget.LargeSize, Color: widget.Readable(c, c.Theme.Bad), Bold: true, MaxWidth: lowerPanel.W - 56})
	widget.Paragraph(c, trouble.About, x, lowerPanel.Y+80, render.Style{Size: widget.BodySize, Color: c.Theme.Text, MaxWidth: lowerPanel.W - 56})
}

// needs keeps frames coming while a socket is open, since that raises no event.
func (p *page) needs(open bool) screen.Needs {
	n := screen.Needs{Sleep: screen.Still, NoPaste: true, Sky: board.SkyOf(mode.Remote().Mode)}
	if open {
		n.Sleep = screen.Ticking
	}
	if p.naming != nil {
		n.Caret = p.naming.Area
	}
	return n
}
