package play

import (
	"testing"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/input"
	"blockfall/internal/record/mode"
	"blockfall/internal/record/replay"
	"blockfall/internal/ui/screen"
)

// typist plays a game through Hands.
type typist struct {
	*replay.Recorder
	hands Hands
	in    input.Frame
}

// frame runs a frame in which keys go down and stay down.
func (p *typist) frame(elapsed game.Millis, pressed ...string) {
	keys := input.DefaultBindings()
	p.in.Begin(elapsed)
	for _, name := range pressed {
		control, _ := input.ParseControl(input.Keyboard, name)
		p.in.Set(control, true, true)
	}
	p.hands.Before(p, &p.in, &keys, nil)
	p.Advance(elapsed, nil)
	p.hands.After(p, &p.in, &keys, nil)
}

func TestTheNewerOfTwoDirectionsStillWinsAfterALateFrame(t *testing.T) {
	for _, tt := range []struct {
		older, newer string
		step         int
	}{{"Left", "Right", 1}, {"Right", "Left", -1}} {
		handling := fall.DefaultHandling()
		p := typist{hands: NewHands(&screen.Env{}), Recorder: replay.Record(mode.Zen.Default().Setup(1, handling, fall.SRS))}
		p.frame(10, tt.older)
		p.frame(10, tt.newer)
		p.frame(250, "Up")
		before, _ := p.Game().Piece()
		p.frame(handling.DAS)
		after, _ := p.Game().Piece()
		step := after.At.X - before.At.X
		if step != tt.step {
			t.Errorf("%s, then %s: the piece moved by %d", tt.older, tt.newer, step)
		}
	}
}
