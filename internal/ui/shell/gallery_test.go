package shell

import (
	"bytes"
	"errors"
	"flag"
	"fmt"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"blockfall/internal/ui/settings"
	"blockfall/internal/ui/words"
	"blockfall/render"
)

// flaw returns what is wrong with a line of text, if anything.
func (r *rig) flaw(line render.Line, others []render.Line) string {
	const leastFit, leastContrast = 0.78, 4.5
	whole := image.Rectangle{Max: r.window}
	contrast := min(render.Contrast(line.Color, line.Under[0]), render.Contrast(line.Color, line.Under[1]))
	switch {
	case strings.ContainsAny(line.Text, "…□{") || strings.Contains(line.Text, "%!") || strings.Contains(line.Text, "NaN"):
		return "is cut, boxed or badly formatted"
	case !line.Box.In(whole):
		return "leaves the window"
	case line.Fit < leastFit:
		return fmt.Sprintf("is squeezed to %.2f", line.Fit)
	case slices.ContainsFunc(others, func(other render.Line) bool { return other.Box.Overlaps(line.Box) }):
		return "overlaps other text"
	case line.Ground == whole:
		return "stands on the scenery"
	case !line.Box.In(line.Ground):
		return "runs out of its box"
	case line.Color.A == 0xff && contrast < leastContrast:
		return fmt.Sprintf("has a contrast of %.1f", contrast)
	default:
		return ""
	}
}

// flaws says what is wrong with each line of the last picture.
func (r *rig) flaws() (all []string) {
	lines := slices.Collect(r.canvas.Lines())
	for n, line := range lines {
		if what := r.flaw(line, lines[:n]); what != "" {
			all = append(all, fmt.Sprintf("%q %s", line.Text, what))
		}
	}
	return all
}

// showing is a way to show a screen.
type showing struct {
	window image.Point
	text   settings.TextSize
	theme  string
}

// showings returns 16:9, 4:3, 9:16 and the smallest square in both sizes of text, and each other theme in a further shape.
func showings(themes []string) (all []showing) {
	for _, window := range []image.Point{{1280, 720}, {960, 720}, {540, 960}, {480, 480}} {
		all = append(all, showing{window, settings.NormalText, themes[0]}, showing{window, settings.LargeText, themes[0]})
	}
	shapes := []image.Point{{1920, 1080}, {960, 1080}, {2560, 1080}, {640, 480}, {720, 800}}
	for i, theme := range themes[1:] {
		all = append(all, showing{shapes[i%len(shapes)], settings.NormalText, theme})
	}
	return all
}

// drawAs draws the screen in some way, and puts the settings back before a frame can store them.
func (r *rig) drawAs(s showing, look func()) {
	before := r.settings()
	r.env.Settings.Theme, r.env.Settings.TextSize = s.theme, s.text
	r.Resize(s.window)
	r.Draw()
	look()
	r.env.Settings.Settings = before
	r.Resize(window)
}

func TestEveryScreensTextFitsAndCanBeReadInEachLanguageAndTheme(t *testing.T) {
	t.Parallel()
	for _, language := range words.BuiltIn() {
		t.Run(string(language), func(t *testing.T) {
			t.Parallel()
			checkTour(t, language)
		})
	}
}

func checkTour(t *testing.T, language words.Language) {
	t.Helper()
	wanted := regexp.MustCompile(*galleryMatch)
	r, told, seen, count := newRig(t), map[string]bool{}, map[string]bool{}, 0
	r.change(func(s *settings.Settings) { s.Language, s.ReducedMotion = language, true })
	themes := r.env.Settings.ThemeNames()
	if language != words.English {
		// Colours are the same in every language.
		themes = themes[:1]
	}
	tour(r.do("0ms"), func() {
		count++
		kind := strings.TrimPrefix(fmt.Sprintf("%T", r.top().Screen), "*")
		seen[kind] = true
		for _, s := range showings(themes) {
			name := fmt.Sprintf("%s-%03d-%dx%d-%d-%s-%s", language, count, s.window.X, s.window.Y, s.text, s.theme, kind)
			if *galleryDir != "" && !wanted.MatchString(name) {
				continue
			}
			r.drawAs(s, func() {
				if *galleryDir != "" {
					writePicture(t, filepath.Join(*galleryDir, name+".png"), r.canvas.Image())
				}
				for _, flaw := range r.flaws() {
					if !told[flaw] {
						told[flaw] = true
						t.Errorf("%s: %s", name, flaw)
					}
				}
			})
		}
	})
	if len(seen) < screenTypes {
		t.Errorf("the tour saw only %v", seen)
	}
}

var (
	galleryDir   = flag.String("gallery", "", "a folder for pictures of the tour")
	galleryMatch = flag.String("gallery-match", "^en-.*-1280x720-0", "which of those pictures to write")
)

func writePicture(tb testing.TB, path string, picture image.Image) {
	tb.Helper()
	var file bytes.Buffer
	if err := errors.Join(png.Encode(&file, picture), os.WriteFile(path, file.Bytes(), 0o644)); err != nil {
		tb.Fatal(err)
	}
}
