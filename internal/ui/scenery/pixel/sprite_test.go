package pixel

import (
	"encoding"
	"image"
	"strings"
	"testing"

	"blockfall/render"
)

func TestASpriteStandsOnItsRowInItsInks(t *testing.T) {
	t.Parallel()
	var sprite Sprite
	var inks Inks
	if sprite.UnmarshalText([]byte(".r.\nrrb\n")) != nil || inks.UnmarshalText([]byte("r=ff0000 b=0000ff")) != nil {
		t.Fatal("they cannot be read")
	}
	s := NewSheet(image.Pt(3, 3))
	s.Stamp(sprite, &inks, 0, 2)
	for at, want := range map[image.Point]Color{{0, 0}: render.Hex(0xff0000), {1, 0}: {}, {1, 1}: render.Hex(0x0000ff), {0, 2}: {}, {2, 0}: {}} {
		if got := s.Image.RGBAAt(at.X, at.Y); got != want {
			t.Errorf("%v is %v, want %v", at, got, want)
		}
	}
}

func TestWrongArtIsNamed(t *testing.T) {
	t.Parallel()
	for wrong, into := range map[string]encoding.TextUnmarshaler{"fff": new(Ramp), "rr=ff0000": new(Inks), "r": new(Inks), "rr r": new(Sprite)} {
		words := strings.Fields(wrong)
		if err := into.UnmarshalText([]byte(wrong)); err == nil || !strings.Contains(err.Error(), `"`+words[len(words)-1]+`"`) {
			t.Errorf("%q gives %v", wrong, err)
		}
	}
}

func FuzzArt(f *testing.F) {
	f.Add([]byte(".r.\nrrb"), []byte("r=ff0000"), []byte("102030 405060"))
	f.Fuzz(func(t *testing.T, rows, letters, shades []byte) {
		var sprite Sprite
		var inks Inks
		var ramp Ramp
		if sprite.UnmarshalText(rows) != nil || inks.UnmarshalText(letters) != nil || ramp.UnmarshalText(shades) != nil || len(ramp) == 0 {
			return
		}
		s := NewSheet(image.Pt(4, 4))
		s.Box(0, 0, 4, 4, ramp.Blend(0.5))
		s.Stamp(sprite, &inks, 2, 4)
		if !s.Image.Opaque() {
			t.Error("the picture has a hole")
		}
	})
}
