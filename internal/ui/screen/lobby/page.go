// Package lobby is the two pages on which friends on two computers find each other: Host and Join.
package lobby

import (
	"fmt"

	"blockfall/game"
	"blockfall/input"
	"blockfall/internal/record/mode"
	"blockfall/internal/ui/layout"
	"blockfall/internal/ui/screen"
	"blockfall/internal/ui/widget"
	"blockfall/render"
)

// places is the parts that both pages have.
type places struct {
	upper, lower, foot render.Rect // panels
	name, rename       render.Rect
	handicap           widget.Stepper // of a host
}

func (p *page) places() (at places) {
	room := p.env.Page.UnderHeader()
	room.Rect = layout.Centred(room.Rect, 800, 600)
	const row = 44
	rows := 1
	if p.hasHandicap && p.env.Page.Tall {
		rows++
	}
	at.foot = room.CutBottom(layout.Span(rows, row, layout.Tight) + 2*layout.Tight)
	at.upper, at.lower = layout.Split(room.Rect, 0.53, true)
	foot := layout.In(layout.Inset(at.foot, layout.Gap, layout.Tight), layout.Tight)
	if rows > 1 {
		at.handicap = widget.Stepper(layout.Inset(foot.CutTop(row), 0, layout.Hair))
	} else if p.hasHandicap {
		at.handicap = widget.Stepper(layout.Inset(foot.CutRight(250), 0, layout.Hair))
	}
	at.rename = foot.CutRight(min(foot.W/2.4, 220))
	at.name = foot.Rect
	return at
}

// headOf returns the row at the top of a panel, for a label and a button, and the room under it.
func headOf(panel render.Rect) (label, button, rest render.Rect) {
	room := layout.Inside(panel, layout.Tight)
	head := layout.In(room.CutTop(34), layout.Tight)
	button = head.CutRight(170)
	return head.Rect, button, room.Rect
}

const hue = game.Z

// page is the title, the player's own name and the way out.
type page struct {
	env         *screen.Env
	naming      *widget.NameField // nil unless the name is being changed
	hasHandicap bool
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
	t.SaveButton(p.places().rename, func() {
		p.env.Settings.Name, p.naming = field.Name(), nil
	})
	t.Key(t.Nav(input.Back), w.Hints.Cancel, func() { p.naming = nil })
	return true
}

// commands lists the change of name, unless that is too late, and the way out.
func (p *page) commands(t *widget.Table, canRename bool, leave func()) {
	w := p.env.Words
	if canRename {
		t.KeyButton(p.places().rename, w.Network.Rename, t.Nav(input.Switch), func() {
			p.naming = &widget.NameField{Offered: p.env.Settings.Name}
		})
	}
	t.BackButton(w.Viewer.Back, leave)
}

func (p *page) draw(c *render.Canvas, title string) {
	at := p.places()
	widget.Header(c, p.env.Page, title, c.Theme.Blocks[hue])
	widget.HuedPanel(c, at.upper, c.Theme.Blocks[hue])
	widget.Panel(c, at.lower)
	widget.Panel(c, at.foot)
	if p.naming != nil {
		p.naming.Draw(c, at.name)
		return
	}
	widget.Beside(c, fmt.Sprintf(p.env.Words.Network.YouAre, p.name()), at.name, widget.Plain(c, widget.BodySize))
}

// drawTrouble says what went wrong, and what to try.
func (p *page) drawTrouble(c *render.Canvas, area render.Rect, err error) {
	trouble := p.env.NetworkTrouble(err, "")
	for out := widget.Write(c, area); out.Next(); {
		out.Paragraph(trouble.Title, widget.Strong(c, widget.LargeSize).In(widget.Readable(c, c.Theme.Bad)))
		out.Paragraph(trouble.About, widget.Plain(c, widget.BodySize))
	}
}

// needs keeps frames coming while a socket is open, since that raises no event.
func (p *page) needs(open bool) screen.Needs {
	n := screen.PageOf(mode.Remote().Mode)
	n.NoPaste = true
	if open {
		n.Sleep = screen.Ticking
	}
	if p.naming != nil {
		n.Caret = p.places().name
	}
	return n
}
