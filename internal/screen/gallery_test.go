package screen

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"

	"blockfall/game"
	"blockfall/input"
	"blockfall/internal/mode"
	"blockfall/internal/store"
	"blockfall/internal/words"
	"blockfall/render"
)

// tour goes through every screen, and calls look on each. It uses no text to find
// its way, so it works in any language.
func tour(r *rig, look func()) {
	see := func(script string) {
		r.do(script + " 130ms")
		look()
	}
	for _, choice := range mode.All() {
		r.store.ChangeSettings(func(s *store.Settings) { s.Mode, s.Choices[choice.ID] = choice.ID, choice })
		r.toMenu()
		see("")
	}
	for _, route := range []func(){r.toProgress, r.toDrills} {
		route()
		r.settle()
		see("")
	}
	r.toMenu()
	see("F1" + strings.Repeat(" Up", int(mode.Versus)))
	for range guidePages {
		see("Down")
	}
	r.toSettings()
	for range current[*settings](r).pages {
		for s := current[*settings](r); s.row < s.pages[s.page].rows(); {
			see("Down")
		}
		current[*settings](r).foot = 1
		see("Enter")
		see("Tab")
	}
	tourGames(r, see)
	tourCoach(r, see)
}

func tourGames(r *rig, see func(string)) {
	for id := range mode.Count {
		r.Play(id.Default())
		see("1500ms Space 400ms 1 Enter")
		see("P")
		r.toMenu()
		see("")
		r.drop(sampleReplay(r.t, id.Mode().Name))
		see("Space 5 Right 1ms")
	}
	r.spectate(mode.Marathon.Default(), 1)
	see("")
	r.Play(mode.Practice.Default())
	see("E")
	r.Play(mode.Choice{ID: mode.Zen, Variant: 1, Level: 1})
	see("Up Up Up Left Left Left Left Space")
	r.Play(mode.Puzzle.Default())
	see("H")
	r.Play(mode.Puzzle.Default())
	r.losePuzzle()
	see("600ms")
	for _, variant := range []int{0, 10} {
		r.Play(mode.Choice{ID: mode.Versus, Variant: variant, Level: 1, Wins: 1})
		see("1500ms")
		r.loseRound("Space W")
		see("600ms")
		see("Enter")
	}
}

func tourCoach(r *rig, see func(string)) {
	for _, id := range []mode.ID{mode.Classic, mode.Dig} {
		r.Play(id.Default())
		for r.do("1500ms"); r.game().Phase() != game.Over; {
			r.do("Space 300ms")
		}
		see("600ms")
		see("Enter")
		r.background.Wait()
		see("")
		see("V 0ms")
		for range current[*reviewScreen](r).review.Moves {
			see("Right")
		}
		see("Enter")
		a := current[*attempt](r)
		r.do("Space").until("0ms", func() bool { return a.verdict.ready })
		see("H")
	}
	r.toDrills()
	see("")
	r.toProgress()
	r.settle()
	see("")
	r.step(0, func(in *input.Frame) { in.LastUsed = input.Gamepad }).toMenu()
	see("")
}

// flaw returns what is wrong with a line of text, if anything.
func flaw(line render.Line, others []render.Line, size image.Point) string {
	const leastFit, leastContrast = 0.78, 4.5
	switch {
	case strings.ContainsAny(line.Text, "…□{") || strings.Contains(line.Text, "%!") || strings.Contains(line.Text, "NaN"):
		return "is cut, boxed or badly formatted"
	case !line.Box.In(image.Rectangle{Max: size}):
		return "leaves the window"
	case line.Fit < leastFit:
		return fmt.Sprintf("is squeezed to %.2f", line.Fit)
	case slices.ContainsFunc(others, func(other render.Line) bool { return other.Box.Overlaps(line.Box) }):
		return "overlaps other text"
	case render.Contrast(line.Under[0], line.Under[1]) > 1.08:
		return "runs out of its box"
	case line.Color.A == 0xff && render.Contrast(line.Color, line.Under[0]) < leastContrast:
		return fmt.Sprintf("has a contrast of %.1f", render.Contrast(line.Color, line.Under[0]))
	default:
		return ""
	}
}

func TestEveryScreensTextFitsAndCanBeReadInEachLanguageAndTheme(t *testing.T) {
	for _, language := range []words.Language{words.English, words.Korean} {
		r, told, seen := newRig(t), map[string]bool{}, map[string]bool{}
		r.store.ChangeSettings(func(s *store.Settings) { s.Language, s.ReducedMotion = language, true })
		tour(r.do("0ms"), func() {
			seen[fmt.Sprintf("%T", r.current)] = true
			for i, name := range r.store.ThemeNames() {
				size := []image.Point{{960, 720}, {640, 480}, {2560, 1440}}[i%3]
				r.store.ChangeSettings(func(s *store.Settings) { s.Theme = name })
				r.Draw(r.canvas, render.NewView(size))
				lines := slices.Collect(r.canvas.Lines())
				for n, line := range lines {
					if what := flaw(line, lines[:n], size); what != "" && !told[line.Text] {
						told[line.Text] = true
						t.Errorf("%s, %s, %v, %T: %q %s", language, name, size, r.current, line.Text, what)
					}
				}
			}
		})
		if len(seen) < 16 {
			t.Errorf("the tour saw only %v", seen)
		}
	}
}

func TestTheGuideHasAPageForEachModeAndACaptionForEachPicture(t *testing.T) {
	w := words.English.Words()
	for i, page := range guidePages {
		if i < int(mode.Count) && page.name != mode.ID(i).Mode().Name || len(w.Guide[page.name].Captions) != len(page.pictures) {
			t.Errorf("page %d, %s", i, page.name)
		}
		for _, picture := range append(page.pictures, everyColour) {
			if board, err := game.ParseGrid(picture); err != nil || board.Top() > 6 {
				t.Errorf("%s: %v", page.name, err)
			}
		}
	}
}
