package store

import (
	"slices"
	"strconv"

	"blockfall/input"
	"blockfall/internal/tomldoc"
)

// devices names the sections of the file.
var devices = [...]string{input.Keyboard: "keys", input.Gamepad: "pad"}

// bindingSet is the bindings of a lone player, or of one of two.
type bindingSet struct {
	prefix   string
	bindings *input.Bindings
	defaults input.Bindings
	actions  input.Action // how many of them it binds
	partner  *bindingSet  // shares the keyboard with it
}

func bindingSets(s *Settings) []*bindingSet {
	one := &bindingSet{"player1_", &s.Seats[0], input.SeatBindings()[0], input.PieceActions, nil}
	two := &bindingSet{"player2_", &s.Seats[1], input.SeatBindings()[1], input.PieceActions, one}
	one.partner = two
	return []*bindingSet{{"", &s.Bindings, input.DefaultBindings(), input.ActionCount, nil}, one, two}
}

func (set *bindingSet) key(a input.Action, d input.Device) tomldoc.Key {
	return tomldoc.Key(set.prefix + devices[d] + "." + a.String())
}

func (set *bindingSet) fields() (fields []field) {
	for d := range input.Device(len(devices)) {
		for a := range set.actions {
			f := field{
				key: set.key(a, d), allowed: Allowed{Kind: devices[d], To: strconv.Itoa(d.Most())}, evident: a > 0,
				read: func(v tomldoc.Value) bool { return readControls(set.bindings, a, d, v.List()) },
				write: func() tomldoc.Literal {
					var names []string
					for _, c := range set.bindings.Controls(a, d) {
						names = append(names, c.String())
					}
					return tomldoc.List(names)
				},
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
func (set *bindingSet) resolveClashes() (notices []Notice) {
	for d := range input.Device(len(devices)) {
		for a := range set.actions {
			for _, c := range set.bindings.Controls(a, d) {
				if !slices.Contains(set.defaults.Controls(a, d), c) {
					notices = append(notices, set.claim(a, c)...)
				}
			}
		}
	}
	return notices
}

func (set *bindingSet) claim(a input.Action, c input.Control) (notices []Notice) {
	take := func(from *bindingSet, sparing input.Action) {
		for _, loser := range from.bindings.Reserve(sparing, c) {
			notices = append(notices, Notice{
				Trouble: Clash, File: settingsFile().name, Detail: c.String(),
				Winner: string(set.key(a, c.Device())), Key: string(from.key(loser, c.Device())),
			})
		}
	}
	if take(set, a); set.partner != nil && c.Device() == input.Keyboard {
		take(set.partner, input.ActionCount)
	}
	return notices
}
