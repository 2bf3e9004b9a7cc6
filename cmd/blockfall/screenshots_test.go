package main

import (
	"bytes"
	"flag"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"testing"
	"time"

	"blockfall/game"
	"blockfall/internal/testkit/xdesktop"
	"blockfall/render"
)

var screenshotsIn = flag.String("screenshots", "", "write the manual's pictures into this folder")

// savePicture writes pictures of one size as a file, two to a row.
func savePicture(t *testing.T, name string, pictures ...xdesktop.Picture) {
	t.Helper()
	const gap = 8
	size := pictures[0].Size
	pitch := size.Add(image.Pt(gap, gap))
	sheet := image.NewRGBA(image.Rect(0, 0, pitch.X*min(len(pictures), 2)-gap, pitch.Y*((len(pictures)+1)/2)-gap))
	for i, p := range pictures {
		for n := range size.X * size.Y {
			at := image.Pt(n%size.X, n/size.X)
			sheet.SetRGBA(at.X+i%2*pitch.X, at.Y+i/2*pitch.Y, p.At(at))
		}
	}
	var file bytes.Buffer
	if err := (&png.Encoder{CompressionLevel: png.BestCompression}).Encode(&file, sheet); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(filepath.Join(*screenshotsIn, name+".png"), file.Bytes(), 0o644); err != nil {
		t.Fatal(err)
	}
}

func TestScreenshots(t *testing.T) {
	t.Parallel()
	if *screenshotsIn == "" {
		t.Skip(`"make screenshots" runs this`)
	}
	desktop := xdesktop.NewDesktop(t, "1280x800")
	fresh := func(settings string) string {
		return withSettings(t, "window.width = 800\nwindow.height = 600\n"+settings)
	}
	// take presses keys in a new run, waits, and returns the first picture that is worth keeping.
	take := func(dir, keys string, wait time.Duration, worthKeeping func(session, xdesktop.Picture) bool, args ...string) (p xdesktop.Picture) {
		s := open(t, desktop, dir, args...)
		defer s.Close()
		s.awaitSize(image.Pt(800, 600))
		s.Do("sleep 0.5 key --delay 200 " + keys)
		time.Sleep(wait)
		s.Await("a picture worth keeping", func() bool {
			p = s.Look()
			return worthKeeping(s, p)
		})
		return p
	}
	weak := filepath.Join(t.TempDir(), "weak.bfr")
	headless(t, "bot", "play", "--mode", "sprint", "--strength", "2", "--seed", "5", "--out", weak)
	ranked := fresh("")
	err := os.WriteFile(filepath.Join(ranked, "ranks.json"), []byte(madeUpRanks), 0o600)
	if err != nil {
		t.Fatal(err)
	}

	home := take(ranked, "Right Right", time.Second, anyMoment)
	ultra := take(fresh("player.mode = 'ultra'"), "b", 10*time.Second, bigClear, "--seed", "4")
	match := take(fresh("player.mode = 'versus'\nversus.variant = 9"), "b", 16*time.Second, anyMoment, "--seed", "4")
	review := take(fresh(""), "v", 3*time.Second, reviewed, weak)
	savePicture(t, "blockfall", home, ultra, match, review)
}

// madeUpRanks puts medals on the menu's cards.
const madeUpRanks = `{"version": 1, "ranks": {
	"classic/standard": [{"id": "a", "name": "Ada", "score": 48210, "lines": 96, "time_ms": 412345}],
	"puzzle/standard": [{"id": "b", "name": "Ada", "score": 2764, "lines": 88, "time_ms": 655000}],
	"sprint/40": [{"id": "c", "name": "Ada", "score": 9120, "lines": 40, "time_ms": 57480}],
	"ultra/standard": [{"id": "d", "name": "Ada", "score": 6930, "lines": 31, "time_ms": 120000}],
	"marathon/150": [
		{"id": "e", "name": "Ada", "score": 312480, "lines": 150, "time_ms": 498000},
		{"id": "f", "name": "Jun", "score": 254106, "lines": 150, "time_ms": 540000},
		{"id": "g", "name": "Ada", "score": 197062, "lines": 131, "time_ms": 466000},
		{"id": "h", "name": "Mia", "score": 88754, "lines": 94, "time_ms": 391000},
		{"id": "i", "name": "Jun", "score": 41390, "lines": 62, "time_ms": 275000}]}}`

func anyMoment(session, xdesktop.Picture) bool { return true }

// reviewed waits out the panel that stands in for a review, and has no board.
func reviewed(s session, p xdesktop.Picture) bool {
	return p.Has(s.theme.Well, image.Rectangle{Max: p.Size})
}

// bigClear looks at a bot's game for the callout of four lines or a T-spin, and a stack of some height.
func bigClear(s session, p xdesktop.Picture) bool {
	view := render.NewView(p.Size)
	callout := view.ToPixels(render.Rect{X: 140, Y: 170, W: 196, H: 50})
	isBig := p.Has(s.readable(game.I), callout) || p.Has(s.readable(game.T), callout)
	fifthRow := view.ToPixels(render.Rect{X: 354, Y: 460, W: 252, H: 1})
	kinds := 0
	for _, color := range s.theme.Blocks {
		if p.Has(color, fifthRow) {
			kinds++
		}
	}
	flash := render.Mix(render.Hex(0xffffff), s.theme.Text, 0.25)
	well := view.ToPixels(render.Rect{X: 354, Y: 100, W: 252, H: 470})
	return isBig && kinds >= 2 && !p.Has(flash, well)
}
