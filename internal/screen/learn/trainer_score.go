package learn

import (
	"blockfall/game"
	"blockfall/internal/session"
	"blockfall/internal/sound"
	"blockfall/internal/training"
)

// score is what counts of the present try.
type score struct {
	took     game.Millis
	begun    bool // the clock runs from the first key
	failed   bool // and has been counted so
	laps     int
	mostHelp session.Help
	best     bool // it was the quickest so far
}

func (tr *Trainer) tally() session.Tally { return tr.env.Sessions.Tally(tr.subject.key) }

func (tr *Trainer) help() session.Help {
	switch {
	case tr.subject.isPuzzle && tr.solutions.shown:
		return session.WholeOutline
	case tr.subject.isPuzzle:
		return session.NoHelp
	case !tr.subject.keepsTally():
		return tr.ownHelp
	default:
		return tr.tally().Help
	}
}

func (tr *Trainer) setHelp(help session.Help) {
	tr.ownHelp = help
	tr.score.mostHelp = min(tr.score.mostHelp, help)
	if !tr.score.begun {
		tr.score.mostHelp = help
	}
	if tr.subject.keepsTally() {
		tr.env.Sessions.SetHelp(tr.subject.key, help)
	}
	tr.syncBench()
}

func (tr *Trainer) countFailure() {
	if !tr.score.failed && tr.subject.keepsTally() {
		tr.env.Sessions.NoteFailure(tr.subject.key)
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
		tr.env.Sessions.NoteSuccess(tr.subject.key, max(s.took, 1), s.mostHelp)
	}
	if tr.round.Standing != training.Done {
		*s = score{begun: true, laps: laps, mostHelp: tr.help()}
	}
}
