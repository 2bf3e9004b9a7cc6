package scenery

import (
	"bytes"
	"image"
	"testing"

	"blockfall/game"
	"blockfall/internal/record/mode"
	"blockfall/internal/ui/layout"
	"blockfall/internal/ui/theme"
	"blockfall/render"
)

// rig is a stage in a window. At its first size, a block is one pixel.
type rig struct {
	Stage

	canvas *render.Canvas
	size   image.Point
	look   render.Look
	now    Scene
}

func newRig(place mode.Place) *rig {
	r := &rig{canvas: render.NewCanvas(), size: image.Pt(200, 120), look: render.Look{Theme: theme.Default()}, now: Scene{Place: place}}
	r.wait(0)
	return r
}

func eachPlace(t *testing.T, test func(t *testing.T, r *rig)) {
	t.Helper()
	for place := range mode.PlaceCount {
		t.Run(place.Name(), func(t *testing.T) {
			t.Parallel()
			test(t, newRig(place))
		})
	}
}

func (r *rig) wait(d game.Millis) { r.Show(r.now, d) }

func (r *rig) draw() {
	r.canvas.Begin(layout.PageFor(r.size, false).View, r.look)
	r.Draw(r.canvas, r.canvas.Window())
}

func (r *rig) picture() *image.RGBA {
	r.draw()
	return r.canvas.Image()
}

func (r *rig) shows(picture *image.RGBA) bool { return bytes.Equal(r.picture().Pix, picture.Pix) }

// lock places a piece that clears so many lines.
func (r *rig) lock(lines int) {
	r.now.Tally.Pieces++
	r.now.Tally.Lines += lines
	r.wait(0)
}

// lockBest places a piece that does all that a place can answer.
func (r *rig) lockBest() {
	t := &r.now.Tally
	t.Dug++
	t.Attack++
	t.Perfect++
	t.Level++
	t.Combo++
	t.BackToBack++
	r.lock(4)
}

// settle sleeps as the stage asks until it rests. It returns the time that took, and the pictures on the way.
func (r *rig) settle(t *testing.T) (took game.Millis, pictures map[string]bool) {
	t.Helper()
	pictures = map[string]bool{}
	for sleep := r.Sleep(r.look); sleep < game.Minute; sleep = r.Sleep(r.look) {
		picture := r.picture()
		pictures[string(picture.Pix)] = true
		r.wait(sleep - 1)
		if !r.shows(picture) {
			t.Fatalf("after %d ms, the picture changes during a sleep", took)
		}
		r.wait(1)
		took += sleep
		if took > 3000 {
			t.Fatal("it does not rest within three seconds")
		}
	}
	return took, pictures
}

func TestAnyClearIsAnsweredAndLeavesNoTrace(t *testing.T) {
	t.Parallel()
	eachPlace(t, func(t *testing.T, r *rig) {
		t.Helper()
		calm := r.picture()
		for lines, want := range map[int]game.Millis{0: 0, 1: 1000, 4: 2000} {
			r.lock(lines)
			took, pictures := r.settle(t)
			if took != want || len(pictures) < int(want/250) || !r.shows(calm) {
				t.Errorf("%d lines take %d ms and %d pictures; calm again: %v", lines, took, len(pictures), r.shows(calm))
			}
		}
	})
}

func TestEachPlaceHasAGreatAnswerOfItsOwn(t *testing.T) {
	t.Parallel()
	events := map[mode.Place]Tally{
		mode.Orchard: {Combo: 2}, mode.Caves: {Dug: 1}, mode.Glacier: {BackToBack: 1}, mode.Foundry: {Attack: 1}, mode.Observatory: {Level: 2},
	}
	lasts := map[mode.Place]bool{mode.Caves: true, mode.Glacier: true, mode.Observatory: true}
	for place := range mode.PlaceCount {
		for owner, tally := range events {
			r := newRig(place)
			r.now.Tally = tally
			r.lock(1)
			if own := owner == place; r.great != own || (r.shown.growth > 0) != (own && lasts[place]) {
				t.Errorf("in %s, %+v gets the great answer: %v, and leaves %d", place.Name(), tally, r.great, r.shown.growth)
			}
		}
	}
}

func TestEachStepOfGrowthShows(t *testing.T) {
	t.Parallel()
	for place, steps := range map[mode.Place]int{mode.Caves: seamCrystals, mode.Glacier: fullAurora, mode.Observatory: chartedStars - 1} {
		r := newRig(place)
		for step := 1; step <= steps; step++ {
			before := r.picture()
			r.now.Tally = Tally{Dug: step, BackToBack: step, Level: 1 + step}
			r.Cut()
			r.wait(0)
			if r.shows(before) {
				t.Errorf("step %d in %s changes nothing", step, place.Name())
			}
		}
	}
}

