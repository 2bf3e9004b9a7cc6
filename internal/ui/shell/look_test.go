package shell

import (
	"bytes"
	"flag"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"os"
	"path/filepath"
	"testing"

	"blockfall/internal/base/must"
	"blockfall/internal/record/mode"
	"blockfall/internal/ui/settings"
)

var newGolden = flag.Bool("golden", false, "take the golden pictures again")

// differing returns how many pixels of two pictures clearly differ. The edges of letters round differently on other processors.
func differing(a *image.RGBA, b image.Image) (count int) {
	const slack = 12
	for i := range a.Rect.Dx() * a.Rect.Dy() {
		x, y := i%a.Rect.Dx(), i/a.Rect.Dx()
		one, other := a.RGBAAt(x, y), color.RGBAModel.Convert(b.At(x, y)).(color.RGBA)
		apart := func(u, v uint8) bool { return max(u, v)-min(u, v) > slack }
		if apart(one.R, other.R) || apart(one.G, other.G) || apart(one.B, other.B) {
			count++
		}
	}
	return count
}

func TestAFewScreensLookAsTheirGoldenPictures(t *testing.T) {
	t.Parallel()
	const mostDiffering = 20
	for name, c := range map[string]struct {
		as   showing
		play func(*rig)
	}{
		"home":          {showing{image.Pt(1280, 720), settings.NormalText, "default"}, func(*rig) {}},
		"marathon-tall": {showing{image.Pt(540, 960), settings.NormalText, "default"}, func(r *rig) { r.start(mode.Marathon.Default()).build("310ms", 8) }},
		"puzzle-light":  {showing{image.Pt(960, 720), settings.LargeText, "light"}, func(r *rig) { r.start(mode.Puzzle.Default()).drag(middle) }},
		"paused-canvas": {showing{image.Pt(640, 480), settings.NormalText, "canvas"}, func(r *rig) { r.start(mode.Classic.Default()).do("Space P") }},
	} {
		r, path := newRig(t), filepath.Join("testdata", "golden", name+".png")
		c.play(r)
		r.do("700ms").drawAs(c.as, func() {
			got := r.canvas.Image()
			if *newGolden {
				writePicture(t, path, got)
			}
			golden, err := png.Decode(bytes.NewReader(must.Get(os.ReadFile(path))))
			if err != nil || golden.Bounds() != got.Rect || differing(got, golden) > mostDiffering {
				t.Errorf("%s has changed (%v): take it again with -golden, and look at it", path, err)
			}
		})
	}
}

func TestInATallWindowTheWellTakesThreeFifthsOfTheWidth(t *testing.T) {
	t.Parallel()
	tall := image.Pt(540, 960)
	specs := []mode.Spec{mode.Versus.Default(), mode.Zen.Default().Under(mode.League()), mode.Versus.Default().Under(mode.League())}
	for _, id := range []mode.ID{mode.Classic, mode.Marathon, mode.Sprint, mode.Ultra, mode.Dig, mode.Zen, mode.Custom} {
		specs = append(specs, id.Default())
	}
	for _, spec := range specs {
		r := newRig(t).start(spec)
		r.Resize(tall)
		if width := r.do("700ms").well().W; width < 0.6*float64(tall.X) {
			t.Errorf("%s has a well of %v pixels", r.env.Title(spec), width)
		}
	}
}

func TestTheMouseFindsAButtonInAnyWindowAndLargeTextIsLarger(t *testing.T) {
	t.Parallel()
	for _, size := range []image.Point{{1920, 1080}, {960, 720}, {540, 960}, {3840, 2160}} {
		var heights []float64
		for _, text := range []settings.TextSize{settings.NormalText, settings.LargeText} {
			r := newRig(t)
			r.change(func(s *settings.Settings) { s.TextSize = text })
			r.Resize(size)
			word := r.areaOf("Watch bot")
			heights = append(heights, r.areaOf("LEVEL").H)
			r.clickAt(r.View().ToUnits(image.Pt(int(word.MidX()), int(word.MidY())))).shows("Take over")
		}
		want(t, fmt.Sprint("larger in ", size), heights[1] > 1.1*heights[0], true)
	}
}
