package board

import (
	"cmp"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/ui/words"
	"blockfall/render"
)

const (
	trailTime game.Millis = 160
	puffTime  game.Millis = 200
	flashTime game.Millis = 220
	burstTime game.Millis = 600
	glowTime  game.Millis = 600
	// GreyTime is how long the stack of a lost game takes to grey.
	GreyTime game.Millis = 600
)

// dangerRows is how near the top a stack reddens the rim.
const dangerRows = 4

// Effects shows a board's latest events. It only listens: the game has moved on
// already, and never waits for it.
type Effects struct {
	drop, lock, burst, rise, level fall.Event // Time is 0 until there has been one

	flashes  flashLimit
	lastDrop fall.Event // its lock decides whether it is shown
	seen     game.Grid  // the board after the latest events
	cleared  game.Grid  // the board of the burst, with its rows still full
	callout  callout
	steady   bool // the well does not dip under a drop
	noPoints bool // they mean nothing in this game

	signs     signs // after the latest events
	hasSigns  bool
	calmSigns calm[signs]
}

// Forget drops all that has happened.
func (fx *Effects) Forget() { *fx = Effects{noPoints: fx.noPoints} }

// signs are what lights up by the state of a game.
type signs struct {
	danger            bool
	backToBack, combo int
}

func signsOf(g *fall.Game) signs {
	return signs{
		danger:     stackHeight(g) >= fall.VisibleRows-dangerRows,
		backToBack: max(g.Chains().HardClears-1, 0),
		combo:      max(g.Chains().Clears-1, 0),
	}
}

// Note takes in what happened in a game.
func (fx *Effects) Note(events fall.Events, g *fall.Game) {
	for _, e := range events {
		fx.callout.note(e)
		switch e.Kind {
		case fall.HardDropped:
			fx.lastDrop = e
		case fall.Locked:
			fx.noteLock(e)
		case fall.LevelledUp:
			if fx.flashes.admit(e.Time, false) {
				fx.level = e
			}
		case fall.GarbageRose:
			if fx.flashes.admit(e.Time, false) {
				fx.rise = e
			}
			fx.lock, fx.drop = fall.Event{}, fall.Event{}
		case fall.Emptied:
			fx.lock = fall.Event{}
		default:
		}
	}
	fx.seen = g.Board()
	latest := signsOf(g)
	if fx.hasSigns && latest != fx.signs && len(events) > 0 {
		fx.calmSigns.leave(fx.signs, events[len(events)-1].Time)
	}
	fx.signs, fx.hasSigns = latest, true
}

func (fx *Effects) noteLock(e fall.Event) {
	clears := e.Clear.Rows != 0
	if clears {
		// The cells that were lit have moved.
		fx.lock = fall.Event{}
	}
	if !fx.flashes.admit(e.Time, !clears) {
		return
	}
	if fx.lastDrop.Time == e.Time {
		fx.drop = fx.lastDrop
	}
	fx.lock = e
	if clears {
		fx.burst, fx.cleared = e, fx.seen
		fx.cleared.Place(e.Piece.Shape(), e.Piece.At, e.Piece.Kind)
	}
}

