package main

import (
	"bytes"
	"flag"
	"fmt"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"testing"
	"time"

	"blockfall/game"
	"blockfall/internal/record/mode"
	"blockfall/internal/testkit/xdesktop"
	"blockfall/render"
)

var screenshotsIn = flag.String("screenshots", "", "write the manual's pictures into this folder")

// gap parts the pictures of a sheet.
const gap = 8

// savePicture writes wide pictures as a file, two to a row, with a tall one beside them.
func savePicture(t *testing.T, name string, tall xdesktop.Picture, wide ...xdesktop.Picture) {
	t.Helper()
	pitch := wide[0].Size.Add(image.Pt(gap, gap))
	sheet := image.NewRGBA(image.Rect(0, 0, 2*pitch.X+tall.Size.X, tall.Size.Y))
	paste := func(p xdesktop.Picture, corner image.Point) {
		for n := range p.Size.X * p.Size.Y {
			at := image.Pt(n%p.Size.X, n/p.Size.X)
			sheet.SetRGBA(corner.X+at.X, corner.Y+at.Y, p.At(at))
		}
	}
	for i, p := range wide {
		paste(p, image.Pt(i%2*pitch.X, i/2*pitch.Y))
	}
	paste(tall, image.Pt(2*pitch.X, 0))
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
	desktop := xdesktop.NewDesktop(t, "1280x1200")
	wide, tall := image.Pt(960, 540), image.Pt(612, 2*540+gap)
	fresh := func(size image.Point, settings string) string {
		return withSettings(t, fmt.Sprintf("window.width = %d\nwindow.height = %d\n%s", size.X, size.Y, settings))
	}
	// take presses keys in a new run, waits, and returns the first picture that is worth keeping.
	take := func(dir, keys string, wait time.Duration, worthKeeping func(session, xdesktop.Picture) bool, args ...string) (p xdesktop.Picture) {
		s := open(t, desktop, dir, args...)
		defer s.Close()
		s.Await("a first picture", func() bool { return s.seesLitButton(everywhere) })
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
	ranked := fresh(wide, "")
	err := os.WriteFile(filepath.Join(ranked, "ranks.json"), []byte(madeUpRanks), 0o600)
	if err != nil {
		t.Fatal(err)
	}

	home := take(ranked, "Right Right", time.Second, anyMoment)
	// By then, Marathon has reached the Glacier.
	marathon := take(fresh(wide, "player.mode = 'marathon'\nmarathon.level = 5"), "b", 24*time.Second, bigClear(t, mode.Marathon), "--seed", "4")
	dig := take(fresh(tall, "player.mode = 'dig'"), "b", 5*time.Second, anyMoment, "--seed", "4")
	match := take(fresh(wide, "player.mode = 'versus'\nversus.variant = 9"), "b", 24*time.Second, anyMoment, "--seed", "4")
	review := take(fresh(wide, ""), "v", 3*time.Second, reviewed, weak)
	savePicture(t, "blockfall", dig, home, marathon, match, review)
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
func bigClear(t *testing.T, id mode.ID) func(session, xdesktop.Picture) bool {
	t.Helper()
	wellIn := menuOn(t, id).press("B").well(0)
	return func(s session, p xdesktop.Picture) bool {
		well := wellIn(p.Size)
		cell := well.Dx() / game.Width
		callout := image.Rect(well.Min.X-8*cell, well.Min.Y+3*cell, well.Min.X-cell, middleOf(well).Y)
		isBig := p.Has(s.readable(game.I), callout) || p.Has(s.readable(game.T), callout)
		fifthRow := image.Rect(well.Min.X, well.Max.Y-5*cell, well.Max.X, well.Max.Y-4*cell)
		kinds := 0
		for _, color := range s.theme.Blocks {
			if p.Has(color, fifthRow) {
				kinds++
			}
		}
		flash := render.Mix(render.Hex(0xffffff), s.theme.Text, 0.25)
		return isBig && kinds >= 2 && !p.Has(flash, well)
	}
}
