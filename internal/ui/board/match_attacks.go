package board

import (
	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/game/versus"
	"blockfall/internal/ui/widget"
	"blockfall/render"
)

// flightTime ends just before the garbage can rise.
const flightTime game.Millis = 420

// flight is an attack on its way across the screen.
type flight struct {
	from    versus.Side
	rows    int
	fromRow int
	leftAt  game.Millis
}

// meter returns the place of so many rows of waiting garbage.
func meter(well render.Rect, rows int) render.Rect {
	height := cellOf(well) * float64(min(rows, fall.VisibleRows))
	return render.Rect{X: well.X - 17, Y: well.Bottom() - height, W: 9, H: height}
}

// drawMeter shows the garbage that waits, in outline while it is still in flight.
func (m *Match) drawMeter(c *render.Canvas, well render.Rect, s versus.Side) {
	waiting := m.State.Game(s).Incoming()
	landed := waiting
	for _, f := range m.flights {
		if f.from != s && m.State.Now()-f.leftAt < flightTime {
			landed -= f.rows
		}
	}
	c.Outline(meter(well, waiting), 1, c.Theme.Bad)
	for row := range min(landed, fall.VisibleRows) {
		r := meter(well, row+1)
		r.H = cellOf(well) - 1
		c.Fill(r, c.Theme.Bad)
	}
}

// drawFlight draws an attack whose clear was shown. The meter shows them all.
func (m *Match) drawFlight(c *render.Canvas, at *MatchPlaces, f flight) {
	share := float64(m.State.Now()+m.SinceEnd-f.leftAt) / float64(flightTime)
	if share >= 1 || c.Still || m.Decided() || !m.effects[f.from].flashes.showed(f.leftAt) {
		return
	}
	share *= share * (3 - 2*share)
	from, to := at.Fields[f.from].Well, meter(at.Fields[f.from.Other()].Well, m.State.Game(f.from.Other()).Incoming())
	fromY, size := from.Bottom()-cellOf(from)*float64(f.fromRow), 20+2*float64(min(f.rows, 8))
	x := from.MidX() + (to.MidX()-from.MidX())*share
	y := fromY + (to.Y-fromY)*share - 240*share*(1-share)
	c.Fill(render.Rect{X: x - size/2, Y: y - size/2, W: size, H: size}, c.Theme.Bad)
	c.Text(c.Format("%d", f.rows), x, y, render.Style{Size: widget.BodySize, Color: c.Theme.Well, Bold: true, Align: render.Centre})
}
