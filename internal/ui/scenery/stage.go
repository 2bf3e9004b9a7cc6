package scenery

import (
	"blockfall/game"
	"blockfall/internal/record/mode"
	"blockfall/render"
)

// Each step of a change or a glow repaints the whole window, so there are few of them.
// Nothing starts again until it has ended, which keeps flashes apart.
const (
	answerStep game.Millis = 100
	changeStep game.Millis = 150
	glowStep   game.Millis = 250
)

// The steps of each.
const (
	smallSteps  = 10
	greatSteps  = 20
	changeSteps = 4
	glowSteps   = 6
)

// Stage shows scenes as time passes. Its zero value is ready.
type Stage struct {
	scene       Scene
	continues   bool // the next scene follows from this one
	shown, from view

	change, answer, glow timer
	great                bool // which answer it is
	turn                 int  // counts answers, so that they vary

	gallery gallery
}

// view is a place as play has left it.
type view struct {
	place  mode.Place
	growth int
}

func (s Scene) view() view {
	v := view{place: s.Place}
	if growth := sites[s.Place].growth; growth != nil {
		v.growth = growth(s.Tally)
	}
	return v
}

// timer runs down in steps.
type timer struct {
	step, left game.Millis
	steps      int
}

func newTimer(step game.Millis, steps int) timer {
	return timer{step: step, steps: steps, left: step * game.Millis(steps)}
}

func (t *timer) pass(elapsed game.Millis) { t.left = max(t.left-elapsed, 0) }

func (t *timer) running() bool { return t.left > 0 }

// done returns how many steps have passed.
func (t *timer) done() int { return t.steps - 1 - int((t.left-1)/t.step) }

// sleep returns the time to the next step.
func (t *timer) sleep() game.Millis {
	if !t.running() {
		return game.Minute
	}
	return (t.left-1)%t.step + 1
}

// Show lets time pass, and takes the scene as it is now.
func (s *Stage) Show(scene Scene, elapsed game.Millis) {
	before := s.scene.Tally
	s.scene = scene
	if !s.continues {
		s.Cut()
		s.continues = true
		return
	}
	s.change.pass(elapsed)
	s.answer.pass(elapsed)
	s.glow.pass(elapsed)
	if scene.Tally.follows(before) {
		s.notice(before, scene.Tally)
	}
	if wanted := scene.view(); wanted != s.shown && !s.change.running() {
		s.from, s.shown = s.shown, wanted
		s.change = newTimer(changeStep, changeSteps)
	}
	if s.travelling() {
		s.answer = timer{}
	}
}

func (s *Stage) notice(before, after Tally) {
	if after.Perfect > before.Perfect && !s.glow.running() {
		s.glow = newTimer(glowStep, glowSteps)
	}
	rouses := sites[s.shown.place].rouses
	great := after.isFeat(before) || rouses != nil && rouses(before, after)
	switch {
	case great && (!s.answer.running() || !s.great):
		s.answer = newTimer(answerStep, greatSteps)
	case after.Lines > before.Lines && !s.answer.running():
		s.answer = newTimer(answerStep, smallSteps)
	default:
		return
	}
	s.great = great
	s.turn++
}

// travelling reports whether one place is fading into another.
func (s *Stage) travelling() bool { return s.change.running() && s.from.place != s.shown.place }

// Cut ends what is under way. The next scene is shown at once, and its tally gets no answer.
func (s *Stage) Cut() {
	s.continues = false
	s.shown = s.scene.view()
	s.change, s.answer, s.glow = timer{}, timer{}, timer{}
}

// Sleep returns how long the picture stays as it is, which is a minute when it is at rest.
func (s *Stage) Sleep(look render.Look) game.Millis {
	if look.Theme.Sky == 0 {
		return game.Minute
	}
	sleep := game.Minute
	if s.scene.view() != s.shown {
		sleep = s.change.left
	}
	if look.Still {
		return sleep
	}
	if s.travelling() {
		sleep = s.change.sleep()
	}
	return min(sleep, s.answer.sleep(), s.glow.sleep())
}

// Draw fills an area with the scene. In a theme with no sky, it draws nothing.
func (s *Stage) Draw(c *render.Canvas, area render.Rect) {
	pixels := c.Pixels(area)
	if c.Theme.Sky == 0 || pixels.X <= 0 || pixels.Y <= 0 {
		return
	}
	grid, block := gridFor(pixels)
	o := order{view: s.shown, grid: grid, tone: toneOf(&c.Theme, s.scene.Backdrop)}
	if s.travelling() && !c.Still {
		o.from, o.lingers = s.from, changeSteps-s.change.done()
	}
	if s.glow.running() && !c.Still {
		o.glow = [glowSteps]int{2, fullGlow, fullGlow, 2, 1, 1}[s.glow.done()]
	}
	p := s.gallery.get(o)
	mosaic := c.Mosaic(area, p.Image, block)
	if !s.answer.running() || c.Still || grid.shrink > 1 {
		return
	}
	answer := p.small
	if s.great {
		answer = p.great
	}
	answer(overlay{mosaic: mosaic, tone: p.tone, turn: s.turn}, (float64(s.answer.done())+0.5)/float64(s.answer.steps))
}

// DrawPlace fills an area with a place at rest, whatever scene is on show.
func (s *Stage) DrawPlace(c *render.Canvas, p mode.Place, area render.Rect) {
	if pixels := c.Pixels(area); c.Theme.Sky > 0 && pixels.X > 0 && pixels.Y > 0 {
		grid, block := gridFor(pixels)
		c.Mosaic(area, s.gallery.get(order{view: Scene{Place: p}.view(), grid: grid, tone: toneOf(&c.Theme, false)}).Image, block)
	}
}
