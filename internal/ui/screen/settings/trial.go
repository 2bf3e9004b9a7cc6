package settings

import (
	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/input"
	"blockfall/internal/record/mode"
	"blockfall/internal/record/replay"
	"blockfall/internal/ui/board"
	"blockfall/internal/ui/play"
	"blockfall/internal/ui/screen"
	"blockfall/internal/ui/widget"
	"blockfall/render"
)

var (
	trialWell   = render.Rect{X: 630, Y: 158, W: 180, H: 360}
	trialButton = render.Rect{X: 630, Y: 534, W: 180, H: 40}
)

// everyColour is a board on which each piece's colour can be seen.
const everyColour = "J.......OO JJJ.SS..OO ZZ.SSTTT.L .ZZ...TLLL IIIIXXXXX."

// trial is the small board on which settings are tried.
type trial struct {
	env     *screen.Env
	spec    func() mode.Spec
	board   game.Grid // what is on it at first
	loop    *play.Loop
	effects board.Effects
	playing bool
}

// deal empties the board for a new try, with one player's handling.
func (t *trial) deal(player int) {
	chosen := t.env.Settings
	setup := t.spec().Setup(0, chosen.Handling[player-1], chosen.Kicks)
	setup.Board = t.board
	t.loop = play.NewLoop(t.env, replay.Record(setup))
	t.effects = board.Effects{}
}

func (t *trial) update(in *input.Frame) {
	t.effects.Note(t.loop.Step(in), t.loop.Game())
	in.StopRepeats()
	// A click elsewhere is meant for what it is on.
	if in.Away || in.Pointer.Pressed && !widget.Clicked(in, trialArea()) {
		t.stop()
	}
}

func (t *trial) stop() {
	t.playing = false
	t.effects = board.Effects{}
}

func (t *trial) commands(table *widget.Table, player int) {
	w, k := &t.env.Words.Hints, table.Keys
	if !t.playing {
		table.Key(table.Nav(input.Confirm).Or(table.Click(trialArea())), w.Play, func() {
			t.deal(player)
			t.playing = true
		})
		return
	}
	table.Hint(k.ActionLabel(input.MoveLeft, input.MoveRight), w.Move)
	table.Hint(k.ActionLabel(input.SoftDrop), w.SoftDrop)
	table.Hint(k.ActionLabel(input.HardDrop), w.HardDrop)
	table.Key(table.Bound(input.Pause).Or(widget.When(table.In.Pointer.Pressed)).Named(k.EscapeLabel()), w.Stop, t.stop)
	table.Key(table.Bound(input.Restart), "", func() { t.deal(player) })
}

// trialArea returns the board and its button as one row of the page.
func trialArea() render.Rect {
	return render.Rect{X: trialWell.X, Y: trialWell.Y, W: trialWell.W, H: trialButton.Bottom() - trialWell.Y}
}

func (t *trial) draw(c *render.Canvas, focused bool) {
	g := t.loop.Game()
	// Rules that have changed since the last try show at once.
	if spec := t.spec(); spec.Ruleset.Name != "" && spec.Rules != g.Rules() {
		g = new(fall.New(spec.Setup(0, fall.Handling{}, spec.Rules.Kicks)))
	}
	board.DrawHold(c, g, render.Rect{X: trialWell.X - 58, Y: trialWell.Y, W: 48, H: 36}, 10)
	board.DrawQueue(c, g, render.Rect{X: trialWell.Right() + 10, Y: trialWell.Y, W: 48, H: 150}, 10)
	style := t.env.WellStyle(false, fall.Piece{})
	style.Rim, style.Headroom = t.env.Hue(c), board.Headroom(g.Rules())
	board.DrawWaiting(c, g.Incoming(), trialWell)
	t.effects.DrawWell(c, g, trialWell, style, g.Stats().Time)
	label := t.env.Words.Settings.Try
	if t.playing {
		label = t.env.Words.Settings.StopTrying
	}
	widget.DrawButton(c, trialButton, label, focused)
}
