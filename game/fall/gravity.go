package fall

import "blockfall/game"

// Gravity names a table of falling speeds by level.
type Gravity uint8

// The tables.
const (
	NoGravity Gravity = iota
	ClassicGravity
	ModernGravity
)

// micros is microseconds. Fast levels need finer steps than game time has.
type micros int

const (
	microsPerMilli micros = 1000
	instantFall    micros = 0
	slowestRow     micros = 1_000_000
)

// classicRowMillis starts at level 0.
var classicRowMillis = [...]micros{
	800, 720, 630, 550, 470, 380, 300, 220, 130, 100,
	80, 80, 80, 70, 70, 70, 50, 50, 50, 30,
	30, 30, 30, 30, 30, 30, 30, 30, 30, 20,
}

// modernRowMicros starts at level 1: (0.8 − 0.007·(level−1))^(level−1) seconds.
var modernRowMicros = [...]micros{
	1000000, 793000, 617796, 472729, 355197, 262004, 189677, 134735, 93882, 64152,
	42976, 28218, 18153, 11439, 7059, 4264, 2520, 1457, 824, instantFall,
}

// League's speeds, in millionths of a row a second.
const (
	leagueStartSpeed   = 1_200_000     // 0.02 rows a frame
	leagueGainPerMilli = 210           // 0.0035 rows a frame each second
	leagueInstantSpeed = 1_200_000_000 // 20 rows a frame
)

// leagueRowTime returns how long a row takes once League's gravity has grown for so long.
func leagueRowTime(grown game.Millis) micros {
	speed := leagueStartSpeed + leagueGainPerMilli*int64(max(grown, 0))
	if speed > leagueInstantSpeed {
		return instantFall
	}
	return micros(1_000_000_000_000 / speed)
}

// RowsFallenIn returns how far the present gravity takes a piece in a span of time, in a well with no floor.
// An instant fall counts as the board's height.
func (g *Game) RowsFallenIn(span game.Millis) int {
	row := g.rowTime()
	switch {
	case g.rules.Gravity == NoGravity:
		return 0
	case row == instantFall:
		return game.Height
	default:
		return int(micros(span) * microsPerMilli / row)
	}
}

// rowTime returns how long a row takes to fall. With no gravity it is what
// soft drop multiplies.
func (g *Game) rowTime() micros {
	switch g.rules.Gravity {
	case ClassicGravity:
		return classicRowMillis[min(max(g.Level(), 0), len(classicRowMillis)-1)] * microsPerMilli
	case ModernGravity:
		if g.rules.SpeedUpAfter > 0 {
			return leagueRowTime(g.stats.Time - g.rules.SpeedUpAfter)
		}
		return modernRowMicros[min(max(g.Level(), 1), len(modernRowMicros))-1]
	default:
		return slowestRow
	}
}

// tickGravity runs a millisecond of gravity and soft drop.
func (g *Game) tickGravity(out *Events) {
	f := &g.falling
	row := g.rowTime()
	f.sinceFall++
	switch {
	case g.keys.down[SoftDrop]:
		f.progress += microsPerMilli * micros(max(g.handling.SoftDrop, 1))
	case g.rules.Gravity != NoGravity:
		f.progress += microsPerMilli
	}
	for f.progress >= row {
		if !g.fallOneRow(out) {
			break
		}
		f.progress -= row
	}
	// Gravity does not pile up under a resting piece.
	f.progress = min(f.progress, row)
}
