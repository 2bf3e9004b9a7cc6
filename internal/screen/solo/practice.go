package solo

import (
	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/input"
	"blockfall/internal/fumen"
	"blockfall/internal/play"
	"blockfall/internal/replay"
	"blockfall/internal/screen"
	"blockfall/internal/session"
	"blockfall/internal/ui"
	"blockfall/internal/view"
	"blockfall/render"
)

// Practice is a lone game whose position can be edited and taken back. Edits are
// commands like any other, so they are in its replay.
type Practice struct {
	Screen

	history []historyEntry // after each placement and edit
	now     int            // where in it the game is
	brush   brush
	dealing *dealDialog // nil unless it is open
}

// historyEntry is a position to undo to, and the page that is open there.
type historyEntry struct {
	mark      replay.Mark
	pages     []fumen.Page
	page      int
	untouched bool // the position is the page's own
}

// NewPractice returns the screen of a session. pages, if any, is the fumen whose page it starts on.
func NewPractice(env *screen.Env, s *session.Session, pages []fumen.Page, page int) *Practice {
	p := &Practice{Screen: Screen{env: env, session: s}, brush: brush{kind: game.Garbage}}
	past := []replay.Mark{s.Solo.Mark()}
	if s.Start.From != nil {
		past = s.Start.From.History(s.Start.At)
	}
	for _, mark := range past {
		p.history = append(p.history, historyEntry{mark: mark})
	}
	p.now = len(past) - 1
	p.start(p, p)
	play.SyncHandling(p.loop, env.Settings.Handling[0], nil)
	p.openPage(pages, page)
	return p
}

func (p *Practice) here() *historyEntry { return &p.history[p.now] }

// Judge accepts every placement, and adds it to the history.
func (p *Practice) Judge(*fall.Game, fall.Event) play.Call {
	p.remember()
	return play.Accept
}

// remember adds the present position to the history, in place of any redo. It
// saves too, since an edit may come while the game and its timed saves are paused.
func (p *Practice) remember() {
	next := historyEntry{mark: p.loop.Mark(), pages: p.here().pages, page: p.here().page}
	p.now++
	p.history = append(p.history[:p.now], next)
	p.markPagePiece()
	p.session.NoteMove()
	p.session.Save()
}

// undoRedo moves through the history. Gravity and handling stay as the player has them.
func (p *Practice) undoRedo(by int) {
	to := p.now + by
	if to < 0 || to >= len(p.history) {
		return
	}
	g := p.loop.Game()
	gravity, handling := p.hasGravity(), g.Handling()
	p.now = to
	p.view.Effects = view.Effects{}
	p.loop.Rewind(p.here().mark)
	for b := range fall.ButtonCount {
		if g.IsHeld(b) {
			p.edit(fall.Release(b))
		}
	}
	if gravity != p.hasGravity() {
		p.edit(fall.SetGravity(gravity))
	}
	if handling != g.Handling() {
		p.edit(fall.SetHandling(handling))
	}
	p.markPagePiece()
	p.session.Save()
}

func (p *Practice) hasGravity() bool { return p.loop.Game().Rules().Gravity != fall.NoGravity }

// edit applies commands even while the game is paused.
func (p *Practice) edit(commands ...fall.Command) {
	paused := p.Phase() == game.Paused
	p.loop.SetPaused(false)
	for _, c := range commands {
		p.loop.Apply(c, nil)
	}
	p.loop.SetPaused(paused)
	p.view.Advice = p.hint.Update(p.loop.Game())
}

// Restart starts again from the open page, or else from the first position.
func (p *Practice) Restart() {
	route := screen.Play{Start: p.session.Restart()}
	if route.Start.From == nil {
		route.Pages, route.Page = p.here().pages, p.here().page
	}
	p.env.Go(route)
}

// Update takes a pasted fumen and the brush's strokes, and then runs the game.
func (p *Practice) Update(in *input.Frame) {
	if p.env.Pasted != nil {
		p.turnTo(p.env.Pasted, 0)
		p.env.Pasted = nil
	}
	if p.dealing != nil {
		return
	}
	if p.flow.Running() {
		p.paint(in)
	}
	p.Screen.Update(in)
}

func (p *Practice) paint(in *input.Frame) {
	strokes, done := p.brush.update(in, p.loop.Game())
	if len(strokes) > 0 {
		p.edit(strokes...)
		p.session.NoteMove()
	}
	if done {
		p.remember()
	}
}

// Commands adds the tools to those of the game. In the pause menu they take the focus too, which a gamepad needs.
func (p *Practice) Commands(t *ui.Table) {
	if p.dealing != nil {
		p.dealCommands(t)
		t.Ignore()
	} else {
		p.Screen.Commands(t)
	}
	w := &p.env.Words.Practice
	gravity := w.GravityOff
	if p.hasGravity() {
		gravity = w.GravityOn
	}
	column := ui.Column(render.Rect{X: 120, Y: view.ModernWell.Bottom() - 246, W: 180, H: 36}, 6)
	t.KeyButton(column.Next(), w.Undo, t.Bound(input.Undo), func() { p.undoRedo(-1) })
	t.KeyButton(column.Next(), w.Redo, t.Bound(input.Redo), func() { p.undoRedo(1) })
	t.KeyButton(column.Next(), gravity, t.Bound(input.Gravity), func() { p.edit(fall.SetGravity(!p.hasGravity())) })
	t.KeyButton(column.Next(), w.Queue, t.Bound(input.EditQueue), p.openDealDialog)
	t.KeyButton(column.Next(), w.Copy, t.Chord(input.Copy), p.copyPosition)
	t.KeyButton(column.Next(), w.Paste, t.Chord(input.Paste), func() { p.env.Go(screen.Paste{}) })
	p.pageCommands(t)
}

// Needs gives the keyboard to the dialog while that is open.
func (p *Practice) Needs() screen.Needs {
	if p.dealing != nil {
		return screen.Needs{Sleep: screen.Still, Caret: p.dealing.field().area}
	}
	return p.Screen.Needs()
}

// Draw draws the game, its palette and its page.
func (p *Practice) Draw(c *render.Canvas, commands *ui.Table) {
	p.view.Draw(c, nil, !p.flow.Running() || p.dealing != nil)
	p.brush.draw(c, p.env.Words)
	p.drawPage(c)
	if p.dealing != nil {
		p.dealing.draw(c, p.env.Words)
	} else {
		p.drawOverlay(c)
	}
	commands.Draw(c)
}
