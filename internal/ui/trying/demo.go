package trying

import (
	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/ai/moves"
	"blockfall/internal/learn/referee"
	"blockfall/internal/record/challenge"
	"blockfall/internal/ui/board"
)

// The pace of a demonstration.
const (
	lookTime game.Millis = 700  // before each piece
	keyGap   game.Millis = 160  // between two keys
	keyGlow  game.Millis = 220  // for which a key stays lit after it is let go
	restTime game.Millis = 1100 // after the last piece
)

// demoHandling is slow enough to follow.
var demoHandling = fall.Handling{DAS: 260, ARR: 70, SoftDrop: 30}

// Demo plays a board's answer, key by key.
type Demo struct {
	game   fall.Game
	try    referee.Try
	script []keyChange
	now    game.Millis
	endsAt game.Millis
	down   board.Pressed
	events fall.Events
}

// keyChange is a key going down or coming up, or else its light going out.
type keyChange struct {
	at      game.Millis
	command *fall.Command
	down    board.Pressed
}

func newDemo(b *challenge.Challenge) *Demo {
	// A demonstration is slower than any limit.
	b = new(*b)
	b.Limits = challenge.Limits{Pieces: b.Limits.Pieces}
	d := &Demo{game: fall.New(b.Setup(demoHandling)), try: referee.Begin(b)}
	ahead := d.game
	for _, move := range b.Answer {
		d.endsAt += lookTime
		// Garbage falls due meanwhile.
		ahead.Advance(lookTime, nil)
		for _, s := range moves.Strokes(ahead, move) {
			lit := board.Pressed{Button: s.Button, IsDown: true}
			d.script = append(d.script,
				keyChange{at: d.endsAt, command: new(fall.Press(s.Button)), down: lit},
				keyChange{at: d.endsAt + s.Held, command: new(fall.Release(s.Button)), down: lit},
				keyChange{at: d.endsAt + s.Held + keyGlow})
			d.endsAt += s.Held + keyGlow + keyGap
		}
		moves.Place(&ahead, move, nil)
	}
	d.endsAt += restTime
	return d
}

// advance lets time pass, and returns what happened in it.
func (d *Demo) advance(elapsed game.Millis) fall.Events {
	d.events = d.events[:0]
	until, before := d.now+elapsed, d.game.Board()
	for ; len(d.script) > 0 && d.script[0].at <= until; d.script = d.script[1:] {
		next := d.script[0]
		d.game.Advance(next.at-d.now, &d.events)
		d.now, d.down = next.at, next.down
		if next.command != nil {
			d.game.Apply(*next.command, &d.events)
		}
	}
	d.game.Advance(until-d.now, &d.events)
	d.now = until
	for _, e := range d.events {
		if e.IsLock() {
			d.try = d.try.Place(&before, e, d.game.Stats())
			before = d.game.Board()
		}
	}
	return d.events
}

// IsOver reports whether all has been shown.
func (d *Demo) IsOver() bool { return d.now >= d.endsAt }
