package challenge

import (
	"fmt"
	"strings"
	"time"

	"blockfall/internal/ui/trying"

	"blockfall/input"
	"blockfall/internal/learn/coach"
	"blockfall/internal/learn/drill"
	"blockfall/internal/learn/referee"
	"blockfall/internal/record/challenge"
	"blockfall/internal/record/mode"
	"blockfall/internal/ui/screen"
	"blockfall/internal/ui/widget"
	"blockfall/internal/ui/words"
	"blockfall/render"
)

// drilling is the series of a position from the deck. Only its first answer counts, and
// only without a hint; further tries are for learning.
type drilling struct {
	graded
	drill drill.Drill
	next  screen.Drills

	removing                          widget.Twice
	hinted                            bool
	answered, failedFirst, solvedLate bool
}

// NewDrill returns the drill that a route asks for. If there is none it says why, and returns false.
func NewDrill(env *screen.Env, route screen.Drills) (*trying.Screen, bool) {
	deck := env.Profile.Drills()
	d := &drilling{graded: newGraded(env), next: screen.Drills{Today: route.Today, OnTop: route.OnTop}}
	done, all := env.Profile.DrillsToday()
	switch {
	case len(route.Ahead) > 0:
		d.drill, d.next.Ahead = route.Ahead[0], route.Ahead[1:]
	case route.Today && done == all:
		env.GoBack()
		return nil, false
	case env.Profile.DrillsDue() > 0:
		d.drill = deck[0]
	default:
		env.Go(nothingDue(deck, env.Words))
		return nil, false
	}
	return d.open(d, d.drill.Challenge), true
}

// nothingDue offers to go once through a deck, if there is one.
func nothingDue(deck []drill.Drill, w *words.Words) screen.Message {
	menu := screen.Choice{Label: w.Result.Menu, Route: screen.Back{}}
	if len(deck) == 0 {
		return screen.Message{Title: w.Drills.Title, Text: w.Drills.Empty, Choices: []screen.Choice{menu}, OnMenu: true}
	}
	ahead := screen.Choice{Label: w.Drills.Ahead, Route: screen.Drills{Ahead: deck}}
	return screen.Message{Title: w.Drills.Title, Text: w.Drills.Done, Choices: []screen.Choice{ahead, menu}, OnMenu: true}
}

func (d *drilling) Ended() {
	w := &d.Env.Words.Drills
	if !d.answered {
		d.answered, d.failedFirst = true, !d.Try.Won || d.hinted
		d.Env.Profile.AnswerDrill(d.drill, !d.failedFirst)
	}
	d.removing.Armed = false
	d.solvedLate = d.solvedLate || d.failedFirst && d.Try.Won
	switch {
	case d.solvedLate && d.hinted:
		d.remark = w.SolvedHinted
	case d.solvedLate:
		d.remark = w.SolvedLate
	case d.failedFirst:
		d.remark = w.Failed
	default:
		d.remark = fmt.Sprintf(w.Solved, d.drill.Answered(true, d.Env.Sessions.Now()).Due.Local().Format(time.DateOnly))
	}
}

func (d *drilling) buttonCount() int {
	switch {
	case !d.hasVerdict():
		return 4
	case d.Try.IsLost():
		return 5
	default:
		return 3
	}
}

// List lists the hint and the skip while the piece is placed, and then the ways on.
func (d *drilling) List(t *widget.Table) {
	w, column := &d.Env.Words.Drills, d.PanelButtons(d.buttonCount())
	if d.hasVerdict() {
		t.Choose(&d.Focus, t.Keys.NavLabel(input.Up, input.Down))
		if d.Try.IsLost() {
			d.retryButtons(t, &column)
		}
		t.KeyButton(column.Next(), w.Next, widget.Key{}, func() { d.Env.Go(d.next) })
	} else {
		t.Add(widget.Command{Key: t.Bound(input.Hint), Label: w.Hint, Area: column.Next(), ShowKey: true, Off: !d.IsLive()}, d.askHint)
		t.KeyButton(column.Next(), w.Skip, trying.ToolKey(t, input.Switch, input.Undo), d.skip)
	}
	t.Key(t.Bound(input.Restart), "", d.retry)
	label := d.removing.Label(w.Delete, w.DeleteAgain)
	t.Add(widget.Command{Key: trying.ToolKey(t, input.Erase, input.Redo), ShowKey: true, Label: label, Area: column.Next(), Lit: d.removing.Armed}, func() {
		// A held key must not answer its own question.
		t.In.StopRepeats()
		d.removing.Press(d.remove)
	})
	d.LeaveButton(t, column.Next())
}

func (d *drilling) askHint() {
	d.hinted, d.Guide = true, referee.Advise
	d.SetHelp(max(d.Help, challenge.Hinted))
	d.SetTry(d.Try)
}

func (d *drilling) skip() {
	d.Env.Profile.SkipDrill(d.drill)
	d.Env.Go(d.next)
}

func (d *drilling) remove() {
	d.Env.Profile.RemoveDrill(d.drill)
	d.Env.Go(d.next)
}

func (d *drilling) Paint(c *render.Canvas) {
	w, player := d.Env.Words, d.Env.Profile
	count := fmt.Sprintf(w.Drills.Count, words.Number(player.DrillsDue()), words.Number(len(player.Drills())))
	if d.next.OnTop {
		count = w.HabitTitle(coach.Habit(d.drill.Slip))
	}
	if d.next.Today {
		done, all := player.DrillsToday()
		count = d.Env.Join(w.Today.Title, fmt.Sprintf(w.Today.OfAll, done, all))
	}
	d.drawUnder(c, count, d.prompt(), d.buttonCount())
}

// prompt names the game that the drill is from or, as a hint, its habit, the piece to play and its columns.
func (d *drilling) prompt() string {
	w := d.Env.Words
	if d.Help != challenge.Hinted || len(d.Try.Plan) == 0 {
		return w.Review.FindBetter + " " + d.source()
	}
	better := d.Try.Plan[0]
	text := strings.NewReplacer("{better}", better.Kind.String(), "{where}", w.Columns(better)).Replace(w.Drills.HintText)
	if title := w.HabitTitle(coach.Habit(d.drill.Slip)); title != "" {
		return title + w.Punctuation.Stop + " " + text
	}
	return text
}

func (d *drilling) source() string {
	w := d.Env.Words
	if d.drill.Mode == mode.Imported.Name() {
		return w.Import.DrillFrom
	}
	return fmt.Sprintf(w.Drills.From, w.Modes[d.drill.Mode].Title)
}
