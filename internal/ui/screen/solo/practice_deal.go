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
	"blockfall/internal/ui/screen"
	"blockfall/internal/ui/widget"
	"blockfall/internal/ui/words"
	"blockfall/render"
)

var dealArea = render.Rect{X: 230, Y: 190, W: 500, H: 226}

// dealt is the queue or the pattern that was last typed.
type dealt struct {
	perfectclear.Pattern
	held game.Kind
}

// pieceField is a run of piece letters, or a pattern. Typing replaces what it starts with.
type pieceField struct {
	area   render.Rect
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
	r, queue := dealArea, now.Pieces[:min(len(now.Pieces), fall.MaxQueue)]
	p.dealing = &dealDialog{
		queue: pieceField{area: render.Rect{X: r.X + 20, Y: r.Y + 44, W: 376, H: 42}, most: fall.MaxQueue, text: game.Letters(queue...)},
		hold:  pieceField{area: render.Rect{X: r.X + 410, Y: r.Y + 44, W: 70, H: 42}, most: 1, text: game.Letters(now.Held)},
	}
}

func (d *dealDialog) field() *pieceField {
	if d.onHold {
		return &d.hold
	}
	return &d.queue
}

func (p *Practice) dealCommands(t *widget.Table) {
	d, w := p.dealing, p.env.Words
	t.SpellingHints()
	t.Step(t.Nav(input.Switch), w.Hints.Field, func(int) { d.onHold = !d.onHold })
	t.Step(t.Click(d.queue.area), "", func(int) { d.onHold = false })
	t.Step(t.Click(d.hold.area), "", func(int) { d.onHold = true })
	t.Key(t.Chord(input.Paste), "", func() { p.env.Go(screen.Paste{AsText: true}) })
	t.Rest(func(in *input.Frame) { d.typeInto(in, w) })

	row := widget.Row(render.Rect{X: dealArea.X + 20, Y: dealArea.Bottom() - 60, W: dealArea.W - 40, H: 40}, 10, 2)
	t.Add(widget.Command{Key: t.Nav(input.Confirm), Hint: w.Hints.Select, Label: w.Practice.Deal, Area: row.Next(), Lit: true}, p.deal)
	t.Add(widget.Command{Key: t.Nav(input.Back), Hint: w.Hints.Cancel, Label: w.Practice.Cancel, Area: row.Next()}, func() { p.dealing = nil })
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

func (d *dealDialog) draw(c *render.Canvas, w *words.Words) {
	widget.HuedPanel(c, dealArea, c.Theme.Lit)
	d.queue.draw(c, w.Practice.QueueField, !d.onHold)
	d.hold.draw(c, w.Practice.HoldField, d.onHold)
	style := render.Style{Size: widget.SmallSize, Color: c.Theme.Quiet, MaxWidth: dealArea.W - 40}
	if d.complaint != "" {
		style.Color = c.Theme.Bad
	}
	widget.Paragraph(c, cmp.Or(d.complaint, w.Practice.QueueHelp), dealArea.X+20, dealArea.Y+108, style)
}

func (f *pieceField) draw(c *render.Canvas, label string, focused bool) {
	const inView = 24
	widget.Label(c, label, f.area.X, f.area.Y-17, render.Start)
	text := f.text
	if len(text) > inView {
		text = "…" + text[len(text)-inView:]
	}
	widget.DrawField(c, f.area, text, focused, !f.edited)
}
