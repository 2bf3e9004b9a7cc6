package trainer

import (
	"fmt"
	"slices"

	"blockfall/game"
	"blockfall/input"
	"blockfall/internal/ai/moves"
	"blockfall/internal/ai/opener"
	"blockfall/internal/ai/tiling"
	"blockfall/internal/learn/referee"
	"blockfall/internal/learn/trainer"
	"blockfall/internal/record/challenge"
	"blockfall/internal/ui/board"
	"blockfall/internal/ui/layout"
	"blockfall/internal/ui/trying"
	"blockfall/internal/ui/widget"
	"blockfall/render"
)

// choosing is the series of a repertoire's rounds. The player chooses an opener by building it.
type choosing struct {
	*training
	repertoire trainer.Repertoire
}

// isBare reports a try with no piece placed. One that is over is an answer that no opener fits.
func (ch *choosing) isBare() bool { return ch.Try.Stats.Pieces == 0 }

// Prepare ends a try at a bag that builds nothing, at its first piece.
func (ch *choosing) Prepare(in *input.Frame) (busy bool) {
	if ch.IsLive() && ch.round.Answer == nil && !ch.isBare() {
		ch.lose()
	}
	return ch.training.Prepare(in)
}

func (ch *choosing) lose() {
	lost := ch.Try
	lost.Miss.Fault = referee.Stuck
	ch.SetTry(lost)
}

// Ended counts an answer that none fits as a win with no time.
func (ch *choosing) Ended() {
	switch {
	case !ch.Try.Won || !ch.isBare():
		ch.training.Ended()
	case !ch.failed:
		ch.Env.Profile.NoteSuccess(ch.subject.key, ch.tally().Best, ch.tally().Help)
	}
}

func (ch *choosing) answerNone() {
	if len(ch.round.alsoBuilds) > 0 {
		ch.lose()
		return
	}
	won := ch.Try
	won.Won = true
	ch.SetTry(won)
}

// List has the answer that none fits in the place of Undo, while there is nothing to undo.
func (ch *choosing) List(t *widget.Table) {
	w, first := ch.Env.Words, ch.PanelButtons(3).At(0)
	ch.helpCommands(t)
	switch {
	case ch.wantsNext || ch.CanUndo() || ch.Try.Won:
		ch.undoButton(t)
	case ch.Try.IsLost():
		t.Add(widget.Command{Key: t.Nav(input.Confirm), Label: w.Learn.BuildIt, Area: first, ShowKey: true, Lit: true}, func() { ch.Begin(ch.round.Challenge) })
	default:
		t.KeyButton(first, w.Own.NoneFits, t.Bound(input.Redo), ch.answerNone)
	}
	ch.onwardButtons(t, w.Learn.NewBag)
}

// Paint draws the board and the repertoire. An outline would give the choice away, so it waits for that, or for a miss.
func (ch *choosing) Paint(c *render.Canvas) {
	w, at, shown := ch.Env.Words, ch.places(), *ch.Screen
	if ch.Session != nil && !ch.failed && !ch.repertoire.IsChosen(&ch.Try.Built) {
		shown.Bench.Outline, shown.Bench.Next = tiling.Filling{}, moves.Placement{}
	}
	well := shown.DrawBench(c)
	room, columns, height := layout.In(at.words, layout.Hair), 1, layout.Clamp((at.words.H-130)/float64(len(ch.repertoire)), 20, 48)
	if ch.Env.Page.Tall {
		columns, height = 2, 20
	}
	rows := layout.Grid(room.CutBottom(height*float64(layout.Rows(len(ch.repertoire), columns))), 0, columns, len(ch.repertoire))
	for out := ch.Write(c, room.Rect); out.Next(); {
		ch.WriteHead(c, &out, ch.subject.label, ch.subject.title)
		out.Paragraph(ch.subject.about, trying.Aside(c))
	}
	for i := range ch.repertoire {
		ch.drawOpener(c, rows.Next(), i)
	}
	widget.LabelIn(c, w.Learn.Help, layout.Bottom(at.sign, layout.Pad), render.Start)
	drawTally(c, at.tally, ch.tally(), w)
	if ch.Try.IsOver() {
		ch.drawStanding(c, well, ch.missText(), ch.winText())
	}
}

// drawOpener draws one of the repertoire. It is lit once the bag is known to build it, and quiet once it is ruled out.
func (ch *choosing) drawOpener(c *render.Canvas, r render.Rect, i int) {
	fit, style := trainer.Fit{Opener: ch.repertoire[i]}, widget.Plain(c, widget.SmallSize)
	at := slices.IndexFunc(ch.round.alsoBuilds, func(f trainer.Fit) bool { return f.ID == fit.ID })
	switch told := ch.failed || ch.Try.Won; {
	case told && at >= 0:
		fit, style = ch.round.alsoBuilds[at], trying.GoodNews(c)
	case told || ch.Session != nil && !ch.repertoire.Suits(&ch.Try.Built, i):
		style = trying.Aside(c)
	}
	room := layout.In(layout.Inset(r, 0, 2), layout.Tight)
	if picture := fit.Picture(); ch.Help != challenge.Unaided && r.H >= 30 {
		board.DrawPicture(c, &picture, min(max(picture.Top(), 6), game.Height), room.CutLeft(1.6*room.H))
	}
	widget.Fitted(c, ch.Env.Words.OpenerOf(fit.Opener).Title, room.Rect, style)
}

// missText says which openers would have worked.
func (ch *choosing) missText() string {
	w, fits := ch.Env.Words, ch.round.alsoBuilds
	switch {
	case ch.Try.Miss.Fault == referee.SpoiltSlot && len(fits) > 0:
		return w.MissOf(ch.Try.Miss)
	case len(fits) == 0:
		return w.Own.NoneBuilds
	}
	names := ch.nameInSentence(fits[0])
	if len(fits) > 1 {
		names = fmt.Sprintf(w.Own.Or, names, ch.nameInSentence(fits[1]))
	}
	if !ch.CanUndo() {
		return fmt.Sprintf(w.Own.DoesBuild, names)
	}
	return fmt.Sprintf(w.Own.Builds, names)
}

func (ch *choosing) nameInSentence(fit trainer.Fit) string {
	w := ch.Env.Words
	if fit.Side == opener.Mirrored {
		return fmt.Sprintf(w.Own.MirrorImage, w.OpenerOf(fit.Opener).Title)
	}
	return w.OpenerOf(fit.Opener).Title
}

func (ch *choosing) winText() string {
	w := ch.Env.Words
	switch {
	case ch.isBare():
		return w.Own.RightNone
	case ch.failed:
		return w.Learn.WithHelp
	default:
		return ch.Env.Join(w.OpenerOf(ch.repertoire.Building(&ch.Try.Built).Opener).Title, ch.timeText(&w.Learn))
	}
}
