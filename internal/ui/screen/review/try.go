package review

import (
	"fmt"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/game/versus"
	"blockfall/internal/ai/bot"
	"blockfall/internal/ai/moves"
	"blockfall/internal/data/session"
	"blockfall/internal/learn/coach"
	"blockfall/internal/record/replay"
	"blockfall/internal/ui/screen"
	"blockfall/internal/ui/widget"
)

// secondTry is the exercise of placing a piece of a reviewed game again.
type secondTry struct {
	env *screen.Env
	screen.Try
}

// NewTry returns the second try that a route asks for.
func NewTry(env *screen.Env, route screen.Try) *Attempt {
	return newAttempt(env, route.Move.Scene, secondTry{env, route})
}

func (s secondTry) title() string { return moveLabel(s.Review, s.Move, s.env.Words) }

func (s secondTry) graded(*coach.Verdict) string {
	return fmt.Sprintf(s.env.Words.Review.InTheGame, s.env.Words.Grades[s.Move.Grade.String()])
}

func (s secondTry) buttons(a *Attempt) []button {
	w := &s.env.Words.Review
	retry := button{w.Retry, a.retry}
	playOn := button{w.PlayOn, func() { s.playOn(a.played) }}
	// A take-over always plays the first side.
	canPlayOn := s.Review.Side() == versus.First
	switch {
	case a.slipped() && canPlayOn:
		return []button{retry, a.showButton(), playOn}
	case a.slipped():
		return []button{retry, a.showButton()}
	case canPlayOn:
		return []button{playOn, retry}
	default:
		return []button{retry}
	}
}

// A second try has no tools, and so no hint.
func (secondTry) tools(*widget.Table, *Attempt) {}

func (secondTry) hintText(moves.Placement) string { return "" }

// matchSeat lets the bot make a placement for the first player.
type matchSeat struct {
	replay.Seat
	*replay.MatchRecorder
}

func (s matchSeat) Advance(d game.Millis, _ *fall.Events) { s.MatchRecorder.Advance(d, nil) }

// playOn takes a game over from just after a placement. Where real gravity puts that
// out of reach, or it would end the game, it does so from just before.
func (s secondTry) playOn(placement moves.Placement) {
	t, at := s.Review.Until(s.Move.Place), s.Move.At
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
