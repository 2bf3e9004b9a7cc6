package guide

import (
	"testing"

	"blockfall/game"
	"blockfall/internal/ui/words"
)

func TestEachPageHasACaptionForEachPicture(t *testing.T) {
	w := words.English.Words()
	for _, page := range allPages() {
		if text := w.Guide[page.name]; text.Title == "" || len(text.Captions) != len(page.pictures) {
			t.Errorf("%s has the text %+v", page.name, text)
		}
		for _, picture := range page.pictures {
			if board, err := game.ParseGrid(picture); err != nil || board.Top() > 6 {
				t.Errorf("%s: %v", page.name, err)
			}
		}
	}
}
