package jstris

import (
	"fmt"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/record/imports/script"
)

const (
	spawnColumn = 4
	// keptRows is the well and one row more. Jstris forgets any cell above them.
	keptRows = fall.VisibleRows + 1

	softDropPoints = 1
	hardDropPoints = 2
)

// The one kick of a half turn, by the rotation that it starts from.
var halfTurnKicks = [script.Rotations]game.Point{{Y: 1}, {X: 1}, {Y: -1}, {X: -1}}

// player is a game being played from its actions.
type player struct {
	mode  mode
	steps script.Recorder

	board     game.Grid
	queue     script.Queue
	piece     fall.Piece
	spin      fall.Spin // what the piece's last movement counts as
	held      game.Kind
	holdSpent bool
	softDrop  bool

	chains     fall.Chains
	totals     script.Totals
	dropPoints int // since the last lock
	dug        int

	toppedOut        bool
	movesAfterTopOut bool
	spilled          bool // a cell has been above keptRows
}

func newPlayer(r *replay, m mode) *player {
	bags := shuffler{alea: newAlea(string(r.Config.Seed)), opening: m.opening}
	p := &player{mode: m, queue: script.Queue{NextBag: bags.nextBag}}
	p.spawn(p.queue.Deal())
	return p
}

func (p *player) reachedGoal() bool {
	return p.mode.goal.Lines > 0 && p.totals.Lines >= p.mode.goal.Lines || p.mode.dig > 0 && p.dug >= p.mode.dig
}

func (p *player) take(a action) error {
	switch {
	case a.code == extended && a.amount != pause:
		return fmt.Errorf("%w: it has special action %d", script.ErrUnsupported, a.amount)
	case p.reachedGoal():
		return nil
	case p.toppedOut:
		p.movesAfterTopOut = p.movesAfterTopOut || a.code == hardDrop
		return nil
	// Steps can tell of neither of these, so the game would go on from the wrong board.
	case a.code == addSolidRow:
		return fmt.Errorf("%w: it has a solid row, which never clears", script.ErrUnsupported)
	case a.code == hardDrop && p.spilled:
		return fmt.Errorf("%w: it goes on after losing cells above the well", script.ErrUnsupported)
	case a.code == addGarbage && a.hole >= game.Width:
		return fmt.Errorf("%w: garbage has its hole in column %d", script.ErrDamaged, a.hole)
	}
	p.steps.Now = a.at
	if button, pressed := p.buttonOf(a.code); pressed {
		p.steps.Press(button)
	}
	p.act(a)
	if !p.toppedOut && !p.reachedGoal() {
		p.steps.Move(p.piece)
	}
	return nil
}

// buttonOf returns the key whose press an action stands for. A slide or a repeat stands for
// none: it comes of a key that is still down from a tap.
func (p *player) buttonOf(c code) (button fall.Button, pressed bool) {
	switch c {
	case tapLeft:
		return fall.Left, true
	case tapRight:
		return fall.Right, true
	case turnAnticlockwise:
		return fall.TurnCCW, true
	case turnClockwise:
		return fall.TurnCW, true
	case turnHalf:
		return fall.TurnHalf, true
	case hardDrop:
		return fall.HardDrop, true
	case hold:
		return fall.Hold, true
	case toggleSoftDrop:
		return fall.SoftDrop, !p.softDrop
	default:
		return 0, false
	}
}

func (p *player) act(a action) {
	switch a.code {
	case tapLeft:
		p.slide(-1, 0, 1)
	case tapRight:
		p.slide(1, 0, 1)
	case slideLeft:
		p.slide(-1, 0, game.Width)
	case slideRight:
		p.slide(1, 0, game.Width)
	case repeatShift:
		p.slide(a.amount, 0, 1)
	case turnAnticlockwise:
		p.turn(script.Anticlockwise)
	case turnClockwise:
		p.turn(script.Clockwise)
	case turnHalf:
		p.turn(script.HalfTurn)
	case hardDrop:
		rows := p.slide(0, -1, game.Height)
		p.scoreDrop(rows * hardDropPoints)
		p.lock()
	case toggleSoftDrop:
		p.softDrop = !p.softDrop
	case fallRow:
		p.fall()
	case hold:
		p.hold()
	case addGarbage:
		p.raiseGarbage(a.amount, a.hole)
	default:
	}
}

func (p *player) fits() bool { return script.Fits(&p.board, p.piece, 0, 0) }

func (p *player) spawn(kind game.Kind) {
	p.piece = script.PieceAt(kind, 0, game.Point{X: spawnColumn, Y: fall.VisibleRows - 1})
	p.spin = fall.NoSpin
	if !p.fits() {
		p.piece.At.Y++
	}
	p.toppedOut = !p.fits()
	if !p.toppedOut {
		p.steps.Move(p.piece)
	}
}

// slide moves the piece by (dx, dy) up to so many times, and returns how often it did.
func (p *player) slide(dx, dy, most int) (moves int) {
	for moves < most && script.Fits(&p.board, p.piece, dx, dy) {
		p.piece.At = p.piece.At.Add(game.Point{X: dx, Y: dy})
		p.spin = fall.NoSpin
		moves++
	}
	return moves
}

func (p *player) fall() {
	if !p.softDrop {
		p.slide(0, -1, 1)
		return
	}
	rows := p.slide(0, -1, 1+p.mode.softExtra)
	p.scoreDrop(rows * softDropPoints)
}

func (p *player) scoreDrop(points int) {
	p.dropPoints += points
	p.totals.Score += points
}

func (p *player) turn(by fall.Rotation) {
	turned := p.piece
	turned.Rotation = (p.piece.Rotation + by) % script.Rotations
	kicks := []game.Point{{}, halfTurnKicks[p.piece.Rotation]}
	if by != script.HalfTurn {
		kicks = fall.SRS.Tests(turned.Kind, p.piece.Rotation, turned.Rotation)
	}
	for test, kick := range kicks {
		if script.Fits(&p.board, turned, kick.X, kick.Y) {
			turned.At = turned.At.Add(kick)
			p.piece = turned
			p.spin = script.CornerSpin(&p.board, turned, test == script.LastKick)
			return
		}
	}
}

func (p *player) hold() {
	if p.holdSpent {
		return
	}
	next := p.held
	if next == game.Empty {
		next = p.queue.Deal()
	}
	p.held = p.piece.Kind
	p.holdSpent = true
	p.steps.Hold()
	p.spawn(next)
}

func (p *player) lock() {
	corner, size := p.piece.Shape().Bounds()
	p.spilled = p.piece.At.Y+corner.Y+size.Y > keptRows
	c := script.Lock(&p.board, p.piece)
	c.Spin = p.spin
	p.chains.Score(&c)
	c.Sent = c.Attack

	p.totals.Pieces++
	p.totals.Lines += c.Rows.Count()
	p.totals.Score += c.Points
	p.totals.Attack += c.Attack
	p.dug += c.Dug

	c.Points += p.dropPoints
	p.dropPoints = 0
	p.steps.Lock(p.piece, c)
	if !p.reachedGoal() {
		p.holdSpent = false
		p.spawn(p.queue.Deal())
	}
}

// raiseGarbage adds rows at the floor, and lifts the piece clear of the stack.
func (p *player) raiseGarbage(rows, hole int) {
	for range rows {
		p.steps.Rise(hole)
		p.board.Raise(hole)
		p.spin = fall.NoSpin
	}
	p.spilled = p.spilled || p.board.Top() > keptRows
	for !p.fits() && p.piece.At.Y < game.Height {
		p.piece.At.Y++
	}
	p.toppedOut = !p.fits()
}
