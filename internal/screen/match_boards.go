package screen

import (
	"fmt"
	"slices"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/mode"
	"blockfall/internal/replay"
	"blockfall/internal/store"
	"blockfall/internal/ui"
	"blockfall/internal/versus"
	"blockfall/internal/words"
	"blockfall/render"
)

const (
	matchCell = 24
	// flightTime ends just before the garbage can rise.
	flightTime game.Millis = 420
)

func matchWell(s versus.Side) render.Rect {
	return render.Rect{X: 148 + 476*float64(s), Y: 140, W: game.Width * matchCell, H: fall.VisibleRows * matchCell}
}

// boards shows a match, whether it is played or watched.
type boards struct {
	store  *store.Store
	words  *words.Words
	match  *versus.Match
	remark string // on the kind of match
	names  [versus.Sides]string

	effects  [versus.Sides]effects
	sinceEnd game.Millis
	callouts [versus.Sides]callout
	flights  []flight
	hint     hint // for the first player
}

// flight is an attack on its way across the screen.
type flight struct {
	from    versus.Side
	rows    int
	fromRow int
	leftAt  game.Millis
}

// namesOf says who sits where.
func namesOf(label replay.Label, w *words.Words) [versus.Sides]string {
	t, form := &w.Versus, label.Choice.Form()
	names := [...]string{t.You, t.Program}
	if form.Name == mode.FriendVariant {
		names = [...]string{fmt.Sprintf(t.Player, 1), fmt.Sprintf(t.Player, 2)}
	} else if form.Strength > 0 {
		names[versus.Second] = fmt.Sprintf(t.Bot, form.Strength)
	}
	if label.Unranked == replay.ByBot {
		names[versus.First] = t.OurBot
	}
	return names
}

func (b *boards) note(s versus.Side, e fall.Event) {
	b.effects[s].note(e)
	b.callouts[s].note(e)
	b.flights = slices.DeleteFunc(b.flights, func(f flight) bool { return e.Time-f.leftAt > flightTime })
	if e.Kind == fall.Locked && e.Clear.Sent > 0 {
		b.flights = append(b.flights, flight{s, e.Clear.Sent, e.Piece.At.Y + 1, e.Time})
	}
}

// decided reports whether the boards show a round that is over.
func (b *boards) decided() bool {
	return b.match.Phase() == game.Over || b.match.Wait() > versus.Countdown
}

func (b *boards) drawBoards(c *render.Canvas, dimmed bool) {
	m := b.match
	first := m.Game(versus.First)
	status := c.Format(b.words.Versus.Status, m.Round()+1, m.Goal(), first.Level())
	clock := words.Digits{}.RoughClock(first.Stats().Time)
	c.Digits(clock.Bytes(), render.Width/2+24, 28, render.Style{Size: 24, Color: c.Theme.Text, Bold: true, Align: render.Centre})
	c.Text(status, render.Width/2+24, 56, render.Style{Size: 13, Color: c.Theme.Quiet, Align: render.Centre, MaxWidth: 220})
	ui.Label(c, b.remark, render.Width/2+24, 82, render.Centre)
	for s := range versus.Sides {
		b.drawSide(c, s, dimmed || b.decided())
		if well := matchWell(s); b.decided() {
			b.drawOutcome(c, s)
		} else if m.Wait() > 0 && !dimmed {
			countdown{m.Wait(), versus.Countdown / 3}.draw(c, well)
		}
	}
	for _, f := range b.flights {
		b.drawFlight(c, f)
	}
}

