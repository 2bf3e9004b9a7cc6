package mode

import (
	"cmp"

	"blockfall/game/fall"
)

// Challenge is the mode of a try at one. Like Imported, it is offered by no menu.
const Challenge = Imported + 1

// ChallengeSpec returns the game of a try. With no aim, it is played for attack.
func ChallengeSpec(rules fall.Rules, aim fall.Aim) Spec {
	s := Challenge.Default()
	s.Rules, s.Aim = rules, cmp.Or(aim, fall.ForAttack)
	return s
}
