package scenery

import (
	"image"
	"testing"

	"blockfall/internal/record/mode"
	"blockfall/internal/ui/theme"
	"blockfall/render"
)

func builtIn(t *testing.T, name string) render.Theme {
	t.Helper()
	for _, named := range theme.BuiltIn() {
		if named.Name == name {
			return named.Theme
		}
	}
	t.Fatal("there is no theme", name)
	return render.Theme{}
}

func colorsOf(picture *image.RGBA) map[render.Color]bool {
	colors := map[render.Color]bool{}
	for i := range len(picture.Pix) / 4 {
		colors[picture.RGBAAt(i%picture.Rect.Dx(), i/picture.Rect.Dx())] = true
	}
	return colors
}

// apart returns the mean difference between the channels of two pictures.
func apart(a, b *image.RGBA) int {
	sum := 0
	for i := range a.Pix {
		sum += int(max(a.Pix[i], b.Pix[i]) - min(a.Pix[i], b.Pix[i]))
	}
	return sum / (len(a.Pix) * 3 / 4)
}

func TestNoTwoPlacesLookAlike(t *testing.T) {
	t.Parallel()
	for _, name := range []string{"default", "light"} {
		var earlier []*image.RGBA
		for place := range mode.PlaceCount {
			r := newRig(place)
			r.look.Theme = builtIn(t, name)
			picture := r.picture()
			for other, its := range earlier {
				if by := apart(picture, its); by < 12 {
					t.Errorf("in %s, %s is only %d from %s", name, place.Name(), by, mode.Place(other).Name())
				}
			}
			earlier = append(earlier, picture)
		}
	}
}

func TestAPlaceFillsAnyArea(t *testing.T) {
	t.Parallel()
	sizes := []image.Point{{480, 480}, {540, 960}, {1281, 721}, {2560, 1080}, {3840, 2160}, {800, 370}, {500, 220}, {138, 53}, {3711, 500}, {300, 9}, {7, 200}, {1, 1}}
	eachPlace(t, func(t *testing.T, r *rig) {
		t.Helper()
		r.look.Theme.Backdrop = render.Hex(0x010203)
		for _, r.size = range sizes {
			r.draw()
			for _, corner := range []image.Point{{}, r.size.Sub(image.Pt(1, 1))} {
				if r.canvas.ColorAt(corner) == r.look.Theme.Backdrop {
					t.Errorf("at %v, %v is bare", r.size, corner)
				}
			}
			picture := r.gallery[len(r.gallery)-1].painting.Image
			if !picture.Opaque() || len(picture.Pix)/4 > 130_000 || len(r.gallery) > gallerySize {
				t.Errorf("at %v, one of %d paintings has a hole, or is too large: %v", r.size, len(r.gallery), picture.Rect)
			}
		}
	})
}

func TestTheCanvasThemeStaysPlain(t *testing.T) {
	t.Parallel()
	r := newRig(mode.Foundry)
	r.look.Theme = builtIn(t, "canvas")
	r.lockBest()
	if took, _ := r.settle(t); took > 0 || len(colorsOf(r.picture())) != 1 {
		t.Error("it has scenery, or wakes for it")
	}
}

func TestAHigherSkyShowsMore(t *testing.T) {
	t.Parallel()
	r := newRig(mode.Harbour)
	r.look.Theme.Sky = 0
	plain, last := r.picture(), 0
	for _, r.look.Theme.Sky = range []int{5, 14, 20, trueSky, theme.FullSky} {
		by := apart(plain, r.picture())
		if by <= last {
			t.Errorf("%d shows by %d, after %d", r.look.Theme.Sky, by, last)
		}
		last = by
	}
}

func TestTextCanBeReadOnAnyPlaceInTheContrastAndLightThemes(t *testing.T) {
	t.Parallel()
	eachPlace(t, func(t *testing.T, r *rig) {
		t.Helper()
		r.lockBest()
		r.wait(400)
		check := func(name string, inks ...render.Color) {
			for _, r.look.Still = range []bool{false, true} {
				r.wait(0)
				least := 21.0
				for under := range colorsOf(r.picture()) {
					for _, ink := range inks {
						least = min(least, render.Contrast(ink, under))
					}
				}
				if least < 4.5 {
					t.Errorf("%s: text has a contrast of %.2f", name, least)
				}
			}
		}
		for _, named := range theme.BuiltIn() {
			r.look.Theme = named.Theme
			inks := []render.Color{named.Text, named.Quiet, named.Accent, named.Good, named.Bad, named.Gold}
			switch named.Name {
			case "contrast":
				check(named.Name, inks...)
			case "light":
				check(named.Name, named.Text)
			}
		}
	})
}

func BenchmarkPaint(b *testing.B) {
	colors := theme.Default()
	grid, _ := gridFor(image.Pt(1280, 720))
	for place := range mode.PlaceCount {
		for name, underMenu := range map[string]bool{"play": false, "menu": true} {
			b.Run(place.Name()+"/"+name, func(b *testing.B) {
				for b.Loop() {
					new(gallery).paint(order{view: view{place: place}, grid: grid, tone: toneOf(&colors, underMenu)})
				}
			})
		}
	}
}
