package fumen

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"blockfall/game"
)

var (
	percentCode  = regexp.MustCompile(`%[0-9A-Fa-f]{2}`)
	otherVersion = regexp.MustCompile(`[vmd][0-9]{3}@`)
	shortLink    = regexp.MustCompile(`(?i)\b(tinyurl\.com|bit\.ly|t\.co|goo\.gl|is\.gd|x\.gd|ow\.ly)/`)
	// The data runs on over a line break, and over a space after a "?".
	data = regexp.MustCompile(`[vmdVMD]115@((?:[A-Za-z0-9+/]|\?[ \t]*|[ \t]*(?:\r\n?|\n)[ \t]*\b|[ \t]*(?:\r\n?|\n)[ \t]*[+/?])*)`)
)

// Mentioned reports whether a text looks meant as a fumen, rather than as the
// name of a file.
func Mentioned(text string) bool {
	return otherVersion.MatchString(strings.ToLower(unpercent(text))) || shortLink.MatchString(text) || strings.Contains(text, "://")
}

// unpercent decodes the %XX codes of a link. It leaves "+" alone, which is one of the digits.
func unpercent(text string) string {
	return percentCode.ReplaceAllStringFunc(text, func(code string) string {
		b, _ := strconv.ParseUint(code[1:], 16, 8)
		return string([]byte{byte(b)})
	})
}

// Decode reads the first fumen in a text: alone, or inside a link or a sentence.
func Decode(text string) ([]Page, error) {
	if len(text) > MaxTextBytes {
		return nil, fmt.Errorf("%w: it is longer than %d MB", ErrTooLarge, MaxTextBytes>>20)
	}
	text = unpercent(text)
	found := data.FindStringSubmatchIndex(text)
	switch {
	case found != nil:
	case otherVersion.MatchString(text):
		return nil, fmt.Errorf("%w (it is %s)", ErrOldVersion, strings.TrimSuffix(otherVersion.FindString(text), "@"))
	case shortLink.MatchString(text):
		return nil, ErrShortLink
	default:
		return nil, ErrNone
	}
	parts := strings.Fields(text[found[2]:found[3]])
	after := text[found[3]:]
	pages, err := decodeParts(parts)
	// What seemed its last line may be the first word of a sentence under it.
	if rest, _, _ := strings.Cut(after, "\n"); err != nil && len(parts) > 1 && strings.TrimSpace(rest) != "" {
		if shorter, err := decodeParts(parts[:len(parts)-1]); err == nil {
			return shorter, nil
		}
	}
	return pages, err
}

// decoder takes numbers from a fumen's digits until it fails.
type decoder struct {
	rest string
	err  error

	field   field
	repeats int // pages still to come that have no field of their own
	comment string
}

func decodeParts(parts []string) (pages []Page, _ error) {
	d := decoder{rest: strings.ReplaceAll(strings.Join(parts, ""), "?", "")}
	// No page is a single digit, so a last "/" belongs to the link.
	for len(pages) == 0 || d.rest != "" && d.rest != "/" {
		if len(pages) == MaxPages {
			return nil, fmt.Errorf("%w: it has more than %d pages", ErrTooLarge, MaxPages)
		}
		pages = append(pages, d.page())
		if d.err != nil {
			return nil, fmt.Errorf("%w, on page %d", d.err, len(pages))
		}
	}
	if d.repeats > 0 {
		return nil, fmt.Errorf("%w, after page %d", ErrCutShort, len(pages))
	}
	return pages, nil
}

func (d *decoder) fail(err error) {
	if d.err == nil {
		d.err = err
	}
}

func (d *decoder) number(length int) (n int) {
	if len(d.rest) < length {
		d.fail(ErrCutShort)
		return 0
	}
	for i := length - 1; i >= 0; i-- {
		n = n*len(digits) + strings.IndexByte(digits, d.rest[i])
	}
	d.rest = d.rest[length:]
	return n
}

func (d *decoder) page() Page {
	if d.repeats > 0 {
		d.repeats--
	} else {
		d.changeField()
	}
	a := actionOf(d.number(actionDigits))
	if a.comment {
		d.comment = d.text()
	}
	if a.piece.Kind != game.Empty && !onField(a.piece) {
		d.fail(ErrDamaged)
	}
	if d.err != nil {
		return Page{}
	}
	page := Page{Board: d.field.board(), Piece: a.piece, Comment: d.comment}
	d.field.applyAction(a)
	d.comment = commentAfter(d.comment, a)
	return page
}

// changeField reads runs of cells whose colours change by the same amount.
func (d *decoder) changeField() {
	for cell := 0; cell < fieldCells && d.err == nil; {
		run := d.number(runDigits)
		if run == sameField {
			d.repeats = d.number(repeatDigits)
		}
		change := run/fieldCells - unchanged
		end := cell + run%fieldCells + 1
		for ; cell < end && d.err == nil; cell++ {
			if cell == fieldCells || uint(int(d.field[cell])+change) >= uint(len(kinds)) {
				d.fail(ErrDamaged)
			} else {
				d.field[cell] += int8(change)
			}
		}
	}
}

func (d *decoder) text() string {
	length := d.number(lengthDigits)
	escaped := make([]byte, 0, length+charactersAGroup)
	for len(escaped) < length && d.err == nil {
		group := d.number(commentDigits)
		for range charactersAGroup {
			escaped = append(escaped, byte(' '+group%commentBase))
			group /= commentBase
		}
	}
	return unescape(string(escaped[:min(length, len(escaped))]))
}
