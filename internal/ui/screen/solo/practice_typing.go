package solo

import (
	"fmt"
	"strings"
	"unicode"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/input"
	"blockfall/internal/record/fumen"
	"blockfall/internal/ui/widget"
	"blockfall/internal/ui/words"
)

// patternSigns is all that a queue may have besides the letters of pieces.
const patternSigns = "*[]^!P0123456789,;"

// typeInto edits the field that has the keyboard.
func (d *dealDialog) typeInto(in *input.Frame, w *words.Words) {
	f := d.field()
	if in.Nav(input.Erase) || in.Nav(input.Left) {
		f.text = f.text[:max(len(f.text)-1, 0)]
		f.edited = true
		d.complaint = ""
	}
	d.write(in.Typed, w)
	// The arrows spell it out, for a gamepad.
	if turn, last := in.Axis(input.Down, input.Up), len(f.text)-1; turn != 0 && last >= 0 {
		kind, _ := game.PieceOf(rune(f.text[last]))
		f.text = f.text[:last] + (game.I + game.Kind(widget.Wrap(int(kind)-int(game.I), turn, game.PieceKinds))).String()
		f.edited = true
	} else if turn != 0 || in.Nav(input.Right) {
		d.add('I', w)
	}
}

// takes reports whether the field with the keyboard has a use for a character.
func (d *dealDialog) takes(r rune) bool {
	_, isPiece := game.PieceOf(r)
	return isPiece || !d.onHold && strings.ContainsRune(patternSigns, unicode.ToUpper(r))
}

// write adds a text, and complains of anything that is no part of a queue but spaces.
func (d *dealDialog) write(text string, w *words.Words) {
	for _, r := range text {
		if d.takes(r) {
			d.add(r, w)
		} else if !isSeparator(r) {
			d.complaint = w.Practice.OnlyPieces
		}
	}
}

func isSeparator(r rune) bool { return unicode.IsSpace(r) || r == ',' }

// paste takes a quiz, or a text that is nothing but a queue. Other text would leave stray letters of its words.
func (d *dealDialog) paste(text string, w *words.Words) {
	if quiz, ok := fumen.ParseQuiz(strings.TrimSpace(text)); ok {
		d.hold.text = game.Letters(quiz.Held)
		d.onHold = false
		text = game.Letters(quiz.Pieces...)
	}
	if strings.ContainsFunc(text, func(r rune) bool { return !d.takes(r) && !isSeparator(r) }) {
		d.complaint = w.Practice.OnlyPieces
		return
	}
	d.write(text[:min(len(text), 4*fall.MaxQueue)], w)
}

// add takes one character. Commas only part the pieces, so they are not counted, and one is enough.
func (d *dealDialog) add(r rune, w *words.Words) {
	f := d.field()
	if !f.edited || f.most == 1 {
		f.text = ""
		f.edited = true
	}
	switch kind, isPiece := game.PieceOf(r); {
	case r == ',' && (f.text == "" || strings.HasSuffix(f.text, ",")):
	case len(f.text)-strings.Count(f.text, ",") == f.most:
		d.complaint = fmt.Sprintf(w.Practice.TooMany, f.most)
		return
	case isPiece:
		f.text += kind.String()
	default:
		f.text += string(unicode.ToLower(r))
	}
	d.complaint = ""
}
