package tetrio

import (
	"fmt"
	"math"
	"slices"

	"blockfall/game"
	"blockfall/internal/record/imports/script"
)

// maxPackets bounds the attacks that wait at one time, and so the search among them.
const maxPackets = 1000

// garbage is the attacks on their way to and from one player.
type garbage struct {
	waiting  []packet // oldest first
	rows     int      // in all of those
	outgoing []volley // those that the opponent may not have seen yet, oldest first
	volleys  int      // how many there have been
	seen     map[script.Value]bool
	holes    holes
}

// packet is an attack that waits to rise.
type packet struct {
	id      script.Value
	rows    int
	readyAt float64 // a frame. It is infinite until the server confirms the attack
	hole    int     // in version 15
}

// volley is an attack that was sent.
type volley struct{ number, rows int }

// holes chooses the holes from version 18 on.
type holes struct {
	random
	column int
	chosen bool
}

func (h *holes) forRow() int {
	drawn := h.below(game.Width)
	if !h.chosen {
		h.column, h.chosen = drawn, true
	}
	return h.column
}

// closePacket moves the hole for the next packet.
func (h *holes) closePacket() {
	h.below(game.Width)
	h.column, h.chosen = h.below(game.Width), true
}

func (p *player) takeMessage(m message) error {
	g := &p.garbage
	if p.over || g.seen[m.ID] {
		return nil
	}
	g.seen[m.ID] = m.ID != ""
	kind, body := m.unwrapped()
	switch {
	case body.Type != "garbage":
	case kind == "interaction":
		return p.receive(body)
	case kind == "interaction_confirm":
		i := slices.IndexFunc(g.waiting, func(waiting packet) bool { return waiting.id == body.ID })
		if i >= 0 {
			g.waiting[i].readyAt = min(g.waiting[i].readyAt, float64(p.frame)+p.garbageDelay)
		}
	}
	return nil
}

func (p *player) receive(body attackBody) error {
	g := &p.garbage
	switch {
	case body.Rows < 0 || body.Rows > maxAmount:
		return fmt.Errorf("%w: an attack has %g rows", script.ErrDamaged, body.Rows)
	case p.version == 15 && (body.Column < 0 || body.Column >= game.Width):
		return fmt.Errorf("%w: an attack has its hole in column %g", script.ErrDamaged, body.Column)
	case len(g.waiting) == maxPackets:
		return fmt.Errorf("%w: more than %d attacks wait at once", script.ErrTooLarge, maxPackets)
	}
	rows := int(body.Rows)
	if p.crossing {
		rows = g.cross(rows, body.Seen)
	}
	if rows > 0 {
		g.waiting = append(g.waiting, packet{id: body.ID, rows: rows, readyAt: math.Inf(1), hole: int(body.Column)})
		g.rows += rows
		p.steps.Wait(g.rows)
	}
	return nil
}

// cross cancels an attack against those of ours that passed it on the way, and returns the rest.
func (g *garbage) cross(rows int, lastSeen float64) int {
	for len(g.outgoing) > 0 && float64(g.outgoing[0].number) <= lastSeen {
		g.outgoing = g.outgoing[1:]
	}
	for len(g.outgoing) > 0 && rows > 0 {
		oldest := &g.outgoing[0]
		met := min(rows, oldest.rows)
		rows -= met
		oldest.rows -= met
		if oldest.rows == 0 {
			g.outgoing = g.outgoing[1:]
		}
	}
	return rows
}

// fire cancels waiting rows with an attack, and sends and returns what is left of it.
func (p *player) fire(rows int) (sent int) {
	g, t := &p.garbage, &p.totals
	t.attack += rows
	power := rows
	if t.pieces <= p.openerPieces && g.rows >= t.sent {
		power *= 2
	}
	sent = max(rows-g.rows, 0)
	for power > 0 && g.rows > 0 {
		cancelled := min(power, g.waiting[0].rows)
		power -= cancelled
		emptied := g.takeFromOldest(cancelled)
		if emptied && p.version >= 19 {
			g.holes.closePacket()
		}
	}
	if sent > 0 {
		t.sent += sent
		g.volleys++
		g.outgoing = append(g.outgoing, volley{number: g.volleys, rows: sent})
	}
	return sent
}

func (g *garbage) takeFromOldest(rows int) (emptied bool) {
	g.rows -= rows
	g.waiting[0].rows -= rows
	if g.waiting[0].rows > 0 {
		return false
	}
	g.waiting = g.waiting[1:]
	return true
}

// raiseGarbage brings in the rows that are ready, up to the cap.
func (p *player) raiseGarbage() {
	g := &p.garbage
	for range p.garbageCap {
		if p.over || g.rows == 0 || g.waiting[0].readyAt > float64(p.frame) {
			return
		}
		hole := g.waiting[0].hole
		if p.version > 15 {
			hole = g.holes.forRow()
		}
		emptied := g.takeFromOldest(1)
		if emptied {
			g.holes.closePacket()
		}
		p.steps.Rise(hole)
		fitted := p.board.Raise(hole)
		if !fitted {
			p.topOut()
		}
	}
}
