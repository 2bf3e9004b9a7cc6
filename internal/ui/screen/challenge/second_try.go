package challenge

import (
	"fmt"

	"blockfall/internal/ui/trying"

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
func NewSecondTry(env *screen.Env, route screen.Try) *trying.Screen {
	s := &secondTry{newGraded(env), route}
	return s.open(s, route.Move.Challenge())
}

func (s *secondTry) Ended() {
	if !s.route.Move.IsGraded() {
		return
	}
	s.remark = fmt.Sprintf(s.Env.Words.Review.InTheGame, s.Env.Words.Grades[s.route.Move.Grade.String()])
}

func (s *secondTry) buttonCount() int {
	switch {
	case !s.hasVerdict():
		return 2
	case s.Try.IsLost():
		return 4
	default:
		return 3
	}
}

func (s *secondTry) List(t *widget.Table) {
	w, column := &s.Env.Words.Review, s.PanelButtons(s.buttonCount())
	if !s.hasVerdict() {
		t.KeyButton(column.Next(), s.Env.Words.Play.Restart, t.Bound(input.Restart), s.retry)
		s.LeaveButton(t, column.Next())
		return
	}
	t.Choose(&s.Focus, t.Keys.NavLabel(input.Up, input.Down))
	if s.Try.IsLost() {
		s.retryButtons(t, &column)
	}
	// A take-over always plays the first side.
	if area := column.Next(); s.route.Review.Side() == versus.First {
		t.KeyButton(area, w.PlayOn, widget.Key{}, func() { s.playOn(s.Try.Verdict.Played) })
	}
	if s.Try.Won {
		t.KeyButton(column.Next(), w.Retry, t.Bound(input.Restart), s.retry)
	}
	s.LeaveButton(t, column.Next())
}

func (s *secondTry) Paint(c *render.Canvas) {
	w := &s.Env.Words.Review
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
		s.Env.Go(screen.TakeOver{Game: changed, Changed: true})
		return
	}
	start := session.TakeOver(t, at)
	start.Changed = true
	s.Env.Go(screen.Play{Start: start, OnTop: true})
}
