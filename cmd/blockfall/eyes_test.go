package main

import (
	"fmt"
	"image"
	"slices"
	"testing"

	"blockfall/game"
	"blockfall/internal/record/mode"
	"blockfall/internal/testkit/xdesktop"
	"blockfall/internal/ui/layout"
	"blockfall/internal/ui/scenery"
	"blockfall/internal/ui/screen"
	"blockfall/internal/ui/theme"
	"blockfall/internal/ui/widget"
	"blockfall/render"
)

const (
	// laptopScreen holds a new player's window, with its frame.
	laptopScreen = "1366x768"
	// smallScreen halves the window's sides. It is for tests that are not about size, since software drawing costs by the pixel.
	smallScreen = "660x440"
)

// The sizes of a new player's window, and of one that fills laptopScreen.
var firstSize, fullSize = image.Pt(1280, 720), image.Pt(1366, 768)

// session is the real program in a window, read by its pixels alone.
type session struct {
	*xdesktop.Window
	t     *testing.T
	theme render.Theme
}

func open(t *testing.T, desktop *xdesktop.Desktop, dir string, args ...string) session {
	t.Helper()
	return sessionOf(t, desktop.Open(binary(), append(args, "--data-dir", dir)...))
}

func sessionOf(t *testing.T, w *xdesktop.Window) session {
	t.Helper()
	return session{w, t, theme.Default()}
}

// where returns an area in the window as it is now.
func (s session) where(a area) image.Rectangle { return a(s.Bounds().Size()) }

// click presses the middle of an area with the real mouse.
func (s session) click(a area) {
	s.t.Helper()
	s.Point(middleOf(s.where(a)))
	s.Do("click 1")
}

func (s session) sees(c render.Color, a area) bool {
	p := s.LookAt(a)
	return p.Size != image.Point{} && p.Has(c, a(p.Size))
}

// seesEdge looks in an area for a line of one colour, so many pixels long, with another under it.
func (s session) seesEdge(upper, lower render.Color, length int, a area) bool {
	const step = 8
	p := s.LookAt(a)
	for y := range p.Size.Y - 1 {
		run := 0
		for x := 0; x < p.Size.X; x += step {
			run += step
			if p.At(image.Pt(x, y)) != upper || p.At(image.Pt(x, y+1)) != lower {
				run = 0
			}
			if run >= length {
				return true
			}
		}
	}
	return false
}

// paused looks for the top of the pause menu: a long line of the lit colour, with black under it.
func (s session) paused() bool { return s.seesEdge(s.theme.Lit, render.Hex(0), 96, everywhere) }

// seesLitButton looks for the light edge on top of one, which no block or confetti has.
func (s session) seesLitButton(a area) bool {
	return s.seesEdge(render.Mix(s.theme.Lit, render.Hex(0xffffff), 0.22), s.theme.Lit, 56, a)
}

func (s session) over() bool { return s.sees(widget.OverTone.Color(), everywhere) }

// awaitBronze waits for the bar that a medal puts over a board, in place of GAME OVER.
func (s session) awaitBronze(bar area) {
	s.t.Helper()
	stripe := bar.part(func(r image.Rectangle) image.Rectangle { return pixel(r.Min.X+4, r.Min.Y) })
	s.Await("a bronze medal", func() bool { return s.sees(render.Hex(0xdb8f57), stripe) })
	if s.over() {
		s.t.Error("GAME OVER shows beside the medal")
	}
}

// readable returns the colour of a callout in a piece's hue.
func (s session) readable(kind game.Kind) render.Color {
	c := render.Canvas{Look: render.Look{Theme: s.theme}}
	return widget.Readable(&c, s.theme.Blocks[kind])
}

// hasFace looks at two corners of a button's face, so that no block or confetti passes for it.
func (s session) hasFace(c render.Color, button area) bool {
	p := s.LookAt(button)
	if p.Size == (image.Point{}) {
		return false
	}
	r := button(p.Size)
	top, foot := r.Dy()/10, r.Dy()/7+1
	return p.At(image.Pt(r.Max.X-foot, r.Min.Y+top)) == c && p.At(image.Pt(r.Min.X+top, r.Max.Y-foot)) == c
}