// Recall adds what a replay's locks do not tell: the colours of the cells that burst, and how far a piece
// dropped. before returns the game just before a lock. The well stays steady, since a watcher made no drop to feel.
func (fx *Effects) Recall(now game.Millis, before func(lock game.Millis) *fall.Game) {
	fx.steady = true
	if e := &fx.burst; shareLeft(e, now, burstTime) > 0 {
		fx.cleared = before(e.Time).Board()
		fx.cleared.Place(e.Piece.Shape(), e.Piece.At, e.Piece.Kind)
	}
	if e := &fx.lock; shareLeft(e, now, trailTime) > 0 {
		piece, falling := before(e.Time).Piece()
		if rows := piece.At.Y - e.Piece.At.Y; falling && rows > 1 {
			fx.drop = fall.Event{Kind: fall.HardDropped, Time: e.Time, Piece: e.Piece, Rows: rows}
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
	left := shareLeft(&fx.lock, now, puffTime) + shareLeft(&fx.burst, now, burstTime) + shareLeft(&fx.rise, now, flashTime) + shareLeft(&fx.level, now, glowTime)
	return left > 0 || fx.calmSigns.waits(now)
}

// DrawWell draws a game with its effects, as they are at a time. It returns the well's cells.
func (fx *Effects) DrawWell(c *render.Canvas, g *fall.Game, area render.Rect, style render.WellStyle, now game.Millis) render.Lattice {
	t := &c.Theme
	if fx.calmSigns.shown(signsOf(g), now).danger && g.Phase() == game.Playing {
		style.Rim = t.Blocks[game.Z]
	}
	if c.Still || style.Dimmed && g.Phase() == game.Paused {
		return c.Falling(g, area, style)
	}
	pulse := shareLeft(&fx.level, now, glowTime)
	if big := &fx.burst.Clear; big.Spin != fall.NoSpin || big.Rows.Count() >= 4 {
		pulse = max(pulse, shareLeft(&fx.burst, now, glowTime))
	}
	style.Rim = render.Mix(style.Rim, t.Text, 0.8*pulse)
	dip := shareLeft(&fx.drop, now, trailTime)
	if !fx.steady {
		area.Y += 4 * dip * dip
	}
	l := c.Falling(g, area, style)
	fx.drawTrail(l, t, dip)
	fx.drawLock(l, t, shareLeft(&fx.lock, now, puffTime))
	fx.drawFlash(l, t, shareLeft(&fx.burst, now, flashTime))
	fx.drawBurst(c, l, area, shareLeft(&fx.burst, now, burstTime))
	if left := shareLeft(&fx.rise, now, flashTime); left > 0 {
		l.Patch(render.Rect{W: game.Width, H: float64(fx.rise.Rows)}, render.Fade(t.Bad, 0.4*left))
	}
	return l
}

func (fx *Effects) drawTrail(l render.Lattice, t *render.Theme, left float64) {
	const bands = 5
	p := fx.drop.Piece
	at, size := p.Box()
	length := float64(min(fx.drop.Rows, fall.VisibleRows-at.Y-size.Y)) / bands
	for band := 0.0; band < bands && left > 0; band++ {
		l.Patch(render.Rect{X: float64(at.X), Y: float64(at.Y+size.Y) + band*length, W: float64(size.X), H: length},
			render.Fade(t.Blocks[p.Kind], 0.32*left*(1-band/bands)))
	}
}

// drawLock lights the piece's cells, and lets a puff of dust out from under it.
func (fx *Effects) drawLock(l render.Lattice, t *render.Theme, left float64) {
	p := fx.lock.Piece
	if left == 0 || fx.lock.Clear.Rows != 0 {
		return
	}
	for cell := range p.Shape().Cells() {
		l.Tint(p.At.Add(cell), game.Point{X: 1, Y: 1}, render.Fade(render.Hex(0xffffff), 0.35*left*left))
	}
	at, size := p.Box()
	done := 1 - left
	for i := 1.0; i <= 3; i++ {
		speck := render.Rect{Y: float64(at.Y) + done*(0.9-0.25*i), W: 0.26 * left, H: 0.26 * left}
		speck.X = float64(at.X) - done*0.4*i - speck.W
		l.Patch(speck, render.Fade(t.Text, 0.7))
		speck.X = float64(at.X+size.X) + done*0.4*i
		l.Patch(speck, render.Fade(t.Text, 0.7))
	}
}

// drawFlash draws a white light where the rows were, which thins to a line.
func (fx *Effects) drawFlash(l render.Lattice, t *render.Theme, left float64) {
	light := render.Mix(render.Hex(0xffffff), t.Text, 0.25)
	for y := 0; y < game.Height && left > 0; y++ {
		if fx.burst.Clear.Rows.Has(y) {
			thickness := 0.1 + 0.6*left*left
			l.Patch(render.Rect{Y: float64(y), W: game.Width, H: 1}, render.Fade(light, 0.55*left))
			l.Patch(render.Rect{X: -0.8 * (1 - left), Y: float64(y) + (1-thickness)/2, W: game.Width + 1.6*(1-left), H: thickness}, render.Fade(light, min(2*left, 1)))
		}
	}
}

// drawBurst throws the cleared cells out as squares of their colours, and lets the points rise.
func (fx *Effects) drawBurst(c *render.Canvas, l render.Lattice, well render.Rect, left float64) {
	if left == 0 {
		return
	}
	outcome, top := &fx.burst.Clear, 0
	squares := 2
	if outcome.Rows.Count() == 1 && outcome.Spin == fall.NoSpin {
		squares = 1
	}
	for y := range game.Height {
		for x := 0; x < game.Width && outcome.Rows.Has(y); x++ {
			at := game.Point{X: x, Y: y}
			// After a seek, the cells that went are not known.
			kind := cmp.Or(fx.cleared.At(at), fx.burst.Piece.Kind)
			DrawBurst(l, at, c.Theme.Blocks[kind], squares, 1-left)
			top = y
		}
	}
	if fx.noPoints {
		return
	}
	cell := well.W / game.Width
	y := max(well.Bottom()-cell*(float64(top)+3.6-2*left*left), well.Y+cell)
	points := words.Digits{}.Gap(outcome.Points)
	style := render.Style{Size: cell * (0.85 + 0.15*float64(outcome.Rows.Count())), Lettering: render.Blocks, Align: render.Centre}
	style.Color = render.Fade(c.Theme.Gold, min(4*left, 0.99))
	c.Digits(points.Bytes(), well.MidX(), y, style)
}

// drawGreyed greys the stack of a lost game from the top down, some time after its end.
// The rows near the floor keep most of their colour.
func drawGreyed(c *render.Canvas, l render.Lattice, g *fall.Game, since game.Millis) {
	const softRows, colouredRows = 6, 12
	board := g.Board()
	reached := float64(board.Top()+softRows) * (1 - float64(since)/float64(GreyTime))
	for i := range game.Width * board.Top() {
		at := game.Point{X: i % game.Width, Y: i / game.Width}
		greyed := min(max((float64(at.Y+softRows)-reached)/softRows, 0), 1)
		if c.Still {
			greyed = 1
		}
		if kind := board.At(at); kind != game.Empty && greyed > 0 {
			height := min(float64(at.Y+1)/colouredRows, 1)
			l.Block(at, c.Theme.Paint(kind).Toward(ashOf(&c.Theme), height*greyed))
		}
	}
}

func ashOf(t *render.Theme) render.Color { return render.Mix(t.Blocks[game.Garbage], t.Well, 0.3) }
