package challenge

import (
	"fmt"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/game/versus"
	"blockfall/input"
	"blockfall/internal/ai/bot"
	"blockfall/internal/ai/moves"
	"blockfall/internal/data/session"
	"blockfall/internal/record/replay"
	"blockfall/internal/ui/screen"
	"blockfall/internal/ui/widget"
	"blockfall/internal/ui/words"
	"blockfall/render"
)

// secondTry is the series of placing a piece of a reviewed game again.
type secondTry struct {
	graded
	route screen.Try
}

// NewSecondTry returns the second try that a route asks for.
func NewSecondTry(env *screen.Env, route screen.Try) *Screen {
	s := &secondTry{newGraded(env), route}
	return s.open(s, route.Move.Challenge())
}

func (s *secondTry) ended() {
	if !s.route.Move.IsGraded() {
		return
	}
	s.remark = fmt.Sprintf(s.env.Words.Review.InTheGame, s.env.Words.Grades[s.route.Move.Grade.String()])
}

func (s *secondTry) buttonCount() int {
	switch {
	case !s.hasVerdict():
		return 2
	case s.try.IsLost():
		return 4
	default:
		return 3
	}
}

func (s *secondTry) commands(t *widget.Table) {
	w, column := &s.env.Words.Review, s.panelButtons(s.buttonCount())
	if !s.hasVerdict() {
		t.KeyButton(column.Next(), s.env.Words.Learn.StartOver, t.Bound(input.Restart), s.retry)
		s.leaveButton(t, column.Next())
		return
	}
	t.Choose(&s.focus, t.Keys.NavLabel(input.Up, input.Down))
	if s.try.IsLost() {
		s.retryButtons(t, &column)
	}
	// A take-over always plays the first side.
	if area := column.Next(); s.route.Review.Side() == versus.First {
		t.KeyButton(area, w.PlayOn, widget.Key{}, func() { s.playOn(s.try.Verdict.Played) })
	}
	if s.try.Won {
		t.KeyButton(column.Next(), w.Retry, t.Bound(input.Restart), s.retry)
	}
	s.leaveButton(t, column.Next())
}

func (s *secondTry) draw(c *render.Canvas) {
	w := &s.env.Words.Review
	s.drawUnder(c, fmt.Sprintf(w.PieceOf, words.Number(s.route.Move.Number), words.Number(len(s.route.Review.Moves))), w.FindBetter, s.buttonCount())
}

// matchSeat lets the bot make a placement for the first player.
type matchSeat struct {
	replay.Seat
	*replay.MatchRecorder
}

func (s matchSeat) Advance(d game.Millis, _ *fall.Events) { s.MatchRecorder.Advance(d, nil) }

// playOn takes a game over from just after a placement. Where real gravity puts that
// out of reach, or it would end the game, it does so from just before.
func (s *secondTry) playOn(placement moves.Placement) {
	t, at := s.route.Review.Until(s.route.Move.Place), s.route.Move.At
	var changed *replay.Replay
	var g *fall.Game
	if t.IsMatch() {
		recorder := t.ResumeMatch(at)
		seat := matchSeat{recorder.Seat(versus.First), recorder}
		g = seat.Game()
		bot.Perform(g, seat, placement)
		changed = recorder.Replay(t.Label)
	} else {
		recorder := t.Resume(at)
		g = recorder.Game()
		bot.Perform(g, recorder, placement)
		changed = recorder.Replay(t.Label)
	}
	if g.Phase() != game.Over {
		s.env.Go(screen.TakeOver{Game: changed, Changed: true})
		return
	}
	start := session.TakeOver(t, at)
	start.Changed = true
	s.env.Go(screen.Play{Start: start, OnTop: true})
}
