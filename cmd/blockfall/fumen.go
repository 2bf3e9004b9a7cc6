package main

import (
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"unicode"

	textunicode "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"blockfall/internal/record/fumen"
)

type fumenCommand struct {
	Decode decodeCommand `cmd:"" help:"Print a fumen's boards and comments."`
	Export exportCommand `cmd:"" help:"Print a replay as one fumen, a page a piece."`
}

type decodeCommand struct {
	Text string `arg:"" help:"A fumen, alone or in a link or a sentence. - reads standard input."`
	JSON bool   `help:"Print one JSON object." name:"json"`
}

// pageJSON is a page in the output of fumen decode --json. Scripts rely on its form.
type pageJSON struct {
	Board   []string `json:"board"`
	Comment string   `json:"comment"`
}

func decodeFumen(text string) ([]fumen.Page, error) {
	pages, err := fumen.Decode(text)
	if err != nil {
		return nil, fmt.Errorf("cannot read that text: %w", err)
	}
	return pages, nil
}

func (d *decodeCommand) Run(out io.Writer) error {
	text := d.Text
	if text == "-" {
		// Follow a byte order mark, since Notepad and PowerShell write UTF-16.
		decoded := transform.NewReader(os.Stdin, textunicode.BOMOverride(transform.Nop))
		data, err := io.ReadAll(io.LimitReader(decoded, fumen.MaxTextBytes+1))
		if err != nil {
			return fmt.Errorf("read standard input: %w", err)
		}
		text = string(data)
	}
	pages, err := decodeFumen(text)
	if err != nil {
		return err
	}

	var list struct {
		Pages []pageJSON `json:"pages"`
	}
	for _, p := range pages {
		list.Pages = append(list.Pages, pageJSON{p.Board.Rows(), p.Comment})
	}
	return report(out, d.JSON, list, pagesText(pages))
}

func pagesText(pages []fumen.Page) string {
	var b strings.Builder
	for i, p := range pages {
		if i > 0 {
			b.WriteString("\n")
		}
		fmt.Fprintf(&b, "Page %d of %d\n", i+1, len(pages))
		if p.Comment != "" {
			// Keep the comment on one line, so that it cannot pass for a board.
			b.WriteString("Comment: " + strings.Join(strings.FieldsFunc(p.Comment, unicode.IsControl), " ") + "\n")
		}
		if p.Board.Top() == 0 {
			b.WriteString("(empty board)\n")
		}
		b.WriteString(p.Board.String())
	}
	return b.String()
}

type exportCommand struct {
	File string `arg:"" help:"A replay file."`
}

func (e *exportCommand) Run(out io.Writer) error {
	t, err := openReplay(e.File)
	if err != nil {
		return err
	}
	if t.Pieces > fumen.MaxPages {
		return fmt.Errorf("%s: it has %d pieces, and a fumen holds %d pages", e.File, t.Pieces, fumen.MaxPages)
	}
	var pages []fumen.Page
	for _, p := range t.Placements() {
		pages = append(pages, fumen.Page{Board: p.Board, Piece: p.Piece})
	}
	if i := slices.IndexFunc(pages, func(p fumen.Page) bool { return p.TooHigh() }); i >= 0 {
		fmt.Fprintf(os.Stderr, "blockfall: a fumen is %d rows high, so what is above that is left out, first on page %d\n", fumen.Rows, i+1)
	}
	text, err := fumen.Encode(pages)
	if err == nil {
		_, err = fmt.Fprintln(out, text)
	}
	return err
}
