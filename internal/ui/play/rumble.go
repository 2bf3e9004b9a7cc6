package play

import (
	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/input"
	"blockfall/internal/ui/board"
	"blockfall/internal/ui/screen"
)

// rumbler shakes the gamepad that a person steers with. One that only lies on the desk stays still.
type rumbler struct {
	pad   input.Pad
	inUse bool
}

// follow notes where the latest press that steers came from.
func (r *rumbler) follow(in *input.Frame, keys *input.Bindings) {
	for b := range fall.ButtonCount {
		if action := board.ActionOf(b); keys.Pressed(in, action) {
			r.pad, r.inUse = in.LastPad, keys.PressedOn(in, action, input.Gamepad)
		}
	}
}

// answer asks for a tick on a hard drop, and for a shake on a clear that grows with its rows.
func (r *rumbler) answer(env *screen.Env, events *fall.Events) {
	if !r.inUse || !env.Settings.Rumble || events == nil {
		return
	}
	for _, e := range *events {
		switch rows := e.Clear.Rows.Count(); {
		case e.Kind == fall.HardDropped:
			env.Devices.Rumbles.Add(input.Rumble{Pad: r.pad, Lasts: 50, Light: 0.35})
		case e.IsLock() && rows > 0:
			env.Devices.Rumbles.Add(input.Rumble{Pad: r.pad, Lasts: 70 + 30*game.Millis(rows), Heavy: 0.1 + 0.1*float64(rows), Light: 0.4})
		}
	}
}
