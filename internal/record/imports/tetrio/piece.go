package tetrio

import (
	"math"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/record/imports/script"
)

// Where a piece appears: one row higher than under Guideline rules, and about to fall.
const (
	spawnX = 4
	spawnY = 17.96
)

// Turns past the lock resets by more than freeTurns stop helping a player to stall.
const (
	freeTurns    = 15
	mostTurns    = 63
	belowRowEdge = 0.1 // how far into its row a kick leaves a piece
)

// pose is where a piece's pivot is. Unlike elsewhere in Blockfall y counts down from the top,
// and a piece is in the row that y rounds up to.
type pose struct {
	kind     game.Kind
	rotation fall.Rotation
	x        int
	y        float64
}

// placed returns the piece in Blockfall's coordinates.
func (p pose) placed() fall.Piece {
	return script.PieceAt(p.kind, p.rotation, game.Point{X: p.x, Y: game.Height - 1 - int(math.Ceil(p.y))})
}

// piece is the piece in play, and all that starts afresh with it.
type piece struct {
	pose
	lowest   float64 // the lowest row that it has reached
	rested   float64 // frames spent on the stack since the last reset
	resets   int     // moves and turns since it reached that row
	turns    int     // turns alone, likewise
	allTurns int
	forced   bool // it locks as soon as it rests
	spins    spins
}

// spins is what the last turn counts as, in this game and under Guideline rules.
type spins struct{ here, guideline fall.Spin }

func (p *player) fits(at pose) bool { return at.placed().Fits(&p.board) }

func (p *player) fitsAtHeight(y float64) bool {
	at := p.piece.pose
	at.y = y
	return p.fits(at)
}

func (p *player) outOfResets() bool { return p.piece.resets >= p.lockResets }

func (p *player) showPiece() { p.steps.Move(p.piece.placed()) }

func (p *player) spawn(kind game.Kind) {
	p.cutDAS()
	p.keys.atWall = false
	p.piece = piece{pose: pose{kind: kind, x: spawnX, y: spawnY}, lowest: math.Ceil(spawnY)}
	mayRise := p.version >= 19 && p.clutch && p.chains.combo > 0
	for mayRise && p.piece.y > 0 && !p.fits(p.piece.pose) {
		p.piece.y--
		p.piece.lowest--
	}
	if !p.fits(p.piece.pose) {
		p.topOut()
		return
	}
	p.showPiece()
	if p.handling.earlyHold && p.keys.down[fall.Hold] && !p.queue.HoldSpent {
		p.hold()
		return
	}
	if p.handling.earlyTurn {
		p.turn(p.heldTurn())
	}
	if p.version >= 17 {
		p.dropIfInstant()
	}
}

func (p *player) hold() {
	if p.queue.HoldSpent {
		return
	}
	p.totals.holds++
	p.steps.Hold()
	p.spawn(p.queue.Hold(p.piece.kind))
	p.totals.holdToppedOut = p.over
}

// shift tries one column in the active direction.
func (p *player) shift() {
	to := p.piece.pose
	if p.keys.active == fall.Left {
		to.x--
	} else {
		to.x++
	}
	p.keys.atWall = !p.fits(to)
	if p.keys.atWall {
		return
	}
	p.piece.pose = to
	p.piece.resets++
	p.piece.spins = spins{}
	p.showPiece()
	p.dropIfInstant()
	p.restartRest()
}

func (p *player) restartRest() {
	if !p.outOfResets() {
		p.piece.rested = 0
	}
}

func (p *player) turn(by fall.Rotation) {
	if by == 0 {
		return
	}
	from := p.piece.rotation
	to, test, ok := p.turned(by)
	if !ok {
		return
	}
	p.piece.pose = to
	p.piece.resets++
	p.piece.turns = min(p.piece.turns+1, mostTurns)
	p.piece.allTurns++
	p.piece.spins = p.findSpins(from, by != fall.HalfTurn && test == script.LastKick)
	p.cutDAS()
	p.restartRest()
	p.showPiece()
}

// turned returns where a turn takes the piece, and which of the kick table's tests fitted.
func (p *player) turned(by fall.Rotation) (to pose, test int, ok bool) {
	from := p.piece.pose
	to = from
	to.rotation = from.rotation.Plus(by)
	if p.fits(to) {
		return to, 0, true
	}
	y := math.Floor(from.y) + belowRowEdge
	if p.piece.allTurns > p.lockResets+freeTurns {
		y = from.y
	}
	for test, kick := range fall.SRSPlus.Tests(from.kind, from.rotation, to.rotation) {
		to.x = from.x + kick.X
		to.y = y - float64(kick.Y)
		if test > 0 && p.fits(to) {
			return to, test, true
		}
	}
	return from, 0, false
}

// findSpins judges the turn that the piece has just made.
func (p *player) findSpins(from fall.Rotation, lastKick bool) spins {
	placed := p.piece.placed()
	if placed.Moved(0, -1).Fits(&p.board) {
		return spins{}
	}
	fromFlat := from%2 == 0
	found := spins{
		here:      placed.CornerSpin(&p.board, lastKick && fromFlat),
		guideline: placed.CornerSpin(&p.board, lastKick),
	}
	stuckCounts := p.spins == allMiniPlus || p.spins == allMini && placed.Kind != game.T
	if found.here == fall.NoSpin && stuckCounts && placed.IsStuck(&p.board) {
		found.here = fall.MiniSpin
	}
	return found
}
