package solo

import (
	"cmp"
	"fmt"
	"strings"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/input"
	"blockfall/internal/ai/perfectclear"
	"blockfall/internal/record/fumen"
	"blockfall/internal/ui/layout"
	"blockfall/internal/ui/screen"
	"blockfall/internal/ui/widget"
	"blockfall/internal/ui/words"
	"blockfall/render"
)

// dealPlaces is where the parts of the dialog stand.
type dealPlaces struct{ panel, queue, hold, help, buttons render.Rect }

func dealPlacesOn(page layout.Page) (at dealPlaces) {
	at.panel = layout.Centred(page.Body().Rect, 500, 240)
	room := layout.Inside(at.panel, layout.Gap)
	room.CutTop(layout.Gap)
	fields := layout.In(room.CutTop(42), layout.Gap)
	at.hold = fields.CutRight(70)
	at.buttons = room.CutBottom(40)
	at.queue, at.help = fields.Rect, room.Rect
	return at
}

// caret returns the field that has the keyboard.
func (d *dealDialog) caret(page layout.Page) render.Rect {
	if d.onHold {
		return dealPlacesOn(page).hold
	}
	return dealPlacesOn(page).queue
}

// dealt is the queue or the pattern that was last typed.
type dealt struct {
	perfectclear.Pattern
	held game.Kind
}

// pieceField is a run of piece letters, or a pattern. Typing replaces what it starts with.
type pieceField struct {
	most   int
	text   string
	edited bool
}

// dealDialog takes a queue and a held piece.
type dealDialog struct {
	queue, hold pieceField
	onHold      bool // the keyboard is in that field
	complaint   string
}

func (p *Practice) openDealDialog() {
	now, _ := fumen.ParseQuiz(fumen.PageOf(p.loop.Game()).Comment)
	queue := now.Pieces[:min(len(now.Pieces), fall.MaxQueue)]
	p.dealing = &dealDialog{
		queue: pieceField{most: fall.MaxQueue, text: game.Letters(queue...)},
		hold:  pieceField{most: 1, text: game.Letters(now.Held)},
	}
}

func (d *dealDialog) field() *pieceField {
	if d.onHold {
		return &d.hold
	}
	return &d.queue
}

func (p *Practice) dealCommands(t *widget.Table) {
	d, w, at := p.dealing, p.env.Words, dealPlacesOn(p.env.Page)
	t.SpellingHints()
	t.Step(t.Nav(input.Switch), w.Hints.Field, func(int) { d.onHold = !d.onHold })
	t.Step(t.Click(at.queue), "", func(int) { d.onHold = false })
	t.Step(t.Click(at.hold), "", func(int) { d.onHold = true })
	t.Key(t.Chord(input.Paste), "", func() { p.env.Go(screen.Paste{AsText: true}) })
	t.Rest(func(in *input.Frame) { d.typeInto(in, w) })

	row := layout.Row(at.buttons, layout.Gap, 2)
	t.Add(widget.Command{Key: t.Nav(input.Confirm), Hint: w.Hints.Select, Label: w.Practice.Deal, Area: row.Next(), Lit: true}, p.deal)
	t.CancelButton(row.Next(), func() { p.dealing = nil })
}

// deal closes the dialog, and gives the game its pieces. A wrong pattern keeps it open.
func (p *Practice) deal() {
	d, held := p.dealing, game.Empty
	for _, letter := range d.hold.text {
		held, _ = game.PieceOf(letter)
	}
	if pieces, plain := game.ParsePieces(strings.ReplaceAll(d.queue.text, ",", "")); plain || d.queue.text == "" {
		p.edit(fall.Deal(held, pieces))
		p.remember(true)
		p.dealing = nil
		return
	}
	pattern, err := perfectclear.ParsePattern(d.queue.text)
	if err != nil {
		d.complaint = fmt.Sprintf(p.env.Words.Practice.WrongPattern, err)
		return
	}
	p.pattern, p.dealing = dealt{pattern, held}, nil
	p.dealPattern()
}

// dealPattern deals one of the pattern's queues.
func (p *Practice) dealPattern() {
	dice := game.NewRand(p.env.Sessions.Seed(), uint64(len(p.history)))
	p.edit(fall.Deal(p.pattern.held, p.pattern.Random(&dice)))
	p.remember(true)
	p.here().fromPattern = true
}

func (d *dealDialog) draw(c *render.Canvas, page layout.Page, w *words.Words) {
	at := dealPlacesOn(page)
	widget.HuedPanel(c, at.panel, c.Theme.Lit)
	d.queue.draw(c, at.queue, w.Practice.QueueField, !d.onHold)
	d.hold.draw(c, at.hold, w.Practice.HoldField, d.onHold)
	style := widget.Quiet(c, widget.SmallSize)
	if d.complaint != "" {
		style.Color = c.Theme.Bad
	}
	widget.Beside(c, cmp.Or(d.complaint, w.Practice.QueueHelp), at.help, style)
}

func (f *pieceField) draw(c *render.Canvas, area render.Rect, label string, focused bool) {
	inView := max(int(area.W/16), 1)
	widget.Label(c, label, area.X, area.Y-17, render.Start)
	text := f.text
	if len(text) > inView {
		text = "…" + text[len(text)-inView:]
	}
	widget.DrawField(c, area, text, focused, !f.edited)
}
