package library

import (
	"blockfall/game"
	"blockfall/input"
	"blockfall/internal/base/playername"
	"blockfall/internal/ui/board"
	"blockfall/internal/ui/layout"
	"blockfall/internal/ui/screen"
	"blockfall/internal/ui/widget"
	"blockfall/render"
)

// Naming asks for the name of a position or an opener.
type Naming struct {
	env *screen.Env
	screen.Name
	field widget.NameField
}

// NewNaming offers a name, which typing replaces.
func NewNaming(env *screen.Env, r screen.Name) *Naming {
	return &Naming{env: env, Name: r, field: widget.NameField{Offered: playername.Name(playername.Caption(r.Offered)), Long: true}}
}

type namingPlaces struct{ panel, heading, pictures, note, label, field, buttons render.Rect }

func (n *Naming) places() (at namingPlaces) {
	at.panel = layout.Centred(n.env.Page.Body().Rect, 620, 500)
	room := layout.In(layout.Grown(at.panel, -layout.Roomy), layout.Gap)
	at.heading, at.buttons = room.CutTop(40), room.CutBottom(46)
	room.Gap = layout.Hair
	at.field, at.label = room.CutBottom(42), room.CutBottom(20)
	if n.Note != "" {
		at.note = room.CutBottom(72)
	}
	at.pictures = room.Rect
	return at
}

// Update has nothing that time moves.
func (n *Naming) Update(*input.Frame) {}

// Commands lists the name's letters, and the ways out.
func (n *Naming) Commands(t *widget.Table) {
	row := layout.Row(n.places().buttons, layout.Gap, 2)
	t.SpellingHints()
	t.Rest(n.field.Update)
	t.SaveButton(row.Next(), func() { n.env.Go(n.Done(string(n.field.Name()))) })
	t.CancelButton(row.Next(), n.env.GoBack)
}

// Draw draws the pictures, what there is to say of them, and the name.
func (n *Naming) Draw(c *render.Canvas, commands *widget.Table) {
	at := n.places()
	widget.HuedPanel(c, at.panel, c.Theme.Blocks[hue])
	widget.Title(c, n.Title, at.heading, c.Theme.Text)
	rows := 6
	for i := range n.Pictures {
		rows = max(rows, n.Pictures[i].Top()+1)
	}
	places := layout.Grid(at.pictures, layout.Tight, min(len(n.Pictures), 3), len(n.Pictures))
	for i := range n.Pictures {
		board.DrawPicture(c, &n.Pictures[i], min(rows, game.Height), places.Next())
	}
	widget.Centred(c, n.Note, at.note, widget.Plain(c, widget.SmallSize))
	widget.LabelIn(c, n.env.Words.Library.Name, at.label, render.Start)
	n.field.Draw(c, at.field)
	commands.Draw(c)
}

// Needs gives the keyboard to the name.
func (n *Naming) Needs() screen.Needs {
	needs := page()
	needs.Caret, needs.NoPaste = n.places().field, true
	return needs
}

// Close has nothing to end.
func (n *Naming) Close() {}
