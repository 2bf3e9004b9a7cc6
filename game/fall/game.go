// Package fall is the falling-block engine. Classic and modern rules are two
// settings of it.
//
// A Game changes in two ways: Advance lets time pass, and Apply takes a
// command. The same Setup and the same commands at the same times give the
// same game everywhere.
package fall

import "blockfall/game"

// Setup is a start position.
type Setup struct {
	Rules    Rules
	Goal     Goal
	Handling Handling
	Seed     uint64
	Board    game.Grid
	Queue    Queue // pieces that come before the random ones
	Held     game.Kind

	// A position from the middle of a game may also have these.
	HoldSpent bool
	Chains    Chains
	Waiting   int // rows of garbage
	Coming    Coming
}

// Stats are a game's running totals.
type Stats struct {
	Time          game.Millis
	Score         int
	Lines         int
	Pieces        int
	Presses       int
	Attack        int // rows of garbage earned, whether they cancelled or were sent
	Sent          int // those of them that were sent
	Dug           int // cleared rows that held garbage
	Fours         int
	Spins         int // spins that cleared lines
	PerfectClears int
	LongestCombo  int
	Judged        int // pieces whose finesse could be judged
	Faults        int // those of them that took more presses than needed
	Holds         int
	Beaten        int // of Rules.Foes
	Hits          int // rows that those have taken
}

// Game is a game in progress. It holds no pointer, slice or map, so a copy is
// a snapshot and == compares whole games.
type Game struct {
	rules    Rules
	goal     Goal
	handling Handling

	phase     game.Phase
	toppedOut bool
	stats     Stats
	board     game.Grid
	dealer    dealer
	held      game.Kind
	holdSpent bool
	garbage   garbage
	supply    supply
	bout      Bout
	outbox    outbox
	chains    Chains
	keys      keys

	falling     falling
	entryWait   game.Millis // until the next piece; 0 while one is falling
	clearedRows game.Lines  // by the last lock
	dropGuard   game.Millis // for how much longer a hard drop is ignored
}

// Random streams of a game's seed.
const (
	pieceStream = iota
	holeStream
)

// New starts a game, with its first piece in play.
func New(s Setup) Game {
	g := Game{
		rules: s.Rules, goal: s.Goal, handling: s.Handling, board: s.Board, held: s.Held,
		dealer:  dealer{rand: game.NewRand(s.Seed, pieceStream), queue: s.Queue},
		garbage: garbage{rand: game.NewRand(s.Seed, holeStream), coming: s.Coming, midway: s.Waiting > 0 || s.Coming != Coming{}},
	}
	g.startGarbage()
	g.spawnNext(nil)
	g.holdSpent, g.chains = s.HoldSpent, s.Chains
	g.receive(s.Waiting)
	return g
}

// Advance lets time pass. Cutting a span into several calls changes nothing.
func (g *Game) Advance(d game.Millis, out *Events) {
	// lookEvery keeps the look for a game at rest from costing more than it saves.
	const lookEvery = 128
	if g.rules.Scripted && g.phase == game.Playing {
		g.stats.Time += max(d, 0)
		return
	}
	for ; d > 0 && g.phase == game.Playing; d-- {
		if d%lookEvery == 0 && g.atRest() {
			g.stats.Time += d
			g.falling.sinceFall += d
			return
		}
		g.tick(out)
	}
}

// atRest reports whether time changes nothing but the clocks, as for a floating piece that nobody steers.
func (g *Game) atRest() bool {
	r := &g.rules
	timed := r.LevelEvery > 0 || r.Garbage.Every > 0 || r.Foes[0].Every > 0 || g.goal.Time > 0
	if r.Gravity != NoGravity || r.Locking != LockNever || timed || !g.inPlay() {
		return false
	}
	next := *g
	next.tick(nil)
	next.stats.Time--
	next.falling.sinceFall--
	return next == *g
}

// tick runs one millisecond: auto-repeat, then gravity, then the lock.
func (g *Game) tick(out *Events) {
	g.stats.Time++
	if r := &g.rules; r.LevelEvery > 0 && g.stats.Time >= r.LevelAfter && (g.stats.Time-r.LevelAfter)%r.LevelEvery == 0 {
		g.emit(out, Event{Kind: LevelledUp})
	}
	g.dropGuard = max(g.dropGuard-1, 0)
	g.tickWaves()
	g.tickFoe()
	g.autoRepeat(out)
	if g.entryWait > 0 {
		g.entryWait--
		if g.entryWait == 0 {
			g.spawnNext(out)
		}
	} else if g.inPlay() {
		g.tickGravity(out)
		g.tickLockDelay(out)
	}
	if g.stats.Time == g.goal.Time {
		g.end(false, out)
	}
}

// SetPaused pauses or resumes. A paused game ignores time and buttons.
func (g *Game) SetPaused(paused bool) { g.phase = g.phase.WithPause(paused) }

func (g *Game) inPlay() bool { return g.phase == game.Playing && g.falling.Kind != game.Empty }

func (g *Game) end(toppedOut bool, out *Events) {
	if g.phase == game.Over {
		return
	}
	g.phase = game.Over
	g.toppedOut = toppedOut
	g.falling = falling{}
	g.emit(out, Event{Kind: Ended})
}

// Rules returns the rules that the game is played by.
func (g *Game) Rules() Rules { return g.rules }

// Goal returns what finishes the game.
func (g *Game) Goal() Goal { return g.goal }

// Handling returns how held buttons behave.
func (g *Game) Handling() Handling { return g.handling }

// Phase returns where the game stands.
func (g *Game) Phase() game.Phase { return g.phase }

// ToppedOut reports whether the game is over without having reached its goal.
func (g *Game) ToppedOut() bool { return g.toppedOut }

// Stats returns the totals so far.
func (g *Game) Stats() Stats { return g.stats }

// Board returns the locked cells.
func (g *Game) Board() game.Grid { return g.board }

// Level returns the current level.
func (g *Game) Level() int {
	r := &g.rules
	level := g.rules.StartLevel
	if r.LinesPerLevel > 0 {
		level += g.stats.Lines / r.LinesPerLevel
	}
	if r.LevelEvery > 0 && g.stats.Time >= r.LevelAfter {
		level += 1 + int((g.stats.Time-r.LevelAfter)/r.LevelEvery)
	}
	return level
}

// Piece returns the falling piece, if there is one.
func (g *Game) Piece() (Piece, bool) { return g.falling.Piece, g.falling.Kind != game.Empty }

// Ghost returns the falling piece where a hard drop would put it.
func (g *Game) Ghost() (Piece, bool) {
	p, ok := g.Piece()
	if !ok {
		return p, false
	}
	return p.slid(&g.board, 0, -1), true
}

// Next returns preview i, from 0 to Rules.Previews-1.
func (g *Game) Next(i int) game.Kind { return g.dealer.queue[i] }

// Queue returns every piece that is dealt so far, the previews first.
func (g *Game) Queue() Queue { return g.dealer.queue }

// Held returns the piece in hold, and whether hold may be used now.
func (g *Game) Held() (kind game.Kind, usable bool) {
	return g.held, g.rules.Hold && !g.holdSpent && !g.isOutOfPieces()
}

// Clearing returns, during the wait after a clear, the rows that went and the
// time left to wait. The board has already closed over them.
func (g *Game) Clearing() (rows game.Lines, left game.Millis) {
	if g.entryWait == 0 {
		return 0, 0
	}
	return g.clearedRows, g.entryWait
}
