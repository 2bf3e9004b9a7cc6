package review

import (
	"context"
	"strings"

	"blockfall/game/fall"
	"blockfall/input"
	"blockfall/internal/ai/moves"
	"blockfall/internal/learn/coach"
	"blockfall/internal/ui/widget"
)

// tools lists the hint, the skip and the removal, which are on offer while the piece is placed.
func (d *drill) tools(t *widget.Table, a *Attempt) {
	w := &d.env.Words.Drills
	row := widget.Row(cardButtons, 10, 3)
	t.KeyButton(row.Next(), w.Hint, t.Bound(input.Hint), func() { d.askHint(a) })
	t.KeyButton(row.Next(), w.Skip, toolKey(t, input.Switch, input.Undo), d.skip)
	remove := widget.Command{Key: toolKey(t, input.Erase, input.Redo), ShowKey: true, Label: d.removeLabel(), Area: row.Next(), Lit: d.removing.Armed}
	t.Add(remove, func() {
		// A held key must not answer its own question.
		t.In.StopRepeats()
		d.removing.Press(d.remove)
	})
}

// toolKey returns a menu's key, unless the player steers with it. On a gamepad those all steer, so an
// action that a drill has no use for lends its button.
func toolKey(t *widget.Table, key input.Nav, button input.Action) widget.Key {
	if t.In.LastUsed == input.Gamepad || t.Keys.Shown == input.Gamepad && !t.In.Nav(key) {
		return t.Bound(button)
	}
	for a := range input.ActionCount {
		if t.Keys.Pressed(t.In, a) {
			return widget.Key{Label: t.Keys.NavLabel(key)}
		}
	}
	return t.Nav(key)
}

// askHint has the coach look for its placement, by grading the piece as it would drop untouched.
func (d *drill) askHint(a *Attempt) {
	d.hinted = true
	if !a.hint.Idle() {
		return
	}
	scene := d.Scene
	a.hint.Start(func(context.Context) moves.Placement {
		g := fall.New(scene.Setup(fall.DefaultHandling()))
		ghost, _ := g.Ghost()
		return new(coach.Judge).Grade(&scene, moves.Of(ghost)).Better
	})
}

// hintText names the habit that the drill is about, the piece to play and its columns. It leaves the turn to the player.
func (d *drill) hintText(better moves.Placement) string {
	w := d.env.Words
	text := strings.NewReplacer("{better}", better.Kind.String(), "{where}", w.Columns(better)).Replace(w.Drills.HintText)
	if title := w.HabitTitle(coach.Habit(d.Slip)); title != "" {
		return title + ". " + text
	}
	return text
}

func (d *drill) skip() {
	d.env.Profile.SkipDrill(d.Drill)
	d.env.Go(d.next)
}

func (d *drill) removeLabel() string {
	w := &d.env.Words.Drills
	return d.removing.Label(w.Delete, w.DeleteAgain)
}

func (d *drill) remove() {
	d.env.Profile.RemoveDrill(d.Drill)
	d.env.Go(d.next)
}
