// Package fumen reads and writes version 115 of fumen, the text in which players
// share boards.
package fumen

import (
	"errors"

	"blockfall/game"
	"blockfall/game/fall"
)

// Limits, far above real use.
const (
	MaxPages     = 10_000
	MaxTextBytes = 4 << 20
)

// Rows is the height of a fumen's board. Cells above it are left out.
const Rows = 23

// Page is one picture of a fumen.
type Page struct {
	Board   game.Grid  // without the piece
	Piece   fall.Piece // of kind Empty if there is none
	Comment string
	Stays   bool // the piece does not lock, and no row clears: the page is a step of a move
}

// TooHigh reports whether some of the page is above a fumen's board.
func (p *Page) TooHigh() bool {
	return p.Board.Top() > Rows || p.Piece.Kind != game.Empty && !onField(p.Piece)
}

// Played returns the page once its piece has locked, with its quiz moved on. Full rows are still there.
func (p *Page) Played() Page {
	after := Page{Board: p.Board, Comment: commentAfter(p.Comment, action{piece: p.Piece, stay: p.Stays})}
	if !p.Stays {
		after.Board.Place(p.Piece.Shape(), p.Piece.At, p.Piece.Kind)
	}
	return after
}

// The ways in which a text is no fumen that can be read. Errors wrap one of
// them, with the detail.
var (
	ErrNone       = errors.New("there is no fumen in it: one starts with v115@")
	ErrOldVersion = errors.New("it is another version of fumen: open it in a fumen editor and copy it as v115")
	ErrShortLink  = errors.New("it is a shortened link: open it in a browser and copy the address that it leads to")
	ErrCutShort   = errors.New("the fumen is cut short")
	ErrDamaged    = errors.New("the fumen is damaged")
	ErrTooLarge   = errors.New("the fumen is past a limit")
)

const (
	prefix = "v115@"
	// digits spell numbers in base 64, the lowest digit first.
	digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"
	// mostRepeats is how many further pages one digit can mark as unchanged.
	mostRepeats = len(digits) - 1
)

// How many digits each sort of number takes.
const (
	runDigits     = 2
	repeatDigits  = 1
	actionDigits  = 3
	lengthDigits  = 2
	commentDigits = 5
)

// kinds gives what each of fumen's colours is.
var kinds = [...]game.Kind{game.Empty, game.I, game.L, game.O, game.Z, game.T, game.J, game.S, game.Garbage}

// PageOf returns a game's board and, as a quiz, the pieces that its player can see.
func PageOf(g *fall.Game) Page {
	var quiz Quiz
	quiz.Held, _ = g.Held()
	if p, falling := g.Piece(); falling {
		quiz.Pieces = []game.Kind{p.Kind}
	}
	queue := g.Queue().Pieces()
	if !g.Rules().Sandbox {
		queue = queue[:g.Rules().Previews]
	}
	quiz.Pieces = append(quiz.Pieces, queue...)
	return Page{Board: g.Board(), Comment: quiz.String()}
}

// Book is a fumen that is open: its pages, and the text to keep them as.
type Book struct {
	Pages []Page
	Text  string
}

// BookOf returns pages as a book. If they are too many to write again, it has no text.
func BookOf(pages []Page) *Book {
	text, _ := Encode(pages)
	return &Book{pages, text}
}
