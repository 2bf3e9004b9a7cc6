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

	"blockfall/internal/xtest"
)

var screenshotsIn = flag.String("screenshots", "", "write the manual's pictures into this folder")

// savePicture writes pictures of one size as a file, two to a row.
func savePicture(t *testing.T, name string, pictures ...xtest.Picture) {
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
	if *screenshotsIn == "" {
		t.Skip(`"make screenshots" runs this`)
	}
	desktop := xtest.NewDesktop(t, "1280x800")
	size := image.Pt(800, 600)
	take := func(settings, keys string, wait time.Duration, args ...string) xtest.Picture {
		s := open(t, desktop, withSettings(t, "window.width = 800\nwindow.height = 600\n"+settings), args...)
		defer s.Close()
		s.awaitSize(size)
		s.Do("sleep 0.5 key --delay 200 " + keys)
		time.Sleep(wait)
		return s.Look()
	}
	weak := filepath.Join(t.TempDir(), "weak.bfr")
	headless(t, "bot", "play", "--mode", "sprint", "--strength", "2", "--seed", "5", "--out", weak)

	review := take("", "v", 5*time.Second, weak)
	versus := take("player.mode = 'versus'\nversus.variant = 9\ndisplay.reduced_motion = true", "b", 16*time.Second, "--seed", "4")
	savePicture(t, "blockfall",
		take("player.mode = 'ultra'\ndisplay.reduced_motion = true", "b", 13000*time.Millisecond, "--seed", "4"), review,
		versus, take("", "space 5", time.Second/2, filepath.Join(mustAbs(t, samples), "puzzle.bfr")))
}

func mustAbs(t *testing.T, path string) string {
	t.Helper()
	abs, err := filepath.Abs(path)
	if err != nil {
		t.Fatal(err)
	}
	return abs
}
