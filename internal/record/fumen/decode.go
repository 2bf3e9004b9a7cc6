package fumen

import (
	"errors"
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
	part = regexp.MustCompile(`[^\s?]+\??`)
	// A word is such as thanks, Opener, PCO, TSpin, 4wide or MyOpener2.
	word = regexp.MustCompile(`^[A-Z0-9]*[a-z]*([A-Z][a-z]{2,})*[0-9]*\??$`)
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
	parts := part.FindAllString(text[found[2]:found[3]], -1)
	restOfLine, _, _ := strings.Cut(text[found[3]:], "\n")
	return decodeParts(parts, strings.TrimSpace(restOfLine) != "")
}

// decoder takes numbers from a fumen's digits until it fails.
type decoder struct {
	rest string
	err  error

	field   field
	repeats int // pages still to come that have no field of their own
	comment string
	exact   bool // a run may not pass the end of the field
}

// gap is a line break or a "?" after which a text may go on in words, since letters are digits too.
type gap struct {
	word     bool // what follows looks like one
	sentence bool // more text follows that on its line
	wrap     bool // it is where a longer fumen would be broken
}

// gapsOf joins the parts, and returns the gaps that words follow, by the number of digits after them.
func gapsOf(parts []string, moreText bool) (joined string, gaps map[int]gap) {
	// Editors put a "?" after this many characters, the prefix included.
	const editorWidth = 47
	joined = strings.ReplaceAll(strings.Join(parts, ""), "?", "")
	gaps = map[int]gap{}
	left := len(joined)
	widthAbove := 0
	width := len(prefix)
	for i := 1; i < len(parts); i++ {
		before, asked := strings.CutSuffix(parts[i-1], "?")
		left -= len(before)
		width += len(before)
		g := gap{
			// No word starts as an unchanged field does.
			word:     word.MatchString(parts[i]) && !strings.HasPrefix(parts[i], "vh"),
			sentence: moreText && i == len(parts)-1,
			wrap:     width == widthAbove || asked && width == editorWidth,
		}
		if g.word || g.sentence {
			gaps[left] = g
		}
		widthAbove = width
		width = 0
	}
	return joined, gaps
}

// decodeParts reads all the parts or, failing that, the whole fumen that ends where words begin.
func decodeParts(parts []string, moreText bool) (pages []Page, _ error) {
	joined, gaps := gapsOf(parts, moreText)
	d := decoder{rest: joined}
	var (
		beforeWords []Page
		ending      gap
	)
	// No page is a single digit, so a last "/" belongs to the link.
	for d.err == nil && (len(pages) == 0 || d.rest != "" && d.rest != "/") {
		if len(pages) == MaxPages {
			return nil, fmt.Errorf("%w: it has more than %d pages", ErrTooLarge, MaxPages)
		}
		g, atGap := gaps[len(d.rest)]
		if atGap && d.repeats == 0 && beforeWords == nil {
			beforeWords = pages
			ending = g
			// Otherwise many a word would pass for a page.
			d.exact = g.word
		}
		pages = append(pages, d.page())
	}
	cutAfterWrap := ending.wrap && !ending.sentence && !errors.Is(d.err, ErrDamaged)
	switch {
	case d.err == nil && d.repeats == 0:
		return pages, nil
	case beforeWords != nil && !cutAfterWrap:
		return beforeWords, nil
	case d.err != nil:
		return nil, fmt.Errorf("%w, on page %d", d.err, len(pages))
	default:
		return nil, fmt.Errorf("%w, after page %d", ErrCutShort, len(pages))
	}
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
	page := Page{Board: d.field.board(), Piece: a.piece, Comment: d.comment, Stays: a.stay}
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
		// Some published fumens have a last run that is too long, and other readers let it pass.
		if end > fieldCells && d.exact {
			d.fail(ErrDamaged)
		}
		for ; cell < min(end, fieldCells) && d.err == nil; cell++ {
			if uint(int(d.field[cell])+change) >= uint(len(kinds)) {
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
