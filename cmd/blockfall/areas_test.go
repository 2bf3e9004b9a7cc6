package main

import (
	"image"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/ui/board"
	"blockfall/internal/ui/layout"
	"blockfall/internal/ui/placing"
	"blockfall/render"
)

// area is where something stands in a window of any size, in pixels.
type area func(window image.Point) image.Rectangle

func everywhere(window image.Point) image.Rectangle { return image.Rectangle{Max: window} }

// onPage returns an area that is given in layout units.
func onPage(place func(layout.Page) render.Rect) area {
	return func(window image.Point) image.Rectangle {
		page := layout.PageFor(window, false)
		return page.View.ToPixels(place(page))
	}
}

// inField returns an area of a lone game's field.
func inField(g *fall.Game, place func(board.Field) render.Rect) area {
	return onPage(func(page layout.Page) render.Rect {
		painter := board.Solo{Kit: &board.Kit{Page: page}, Game: g}
		return place(painter.Places(page.WholeStage().Rect).Field)
	})
}

func wellOf(g *fall.Game) area { return inField(g, func(f board.Field) render.Rect { return f.Well }) }

// endBarOf returns where a lone game says how it ended.
func endBarOf(g *fall.Game) area {
	return inField(g, func(f board.Field) render.Rect { return board.BarOver(f.Well) })
}

// inPuzzle returns an area of the puzzle.
func inPuzzle(place func(*placing.Places) render.Rect) area {
	return onPage(func(page layout.Page) render.Rect {
		return place(new(placing.PuzzlePlaces(page, page.Stage().Rect, game.Point{X: game.Width, Y: game.Width}, true)))
	})
}

// part returns an area that is cut from another, or stands by it.
func (a area) part(cut func(image.Rectangle) image.Rectangle) area {
	return func(window image.Point) image.Rectangle { return cut(a(window)) }
}

// leftHalf is the least of a button whose width depends on how many stand beside it.
func leftHalf(r image.Rectangle) image.Rectangle {
	r.Max.X -= r.Dx() / 2
	return r
}

func middleOf(r image.Rectangle) image.Point { return r.Min.Add(r.Max).Div(2) }

func pixel(x, y int) image.Rectangle { return image.Rect(x, y, x+1, y+1) }
