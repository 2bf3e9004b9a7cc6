package board

import (
	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/record/mode"
	"blockfall/internal/ui/words"
)

// PiecesPerSecond spells a game's speed.
func PiecesPerSecond(s fall.Stats) words.Digits {
	return words.Digits{}.Ratio(s.Pieces*int(game.Second), int(s.Time), 2)
}

// AttackPerMinute spells the rows that a game attacks with in a minute.
func AttackPerMinute(s fall.Stats) words.Digits {
	return words.Digits{}.Ratio(s.Attack*int(game.Minute), int(s.Time), 1)
}

// AttackPerPiece spells the rows that a game attacks with for each piece.
func AttackPerPiece(s fall.Stats) words.Digits { return words.Digits{}.Ratio(s.Attack, s.Pieces, 2) }

// VSScore spells the rows of attack and of garbage dug in a hundred seconds.
func VSScore(s fall.Stats) words.Digits {
	return words.Digits{}.Ratio(100*(s.Attack+s.Dug)*int(game.Second), int(s.Time), 1)
}

// KeysPerPiece spells how many keys a piece took.
func KeysPerPiece(s fall.Stats) words.Digits { return words.Digits{}.Ratio(s.Presses, s.Pieces, 2) }

// Finesse spells the share of pieces that were placed without a fault. There is none before a piece has been steered.
func Finesse(s fall.Stats, faultsTakenBack int) words.Digits {
	if s.Presses <= s.Pieces && faultsTakenBack == 0 {
		return words.Digits{}.Percent(0, 0)
	}
	return words.Digits{}.Percent(max(s.Judged-s.Faults-faultsTakenBack, 0), s.Judged)
}

// RankFigure spells a score or, in a race, a time.
func RankFigure(figure int, by mode.Ranking) words.Digits {
	if by == mode.ByTime {
		return words.Digits{}.Clock(game.Millis(figure))
	}
	return words.Digits{}.Number(figure)
}

// CountsAttack reports whether a game's main figure is its attack: nothing ranks it, and its rules are made for attack.
func CountsAttack(spec mode.Spec) bool {
	return spec.Ranking == mode.Unranked && spec.Rules.Attack == fall.LeagueAttack
}

// countsPoints reports whether points mean anything in a game.
func countsPoints(spec mode.Spec) bool { return spec.Ranking != mode.ByTime && !CountsAttack(spec) }
