package settings

import (
	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/input"
	"blockfall/internal/record/mode"
	"blockfall/internal/record/replay"
	"blockfall/internal/ui/board"
	"blockfall/internal/ui/layout"
	"blockfall/internal/ui/play"
	"blockfall/internal/ui/screen"
	"blockfall/internal/ui/widget"
	"blockfall/render"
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

func (t *trial) update(in *input.Frame, area render.Rect) {
	t.effects.Note(t.loop.Step(in), t.loop.Game())
	in.StopRepeats()
	// A click elsewhere is meant for what it is on.
	if in.Away || in.Pointer.Pressed && !widget.Clicked(in, area) {
		t.stop()
	}
}

func (t *trial) stop() {
	t.playing = false
	t.effects = board.Effects{}
}

func (t *trial) commands(table *widget.Table, area render.Rect, player int) {
	w, k := &t.env.Words.Hints, table.Keys
	if !t.playing {
		table.Key(table.Nav(input.Confirm).Or(table.Click(area)), w.Play, func() {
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

// parts returns where the board and its button stand in an area.
func (t *trial) parts(area render.Rect, rules fall.Rules) (field board.Field, button render.Rect) {
	room := layout.In(area, layout.Hair)
	if t.env.Page.Tall {
		button = layout.Centred(room.CutRight(0.3*room.W), area.W, 44)
	} else {
		button = layout.Centred(room.CutBottom(40), 220, 40)
	}
	return board.FieldIn(t.env.Page, room.Rect, rules, 30), button
}

func (t *trial) draw(c *render.Canvas, area render.Rect, focused bool) {
	g := t.loop.Game()
	// Rules that have changed since the last try show at once.
	if spec := t.spec(); spec.Ruleset.Name != "" && spec.Rules != g.Rules() {
		g = new(fall.New(spec.Setup(0, fall.Handling{}, spec.Rules.Kicks)))
	}
	f, button := t.parts(area, g.Rules())
	f.DrawHold(c, g, t.env.Words, t.env.HueColor(c), false)
	f.DrawNext(c, g, t.env.Words, t.env.HueColor(c))
	style := t.env.WellStyle(false, fall.Piece{})
	style.Rim, style.Headroom = t.env.HueColor(c), board.Headroom(g.Rules())
	board.DrawWaiting(c, g.Incoming(), f.Well)
	t.effects.DrawWell(c, g, f.Well, style, g.Stats().Time)
	label := t.env.Words.Settings.Try
	if t.playing {
		label = t.env.Words.Settings.StopTrying
	}
	widget.DrawButton(c, button, label, focused)
}
