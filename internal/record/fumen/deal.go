package fumen

import (
	"strings"

	"blockfall/game"
	"blockfall/game/fall"
)

// DealOf returns the pieces that a page is about: its quiz, or else those that
// it and the following pages lock, or else a comment of nothing but pieces.
func DealOf(pages []Page, page int) Quiz {
	quiz, isQuiz := ParseQuiz(pages[page].Comment)
	if isQuiz {
		return quiz
	}
	for _, p := range pages[page:] {
		if p.Piece.Kind != game.Empty && !p.Stays && len(quiz.Pieces) < fall.MaxQueue {
			quiz.Pieces = append(quiz.Pieces, p.Piece.Kind)
		}
	}
	if comment := strings.TrimSpace(pages[page].Comment); quiz.Pieces == nil && comment == strings.ToUpper(comment) {
		quiz.Pieces, _ = game.ParsePieces(comment)
	}
	return quiz
}

// SetupOf returns a page's board, hold and queue.
func SetupOf(pages []Page, page int) fall.Setup {
	deal := DealOf(pages, page)
	setup := fall.Setup{Board: pages[page].Board, Held: deal.Held}
	copy(setup.Queue[:], deal.Pieces)
	return setup
}
