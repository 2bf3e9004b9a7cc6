package main

import (
	"image"
	"testing"
	"time"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/input"
	sessions "blockfall/internal/data/session"
	"blockfall/internal/data/store"
	"blockfall/internal/record/mode"
	"blockfall/internal/ui/screen"
	"blockfall/internal/ui/settings"
	"blockfall/internal/ui/shell"
	"blockfall/internal/ui/words"
	"blockfall/render"
)

// model is the game with no window. A test brings it to the screen that the real one should show, and asks it where things stand.
type model struct {
	*shell.Shell
	t      *testing.T
	canvas *render.Canvas
	chosen *settings.Current
	words  *words.Words
}

// modelIn opens the menu of a data folder.
func modelIn(t *testing.T, dir string) *model {
	t.Helper()
	canvas := render.NewCanvas()
	data := store.Open(dir)
	t.Cleanup(data.Close)
	chosen := settings.Load(data)
	sources := shell.Sources{
		Sources: sessions.Sources{Now: time.Now, Seed: func() uint64 { return 7 }},
		Crashed: func(report, _ string) { t.Fatal(report) },
	}
	m := &model{Shell: shell.New(data, chosen, &input.Keymap{}, canvas, sources), t: t, canvas: canvas, chosen: chosen, words: chosen.Language.Words()}
	t.Cleanup(m.Close)
	return m
}

// menuOn opens a new player's menu on a mode's card.
func menuOn(t *testing.T, id mode.ID) *model {
	t.Helper()
	return modelIn(t, withSettings(t, "player.mode = '"+id.Name()+"'"))
}

// modelAt follows a route from a new player's menu.
func modelAt(t *testing.T, route screen.Route) *model {
	t.Helper()
	m := modelIn(t, t.TempDir())
	m.Go(route)
	return m
}

// modelPlaying starts a game.
func modelPlaying(t *testing.T, spec mode.Spec) *model {
	t.Helper()
	return modelAt(t, screen.Play{Start: sessions.Start{Spec: spec}})
}

// lostClassic ends a game of Classic, with a rank.
func lostClassic(t *testing.T) *model {
	t.Helper()
	m := modelPlaying(t, mode.Classic.Default())
	for m.Needs().Live {
		m.press("Space")
	}
	return m
}

// press taps keys, and lets a second pass before and after each.
func (m *model) press(keys ...string) *model {
	m.t.Helper()
	for _, key := range keys {
		control, known := input.ParseControl(input.Keyboard, key)
		if !known {
			m.t.Fatalf("unknown key %q", key)
		}
		var tap input.Frame
		tap.Set(control, true, false)
		for _, frame := range []*input.Frame{{Elapsed: game.Second}, &tap, {Elapsed: game.Second}} {
			m.Update(frame)
		}
	}
	return m
}

// find returns an area that is searched for in the model's picture, once for each size of window.
func (m *model) find(what string, search func() image.Rectangle) area {
	found := map[image.Point]image.Rectangle{}
	return func(window image.Point) image.Rectangle {
		if _, known := found[window]; !known {
			m.Resize(window)
			m.Draw()
			found[window] = search()
		}
		if found[window].Empty() {
			m.t.Fatalf("the model has no %s in a window of %v", what, window)
		}
		return found[window]
	}
}

// line returns the last line drawn that reads just so.
func (m *model) line(text string) (last render.Line) {
	for line := range m.canvas.Lines() {
		if line.Text == text {
			last = line
		}
	}
	return last
}

// text returns the place of a text.
func (m *model) text(text string) area {
	return m.find(text, func() image.Rectangle { return m.line(text).Box })
}

// button returns the button, key or card that has a label.
func (m *model) button(label string) area {
	return m.find(label, func() image.Rectangle { return m.line(label).Ground })
}

// card returns a mode's card in the menu.
func (m *model) card(id mode.ID) area { return m.button(m.words.Modes[id.Name()].Title) }

// well returns a well by its number from the left, without the rows in which pieces appear.
func (m *model) well(number int) area {
	return m.find("well", func() image.Rectangle {
		var wells []image.Rectangle
		for shape := range m.canvas.Shapes(m.canvas.Theme.Well) {
			cell, gap := shape.Dx()/game.Width, shape.Dx()%game.Width
			if cell > 0 && shape.Dy() == fall.VisibleRows*cell+gap {
				wells = append(wells, image.Rectangle{Min: shape.Min.Add(image.Pt(gap, gap)), Max: shape.Max})
			}
		}
		if number >= len(wells) {
			return image.Rectangle{}
		}
		return wells[number]
	})
}
