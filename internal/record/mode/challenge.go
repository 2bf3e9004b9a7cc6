package mode

import (
	"cmp"

	"blockfall/game"
	"blockfall/game/fall"
)

// Challenge is the mode of a try at one. Like Imported, it is offered by no menu.
const Challenge = Imported + 1

func challengeMode() definition {
	return definition{name: "challenge", look: Look{Hue: game.T, Stack: "XX........ X...XXXX.. XX.XXXXX..", Piece: "..TTT..... ...T......"}, variants: single(Spec{Ranking: Unranked, Endless: true})}
}

// ChallengeSpec returns the game of a try. With no aim, it is played for attack.
func ChallengeSpec(rules fall.Rules, aim fall.Aim) Spec {
	s := Challenge.Default()
	s.Rules, s.Aim = rules, cmp.Or(aim, fall.ForAttack)
	return s
}
