package screen

import (
	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/input"
	"blockfall/internal/fumen"
	"blockfall/internal/replay"
	"blockfall/internal/ui"
	"blockfall/render"
)

type practiceRoutes struct {
	copy, paste func()
	say         func(string)
}

// practice is a falling-block game whose position can be edited and taken back.
// Edits are commands like any other, so they are in its replay.
type practice struct {
	*falling
	links practiceRoutes

	history []station // after each placement and edit
	now     int       // where in it the game is
	brush   brush
	dealing *dealDialog

	// These are made again only when what they say has changed.
	toolList    []tool
	toolButtons []ui.Button
	toolsFor    toolState
}

// station is a place in the history, and the page that is open there.
type station struct {
	mark      replay.Mark
	pages     []fumen.Page
	page      int
	untouched bool // the position is the page's own
}

func newPractice(f *falling, past []replay.Mark, links practiceRoutes) *practice {
	if len(past) == 0 {
		past = []replay.Mark{f.recorder.Mark()}
	}
	p := &practice{falling: f, links: links, now: len(past) - 1, brush: brush{kind: game.Garbage}}
	for _, mark := range past {
		p.history = append(p.history, station{mark: mark})
	}
	p.dress()
	return p
}

func (p *practice) here() *station { return &p.history[p.now] }

// remember adds the present position to the history, in place of any redo. It
// saves too, since an edit may come while the game and its timed saves are paused.
func (p *practice) remember() {
	next := station{mark: p.recorder.Mark(), pages: p.here().pages, page: p.here().page}
	p.now++
	p.history = append(p.history[:p.now], next)
	p.keep()
}

// travel is undo and redo. Gravity stays as the player has it.
func (p *practice) travel(by int) {
	to := p.now + by
	if to < 0 || to >= len(p.history) {
		return
	}
	gravity, handling := p.hasGravity(), p.game.Handling()
	p.now, p.callout, p.effects = to, callout{}, effects{}
	p.recorder.Rewind(p.here().mark)
	for _, b := range buttonActions {
		if p.game.IsHeld(b.button) {
			p.edit(fall.Release(b.button))
		}
	}
	if gravity != p.hasGravity() {
		p.edit(fall.SetGravity(gravity))
	}
	if handling != p.game.Handling() {
		p.edit(fall.SetHandling(handling))
	}
	p.keep()
}

func (p *practice) hasGravity() bool { return p.game.Rules().Gravity != fall.NoGravity }

// edit applies commands even while the game is paused.
func (p *practice) edit(commands ...fall.Command) {
	paused := p.game.Phase() == game.Paused
	p.recorder.SetPaused(false)
	for _, c := range commands {
		p.recorder.Apply(c, nil)
		p.begun = p.begun || c.Op == fall.OpPaint || c.Op == fall.OpDeal
	}
	p.recorder.SetPaused(paused)
}

// toolState is all that the tools depend on.
type toolState struct {
	keys            input.Bindings
	shown           input.Device
	gravity, paging bool
	undo            string // stands for the language
}

// tool is a button beside the board, and the action that also presses it.
type tool struct {
	ui.Button
	action input.Action // ActionCount for none
}

func (p *practice) refreshTools() {
	state := toolState{p.keys.Bindings, p.keys.Shown, p.hasGravity(), len(p.here().pages) > 1, p.words.Practice.Undo}
	if state == p.toolsFor {
		return
	}
	p.toolsFor, p.toolList, p.toolButtons = state, p.tools(), nil
	for _, t := range p.toolList {
		p.toolButtons = append(p.toolButtons, t.Button)
	}
}

func (p *practice) tools() []tool {
	w, gravity := &p.words.Practice, p.words.Practice.GravityOff
	if p.hasGravity() {
		gravity = w.GravityOn
	}
	bound := func(label string, a input.Action, do func()) tool {
		return tool{ui.Button{Label: label, Do: do, Key: p.keys.ActionLabel(a)}, a}
	}
	tools := []tool{
		bound(w.Undo, input.Undo, func() { p.travel(-1) }),
		bound(w.Redo, input.Redo, func() { p.travel(1) }),
		bound(gravity, input.Gravity, func() { p.edit(fall.SetGravity(!p.hasGravity())) }),
		bound(w.Queue, input.EditQueue, p.openDealing),
		{ui.Button{Label: w.Copy, Do: p.links.copy, Key: input.Copy.Label()}, input.ActionCount},
		{ui.Button{Label: w.Paste, Do: p.links.paste, Key: input.Paste.Label()}, input.ActionCount},
	}
	for i := range tools {
		tools[i].Area = render.Rect{X: 120, Y: modernWell.Bottom() - 36 - 42*float64(len(tools)-1-i), W: 180, H: 36}
	}
	for _, b := range p.pageButtons() {
		tools = append(tools, tool{b, input.ActionCount})
	}
	return tools
}

func (p *practice) update(in *input.Frame) {
	if p.dealing != nil {
		p.dealing.update(in)
	} else if p.useTools(in); p.dealing == nil {
		placed := p.game.Stats().Pieces
		p.falling.update(in)
		// A tool pressed in the pause menu may change the count too.
		if p.game.Phase() == game.Playing && p.game.Stats().Pieces > placed {
			p.remember()
		}
	}
	p.dress()
}

// dress brings what is shown into line with the position.
func (p *practice) dress() {
	p.refreshTools()
	// In the pause menu the tools take the focus too, which a gamepad needs.
	p.pause.buttons.Items = append(p.pause.buttons.Items[:leaveButton+1], p.toolButtons...)
	p.pause.buttons.Focus = min(p.pause.buttons.Focus, len(p.pause.buttons.Items)-1)
	p.marked = fall.Piece{}
	if here := p.here(); here.untouched {
		p.marked = here.pages[here.page].Piece
	}
}

func (p *practice) useTools(in *input.Frame) {
	live := p.live()
	for _, t := range p.toolList {
		bound := t.action != input.ActionCount
		if live && ui.Clicked(in, t.Area) || bound && (p.keys.Shortcut(in, t.action) || live && p.keys.Pressed(in, t.action)) {
			t.Do()
			return
		}
	}
	if by := in.Axis(input.PageUp, input.PageDown); by != 0 && in.LastUsed == input.Keyboard {
		p.turn(by)
	}
	if !live {
		return
	}
	strokes, done := p.brush.update(in, p.game)
	if p.edit(strokes...); done {
		p.remember()
	}
}

func (p *practice) openDealing() {
	quiz, _ := fumen.ParseQuiz(p.position().Comment)
	p.dealing = newDealDialog(quiz, p.keys, p.words, func() { p.dealing = nil }, func(held game.Kind, pieces []game.Kind) {
		p.edit(fall.Deal(held, pieces))
		p.remember()
	})
}

func (p *practice) needs() Needs {
	if p.dealing != nil {
		return Needs{Sleep: still, Caret: p.dealing.fields[p.dealing.focus].area}
	}
	return p.falling.needs()
}

func (p *practice) draw(c *render.Canvas) {
	p.drawGame(c, !p.live() || p.dealing != nil)
	p.brush.draw(c, p.words)
	p.drawPage(c)
	if p.live() || p.dealing != nil {
		tools := ui.Buttons{Items: p.toolButtons}
		tools.Draw(c, false)
	}
	if p.dealing != nil {
		p.dealing.draw(c)
	} else {
		p.drawOverlay(c)
	}
}
