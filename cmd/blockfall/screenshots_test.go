package main

import (
	"bytes"
	"flag"
	"fmt"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"blockfall/internal/learn/journey"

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
	travelled := fresh(wide, "")
	err := os.WriteFile(filepath.Join(travelled, "journey.json"), madeUpJourney(), 0o600)
	if err != nil {
		t.Fatal(err)
	}

	home := take(travelled, "Tab", time.Second, anyMoment)
	// By then, Marathon has reached the Glacier.
	marathon := take(fresh(wide, "player.mode = 'marathon'\nmarathon.level = 5"), "b", 24*time.Second, bigClear(t, mode.Marathon), "--seed", "4")
	level := take(fresh(tall, ""), "Return", time.Second, anyMoment, "--challenge", "drag-hoard")
	match := take(fresh(wide, "player.mode = 'versus'\nversus.variant = 9"), "b", 24*time.Second, anyMoment, "--seed", "4")
	review := take(fresh(wide, ""), "v", 3*time.Second, reviewed, weak)
	savePicture(t, "blockfall", level, home, marathon, match, review)
}

// madeUpJourney puts stars on the map, as far as the middle of the Orchard.
func madeUpJourney() []byte {
	var results []string
	for i, l := range slices.Concat(journey.Levels(journey.Dragging)[:11], journey.Levels(journey.Falling)[:13]) {
		results = append(results, fmt.Sprintf(`%q: {"stars": %d}`, l.ID, 3-i*i%5%3))
	}
	return fmt.Appendf(nil, `{"version": 1, "contents": {"last": %q, "levels": {%s}}}`, journey.Levels(journey.Falling)[12].ID, strings.Join(results, ", "))
}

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
