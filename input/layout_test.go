package input

import "testing"

func TestAMacIsToldItsOwnFullscreenKeys(t *testing.T) {
	for _, tt := range []struct{ system, bound, want string }{
		{system: "darwin", bound: "F11", want: "Ctrl+Cmd+F"},
		{system: "darwin", bound: "F", want: "F"},
		{system: "windows", bound: "F11", want: "F11"},
	} {
		got := fullscreenLabel(tt.system, tt.bound)
		if got != tt.want {
			t.Errorf("%+v: got %s", tt, got)
		}
	}
}
