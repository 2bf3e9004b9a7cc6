package solo

import (
	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/input"
	"blockfall/internal/ai/moves"
	"blockfall/internal/base/task"
	"blockfall/internal/data/session"
	"blockfall/internal/record/replay"
	"blockfall/internal/ui/board"
	"blockfall/internal/ui/layout"
	"blockfall/internal/ui/play"
	"blockfall/internal/ui/screen"
	"blockfall/internal/ui/widget"
	"blockfall/internal/ui/words"
	"blockfall/render"
)

// Practice is a lone game whose position can be edited and taken back. Edits are
// commands like any other, so they are in its replay.
type Practice struct {
	Screen

	history  []historyEntry // after each placement and edit
	now      int            // where in it the game is
	brush    brush
	dealing  *dealDialog // nil unless it is open
	pattern  dealt
	tool     task.Errand       // the slow one that is at work
	solution []moves.Placement // what is left of a perfect clear
	goesOn   bool              // once the screen that a tool has opened is closed
}

// historyEntry is a position to undo to, and the fumen that is open there.
type historyEntry struct {
	replay.Past
	fumen       session.Fumen
	untouched   bool // the position is the page's own
	fromPattern bool // the edit dealt one of a pattern's queues
}

// NewPractice returns the screen of a session.
func NewPractice(env *screen.Env, s *session.Session) *Practice {
	p := &Practice{Screen: Screen{env: env, session: s}, brush: brush{kind: game.Garbage}}
	past := []replay.Past{{Mark: new(s.Solo.Mark())}}
	if s.Start.From != nil {
		past = s.Start.From.History(s.Start.At)
	}
	for _, position := range past {
		p.history = append(p.history, historyEntry{Past: position, fumen: s.Fumen})
	}
	p.now = len(past) - 1
	p.start(p)
	p.view.HasTools = true
	p.loop.Mouse().Share()
	p.loop.Stands = p.stands
	if s.Start.Origin == session.TakenOver || s.Start.Origin == session.FromLibrary {
		play.SyncHandling(p.loop, env.Settings.Handling[0], nil)
	}
	if s.Start.From == nil && s.Fumen.Book != nil {
		p.openPage(s.Fumen)
	}
	return p
}

func (p *Practice) here() *historyEntry { return &p.history[p.now] }

// stands accepts every placement, and adds it to the history.
func (p *Practice) stands(_ *fall.Game, lock fall.Event) bool {
	p.followSolution(lock)
	p.remember(false)
	p.followPages()
	return true
}

// remember adds the present position to the history, in place of any redo.
func (p *Practice) remember(edited bool) {
	if edited {
		p.forgetSolution()
	}
	next := historyEntry{Past: replay.Past{Mark: new(p.loop.Mark()), Edited: edited}, fumen: p.here().fumen}
	p.now++
	p.history = append(p.history[:p.now], next)
	p.save()
}

// save stores the position as it now is. An edit may come while the game and its timed saves are paused.
func (p *Practice) save() {
	p.markPagePiece()
	p.session.Fumen = p.here().fumen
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
	p.forgetSolution()
	p.view.Effects.Forget()
	p.loop.Rewind(*p.here().Mark)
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
	p.save()
}

func (p *Practice) hasGravity() bool { return p.loop.Game().Rules().Gravity != fall.NoGravity }

func (p *Practice) toggleGravity() {
	p.edit(fall.SetGravity(!p.hasGravity()))
	p.session.NoteTime(0)
}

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

// setUp returns the place in the history of the player's last edit, or 0 if there has been none.
func (p *Practice) setUp() int {
	for i := p.now; i > 0; i-- {
		if p.history[i].Edited {
			return i
		}
	}
	return 0
}

// MuchToLose is false while a restart only goes back to the set-up, which redo takes back.
func (p *Practice) MuchToLose() bool { return p.setUp() == 0 && p.Screen.MuchToLose() }

// Restart goes back to the position that the player set up, with another queue if that came from a pattern.
// With no such position, it starts a new game.
func (p *Practice) Restart() {
	if p.setUp() == 0 {
		p.Screen.Restart()
		return
	}
	p.undoRedo(p.setUp() - p.now)
	if p.here().fromPattern {
		p.dealPattern()
	}
	p.flow.Resume()
}

