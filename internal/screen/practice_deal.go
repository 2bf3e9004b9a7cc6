package screen

import (
	"fmt"
	"unicode"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/input"
	"blockfall/internal/fumen"
	"blockfall/internal/ui"
	"blockfall/internal/words"
	"blockfall/render"
)

var dealArea = render.Rect{X: 230, Y: 190, W: 500, H: 206}

// pieceField is a run of piece letters. Typing replaces what it starts with.
type pieceField struct {
	label  string
	area   render.Rect
	most   int
	pieces []game.Kind
	edited bool
}

// dealDialog takes a queue and a held piece.
type dealDialog struct {
	keys  *input.Keymap
	words *words.Words

	fields    [2]pieceField // the queue, then hold
	focus     int
	buttons   ui.Buttons
	complaint string
}

func newDealDialog(now fumen.Quiz, keys *input.Keymap, w *words.Words, done func(), deal func(game.Kind, []game.Kind)) *dealDialog {
	r := dealArea
	held, _ := game.ParsePieces(game.Letters(now.Held))
	d := &dealDialog{keys: keys, words: w, fields: [...]pieceField{
		{label: w.Practice.QueueField, area: render.Rect{X: r.X + 20, Y: r.Y + 44, W: 376, H: 42}, most: fall.MaxQueue, pieces: now.Pieces[:min(len(now.Pieces), fall.MaxQueue)]},
		{label: w.Practice.HoldField, area: render.Rect{X: r.X + 410, Y: r.Y + 44, W: 70, H: 42}, most: 1, pieces: held},
	}}
	d.buttons.Items = ui.Row(render.Rect{X: r.X + 20, Y: r.Bottom() - 60, W: r.W - 40, H: 40}, 10,
		ui.Button{Label: w.Practice.Deal, Do: func() {
			deal(append(d.fields[1].pieces, game.Empty)[0], d.fields[0].pieces)
			done()
		}},
		ui.Button{Label: w.Practice.Cancel, Do: done})
	return d
}

func (d *dealDialog) update(in *input.Frame) {
	if in.Nav(input.Switch) {
		d.focus = 1 - d.focus
	}
	for i, f := range d.fields {
		if ui.Clicked(in, f.area) {
			d.focus = i
		}
	}
	f := &d.fields[d.focus]
	if in.Nav(input.Erase) || in.Nav(input.Left) {
		f.pieces, f.edited, d.complaint = f.pieces[:max(len(f.pieces)-1, 0)], true, ""
	}
	for _, letter := range in.Typed {
		if kind, ok := game.PieceOf(letter); ok {
			d.add(f, kind)
		} else if !unicode.IsSpace(letter) && letter != ',' {
			d.complaint = d.words.Practice.OnlyPieces
		}
	}
	// The arrows spell it out, for a gamepad.
	if turn := in.Axis(input.Down, input.Up); turn != 0 && len(f.pieces) > 0 {
		last := &f.pieces[len(f.pieces)-1]
		*last, f.edited = game.I+game.Kind(ui.Wrap(int(*last-game.I), turn, game.PieceKinds)), true
	} else if turn != 0 || in.Nav(input.Right) {
		d.add(f, game.I)
	}
	switch {
	case d.buttons.Point(in):
		d.buttons.Items[d.buttons.Focus].Do()
	case in.Nav(input.Confirm):
		d.buttons.Items[0].Do()
	case in.Nav(input.Back):
		d.buttons.Items[1].Do()
	}
}

func (d *dealDialog) add(f *pieceField, kind game.Kind) {
	if !f.edited || f.most == 1 {
		f.pieces, f.edited = nil, true
	}
	if len(f.pieces) == f.most {
		d.complaint = fmt.Sprintf(d.words.Practice.TooMany, f.most)
		return
	}
	f.pieces, d.complaint = append(f.pieces, kind), ""
}

func (d *dealDialog) draw(c *render.Canvas) {
	const inView = 24
	c.Fill(dealArea, c.Theme.Panel)
	c.Outline(dealArea, 2, c.Theme.Line)
	for i, f := range d.fields {
		ui.Label(c, f.label, f.area.X, f.area.Y-17, render.Start)
		text := game.Letters(f.pieces...)
		if len(text) > inView {
			text = "…" + text[len(text)-inView:]
		}
		ui.DrawField(c, f.area, text, i == d.focus, !f.edited)
	}
	help, style := d.words.Practice.QueueHelp, render.Style{Size: 15, Color: c.Theme.Quiet, MaxWidth: dealArea.W - 40}
	if d.complaint != "" {
		help, style.Color = d.complaint, c.Theme.Bad
	}
	c.Text(help, dealArea.X+20, dealArea.Y+114, style)
	ui.DrawButton(c, d.buttons.Items[0].Area, d.buttons.Items[0].Label, true)
	ui.DrawButton(c, d.buttons.Items[1].Area, d.buttons.Items[1].Label, false)

	w, k := &d.words.Hints, d.keys
	ui.Hints(c, append(spellingHints(k, d.words),
		ui.Hint{Key: k.NavLabel(input.Switch), Does: w.Field},
		ui.Hint{Key: k.NavLabel(input.Confirm), Does: w.Select},
		ui.Hint{Key: k.NavLabel(input.Back), Does: w.Cancel})...)
}
