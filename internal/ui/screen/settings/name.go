package settings

import (
	"blockfall/input"
	"blockfall/internal/base/playername"
	"blockfall/internal/ui/widget"
	"blockfall/internal/ui/words"
	"blockfall/render"
)

// nameField is the row in which a game is named.
type nameField struct {
	at      *string
	field   widget.NameField
	editing bool
}

func (n *nameField) update(in *input.Frame) {
	if n.editing {
		n.field.Update(in)
		*n.at = string(n.field.Name())
	}
}

// commands lists the way into the field or, while it has the keyboard, out of it.
func (n *nameField) commands(t *widget.Table, area render.Rect, w *words.Words) {
	if !n.editing {
		t.Key(t.Nav(input.Confirm).Or(t.Click(area)), w.Hints.Change, func() {
			n.field, n.editing = widget.NameField{Offered: playername.Name(*n.at)}, true
		})
		return
	}
	t.SpellingHints()
	t.Key(t.Nav(input.Confirm).Or(widget.When(t.In.Pointer.Pressed)), w.Hints.Done, func() { n.editing = false })
	t.Key(t.Nav(input.Back), w.Hints.Cancel, func() { *n.at, n.editing = string(n.field.Offered), false })
}

func (n *nameField) draw(c *render.Canvas, area render.Rect) {
	if n.editing {
		n.field.Draw(c, area)
	} else {
		widget.DrawField(c, area, *n.at, false, false)
	}
}
