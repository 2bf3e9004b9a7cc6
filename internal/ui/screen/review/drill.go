package review

import (
	"fmt"
	"time"

	"blockfall/internal/learn/coach"
	"blockfall/internal/ui/screen"
	"blockfall/internal/ui/widget"
	"blockfall/internal/ui/words"
)

// drill is the exercise of a position from the deck. Only its first answer counts, and
// only without a hint; further tries are for learning.
type drill struct {
	env *screen.Env
	coach.Drill
	next screen.Drills

	removing    widget.Twice
	hinted      bool
	answered    bool
	failedFirst bool
	solvedLate  bool
}

// NewDrill returns the drill that a route asks for. If there is none it says why, and returns false.
func NewDrill(env *screen.Env, route screen.Drills) (*Attempt, bool) {
	deck, due := env.Profile.Drills(), env.Profile.DrillsDue()
	d := &drill{env: env, next: screen.Drills{Today: route.Today}}
	done, all := env.Profile.DrillsToday()
	switch {
	case len(route.Ahead) > 0:
		d.Drill = route.Ahead[0]
		d.next.Ahead = route.Ahead[1:]
	case route.Today && done == all:
		env.Go(screen.Home{})
		return nil, false
	case due > 0:
		d.Drill = deck[0]
	default:
		env.Go(nothingDue(deck, env.Words))
		return nil, false
	}
	return newAttempt(env, d.Scene, d), true
}

// nothingDue offers to go once through a deck, if there is one.
func nothingDue(deck []coach.Drill, w *words.Words) screen.Message {
	menu := screen.Choice{Label: w.Result.Menu, Route: screen.Home{}}
	if len(deck) == 0 {
		return screen.Message{Title: w.Drills.Title, Text: w.Drills.Empty, Choices: []screen.Choice{menu}}
	}
	ahead := screen.Choice{Label: w.Drills.Ahead, Route: screen.Drills{Ahead: deck}}
	return screen.Message{Title: w.Drills.Title, Text: w.Drills.Done, Choices: []screen.Choice{ahead, menu}}
}

func (d *drill) title() string {
	w, player := d.env.Words, d.env.Profile
	count := fmt.Sprintf(w.Drills.Count, words.Number(player.DrillsDue()), words.Number(len(player.Drills())))
	if d.next.Today {
		done, all := player.DrillsToday()
		count = d.env.Join(w.Today.Title, fmt.Sprintf(w.Today.OfAll, done, all))
	}
	return d.env.Join(d.env.ModeTitle(d.Mode), count)
}

func (d *drill) graded(v *coach.Verdict) string {
	w, solved := &d.env.Words.Drills, !v.Grade.IsSlip()
	if !d.answered {
		d.answered = true
		d.failedFirst = !solved || d.hinted
		d.env.Profile.AnswerDrill(d.Drill, !d.failedFirst)
	}
	d.removing.Armed = false
	d.solvedLate = d.solvedLate || d.failedFirst && solved
	switch {
	case d.solvedLate && d.hinted:
		return w.SolvedHinted
	case d.solvedLate:
		return w.SolvedLate
	case d.failedFirst:
		return w.Failed
	default:
		return fmt.Sprintf(w.Solved, d.Answered(true, d.env.Sessions.Now()).Due.Local().Format(time.DateOnly))
	}
}

func (d *drill) buttons(a *Attempt) []button {
	w := d.env.Words
	onward := button{w.Drills.Next, func() { d.env.Go(d.next) }}
	remove := button{d.removeLabel(), func() { d.removing.Press(d.remove) }}
	if a.slipped() {
		return []button{{w.Review.Retry, a.retry}, a.showButton(), onward, remove}
	}
	return []button{onward, remove}
}
