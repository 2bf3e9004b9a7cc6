package board

import (
	"blockfall/game/fall"
	"blockfall/game/versus"
	"blockfall/internal/ui/layout"
	"blockfall/render"
)

// The heights of a match's parts.
const (
	playerHeight  = 48
	standHeight   = 76
	compareHeight = 96
)

// MatchPlaces is where the parts of a match stand.
type MatchPlaces struct {
	Fields [versus.Sides]Field
	// Middle is the room for menus.
	Middle render.Rect

	players, callouts [versus.Sides]render.Rect
	stand, compare    render.Rect // the score, and both sides' figures
}

// Places lays a match out in an area. On a tall page, a lone player's well is the larger.
func (m *Match) Places(area render.Rect) MatchPlaces {
	switch {
	case !m.Page.Tall:
		return m.widePlaces(area)
	case m.Local == versus.Nobody:
		return m.evenPlaces(area)
	default:
		return m.unevenPlaces(area)
	}
}

func (m *Match) rules() fall.Rules { return m.State.Game(versus.First).Rules() }

func (m *Match) widePlaces(area render.Rect) (p MatchPlaces) {
	const widest, standWidth, narrowestSide = 1200, 232, 60
	room := layout.In(layout.Centred(area, widest, area.H), layout.Hair)
	head := room.CutTop(playerHeight)
	halves := layout.Row(room.Rect, layout.Tight, int(versus.Sides))
	for s := range versus.Sides {
		p.Fields[s] = FieldIn(m.Page, halves.Next(), m.rules(), narrowestSide)
		p.callouts[s] = p.Fields[s].Left
	}
	first, second := &p.Fields[versus.First], &p.Fields[versus.Second]
	// What is left over goes above the names, so that they stay with the wells.
	head.Y = first.Frame.Y - layout.Tight - head.H
	p.stand = layout.Around(head, standWidth, head.H)
	edge := max(min(first.Frame.X, p.stand.X-250), area.X, m.Page.W-m.Page.Corner().X+layout.Tight)
	head = layout.Inset(head, edge-head.X, 0)
	width := (head.W-standWidth)/2 - layout.Tight
	p.players = [...]render.Rect{layout.Left(head, width), layout.Right(head, width)}
	p.Middle = render.Rect{X: first.Right.X, Y: first.Frame.Y, W: second.Left.Right() - first.Right.X, H: first.Frame.H}
	p.compare = layout.Centred(layout.Bottom(p.Middle, compareHeight), 220, compareHeight)
	return p
}

func (m *Match) evenPlaces(area render.Rect) (p MatchPlaces) {
	const standWidth = 232
	room := layout.In(area, layout.Tight)
	p.stand = layout.Centred(room.CutTop(playerHeight), standWidth, playerHeight)
	p.compare = layout.Centred(room.CutBottom(compareHeight), standWidth, compareHeight)
	room.CutTop(playerHeight)
	halves := layout.Row(room.Rect, 0, int(versus.Sides))
	for s := range versus.Sides {
		p.Fields[s] = StackedField(m.Page, halves.Next(), m.rules())
		p.players[s] = p.Fields[s].above(playerHeight)
	}
	p.Middle = room.Rect
	return p
}

func (m *Match) unevenPlaces(area render.Rect) (p MatchPlaces) {
	own, rival := m.Local, m.Local.Other()
	room := layout.In(area, 0)
	room.CutTop(playerHeight + layout.Tight)
	p.Fields[own] = StackedField(m.Page, layout.Left(room.Rect, 0.705*area.W), m.rules())
	p.players[own] = p.Fields[own].above(playerHeight)
	p.Middle = p.Fields[own].Frame
	top := max(p.players[own].Y, m.Page.Corner().Bottom()+layout.Tight)
	side := layout.In(render.Rect{X: p.Middle.Right() + layout.Tight, Y: top, H: p.Middle.Bottom() - top}, layout.Tight)
	side.W = area.Right() - side.X
	p.stand = side.CutTop(standHeight + layout.Roomy)
	p.players[rival] = side.CutTop(playerHeight)
	p.compare = side.CutBottom(compareHeight)
	// The rival's well is as wide as the column, but for the garbage that waits.
	small := layout.Inset(side.CutTop(min(2.3*side.W, 0.7*side.H)), -layout.Tight, 0)
	small.X += layout.Hair
	p.Fields[rival] = wellIn(m.Page, small, m.rules(), -layout.Hair)
	p.callouts[own] = side.Rect
	return p
}

// above returns a strip above a stacked field.
func (f Field) above(height float64) render.Rect {
	strip := layout.Top(f.Frame, height)
	strip.Y -= height + layout.Tight + max(f.Hold.H, f.Next.H) + layout.Tight
	return strip
}
