package replay

import (
	"blockfall/game"
	"blockfall/game/fall"
)

// checkEvery is the game time between two checksums on a tape.
const checkEvery = 10 * game.Second

// Recorder is a falling-block game that writes down all that is done to it.
type Recorder struct {
	setup fall.Setup
	now   Mark
}

// Mark is a moment of a recording, which it can be put back to.
type Mark struct {
	game fall.Game
	tape reel
}

// Game returns the game as it was at the mark, for reading.
func (m *Mark) Game() *fall.Game { return &m.game }

// Record starts a game.
func Record(setup fall.Setup) *Recorder {
	return &Recorder{setup: setup, now: Mark{game: fall.New(setup)}}
}

// Game returns the game, for reading.
func (r *Recorder) Game() *fall.Game { return &r.now.game }

// Setup returns the position that the recording starts from.
func (r *Recorder) Setup() fall.Setup { return r.setup }

// SetPaused pauses or resumes the game. Pauses take no game time, so they are
// not recorded.
func (r *Recorder) SetPaused(paused bool) { r.now.game.SetPaused(paused) }

// Advance lets time pass.
func (r *Recorder) Advance(d game.Millis, out *fall.Events) {
	m := &r.now
	before := m.game.Stats().Time
	m.game.Advance(min(d, maxTime-before), out)
	if m.game.Stats().Time/checkEvery > before/checkEvery {
		m.tape.add(m.game.Stats().Time, codeCheck, int(fallingSum(&m.game)))
	}
}

// Apply carries out a command, and records it if the game took it.
func (r *Recorder) Apply(c fall.Command, out *fall.Events) {
	m := &r.now
	if m.game.Phase() == game.Playing {
		m.tape.addCommand(m.game.Stats().Time, c)
		m.game.Apply(c, out)
	}
}

// Full reports whether the game must stop, for its replay to stay within the
// limits.
func (r *Recorder) Full() bool {
	s := r.now.game.Stats()
	return full(s.Time, s.Pieces, r.now.tape)
}

// full reports whether a recording is near a limit. It counts a step as a byte, the least that one takes.
func full(now game.Millis, pieces int, tape reel) bool {
	const margin = 10_000
	return now >= maxTime || pieces > maxPieces-margin || tape.size() > maxSteps-margin
}

// Mark returns the present moment.
func (r *Recorder) Mark() Mark { return r.now }

// Rewind goes to any mark of this recording, earlier or later, and stays paused
// or not as it was.
func (r *Recorder) Rewind(m Mark) {
	m.game.SetPaused(r.now.game.Phase() == game.Paused)
	m.tape = m.tape.branch()
	r.now = m
}

// Replay returns the game so far.
func (r *Recorder) Replay(label Label) *Replay {
	g := r.Game()
	return &Replay{Label: label, Result: resultOf(g), setup: r.setup, tape: r.now.tape.closed(g.Stats().Time, fallingSum(g))}
}
