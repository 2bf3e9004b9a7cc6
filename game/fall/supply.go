package fall

import "blockfall/game"

const (
	digRowsInView = 10
	// shortestWave is as far as waves quicken, in microseconds.
	shortestWave micros = 250_000
	// WallWidth is that of each wall of a four-wide.
	WallWidth = 3
)

// supply is the garbage that a game makes for itself.
type supply struct {
	digRows, digHole int
	waveTime         micros // in finer steps than game time, so that a small quickening is not rounded away
	waveAt           game.Millis
	backfired        int // hundredths of a row that have yet to come back
}

// startGarbage sets up what stands on the board at the start, and the first wave.
func (g *Game) startGarbage() {
	g.supply.waveAt = g.rules.Garbage.Every
	g.supply.waveTime = micros(g.rules.Garbage.Every) * microsPerMilli
	if g.board.Top() == 0 {
		g.startWell()
	}
	g.supplyDigRows(nil)
}

// startWell builds a four-wide's walls and its three cells, if the rules have them.
func (g *Game) startWell() {
	if !g.rules.Garbage.FourWide {
		return
	}
	g.mendWalls()
	// Every piece but J clears a row from here, so with hold any bag can start.
	for _, cell := range [...]game.Point{{X: WallWidth, Y: 1}, {X: WallWidth + 1, Y: 1}, {X: WallWidth, Y: 0}} {
		g.board.Set(cell, game.Garbage)
	}
}

// mendWalls fills a four-wide's walls up to the top of the well.
func (g *Game) mendWalls() {
	for y := range VisibleRows {
		for x := range WallWidth {
			g.board.Set(game.Point{X: x, Y: y}, game.Garbage)
			g.board.Set(game.Point{X: game.Width - 1 - x, Y: y}, game.Garbage)
		}
	}
}

// tickWaves sends a wave of garbage when one is due.
func (g *Game) tickWaves() {
	rules, s := &g.rules.Garbage, &g.supply
	if rules.Every == 0 || g.stats.Time < s.waveAt {
		return
	}
	g.receive(rules.Rows)
	s.waveTime = max(s.waveTime*micros(100-rules.Quicken)/100, min(shortestWave, s.waveTime))
	s.waveAt = g.stats.Time + game.Millis(s.waveTime/microsPerMilli)
}

// backfire turns a share of the rows just sent on their sender.
func (g *Game) backfire(sent int) {
	g.supply.backfired += sent * g.rules.Garbage.Backfire
	g.receive(g.supply.backfired / 100)
	g.supply.backfired %= 100
}

// supplyDigRows tops up the rows to dig. It reports false if that pushed a cell out of the top.
func (g *Game) supplyDigRows(out *Events) bool {
	s := &g.supply
	risen := 0
	fitted := true
	for ; s.digRows < min(max(g.goal.Dig, g.rules.Garbage.Dig), g.stats.Dug+digRowsInView); s.digRows++ {
		s.digHole = g.nextDigHole()
		if !g.board.Raise(s.digHole) {
			fitted = false
		}
		risen++
	}
	if risen > 0 {
		g.emit(out, Event{Kind: GarbageRose, Rows: risen})
	}
	return fitted
}

// nextDigHole picks a hole. The rows of a Dig goal have none above another.
func (g *Game) nextDigHole() int {
	switch {
	case g.supply.digRows == 0:
		return g.garbage.rand.Below(game.Width)
	case g.goal.Dig > 0:
		return g.garbage.otherHole(g.supply.digHole)
	default:
		return g.garbage.nextHole(g.supply.digHole, g.rules.Garbage.Mess)
	}
}
