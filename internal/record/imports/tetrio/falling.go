package tetrio

import "math"

const (
	instantGravity    = 20 // rows a frame
	instantSoftFactor = 41
	instantSoftSpeed  = 400
	leastSoftFall     = 0.05 // for each stretch of time, however short, times the soft drop factor
	guardStretches    = 7

	softDropPoints = 1
	hardDropPoints = 2
)

// step moves the piece down by at most a row, if there is room.
func (p *player) step(distance float64) (moved, newRow bool) {
	// Both heights are kept off whole numbers, where rounding up would be in doubt.
	to := math.Round((p.piece.y+distance)*1e6) / 1e6
	if to == math.Trunc(to) {
		to += 0.000001
	}
	probe := p.piece.y + 1
	if probe == math.Trunc(probe) {
		probe -= 0.000002
	}
	if !p.fitsAtHeight(to) || !p.fitsAtHeight(probe) {
		return false, false
	}
	newRow = math.Ceil(to) != math.Ceil(p.piece.y)
	if newRow {
		p.piece.spins = spins{}
	}
	p.piece.y = to
	if to > p.piece.lowest {
		p.piece.lowest = math.Ceil(to)
		p.piece.resets, p.piece.turns = 0, 0
	}
	return true, newRow
}

// descend uses up a distance in steps, and reports whether the stack stopped the piece.
func (p *player) descend(distance float64) (stopped bool) {
	for ; distance > 0; distance-- {
		moved, newRow := p.step(min(distance, 1))
		if !moved {
			return true
		}
		if !newRow {
			continue
		}
		p.showPiece()
		if p.softDropping() {
			p.totals.score += softDropPoints
		}
	}
	return false
}

// fall lets the piece fall for a span of time, and locks it once it has rested long enough.
func (p *player) fall(span float64) {
	p.keys.guard = max(p.keys.guard-1, 0)
	distance := p.fallDistance(span)
	if p.outOfResets() && !p.fitsAtHeight(p.piece.y+1) {
		distance = instantGravity
		p.piece.forced = true
	}
	if extra := p.piece.turns - (p.lockResets + freeTurns); extra > 0 {
		distance += float64(0.5 * span * float64(extra))
	}
	stopped := p.descend(distance)
	if !stopped {
		return
	}
	p.piece.rested += span
	if p.piece.rested > p.lockTime || p.piece.forced || p.outOfResets() {
		if p.handling.safeLock {
			p.keys.guard = guardStretches
		}
		p.lock()
	}
}

func (p *player) fallDistance(span float64) float64 {
	factor := p.handling.softFactor
	switch {
	case !p.softDropping():
		return float64(p.gravityNow * span)
	case factor == instantSoftFactor:
		return float64(instantSoftSpeed * span)
	default:
		return float64(max(p.gravityNow*span*factor, leastSoftFall*factor))
	}
}

// dropIfInstant takes the piece to the floor, without locking it, if falling takes no time.
func (p *player) dropIfInstant() {
	h := &p.handling
	instant := p.gravityNow > instantGravity && p.gravityMay20
	if p.version >= 17 && p.softDropping() && (h.softMay20 || instant) {
		instant = h.softFactor == instantSoftFactor || p.gravityNow*h.softFactor > instantGravity
	}
	if instant {
		p.descend(math.Inf(1))
	}
}

func (p *player) hardDrop() {
	if p.keys.guard > 0 {
		return
	}
	for {
		moved, _ := p.step(1)
		if !moved {
			break
		}
		p.totals.score += hardDropPoints
	}
	p.lock()
}
