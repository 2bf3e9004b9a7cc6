package placing

import (
	"cmp"
	"slices"

	"blockfall/game"
	"blockfall/game/place"
	"blockfall/input"
	"blockfall/internal/record/replay"
	"blockfall/internal/ui/screen"
	"blockfall/internal/ui/sound"
	"blockfall/internal/ui/widget"
	"blockfall/internal/ui/words"
	"blockfall/render"
)

const (
	flightTime game.Millis = 650
	// flightStep is how long after one another the gems of a clear set off.
	flightStep game.Millis = 80
)

// flight is a collected gem on its way up.
type flight struct {
	from game.Point
	age  game.Millis // below zero until it sets off
}

// Desk is a drag game in a player's hands.
type Desk struct {
	// Advice is moves to show, one after another.
	Advice []place.Move

	env     *screen.Env
	history *replay.PuzzleRecorder
	hand    hand
	burst   burst
	flights []flight
	steered bool // the keys have moved a piece since the mouse last did
}

// NewDesk returns the desk of a game.
func NewDesk(env *screen.Env, history *replay.PuzzleRecorder) *Desk {
	return &Desk{env: env, history: history, hand: newHand(new(history.Game()).Size())}
}

// Advance lets the effects run.
func (d *Desk) Advance(elapsed game.Millis) {
	d.burst.age += elapsed
	d.hand.age += elapsed
	for i := range d.flights {
		d.flights[i].age += elapsed
	}
	d.flights = slices.DeleteFunc(d.flights, func(f flight) bool { return f.age >= flightTime })
}

// Moves reports whether anything glides, bursts or flies.
func (d *Desk) Moves() bool {
	return d.burst.running() || d.burst.cheering() || d.hand.moving() || len(d.flights) > 0
}

// Holding reports whether a piece is in hand.
func (d *Desk) Holding() bool { return d.hand.holding() }

// PutBack returns a piece in hand to the tray.
func (d *Desk) PutBack() { d.hand.putBack() }

// Forget ends the effects of a move that has been taken back.
func (d *Desk) Forget() { d.burst = burst{}.after(d.burst) }

// NamesKeys reports whether the hints are of the keys, rather than of dragging.
func (d *Desk) NamesKeys() bool { return d.steered || d.env.Keys.Shown == input.Gamepad }

// Commands lists the hand's hints, and the key that puts a piece back.
func (d *Desk) Commands(t *widget.Table, at *Places) {
	w, k := d.env.Words, t.Keys
	if d.NamesKeys() {
		t.Hint(cmp.Or(k.NavLabel(input.Slot1, input.Slot2, input.Slot3), k.NavLabel(input.Switch)), w.Hints.Pick)
		t.Hint(k.NavLabel(input.Left, input.Up, input.Down, input.Right), w.Hints.Move)
		t.Hint(k.NavLabel(input.Confirm), w.Hints.Place)
	}
	if d.Holding() {
		t.Key(t.Nav(input.Back), w.Hints.PutBack, d.PutBack)
		return
	}
	for slot, piece := range new(d.history.Game()).Tray() {
		if piece.Shape != 0 {
			t.Target(at.Slots[slot])
		}
	}
}

// Follow follows the mouse and the arrows, and makes the move that they complete.
func (d *Desk) Follow(in *input.Frame, at *Places) (o place.Outcome, moved bool) {
	g, held := d.history.Game(), d.Holding()
	m, dropped := d.hand.update(in, at, &g, d.Advice)
	if d.Holding() {
		d.steered = d.hand.grip == steered
	}
	switch {
	case dropped:
		return d.move(&g, m), true
	case held && !d.Holding():
		d.env.Cues.Play(sound.Refuse)
	case !held && d.Holding():
		d.env.Cues.Play(sound.Turn)
	}
	return o, false
}

func (d *Desk) move(before *place.Game, m place.Move) place.Outcome {
	o, _ := d.history.Play(m)
	d.burst = newBurst(before, m, o).after(d.burst)
	var wait game.Millis
	for p := range (surface{size: before.Size()}).points() {
		if o.Removes(p) && d.burst.board.Cell(p).Gem {
			d.flights = append(d.flights, flight{p, -wait})
			wait += flightStep
		}
	}
	if len(d.Advice) > 0 && d.Advice[0] == m {
		d.Advice = d.Advice[1:]
	} else {
		d.Advice = nil
	}

	cues := &d.env.Cues
	cues.Play(sound.Drop)
	if o.Lines() > 0 {
		cues.PlayClear(o.Lines(), before.Stats().Streak)
	}
	if o.Emptied && before.Rules().Eight {
		cues.Play(sound.Perfect)
	}
	if o.Gems > 0 {
		cues.Play(sound.Star)
	}
	if o.IsStruck() {
		cues.Play(sound.Garbage)
	}
	return o
}

