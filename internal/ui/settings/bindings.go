package settings

import (
	"slices"
	"strconv"

	"blockfall/input"
	"blockfall/internal/base/tomldoc"
	"blockfall/internal/data/notice"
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

func (s *Settings) bindingSets() []*bindingSet {
	seats := input.SeatBindings()
	alone := &bindingSet{bindings: &s.Bindings, defaults: input.DefaultBindings(), actions: input.ActionCount}
	one := &bindingSet{prefix: "player1_", bindings: &s.Seats[0], defaults: seats[0], actions: input.PieceActions}
	two := &bindingSet{prefix: "player2_", bindings: &s.Seats[1], defaults: seats[1], actions: input.PieceActions}
	one.partner, two.partner = two, one
	return []*bindingSet{alone, one, two}
}

func (set *bindingSet) key(a input.Action, d input.Device) tomldoc.Key {
	return tomldoc.Key(set.prefix + devices[d] + "." + a.String())
}

// declare returns a setting for each action on each device.
func (set *bindingSet) declare() (all []Setting) {
	for d := range input.Device(len(devices)) {
		for a := range set.actions {
			all = append(all, Setting{
				key:     set.key(a, d),
				allowed: notice.Allowed{Kind: devices[d], To: strconv.Itoa(d.Most())},
				evident: a > 0,
				read:    func(v tomldoc.Value) bool { return readControls(set.bindings, a, d, v.List()) },
				write:   func() tomldoc.Literal { return spellControls(set.bindings.Controls(a, d)) },
				restore: func() { set.bindings.SetControls(a, d, set.defaults.Controls(a, d)) },
			})
		}
	}
	return all
}

func spellControls(controls []input.Control) tomldoc.Literal {
	var names []string
	for _, c := range controls {
		names = append(names, c.String())
	}
	return tomldoc.List(names)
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
func (set *bindingSet) resolveClashes() (notices []notice.Notice) {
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

// claim takes a control from every other action that has it.
func (set *bindingSet) claim(a input.Action, c input.Control) (notices []notice.Notice) {
	take := func(from *bindingSet, sparing input.Action) {
		for _, loser := range from.bindings.Reserve(sparing, c) {
			notices = append(notices, notice.Notice{
				Trouble: notice.Clash, Detail: c.String(),
				Winner: string(set.key(a, c.Device())), Key: string(from.key(loser, c.Device())),
			})
		}
	}
	take(set, a)
	if set.partner != nil && c.Device() == input.Keyboard {
		take(set.partner, input.ActionCount)
	}
	return notices
}