func (s session) awaitLit(what string, button area) {
	s.t.Helper()
	s.Await(what, func() bool { return s.hasFace(s.theme.Lit, button) })
}

// awaitMenu waits for the menu as a new player has it.
func (s session) awaitMenu() {
	s.t.Helper()
	menu := modelIn(s.t, s.t.TempDir())
	s.awaitLit("the first start", menu.button(menu.words.Journey.Start))
}

// awaitCard waits for the menu, with the lit edge round a mode's card. It returns the menu's model.
func (s session) awaitCard(id mode.ID) *model {
	s.t.Helper()
	menu := menuOn(s.t, id)
	s.awaitLit("the menu", menu.button(menu.words.Menu.Play).part(leftHalf))
	edge := menu.card(id).part(func(r image.Rectangle) image.Rectangle { return pixel(r.Min.X-1, middleOf(r).Y) })
	glow := render.Mix(s.theme.Blocks[id.Look().Hue], s.theme.Text, 0.45)
	s.Await("the card of "+id.Name(), func() bool { return s.sees(glow, edge) })
	return menu
}

// awaitListening waits for the menu to answer keys. Before that, Ebitengine is
// still setting the window's first size.
func (s session) awaitListening() {
	s.t.Helper()
	s.awaitMenu()
	s.Do("key Right")
	s.awaitCard(mode.Classic)
}

// openNameField goes on from the end of a ranked game of Classic. It returns the button that saves the name.
func (s session) openNameField() (save area) {
	s.t.Helper()
	ending := lostClassic(s.t)
	s.awaitLit("the way on", ending.button(ending.words.Play.Continue))
	s.Do("key Return")
	save = ending.press("Enter").button(ending.words.Play.SaveName)
	s.awaitLit("the name field", save)
	return save
}

func (s session) awaitResult() {
	s.t.Helper()
	result := lostClassic(s.t).press("Escape")
	s.awaitLit("the result", result.button(result.words.Result.Again).part(leftHalf))
}

// sidesOf returns the colours of a window's first and last columns, between the header and the hints.
func sidesOf(size image.Point, at func(image.Point) render.Color) (colors []render.Color) {
	body := onPage(func(page layout.Page) render.Rect { return page.UnderHeader().Rect })(size)
	for y := body.Min.Y; y < body.Max.Y; y++ {
		colors = append(colors, at(image.Pt(0, y)), at(image.Pt(size.X-1, y)))
	}
	return colors
}

// scenerySides returns the sides of the scenery of the menu, Classic and Practice, as it is painted for a whole window.
func (s session) scenerySides(size image.Point) (sides [][]render.Color) {
	s.t.Helper()
	page := layout.PageFor(size, false)
	for _, scene := range []scenery.Scene{screen.PlainPage().Scene, {Place: mode.Classic.Look().Place}, {Place: mode.Practice.Look().Place}} {
		var canvas render.Canvas
		var stage scenery.Stage
		canvas.Begin(page.View, render.Look{Theme: s.theme})
		stage.Show(scene, 0)
		stage.Draw(&canvas, page.Rect)
		sides = append(sides, sidesOf(size, canvas.ColorAt))
	}
	return sides
}

// isBare reports whether a row of a picture has nothing painted on it.
func (s session) isBare(p xdesktop.Picture, y int) bool {
	for x := range p.Size.X {
		if c := p.At(image.Pt(x, y)); c != s.theme.Backdrop && c != render.Hex(0) {
			return false
		}
	}
	return true
}

// awaitSize waits for a window of a size, which the picture fills to each edge.
func (s session) awaitSize(size image.Point) {
	s.t.Helper()
	var p xdesktop.Picture
	defer func() {
		if p.Size != size {
			s.t.Log("the window was last", p.Size)
		}
	}()
	wanted := s.scenerySides(size)
	s.Await(fmt.Sprint("a filled window of ", size), func() bool {
		p = s.Look()
		shown := sidesOf(size, p.At)
		hasSides := slices.ContainsFunc(wanted, func(sides []render.Color) bool { return slices.Equal(sides, shown) })
		return p.Size == size && hasSides && !s.isBare(p, 0) && !s.isBare(p, size.Y-1)
	})
}
