package screen

import (
	"blockfall/game"
	"blockfall/input"
	"blockfall/internal/replay"
	"blockfall/internal/sound"
	"blockfall/render"
)

const (
	// longGame is when a game becomes too much to lose to a stray key.
	longGame = game.Minute
	// saveEvery bounds what a crash can lose.
	saveEvery = 3 * game.Second
)

// breaks is what interrupts falling pieces, on one board or two: the pause menu,
// the countdown, the restart key and the saves.
type breaks struct {
	countdown countdown
	pause     pauseMenu
	restart   restartKey
	unsaved   game.Millis

	timed     bool // play starts and resumes with a countdown
	setPaused func(bool)
	snapshot  func() *replay.Replay // nil if there is nothing to keep
	save      func(*replay.Replay)
	hear      func(sound.Kind)
}

// keep saves the game, if it is still going.
func (b *breaks) keep() {
	b.unsaved = 0
	if soFar := b.inProgress(); soFar != nil {
		b.save(soFar)
	}
}

func (b *breaks) inProgress() *replay.Replay { return b.snapshot() }

// resume starts play, after a countdown if it is timed.
func (b *breaks) resume() {
	if b.setPaused(b.timed); b.timed {
		b.countdown = newCountdown(countdownBeat)
	}
}

func (b *breaks) suspend() {
	b.countdown = countdown{}
	b.pause.open()
	b.setPaused(true)
	b.keep()
}

// wait is a frame of the pause menu or the countdown.
func (b *breaks) wait(in *input.Frame, keys *input.Bindings, muchToLose bool) {
	if !b.countdown.running() {
		b.pause.update(in, muchToLose)
		return
	}
	beats := b.countdown.beatsLeft()
	if b.countdown.left -= in.Elapsed; b.countdown.running() && b.countdown.beatsLeft() < beats {
		b.hear(sound.Beat)
	}
	b.setPaused(b.countdown.running())
	b.played(in, keys, 0)
}

// played ends a frame in which some game time passed.
func (b *breaks) played(in *input.Frame, keys *input.Bindings, passed game.Millis) {
	if b.unsaved += passed; in.Away || keys.Pressed(in, input.Pause) {
		b.suspend()
	} else if b.unsaved >= saveEvery {
		b.keep()
	}
}

// hurry shortens the countdown, after a restart.
func (b *breaks) hurry() {
	if b.countdown.running() {
		b.countdown = newCountdown(quickBeat)
	}
}

func (b *breaks) countIn() {
	b.suspend()
	b.countdown = newCountdown(countdownBeat)
}

func (b *breaks) drawBreak(c *render.Canvas, phase game.Phase, wells ...render.Rect) {
	if b.countdown.running() {
		for _, well := range wells {
			b.countdown.draw(c, well)
		}
	} else if phase == game.Paused {
		b.pause.draw(c)
	}
}
