package place

import (
	"slices"

	"blockfall/game"
)

// rescueReach is how many of the last moves a rescue may take back.
const rescueReach = 3

// copyEvery is how many moves lie between two copies of a game.
const copyEvery = 32

// History is a game and the moves that led to it. Since a seed decides every
// piece, taking a move back never changes what comes next.
type History struct {
	now    Game
	moves  []Move
	copies []Game // from the start, one for every copyEvery moves, so that After plays few
}

// NewHistory begins with a game in which no move is made yet.
func NewHistory(start Game) *History { return &History{now: start, copies: []Game{start}} }

// Game returns the position after all the moves.
func (h *History) Game() Game { return h.now }

// Moves returns a copy of the moves.
func (h *History) Moves() []Move { return slices.Clone(h.moves) }

// SetPaused pauses or resumes the game.
func (h *History) SetPaused(paused bool) { h.now.SetPaused(paused) }

// Play makes a move, as Game.Play does, and remembers it.
func (h *History) Play(m Move) (o Outcome, played bool) {
	o, played = h.now.Play(m)
	if played {
		h.moves = append(h.moves, m)
	}
	if played && len(h.moves)%copyEvery == 0 {
		h.copies = append(h.copies[:len(h.moves)/copyEvery], h.now)
	}
	return o, played
}

// Undo takes back the last n moves, or all if there are fewer.
func (h *History) Undo(n int) {
	h.now, _ = h.After(max(len(h.moves)-n, 0))
	h.moves = h.moves[:h.now.stats.Moves]
}

// After returns the position after the first n moves, and the moves that follow, which must not be changed.
func (h *History) After(n int) (g Game, coming []Move) {
	g = h.copies[n/copyEvery]
	for _, m := range h.moves[n-n%copyEvery : n] {
		g.Play(m)
	}
	return g, h.moves[n:]
}

// Rescue is a way that a lost game could have gone on.
type Rescue struct {
	From  Game   // as many moves back as there are Moves
	Moves []Move // the first differs from the one played
}

// Rescue looks, after a loss, for other moves in place of the last one, two or
// three that leave the game alive. It takes back as few as it can.
func (h *History) Rescue() (Rescue, bool) {
	if h.now.phase != game.Over {
		return Rescue{}, false
	}
	for back := 1; back <= min(rescueReach, len(h.moves)); back++ {
		from, _ := h.After(len(h.moves) - back)
		if moves, ok := from.survive(back); ok {
			return Rescue{from, moves}, true
		}
	}
	return Rescue{}, false
}

// survive finds n moves after which the game goes on, trying the roomiest first.
func (g *Game) survive(n int) (moves []Move, ok bool) {
	if n == 0 || g.phase == game.Over {
		return nil, g.phase != game.Over
	}
	options := searchNode{field: g.field, left: handOf(g.tray)}.appendMoves(nil, true)
	sortByRoom(options)
	for _, option := range options {
		next := *g
		next.Play(option.first)
		if rest, ok := next.survive(n - 1); ok {
			return append([]Move{option.first}, rest...), true
		}
	}
	return nil, false
}