// Uncounted returns the points that the score has yet to count up through.
func (d *Desk) Uncounted(c *render.Canvas) int { return d.burst.uncounted(c) }

// Draw draws the board, the tray and the latest clear.
func (d *Desk) Draw(c *render.Canvas, at *Places, dim float64) {
	g, h := new(d.history.Game()), &d.hand
	s := at.surface(c, g)
	s.drawWell(g, d.env.Settings.Grid, d.env.HueColor(c))
	s.drawCells(g, dim)
	for slot := range place.Slots {
		drawSlot(c, d.env.Kit, at, g, slot, h.slot == slot && (h.holding() || h.moving()))
		if h.slot == slot && h.grip == steered {
			widget.Glow(c, at.Slots[slot], c.Theme.Accent)
		}
	}
	d.burst.draw(s)
	// It must not hide the board from someone who is already aiming the next piece.
	if dim == 0 && !h.holding() {
		d.burst.drawCheer(s, d.env.Words, at.Board, g)
	}
}

// DrawAim draws the advised move, and where the piece in hand would land.
func (d *Desk) DrawAim(c *render.Canvas, at *Places) {
	g := new(d.history.Game())
	s := at.surface(c, g)
	if len(d.Advice) > 0 {
		s.drawMove(at, g, d.Advice[0])
	}
	d.hand.drawTarget(s, g)
}

// DrawHeld draws what lies over the whole screen: the piece in hand, points and flying gems.
func (d *Desk) DrawHeld(c *render.Canvas, at *Places) {
	g := new(d.history.Game())
	d.hand.drawPiece(c, at, g)
	if l := g.Level(); l == nil || l.Asks(place.Score) {
		d.drawPoints(c, at, g)
	}
	for i := 0; i < len(d.flights) && !c.Still; i++ {
		d.flights[i].draw(c, at, d.env.Page.Stage().Rect)
	}
}

// draw lets the gem swell where it lay, and then speed to the first corner of the stage, where the goal is counted.
func (f flight) draw(c *render.Canvas, at *Places, stage render.Rect) {
	done := max(float64(f.age), 0) / float64(flightTime)
	fromX, fromY := onPage(at, float64(f.from.X)+0.5, float64(f.from.Y)+0.5)
	toX, toY := stage.X+40, stage.Y+40
	way := done * done * done
	c.Gem(fromX+(toX-fromX)*way*done, fromY+(toY-fromY)*way, at.cell/10*(1+2.4*done-2.9*done*done))
}

// drawPoints shows what a drop would score over the piece in hand, or lets a clear's points rise.
func (d *Desk) drawPoints(c *render.Canvas, at *Places, g *place.Game) {
	style := render.Style{Size: 48, Color: c.Theme.Gold, Lettering: render.Blocks, Align: render.Centre}
	draw := func(points int, x, y float64) {
		figure := words.Digits{}.Gap(points)
		x, y = onPage(at, x, y)
		y = max(y, at.Board.Y+26)
		half := style.Size*0.36*float64(len(figure.Bytes())) + 8
		c.Fill(render.Rect{X: x - half, Y: y - style.Size*0.36 - 8, W: 2 * half, H: style.Size*0.72 + 16}, render.Fade(c.Theme.Well, 0.88))
		c.Digits(figure.Bytes(), x, y, style)
	}
	if m, fits := d.hand.target(g); fits {
		outcome, _ := g.Preview(m)
		if outcome.Lines() == 0 {
			style.Size, style.Color = 35, c.Theme.Text
		}
		draw(outcome.Points, d.hand.x, d.hand.y+float64(g.Tray()[m.Slot].Shape.Size().Y)/2+0.6)
	} else if b := &d.burst; b.running() && b.outcome.Lines() > 0 && !c.Still {
		x, y := centreOf(1, b.from)
		draw(b.outcome.Points, x, y+0.7+0.9*float64(b.age)/float64(burstTime))
	}
}
