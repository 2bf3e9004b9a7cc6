package learn

import (
	"blockfall/game"
	"blockfall/internal/data/profile"
	"blockfall/internal/learn/trainer"
	"blockfall/internal/ui/sound"
)

// score is what counts of the present try.
type score struct {
	took     game.Millis
	begun    bool // the clock runs from the first key
	failed   bool // and has been counted so
	laps     int
	mostHelp profile.Help
	best     bool // it was the quickest so far
}

func (tr *Trainer) tally() profile.Tally { return tr.env.Profile.Tally(tr.subject.key) }

func (tr *Trainer) help() profile.Help {
	switch {
	case tr.subject.isPuzzle && tr.solutions.shown:
		return profile.WholeOutline
	case tr.subject.isPuzzle:
		return profile.NoHelp
	case !tr.subject.keepsTally():
		return tr.ownHelp
	default:
		return tr.tally().Help
	}
}

func (tr *Trainer) setHelp(help profile.Help) {
	tr.ownHelp = help
	tr.score.mostHelp = min(tr.score.mostHelp, help)
	if !tr.score.begun {
		tr.score.mostHelp = help
	}
	if tr.subject.keepsTally() {
		tr.env.Profile.SetHelp(tr.subject.key, help)
	}
	tr.syncBench()
}

func (tr *Trainer) countFailure() {
	if !tr.score.failed && tr.subject.keepsTally() {
		tr.env.Profile.NoteFailure(tr.subject.key)
	}
	tr.score.failed = true
}

func (tr *Trainer) countLap(laps int) {
	s := &tr.score
	s.laps = laps
	tr.env.Cues.Play(sound.Solved)
	if !s.failed && tr.subject.keepsTally() {
		before := tr.tally().Best
		s.best = before > 0 && s.took < before
		tr.env.Profile.NoteSuccess(tr.subject.key, max(s.took, 1), s.mostHelp)
	}
	if tr.round.Standing != trainer.Done {
		*s = score{begun: true, laps: laps, mostHelp: tr.help()}
	}
}