func (b *boards) drawSide(c *render.Canvas, s versus.Side, dimmed bool) {
	g, well, w, settings := b.match.Game(s), matchWell(s), &b.words.Figures, b.store.Settings()
	c.Text(b.names[s], well.MidX(), 30, render.Style{Size: 22, Color: c.Theme.Text, Bold: true, Align: render.Centre, MaxWidth: well.W - 30})
	for i := range b.match.Goal() {
		pip := render.Rect{X: well.MidX() + 20*(float64(i)-float64(b.match.Goal())/2) + 3, Y: 52, W: 14, H: 14}
		if c.Outline(pip, 2, c.Theme.Quiet); i < b.match.Wins()[s] {
			c.Fill(pip, c.Theme.Gold)
		}
	}
	left, right := well.X-22, well.Right()+10
	style := render.WellStyle{Ghost: settings.Ghost, Grid: settings.Grid, Dimmed: dimmed}
	if s == versus.First {
		if style.Marked = b.hint.placement.Piece(); b.hint.needsHold(g) {
			c.Text(b.words.Bot.HoldFirst, left, well.Y-16, render.Style{Size: 15, Color: c.Theme.Text, Align: render.End, MaxWidth: 112})
		}
	}
	b.effects[s].drawWell(c, g, well, style, b.match.Now()+b.sinceEnd)
	ui.Label(c, w.Hold, left, well.Y+7, render.End)
	drawHold(c, g, render.Rect{X: left - 76, Y: well.Y + 24, W: 76, H: 56}, 16)
	ui.Label(c, w.Next, right, well.Y+7, render.Start)
	drawQueue(c, g, render.Rect{X: right, Y: well.Y + 24, W: 76, H: 240}, 16)
	b.callouts[s].draw(c, b.match.Now(), g.Level(), b.words, render.Rect{X: left - 112, Y: well.Y + 100, W: 112})
	drawLockDelay(c, g, well)
	b.drawMeter(c, s)

	stats := g.Stats()
	ui.Figure{Label: w.PiecesPerSecond, Live: piecesPerSecond(stats), Size: 22}.Draw(c, left, well.Bottom()-102, 110, render.End)
	ui.Figure{Label: w.AttackPerMinute, Live: attackPerMinute(stats), Size: 22}.Draw(c, left, well.Bottom()-38, 110, render.End)
}

// meter returns the place of so many rows of waiting garbage.
func meter(s versus.Side, rows int) render.Rect {
	well := matchWell(s)
	height := matchCell * float64(min(rows, fall.VisibleRows))
	return render.Rect{X: well.X - 14, Y: well.Bottom() - height, W: 9, H: height}
}

// drawMeter shows the garbage that waits, in outline while it is still in flight.
func (b *boards) drawMeter(c *render.Canvas, s versus.Side) {
	waiting := b.match.Game(s).Incoming()
	landed := waiting
	for _, f := range b.flights {
		if f.from != s && b.match.Now()-f.leftAt < flightTime {
			landed -= f.rows
		}
	}
	c.Fill(meter(s, fall.VisibleRows), c.Theme.Panel)
	c.Outline(meter(s, waiting), 1, c.Theme.Bad)
	for row := range min(landed, fall.VisibleRows) {
		r := meter(s, row+1)
		r.H = matchCell - 1
		c.Fill(r, c.Theme.Bad)
	}
}

func (b *boards) drawFlight(c *render.Canvas, f flight) {
	share := float64(b.match.Now()-f.leftAt) / float64(flightTime)
	if share >= 1 || c.Still || b.decided() {
		return
	}
	share *= share * (3 - 2*share)
	from, to := matchWell(f.from), meter(f.from.Other(), b.match.Game(f.from.Other()).Incoming())
	fromY, size := from.Bottom()-matchCell*float64(f.fromRow), 20+2*float64(min(f.rows, 8))
	x, y := from.MidX()+(to.MidX()-from.MidX())*share, fromY+(to.Y-fromY)*share-240*share*(1-share)
	c.Fill(render.Rect{X: x - size/2, Y: y - size/2, W: size, H: size}, c.Theme.Bad)
	c.Text(c.Format("%d", f.rows), x, y, render.Style{Size: 16, Color: c.Theme.Well, Bold: true, Align: render.Centre})
}

func (b *boards) drawOutcome(c *render.Canvas, s versus.Side) {
	t, bar := &b.words.Versus, barOver(matchWell(s))
	switch winner := b.match.Winner(); {
	case winner == versus.Nobody:
		ui.Bar(c, bar, t.Draw, ui.GoodTone)
	case winner == s:
		ui.Bar(c, bar, t.Winner, ui.GoodTone)
	case b.match.Forfeited():
		ui.Bar(c, bar, t.Forfeit, ui.GoodTone)
	case b.match.Phase() == game.Over:
		ui.Bar(c, bar, b.words.Play.GameOver, ui.OverTone)
	}
}