// Leave saves a position from the library even if it has only been looked at, since the button says so.
func (p *Practice) Leave() {
	if p.session.Start.Origin == session.FromLibrary {
		p.session.NoteMove()
	}
	p.Screen.Leave()
}

// Update takes a pasted fumen and the brush's strokes, and then runs the game.
func (p *Practice) Update(in *input.Frame) {
	if p.env.Pasted != nil {
		p.turnTo(session.Fumen{Book: p.env.Pasted})
		p.env.Pasted = nil
	}
	p.tool.Finish()
	if p.dealing != nil {
		p.dealing.paste(p.env.PastedText, p.env.Words)
		return
	}
	if p.flow.Running() && !p.loop.Mouse().TakesClick(in) {
		p.paint(in)
	}
	p.Screen.Update(in)
}

func (p *Practice) paint(in *input.Frame) {
	bench := p.workbench()
	for kind := game.I; kind <= game.Garbage; kind++ {
		if widget.Clicked(in, bench.swatch(kind)) {
			p.brush.kind = kind
		}
	}
	strokes, done := p.brush.update(in, p.loop.Game(), p.field().Well)
	if len(strokes) > 0 {
		p.edit(strokes...)
		p.session.NoteMove()
	}
	if done {
		p.remember(true)
	}
}

// Commands adds the tools to those of the game. In the pause menu they take the focus too, which a gamepad needs.
func (p *Practice) Commands(t *widget.Table) {
	if p.dealing != nil {
		p.dealCommands(t)
		return
	}
	p.Screen.Commands(t)
	bench := p.workbench()
	p.toolCommands(t, bench.tools)
	p.pageCommands(t, bench.figures)
	for kind := game.I; kind <= game.Garbage && p.flow.Running(); kind++ {
		t.Target(bench.swatch(kind))
	}
}

// Needs gives the keyboard to the dialog while that is open.
func (p *Practice) Needs() screen.Needs {
	n := p.Screen.Needs()
	if p.dealing != nil {
		n.Sleep, n.Live, n.Caret = screen.Still, false, p.dealing.caret(p.env.Page)
		return n
	}
	if p.tool.Running() {
		n.Sleep = min(n.Sleep, screen.Waiting)
	}
	return n
}

// Close drops what a tool is still working on.
func (p *Practice) Close() { p.tool.Cancel() }

// Draw draws the game, its palette and its page.
func (p *Practice) Draw(c *render.Canvas, commands *widget.Table) {
	bench := p.workbench()
	p.view.Draw(c, p.field(), nil, p.flow.Paused() || p.dealing != nil)
	p.drawSolution(c)
	if p.dealing != nil {
		p.dealing.draw(c, p.env.Page, p.env.Words)
		commands.Draw(c)
		return
	}
	widget.HuedPanel(c, bench.panel, p.env.HueColor(c))
	widget.Beside(c, p.env.GameTitle(p.session.Label), bench.title, p.env.TitleStyle(c))
	p.brush.draw(c, &bench, p.env.Words)
	if p.here().fumen.Book == nil {
		p.drawFigures(c, bench.figures)
	} else {
		p.drawPage(c, bench.figures)
	}
	p.drawOverlay(c)
	commands.Draw(c)
}

// drawFigures draws the game's figures, in two columns where there is little height.
func (p *Practice) drawFigures(c *render.Canvas, area render.Rect) {
	w, s := &p.env.Words.Figures, p.loop.Game().Stats()
	figures := [...]widget.Figure{
		{Label: w.Pieces, Live: words.Digits{}.Number(s.Pieces)}, {Label: w.Lines, Live: words.Digits{}.Number(s.Lines)},
		{Label: w.PiecesPerSecond, Live: board.PiecesPerSecond(s)}, {Label: w.AttackPerPiece, Live: board.AttackPerPiece(s)},
		{Label: w.KeysPerPiece, Live: board.KeysPerPiece(s)}, {Label: w.Finesse, Live: board.Finesse(s, 0)},
	}
	columns := 1
	if p.env.Page.Tall {
		columns = 2
	}
	places := layout.Grid(layout.Centred(area, area.W, 180), 0, columns, len(figures))
	for _, f := range figures {
		f.Size = widget.SmallSize
		f.DrawRow(c, layout.Inset(places.Next(), layout.Tight, 0))
	}
}
