package jstris

import (
	"fmt"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/ai/moves"
	"blockfall/internal/record/imports/script"
)

const (
	spawnColumn = 4
	// keptRows is the well and one row more. Jstris forgets any cell above them.
	keptRows = fall.VisibleRows + 1

	softDropPoints = 1
	hardDropPoints = 2
)

// player is a game being played from its actions.
type player struct {
	mode  mode
	steps script.Recorder

	board    game.Grid
	queue    script.Queue
	piece    fall.Piece
	spin     fall.Spin // what the piece's last movement counts as
	softDrop bool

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
	letsGo := a.code == toggleSoftDrop && p.softDrop
	if button, isKey := buttons[a.code]; isKey && !letsGo {
		p.steps.Press(button)
	}
	p.act(a)
	if !p.toppedOut && !p.reachedGoal() {
		p.steps.Move(p.piece)
	}
	return nil
}

// buttons has the key whose press an action stands for. A slide or a repeat stands for
// none: it comes of a key that is still down from a tap.
var buttons = map[code]fall.Button{
	tapLeft: fall.Left, tapRight: fall.Right, toggleSoftDrop: fall.SoftDrop, hardDrop: fall.HardDrop,
	turnAnticlockwise: fall.TurnCCW, turnClockwise: fall.TurnCW, turnHalf: fall.TurnHalf, hold: fall.Hold,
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
		p.turn(fall.Anticlockwise)
	case turnClockwise:
		p.turn(fall.Clockwise)
	case turnHalf:
		p.turn(fall.HalfTurn)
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

func (p *player) fits() bool { return p.piece.Fits(&p.board) }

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
func (p *player) slide(dx, dy, most int) (slid int) {
	for slid < most && p.piece.Moved(dx, dy).Fits(&p.board) {
		p.piece = p.piece.Moved(dx, dy)
		p.spin = fall.NoSpin
		slid++
	}
	return slid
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
	turned.Rotation = p.piece.Rotation.Plus(by)
	for test, kick := range (moves.JstrisKicks{}).Tests(turned.Kind, p.piece.Rotation, turned.Rotation) {
		if kicked := turned.Moved(kick.X, kick.Y); kicked.Fits(&p.board) {
			p.piece = kicked
			p.spin = kicked.CornerSpin(&p.board, test == script.LastKick)
			return
		}
	}
}

func (p *player) hold() {
	if !p.queue.HoldSpent {
		p.steps.Hold()
		p.spawn(p.queue.Hold(p.piece.Kind))
	}
}

func (p *player) lock() {
	corner, size := p.piece.Box()
	p.spilled = corner.Y+size.Y > keptRows
	c := p.piece.Lock(&p.board)
	c.Spin = p.spin
	new(fall.Modern()).Score(&p.chains, &c)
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
