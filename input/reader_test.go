package input

import "testing"

func TestAGamepadIsPolledOnlyWhileTheWindowHasTheFocus(t *testing.T) {
	t.Parallel()
	var r Reader
	r.pads.apply(new(Frame), []padState{{id: 1}})
	for _, r.focused = range []bool{true, false} {
		if r.Polling() != r.focused {
			t.Errorf("with the focus %v, polling is %v", r.focused, r.Polling())
		}
	}
}
