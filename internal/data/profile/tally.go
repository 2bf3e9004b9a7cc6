package profile

import (
	"slices"

	"blockfall/game"
	"blockfall/internal/ai/opener"
	"blockfall/internal/data/store"
	"blockfall/internal/learn/trainer"
)

const (
	// RecentTries is how many a trainer remembers one by one.
	RecentTries = 10
	// winsToFade is how many successes in a row take some help away.
	winsToFade = 3
)

// Help is how much of an opener's outline is shown.
type Help int

// The levels, from the most.
const (
	WholeOutline Help = iota
	NextPiece
	NoHelp
	HelpLevels
)

// TrainerKey names something that is trained, in the file.
type TrainerKey string

// QuizKey is that of the question which opener fits.
const QuizKey TrainerKey = "quiz"

// OpenerKey returns an opener's key.
func OpenerKey(o *opener.Opener) TrainerKey { return TrainerKey(trainer.Opener{Opener: o}.Key()) }

// ClearKey returns the key of a kind of perfect clear.
func ClearKey(kind trainer.Clear) TrainerKey { return TrainerKey(kind.Key()) }

// Tally is how the player has done in a trainer.
type Tally struct {
	Tries  int         `json:"tries"`
	Wins   int         `json:"wins"`
	Run    int         `json:"run,omitempty"`    // wins in a row
	Recent []bool      `json:"recent,omitempty"` // the oldest first
	Best   game.Millis `json:"best_ms,omitempty"`
	Help   Help        `json:"help,omitempty"`
	Steady int         `json:"steady,omitempty"` // wins in a row with that help
	Learnt bool        `json:"learnt,omitempty"` // it has been won with none
}

// Tally returns how the player has done in a trainer.
func (p *Profile) Tally(key TrainerKey) Tally {
	t := p.learning.Get().Trainers[key]
	t.Help = min(max(t.Help, WholeOutline), NoHelp)
	t.Recent = t.Recent[max(len(t.Recent)-RecentTries, 0):]
	return t
}

// NoteFailure counts a try that was lost.
func (p *Profile) NoteFailure(key TrainerKey) {
	p.NotePlay()
	p.changeTally(key, func(t *Tally) {
		t.Run, t.Steady = 0, 0
		t.tried(false)
	})
}

// NoteSuccess counts a try that was won in some time, with at most some help. A few in a row take help away.
func (p *Profile) NoteSuccess(key TrainerKey, took game.Millis, help Help) {
	p.noteStep(Step{Trainer: key})
	p.changeTally(key, func(t *Tally) {
		t.Wins++
		t.Run++
		t.Steady++
		t.Learnt = t.Learnt || help == NoHelp
		if t.Best == 0 || took < t.Best {
			t.Best = took
		}
		if t.Steady >= winsToFade && t.Help < NoHelp {
			t.Help, t.Steady = t.Help+1, 0
		}
		t.tried(true)
	})
}

// SetHelp changes how much a trainer shows.
func (p *Profile) SetHelp(key TrainerKey, help Help) {
	p.changeTally(key, func(t *Tally) { t.Help, t.Steady = help, 0 })
}

func (t *Tally) tried(won bool) {
	t.Tries++
	t.Recent = append(slices.Clone(t.Recent[max(len(t.Recent)-RecentTries+1, 0):]), won)
}

func (p *Profile) changeTally(key TrainerKey, change func(*Tally)) {
	p.learning.Change(func(all learning) learning {
		t := all.Trainers[key]
		change(&t)
		all.Trainers = store.With(all.Trainers, key, t)
		return all
	})
}
