package input

import (
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
)

func TestEveryKeyWithACharacterHasItsPlace(t *testing.T) {
	places := keyPlaces()
	if len(places) != 48 {
		t.Errorf("got %d keys: %v", len(places), places)
	}
	for k, want := range map[ebiten.Key]string{
		ebiten.KeyA: "AC01", ebiten.KeyY: "AD06", ebiten.KeyEqual: "AE12", ebiten.KeyQuote: "AC11", ebiten.KeySlash: "AB10",
	} {
		if places[k] != want {
			t.Errorf("%v is at %q, want %s", k, places[k], want)
		}
	}
}
