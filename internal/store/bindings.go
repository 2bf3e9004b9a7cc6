package store

import (
	"fmt"
	"slices"

	"blockfall/input"
	"blockfall/internal/tomldoc"
)

var devices = [...]struct {
	section, example string
}{
	input.Keyboard: {"keys", "keys such as A, Left, Space or Shift, but not Escape"},
	input.Gamepad:  {"pad", "buttons such as A, LB, Up or StickLeft, but not Start"},
}

func bindingKey(a input.Action, d input.Device) tomldoc.Key {
	return tomldoc.Key(devices[d].section + "." + a.String())
}

func bindingFields(b *input.Bindings) (fields []field) {
	for d := range input.Device(len(devices)) {
		for a := range input.ActionCount {
			f := field{
				key: bindingKey(a, d), allowed: fmt.Sprintf("up to %d %s", d.Most(), devices[d].example),
				read: func(v tomldoc.Value) bool { return readControls(b, a, d, v.List()) },
				write: func() tomldoc.Literal {
					var names []string
					for _, c := range b.Controls(a, d) {
						names = append(names, c.String())
					}
					return tomldoc.List(names)
				},
			}
			if a == 0 {
				f.comment = f.allowed
			}
			fields = append(fields, f)
		}
	}
	return fields
}

func readControls(b *input.Bindings, a input.Action, d input.Device, names []string) bool {
	var controls []input.Control
	for _, name := range names {
		c, ok := input.ParseControl(d, name)
		if !ok || c.AlwaysPauses() && a != input.Pause {
			return false
		}
		if !c.AlwaysPauses() {
			controls = append(controls, c)
		}
	}
	if len(controls) > d.Most() {
		return false
	}
	b.SetControls(a, d, controls)
	return true
}

// resolveClashes leaves each control with one action. The defaults do not
// clash, so it goes to an action that a person gave it to.
func resolveClashes(b *input.Bindings) (notices []Notice) {
	defaults := input.DefaultBindings()
	for d := range input.Device(len(devices)) {
		for a := range input.ActionCount {
			for _, c := range b.Controls(a, d) {
				if slices.Contains(defaults.Controls(a, d), c) {
					continue
				}
				for _, loser := range b.Reserve(a, c) {
					notices = append(notices, Notice{
						Trouble: Clash, File: settingsFile().name, Detail: c.String(),
						Allowed: string(bindingKey(a, d)), Key: string(bindingKey(loser, d)),
					})
				}
			}
		}
	}
	return notices
}
