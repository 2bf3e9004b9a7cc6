package solo

import (
	"cmp"
	"fmt"
	"strings"
	"unicode"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/input"
	"blockfall/internal/fumen"
	"blockfall/internal/screen"
	"blockfall/internal/ui"
	"blockfall/internal/words"
	"blockfall/render"
)

var dealArea = render.Rect{X: 230, Y: 190, W: 500, H: 206}

// pieceField is a run of piece letters. Typing replaces what it starts with.
type pieceField struct {
	area   render.Rect
	most   int
	pieces []game.Kind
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
	held, _ := game.ParsePieces(game.Letters(now.Held))
	r := dealArea
	p.dealing = &dealDialog{
		queue: pieceField{area: render.Rect{X: r.X + 20, Y: r.Y + 44, W: 376, H: 42}, most: fall.MaxQueue, pieces: now.Pieces[:min(len(now.Pieces), fall.MaxQueue)]},
		hold:  pieceField{area: render.Rect{X: r.X + 410, Y: r.Y + 44, W: 70, H: 42}, most: 1, pieces: held},
	}
}

func (d *dealDialog) field() *pieceField {
	if d.onHold {
		return &d.hold
	}
	return &d.queue
}

func (p *Practice) dealCommands(t *ui.Table) {
	d, w := p.dealing, p.env.Words
	t.SpellingHints()
	t.Step(t.Nav(input.Switch), w.Hints.Field, func(int) { d.onHold = !d.onHold })
	t.Step(t.Click(d.queue.area), "", func(int) { d.onHold = false })
	t.Step(t.Click(d.hold.area), "", func(int) { d.onHold = true })
	t.Key(t.Chord(input.Paste), "", func() { p.env.Go(screen.Paste{AsText: true}) })
	t.Rest(func(in *input.Frame) { d.typeInto(in, w) })

	row := ui.Row(render.Rect{X: dealArea.X + 20, Y: dealArea.Bottom() - 60, W: dealArea.W - 40, H: 40}, 10, 2)
	t.Add(ui.Command{Key: t.Nav(input.Confirm), Hint: w.Hints.Select, Label: w.Practice.Deal, Area: row.Next(), Lit: true}, p.deal)
	t.Add(ui.Command{Key: t.Nav(input.Back), Hint: w.Hints.Cancel, Label: w.Practice.Cancel, Area: row.Next()}, func() { p.dealing = nil })
}

// deal closes the dialog, and gives the game its pieces.
func (p *Practice) deal() {
	held := game.Empty
	if pieces := p.dealing.hold.pieces; len(pieces) > 0 {
		held = pieces[0]
	}
	p.edit(fall.Deal(held, p.dealing.queue.pieces))
	p.remember(true)
	p.dealing = nil
}

// typeInto edits the field that has the keyboard.
func (d *dealDialog) typeInto(in *input.Frame, w *words.Words) {
	f := d.field()
	if in.Nav(input.Erase) || in.Nav(input.Left) {
		f.pieces = f.pieces[:max(len(f.pieces)-1, 0)]
		f.edited = true
		d.complaint = ""
	}
	d.write(in.Typed, w)
	// The arrows spell it out, for a gamepad.
	if turn := in.Axis(input.Down, input.Up); turn != 0 && len(f.pieces) > 0 {
		last := &f.pieces[len(f.pieces)-1]
		*last = game.I + game.Kind(ui.Wrap(int(*last-game.I), turn, game.PieceKinds))
		f.edited = true
	} else if turn != 0 || in.Nav(input.Right) {
		d.add(game.I, w)
	}
}

// write adds the pieces of a text, and complains of anything else but spaces and commas.
func (d *dealDialog) write(text string, w *words.Words) {
	for _, letter := range text {
		if kind, ok := game.PieceOf(letter); ok {
			d.add(kind, w)
		} else if !isSeparator(letter) {
			d.complaint = w.Practice.OnlyPieces
		}
	}
}

func isSeparator(r rune) bool { return unicode.IsSpace(r) || r == ',' }

// paste takes a quiz, or a text that is nothing but pieces. Other text would leave stray letters of its words.
func (d *dealDialog) paste(text string, w *words.Words) {
	if quiz, ok := fumen.ParseQuiz(strings.TrimSpace(text)); ok {
		d.hold.pieces, _ = game.ParsePieces(game.Letters(quiz.Held))
		d.onHold = false
		text = game.Letters(quiz.Pieces...)
	}
	isOther := func(r rune) bool {
		_, isPiece := game.PieceOf(r)
		return !isPiece && !isSeparator(r)
	}
	if strings.ContainsFunc(text, isOther) {
		d.complaint = w.Practice.OnlyPieces
		return
	}
	d.write(text[:min(len(text), 4*fall.MaxQueue)], w)
}

func (d *dealDialog) add(kind game.Kind, w *words.Words) {
	f := d.field()
	if !f.edited || f.most == 1 {
		f.pieces = nil
		f.edited = true
	}
	if len(f.pieces) == f.most {
		d.complaint = fmt.Sprintf(w.Practice.TooMany, f.most)
		return
	}
	f.pieces = append(f.pieces, kind)
	d.complaint = ""
}

func (d *dealDialog) draw(c *render.Canvas, w *words.Words) {
	ui.HuedPanel(c, dealArea, c.Theme.Lit)
	d.queue.draw(c, w.Practice.QueueField, !d.onHold)
	d.hold.draw(c, w.Practice.HoldField, d.onHold)
	style := render.Style{Size: ui.SmallSize, Color: c.Theme.Quiet, MaxWidth: dealArea.W - 40}
	if d.complaint != "" {
		style.Color = c.Theme.Bad
	}
	c.Text(cmp.Or(d.complaint, w.Practice.QueueHelp), dealArea.X+20, dealArea.Y+114, style)
}

func (f *pieceField) draw(c *render.Canvas, label string, focused bool) {
	const inView = 24
	ui.Label(c, label, f.area.X, f.area.Y-17, render.Start)
	text := game.Letters(f.pieces...)
	if len(text) > inView {
		text = "…" + text[len(text)-inView:]
	}
	ui.DrawField(c, f.area, text, focused, !f.edited)
}
