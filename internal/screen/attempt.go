package screen

import (
	"slices"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/input"
	"blockfall/internal/bot/moves"
	"blockfall/internal/replay"
	"blockfall/internal/review"
	"blockfall/internal/sound"
	"blockfall/internal/store"
	"blockfall/internal/ui"
	"blockfall/internal/words"
	"blockfall/render"
)

var attemptBack = render.Rect{X: 722, Y: 620, W: 118, H: 44}

// attempt has the player place one piece in a scene, and grades that. It is both a
// second try from a review and a drill.
type attempt struct {
	store *store.Store
	keys  *input.Keymap
	words *words.Words
	scene review.Scene
	label string
	// graded hears of each verdict, and returns what to offer and to add.
	graded func(*review.Verdict) (buttons []ui.Button, remark string)
	back   func()

	effects
	recorder *replay.Recorder
	played   moves.Placement
	verdict  later[review.Verdict]
	buttons  ui.Buttons
	remark   string
	guide    fall.Piece // a place to outline while the piece is placed
	revealed bool       // the better placement is on show
}

// showButton reveals the answer and, pressed again, has the player try it with its
// place outlined.
func (a *attempt) showButton() ui.Button { return ui.Button{Label: a.words.Review.Show, Do: a.show} }

func (a *attempt) show() {
	if better := a.verdict.value.Better; a.revealed {
		a.retry()
		a.guide = better.Piece()
		return
	}
	a.revealed = true
	for i := range a.buttons.Items {
		if b := &a.buttons.Items[i]; b.Label == a.words.Review.Show {
			b.Label = a.words.Review.PlayIt
		}
	}
}

func (a *attempt) retry() {
	a.revealed, a.guide = false, fall.Piece{}
	a.recorder, a.verdict = replay.Record(a.scene.Setup(a.store.Settings().Handling)), later[review.Verdict]{}
}

func (a *attempt) update(in *input.Frame) {
	if a.verdict.poll() {
		in.StopRepeats()
		a.hear(map[bool]sound.Kind{false: sound.Select, true: sound.Refuse}[a.verdict.value.Grade.IsSlip()])
		var buttons []ui.Button
		buttons, a.remark = a.graded(&a.verdict.value)
		a.buttons = ui.Buttons{Items: ui.Row(lessonButtons, 8, buttons...)}
	}
	placing := a.verdict.idle()
	switch {
	case ui.Clicked(in, attemptBack) || placing && a.keys.Pressed(in, input.Pause) || !placing && in.Nav(input.Back):
		a.back()
	case a.keys.Shortcut(in, input.Restart):
		a.retry()
	case a.keys.Shortcut(in, input.Hint) && a.verdict.value.Grade.IsSlip():
		a.show()
	case placing:
		a.place(in)
	case a.verdict.ready:
		a.buttons.Update(in)
	}
}

func (a *attempt) place(in *input.Frame) {
	var events fall.Events
	a.recorder.Advance(in.Elapsed, &events)
	steer(a.recorder, in, &a.keys.Bindings, &events)
	for _, e := range events {
		a.note(e)
	}
	if i := slices.IndexFunc(events, func(e fall.Event) bool { return e.Kind == fall.Locked }); i >= 0 {
		scene, played := a.scene, moves.Locked(events[i])
		a.played = played
		a.verdict.start(func() review.Verdict { return new(review.Judge).Grade(&scene, played) })
	}
}

func (a *attempt) needs() Needs {
	switch {
	case a.verdict.ready:
		return Needs{Sleep: still}
	case a.verdict.running():
		return Needs{Sleep: ticking}
	default:
		return Needs{Sleep: untilChange(*a.recorder.Game()), Live: true}
	}
}

func (a *attempt) draw(c *render.Canvas) {
	w, k, grid := a.words, a.keys, a.store.Settings().Grid
	ui.DrawButton(c, attemptBack, w.Viewer.Back, false)
	said := card{a.label, w.Review.YourTurn, c.Theme.Accent, w.Review.FindBetter, ""}
	held, queue := a.scene.Held, a.scene.Queue
	switch v := &a.verdict.value; {
	case a.verdict.ready:
		show := a.revealed || !v.Grade.IsSlip()
		if said = verdictCard(c, a.label, v, &a.scene, w); !show {
			// Saying where would give the answer away.
			if said.then = ""; v.Reason.Slip == review.NoReason {
				said.first = w.Slips[string(review.NoReason)].About
			}
		}
		drawScene(c, &a.scene, grid, marksOf(c, v, show, w)...)
		ui.Paragraph(c, a.remark, lessonCard.X, 440, render.Style{Size: 17, Color: c.Theme.Text, MaxWidth: lessonCard.W})
	case a.verdict.running():
		drawScene(c, &a.scene, grid, marked{a.played, c.Theme.Quiet, w.Review.Yours, true})
	default:
		held, queue = a.drawPlacing(c)
	}
	said.draw(c)
	drawPieces(c, a.scene.Rules, held, queue, w)
	if a.verdict.ready {
		a.buttons.Draw(c, true)
		var answer ui.Hint
		if a.verdict.value.Grade.IsSlip() {
			answer = ui.Hint{Key: k.ActionLabel(input.Hint), Does: w.Hints.Answer}
		}
		ui.Hints(c,
			ui.Hint{Key: k.NavLabel(input.Left, input.Right), Does: w.Hints.Choose}, ui.Hint{Key: k.NavLabel(input.Confirm), Does: w.Hints.Select},
			answer, ui.Hint{Key: k.NavLabel(input.Back), Does: w.Hints.Back})
	} else {
		ui.Hints(c, ui.Hint{Key: k.ActionLabel(input.Restart), Does: w.Hints.Restart}, ui.Hint{Key: k.EscapeLabel(), Does: w.Hints.Back})
	}
}

// drawPlacing returns the pieces as they now stand, without any that the player
// could not see then.
func (a *attempt) drawPlacing(c *render.Canvas) (held game.Kind, queue []game.Kind) {
	g, settings, k, w := a.recorder.Game(), a.store.Settings(), a.keys, &a.words.Hints
	c.Falling(g, lessonWell, render.WellStyle{Ghost: true, Grid: settings.Grid, Marked: a.guide})
	hints := []ui.Hint{
		{Key: k.ActionLabel(input.MoveLeft, input.MoveRight), Does: w.Move}, {Key: k.ActionLabel(input.TurnCCW, input.TurnCW), Does: w.Rotate},
		{Key: k.ActionLabel(input.SoftDrop), Does: w.SoftDrop}, {Key: k.ActionLabel(input.HardDrop), Does: w.HardDrop},
	}
	if g.Rules().Hold {
		hints = append(hints, ui.Hint{Key: k.ActionLabel(input.Hold), Does: w.Hold})
	}
	ui.HintColumn(c, render.Rect{X: lessonCard.X, Y: lessonWell.Y, W: lessonCard.W, H: lessonWell.H}, hints...)
	held, _ = g.Held()
	piece, _ := g.Piece()
	if held != a.scene.Held && a.scene.Held == game.Empty {
		return held, a.scene.Queue[1:]
	}
	return held, append([]game.Kind{piece.Kind}, a.scene.Queue[1:]...)
}