func TestAPerfectClearLightsTheWholePlace(t *testing.T) {
	t.Parallel()
	eachPlace(t, func(t *testing.T, r *rig) {
		t.Helper()
		calm := r.picture()
		r.now.Tally.Perfect++
		r.lock(1)
		r.wait(300)
		lit := r.picture()
		for _, at := range []image.Point{{0, 0}, {100, 60}, {199, 119}} {
			if black := render.Hex(0); render.Contrast(lit.RGBAAt(at.X, at.Y), black) <= render.Contrast(calm.RGBAAt(at.X, at.Y), black) {
				t.Errorf("%v is no brighter", at)
			}
		}
		r.settle(t)
	})
}

func TestANewGameASeekAndANewScreenGetNoAnswer(t *testing.T) {
	t.Parallel()
	r := newRig(mode.Harbour)
	for _, tally := range []Tally{{Pieces: 40, Lines: 4, Perfect: 1}, {Pieces: 41, Lines: 30}, {Pieces: 3, Lines: 31}, {}} {
		r.now.Tally = tally
		r.wait(16)
		if r.Sleep(r.look) != game.Minute {
			t.Errorf("the jump to %+v is answered", tally)
		}
	}
	r.lockBest()
	r.Cut()
	r.now.Place = mode.Foundry
	r.lock(4)
	if r.Sleep(r.look) != game.Minute || !r.shows(newRig(mode.Foundry).picture()) {
		t.Error("a new screen does not start at rest")
	}
}

func TestOnePlaceFadesIntoTheNext(t *testing.T) {
	t.Parallel()
	r := newRig(mode.Harbour)
	r.now.Place = mode.Orchard
	r.lock(4)
	if took, pictures := r.settle(t); took != 600 || len(pictures) != 4 || !r.shows(newRig(mode.Orchard).picture()) {
		t.Errorf("it takes %d ms and %d pictures, or ends elsewhere", took, len(pictures))
	}
}

func TestReducedMotionKeepsEveryPlaceStill(t *testing.T) {
	t.Parallel()
	eachPlace(t, func(t *testing.T, r *rig) {
		t.Helper()
		r.look.Still = true
		r.now.Place = (r.now.Place + 1) % mode.PlaceCount
		r.lockBest()
		first, sleep := r.picture(), r.Sleep(r.look)
		r.wait(5000)
		if sleep != game.Minute || !r.shows(first) {
			t.Errorf("it moves, or wakes after %d ms", sleep)
		}
	})
}

// flashes counts, for each pixel, the turns between lighter and darker by a tenth of full brightness.
// Two turns are a flash.
type flashes struct {
	extreme float64
	rising  bool
	turns   []game.Millis
}

func (f *flashes) see(light float64, now game.Millis) (inASecond int) {
	switch {
	case now == 0, light > f.extreme == f.rising:
		f.extreme = light
	case max(light-f.extreme, f.extreme-light) >= 0.1:
		f.extreme, f.rising = light, !f.rising
		f.turns = append(f.turns, now)
	}
	for len(f.turns) > 0 && f.turns[0] <= now-1000 {
		f.turns = f.turns[1:]
	}
	return len(f.turns) / 2
}

func TestNothingFlashesMoreThanThreeTimesASecond(t *testing.T) {
	t.Parallel()
	eachPlace(t, func(t *testing.T, r *rig) {
		t.Helper()
		pixels := make([]flashes, r.size.X*r.size.Y)
		most := 0
		for now := game.Millis(0); now < 5000; now += 100 {
			switch {
			case now < 1200:
				r.lock(1)
			case now < 3500:
				r.now.Tally.BackToBack %= 2
				r.lockBest()
			default:
				r.now.Place = (r.now.Place + 1) % mode.PlaceCount
			}
			r.wait(100)
			picture := r.picture()
			for i := range pixels {
				light := render.Contrast(picture.RGBAAt(i%r.size.X, i/r.size.X), render.Hex(0)) / 20
				most = max(most, pixels[i].see(light, now))
			}
		}
		if most == 0 || most > 3 {
			t.Errorf("the most flashes in a second are %d", most)
		}
	})
}

// It is not parallel, since AllocsPerRun counts every goroutine.
func TestAFrameThatPaintsNothingAllocatesNothing(t *testing.T) {
	for place := range mode.PlaceCount {
		for _, lines := range []int{0, 1, 4} {
			r := newRig(place)
			r.lock(lines)
			r.wait(450)
			frame := func() {
				r.wait(1)
				r.Sleep(r.look)
				r.draw()
			}
			if allocations := testing.AllocsPerRun(5, frame); allocations > 0 || r.canvas.Len() > 100 {
				t.Errorf("%s after %d lines: %v allocations and %d marks", place.Name(), lines, allocations, r.canvas.Len())
			}
		}
	}
}
