package session

import (
	"blockfall/internal/record/mode"
	"blockfall/internal/record/replay"
)

// Policy is what happens to a game. It follows from its spec and from where it came from.
type Policy struct {
	Saved    bool // it has a save while it goes on, and a replay afterwards
	Ranked   bool // it counts for the ranks, or for the record against the bot
	Rated    bool // it moves the player on the ladder
	Hints    bool // the bot may be asked for a move
	Reviewed bool // its review counts for progress, and gives drills
	Reopened bool // the menu opens on its mode next time
}

// policyOf returns the policy for a game.
func policyOf(label replay.Label) Policy {
	spec := label.Spec
	fair, takenOver := label.Unranked == "", label.Unranked == replay.TakenOver
	return Policy{
		Saved:    label.Unranked != replay.ByBot,
		Ranked:   fair && (spec.Ranking != mode.Unranked || spec.Opponent == mode.Bot && spec.Pace == 0),
		Rated:    fair && spec.IsRated(),
		Hints:    (spec.Rules.Forgiving || takenOver) && spec.Opponent != mode.Friend,
		Reviewed: (fair || label.Unranked == replay.Imported) && !spec.Rules.Sandbox && !spec.Trainer,
		Reopened: !takenOver,
	}
}
