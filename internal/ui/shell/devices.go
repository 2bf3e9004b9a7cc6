package shell

import "blockfall/input"

// TakeRumbles returns the shakes that are due since the last call. They last until the next frame.
func (s *Shell) TakeRumbles() input.Rumbles {
	due := s.env.Devices.Rumbles
	s.env.Devices.Rumbles = due[:0]
	return due
}

// MouseSteers reports whether the piece follows the pointer, which must then stay in view.
func (s *Shell) MouseSteers() bool { return s.env.Devices.MouseSteers }
