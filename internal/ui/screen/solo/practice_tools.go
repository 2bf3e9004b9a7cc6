package solo

import (
	"context"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/input"
	"blockfall/internal/ai/moves"
	"blockfall/internal/data/profile"
	"blockfall/internal/learn/coach"
	"blockfall/internal/learn/trainer"
	"blockfall/internal/ui/layout"
	"blockfall/internal/ui/screen"
	"blockfall/internal/ui/widget"
	"blockfall/internal/ui/words"
)

// The chords of the tools that have no key to bind.
const (
	solveChord   input.Chord = "S"
	mirrorChord  input.Chord = "F"
	garbageChord input.Chord = "G"
	buildChord   input.Chord = "B"
	drillChord   input.Chord = "D"
	saveChord    input.Chord = "K"
	reviewChord  input.Chord = "R"
	openerChord  input.Chord = "O"
	libraryChord input.Chord = "L"
)

// toolCommands lists the tools.
func (p *Practice) toolCommands(t *widget.Table, places layout.Places) {
	w := &p.env.Words.Practice
	gravity := w.GravityOff
	if p.hasGravity() {
		gravity = w.GravityOn
	}
	t.KeyButton(places.Next(), w.Undo, t.Bound(input.Undo).Or(t.Chord(widget.UndoChord)), func() { p.undoRedo(-1) })
	t.KeyButton(places.Next(), w.Redo, t.Bound(input.Redo).Or(t.Chord(widget.RedoChord)), func() { p.undoRedo(1) })
	t.KeyButton(places.Next(), gravity, t.Bound(input.Gravity), p.toggleGravity)
	t.KeyButton(places.Next(), w.Queue, t.Bound(input.EditQueue), p.openDealDialog)
	t.KeyButton(places.Next(), w.Copy, t.Chord(input.Copy), p.copyPosition)
	t.KeyButton(places.Next(), w.Paste, t.Chord(input.Paste), func() { p.env.Go(screen.Paste{}) })
	t.KeyButton(places.Next(), w.Solve, t.Chord(solveChord), p.solve)
	t.KeyButton(places.Next(), w.Mirror, t.Chord(mirrorChord), p.mirror)
	t.KeyButton(places.Next(), w.Garbage, t.Chord(garbageChord), p.addGarbage)
	t.KeyButton(places.Next(), w.Build, t.Chord(buildChord), p.build)
	t.KeyButton(places.Next(), w.Keep, t.Chord(drillChord), p.keepAsDrill)
	t.KeyButton(places.Next(), p.env.Words.Review.Title, t.Chord(reviewChord), p.review)
	library, opener, last := places.Next(), places.Next(), places.Next()
	if p.env.Page.Tall {
		// They share a row, and the last has the longest label.
		const lent = 10
		library.W, opener.X, last.X, last.W = library.W-lent, opener.X-lent, last.X-lent, last.W+lent
	} else {
		last.W = places.Next().Right() - last.X
	}
	t.KeyButton(library, p.env.Words.Library.Title, t.Chord(libraryChord), func() { p.leaveFor(screen.Library{From: p.session}) })
	t.KeyButton(opener, p.env.Words.Own.Make, t.Chord(openerChord), p.makeOpener)
	t.KeyButton(last, p.env.Words.Challenge.SaveTitle, t.Chord(saveChord), p.offerChallenges)
}

// paintAs edits the board into another.
func (p *Practice) paintAs(wanted *game.Grid) {
	board := p.loop.Game().Board()
	for i := range game.Width * game.Height {
		if cell := (game.Point{X: i % game.Width, Y: i / game.Width}); board.At(cell) != wanted.At(cell) {
			p.edit(fall.Paint(cell, wanted.At(cell)))
		}
	}
}

// mirror flips the board, and the pieces with it.
func (p *Practice) mirror() {
	board, hand := p.loop.Game().Board(), moves.HandOf(p.loop.Game())
	p.paintAs(new(board.Mirrored()))
	p.edit(fall.Deal(hand.Held.Mirrored(), game.Mirrored(hand.Queue[:min(len(hand.Queue), fall.MaxQueue)])))
	p.remember(true)
}

// addGarbage puts a row with one hole under the stack, if there is room.
func (p *Practice) addGarbage() {
	board := p.loop.Game().Board()
	if board.Top() >= fall.VisibleRows {
		p.env.Say(p.env.Words.Practice.NoRoom)
		return
	}
	dice := game.NewRand(p.env.Sessions.Seed(), uint64(len(p.history)))
	board.Raise(dice.Below(game.Width))
	p.paintAs(&board)
	p.remember(true)
}

// build opens the board's coloured pieces as an outline to fill, or says why they cannot be built.
func (p *Practice) build() {
	board, w := p.loop.Game().Board(), &p.env.Words.Practice
	p.tool.Start(func(context.Context) func() {
		d, err := trainer.NewDiagram(&board)
		if err != nil {
			return func() {
				p.env.Say(words.ForError(err, w.NoOrder, words.Wordings{trainer.ErrNoPieces: w.NoPieces, trainer.ErrPartPieces: w.PartPieces}))
			}
		}
		return func() { p.leaveFor(screen.Train{Exercise: d}) }
	})
}

// leaveFor opens another screen, with the game paused under it.
func (p *Practice) leaveFor(route screen.Route) {
	p.stepAside()
	p.env.Go(route)
}

// stepAside pauses the game until the player comes back.
func (p *Practice) stepAside() {
	p.goesOn = p.flow.Running()
	p.flow.Pause()
}

// ComeBack goes on with a game that only a tool has paused.
func (p *Practice) ComeBack() {
	if p.goesOn {
		p.flow.Resume()
	}
	p.goesOn = false
}

func (p *Practice) keepAsDrill() {
	w := &p.env.Words.Practice
	if spec := p.session.Label.Spec; p.env.Profile.KeepDrill(new(coach.SceneIn(p.loop.Game(), spec.Aim)), spec.Mode) {
		p.env.SayOnceStored(profile.DrillsFile, w.Kept)
	} else {
		p.env.Say(w.NotKept)
	}
}

func (p *Practice) review() {
	if p.loop.Game().Stats().Pieces > 0 {
		p.stepAside()
	}
	p.env.Go(screen.Review{Game: p.session.Replay(), Index: screen.FirstSlip})
}
