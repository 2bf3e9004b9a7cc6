package home

import (
	"blockfall/internal/ai/rival"
	"blockfall/internal/record/mode"
	"blockfall/internal/record/rank"
	"blockfall/internal/ui/layout"
	"blockfall/render"
)

// places is where the parts of the page stand.
type places struct {
	logo, tabs, stars, fullscreen, quit render.Rect

	body       render.Rect
	cards      layout.Places
	columns    int
	unlisted   int         // cards that come first, and are rungs of the ladder instead
	main, side render.Rect // the chosen card's panel, and Today, the ladder or the course
}

func (m *Screen) places() (at places) {
	const icon, tabsHeight = 38, 42
	page := m.env.Page
	head, body := layout.In(page.Within(page.Header()), 0), page.UnderHeader()
	at.quit = layout.Centred(head.CutRight(icon), icon, icon)
	at.fullscreen = layout.Centred(head.CutRight(icon), icon, icon)
	if page.Tall || !page.Narrow() {
		at.stars = head.CutRight(76)
	}
	if page.Tall {
		at.logo, at.tabs = head.Rect, page.Within(page.Hints())
		at.tabs.Y, at.tabs.H = at.tabs.Y-tabsHeight, tabsHeight
		body.H -= tabsHeight
	} else {
		at.logo = head.CutLeft(layout.Clamp(0.4*page.W-130, 150, 300))
		at.tabs = layout.Centred(layout.Inset(head.Rect, layout.Tight, 0), 680, tabsHeight)
	}
	at.body = body.Rect

	if m.section == versusSection {
		at.unlisted = rival.Count
		if page.Tall {
			at.side = body.CutTop(0.36 * body.H)
		} else {
			at.side = body.CutLeft(layout.Clamp(0.34*body.W, 250, 430))
		}
	}
	count := len(m.cards()) - at.unlisted
	columns, height := m.cardShape(count, body.Rect)
	gap := min(body.Gap, layout.Gap)
	at.columns = columns
	at.cards = layout.Grid(body.CutBottom(layout.Span(layout.Rows(count, columns), height, gap)), gap, columns, count)
	switch {
	case m.section == learnSection:
		at.side, at.main = layout.Split(body.Rect, 0.54, page.Tall)
		return at
	case m.section == versusSection:
	case !page.Tall:
		at.side = body.CutRight(layout.Clamp(0.32*body.W, 250, 420))
	default:
		at.side = body.CutBottom(layout.Clamp(0.4*body.H, 164, 270))
	}
	at.main = body.Rect
	return at
}

// card returns a card's place, which is empty for a rival.
func (at *places) card(i int) render.Rect {
	if i < at.unlisted {
		return render.Rect{}
	}
	return at.cards.At(i - at.unlisted)
}

// cardShape returns how many of the section's cards stand side by side, and their height.
func (m *Screen) cardShape(count int, body render.Rect) (columns int, height float64) {
	page := m.env.Page
	switch {
	case m.section == learnSection && page.Tall:
		return 3, 50
	case m.section == learnSection:
		return count, layout.Clamp(0.2*body.H, 90, 120)
	case m.section == versusSection:
		return count, layout.Clamp(0.08*body.H, 36, 48)
	case page.Tall || page.W < 780:
		return (count + 1) / 2, layout.Clamp(0.135*body.H, 80, 130)
	default:
		return count, layout.Clamp(0.225*body.H, 100, 150)
	}
}

// panelPlaces is where the parts of the chosen card's panel stand. Its place shows behind them.
type panelPlaces struct {
	scene, plate, about, ranks render.Rect
	runs                       render.Rect // under the plate; empty if there is no room

	band, options, buttons render.Rect
}

func (m *Screen) panelPlaces() (at panelPlaces) {
	const optionsHeight, buttonsWidth, buttonsHeight, ranksWidth, runsHeight = 50, 290, 54, 196, 52
	main := m.places().main
	room, wanted := layout.In(main, 0), m.optionsWidth()
	twoRows := wanted > 0 && 0.9*wanted+buttonsWidth+3*layout.Pad > main.W
	if twoRows {
		at.band = room.CutBottom(optionsHeight + buttonsHeight + 3*layout.Tight)
		inside := layout.Inset(at.band, layout.Gap, layout.Tight)
		at.options, at.buttons = layout.Top(inside, optionsHeight), layout.Bottom(inside, buttonsHeight)
	} else {
		at.band = room.CutBottom(buttonsHeight + 2*layout.Gap)
		inside := layout.In(layout.Inset(at.band, layout.Pad, layout.Gap), layout.Pad)
		width := min(buttonsWidth, inside.W)
		if m.isLeading() && wanted == 0 {
			width = min(0.36*inside.W, 200)
		}
		at.buttons = inside.CutRight(width)
		at.options = inside.Rect
	}
	at.scene = room.Rect
	scene := layout.Grown(room.Rect, -layout.Tight)
	// The plate hangs in the sky, since a place has its landmarks lower down.
	at.plate = layout.Centred(layout.Top(scene, min(scene.H, 144)), min(360, 0.8*scene.W), 144)
	at.about = layout.Inset(at.plate, layout.Gap, layout.Tight)
	if len(m.ranks()) > 0 {
		at.plate = layout.Around(at.plate, min(300+ranksWidth, scene.W), at.plate.H)
		inside := layout.In(layout.Inset(at.plate, layout.Gap, layout.Tight), layout.Pad)
		at.ranks = inside.CutRight(min(ranksWidth, 0.44*inside.W))
		at.about = inside.Rect
	}
	if top := at.plate.Bottom() + 2; top+runsHeight <= scene.Bottom() {
		at.runs = render.Rect{X: at.plate.X, Y: top, W: at.plate.W, H: runsHeight}
	}
	return at
}

// ranks returns the chosen game's best, if it has any.
func (m *Screen) ranks() rank.Table {
	if k := m.card(); k.isGame && k.spec.Ranking != mode.Unranked {
		return m.env.Store.Ranks(k.spec)
	}
	return nil
}
