package view

import (
	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/render"
)

const (
	trailTime game.Millis = 110
	wipeTime  game.Millis = 125
	clearTime game.Millis = 200
	glowTime  game.Millis = 320
	// flashSpacing keeps anything bright to three times a second.
	flashSpacing game.Millis = 334
)

// dangerRows is how near the top a stack reddens the rim.
const dangerRows = 4

// Effects shows a board's latest events. It only listens: the game has moved on
// already, and never waits for it.
type Effects struct {
	drop, lock, clear, rise, level fall.Event // Time is 0 until there has been one
	callout                        callout
}

// flash notes an event unless one of its kind has only just been shown.
func flash(last *fall.Event, e fall.Event) {
	if last.Time == 0 || e.Time-last.Time >= flashSpacing || e.Time < last.Time {
		*last = e
	}
}

// Note takes in what happened on the board.
func (fx *Effects) Note(events fall.Events) {
	for _, e := range events {
		fx.callout.note(e)
		switch e.Kind {
		case fall.HardDropped:
			fx.drop = e
		case fall.Locked:
			fx.lock = e
			if e.Clear.Rows != 0 {
				flash(&fx.clear, e)
			}
		case fall.LevelledUp:
			flash(&fx.level, e)
		case fall.GarbageRose:
			flash(&fx.rise, e)
			fx.lock, fx.drop = fall.Event{}, fall.Event{}
		case fall.Emptied:
			fx.lock = fall.Event{}
		default:
		}
	}
}

// shareLeft returns the share of an effect's time that is left, or 0.
func shareLeft(e *fall.Event, now, lasts game.Millis) float64 {
	if e.Time == 0 || now < e.Time {
		return 0
	}
	return max(1-float64(now-e.Time)/float64(lasts), 0)
}

// Running reports whether an effect on the well is under way.
func (fx *Effects) Running(now game.Millis) bool {
	return shareLeft(&fx.lock, now, wipeTime)+shareLeft(&fx.clear, now, glowTime)+shareLeft(&fx.rise, now, glowTime)+shareLeft(&fx.level, now, 2*glowTime) > 0
}

// DrawWell draws a game with its effects, as they are at a time.
func (fx *Effects) DrawWell(c *render.Canvas, g *fall.Game, area render.Rect, style render.WellStyle, now game.Millis) {
	board, t := g.Board(), &c.Theme
	style.Rim = t.Line
	if board.Top() >= fall.VisibleRows-dangerRows && !style.Dimmed {
		style.Rim = t.Bad
	}
	if c.Still || style.Dimmed && g.Phase() == game.Paused {
		c.Falling(g, area, style)
		return
	}
	style.Rim = render.Mix(style.Rim, t.Accent, shareLeft(&fx.level, now, 2*glowTime))
	area.Y += 2 * shareLeft(&fx.drop, now, trailTime)
	l := c.Falling(g, area, style)
	fx.drawTrail(l, t, shareLeft(&fx.drop, now, trailTime))
	fx.drawLock(l, t, now)
	fx.drawClear(l, t, now)
	if share := shareLeft(&fx.rise, now, glowTime); share > 0 {
		l.Patch(render.Rect{W: game.Width, H: float64(fx.rise.Rows)}, render.Fade(t.Bad, 0.4*share))
	}
}

func (fx *Effects) drawTrail(l render.Lattice, t *render.Theme, share float64) {
	const bands = 4
	p := fx.drop.Piece
	corner, size := p.Shape().Bounds()
	at := p.At.Add(corner)
	length := float64(min(fx.drop.Rows, fall.VisibleRows-at.Y-size.Y)) / bands
	for band := 0.0; band < bands && share > 0; band++ {
		l.Patch(render.Rect{X: float64(at.X), Y: float64(at.Y+size.Y) + band*length, W: float64(size.X), H: length},
			render.Fade(t.Blocks[p.Kind], 0.22*share*(1-band/bands)))
	}
}

// drawLock wipes upwards over the piece's cells, where the clear has left them.
func (fx *Effects) drawLock(l render.Lattice, t *render.Theme, now game.Millis) {
	share, p := shareLeft(&fx.lock, now, wipeTime), fx.lock.Piece
	if share == 0 || fx.lock.Clear.Rows != 0 {
		return
	}
	for cell := range p.Shape().Cells() {
		at := p.At.Add(cell)
		l.Patch(render.Rect{X: float64(at.X), Y: float64(at.Y) + 1 - share, W: 1, H: share}, render.Fade(t.Text, 0.3))
	}
}

func (fx *Effects) drawClear(l render.Lattice, t *render.Theme, now game.Millis) {
	white := render.Hex(0xffffff)
	c := &fx.clear.Clear
	lasts, color := clearTime, render.Mix(t.Accent, white, 0.75)
	if c.Spin != fall.NoSpin {
		lasts, color = glowTime, render.Mix(t.Blocks[game.T], white, 0.55)
	} else if c.Rows.Count() >= 4 {
		lasts, color = glowTime, render.Mix(t.Blocks[game.O], white, 0.4)
	}
	share := shareLeft(&fx.clear, now, lasts)
	width, height := game.Width*min(0.3+2.4*(1-share), 1), share*share
	for y := 0; y < game.Height && share > 0; y++ {
		if c.Rows.Has(y) {
			l.Patch(render.Rect{X: (game.Width - width) / 2, Y: float64(y) + (1-height)/2, W: width, H: height}, render.Fade(color, 0.65))
		}
	}
}
