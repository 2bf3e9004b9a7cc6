package challenge

import (
	"context"
	"fmt"

	"blockfall/internal/ui/trying"

	"blockfall/game"
	"blockfall/input"
	"blockfall/internal/ai/moves"
	"blockfall/internal/learn/coach"
	"blockfall/internal/learn/referee"
	"blockfall/internal/record/challenge"
	"blockfall/internal/ui/screen"
	"blockfall/internal/ui/widget"
	"blockfall/internal/ui/words"
	"blockfall/render"
)

// survival is the series of living through the attacks that ended a round.
type survival struct {
	*trying.Screen
	route screen.Survive
}

const survivalButtons = 4

// NewSurvival returns the try that a route asks for.
func NewSurvival(env *screen.Env, route screen.Survive) *trying.Screen {
	s := &survival{trying.New(env, game.Z), route}
	s.Series = s
	s.Begin(route.Bout.Survival(route.From))
	return s.Screen
}

func (*survival) Prepare(*input.Frame) (busy bool) { return false }

func (*survival) Ended() {}

func (s *survival) startOver() {
	s.Help = challenge.Unaided
	s.Begin(s.Try.Challenge)
}

// askHint outlines the coach's place for the falling piece, against the opponent as they then stood.
func (s *survival) askHint() {
	b, t := s.route.Bout, s.Try
	scene := coach.SceneIn(s.Loop.Game(), s.route.From.Aim)
	scene.Rules.Previews = s.route.From.Rules.Previews
	scene.Opponent = b.Moves[min(s.route.From.Number-1-b.First+t.Stats.Pieces, len(b.Moves)-1)].Opponent
	s.SetHelp(challenge.NextPlace)
	s.Search.Start(func(context.Context) referee.Try {
		if best, found := new(coach.Judge).Advise(&scene); found {
			t.Plan = []moves.Placement{best}
		}
		return t
	})
}

func (s *survival) List(t *widget.Table) {
	w, column := s.Env.Words, s.PanelButtons(survivalButtons)
	if s.Try.IsOver() {
		t.Choose(&s.Focus, t.Keys.NavLabel(input.Up, input.Down))
	}
	t.KeyButton(column.Next(), w.Play.Restart, t.Bound(input.Restart), s.startOver)
	t.Add(widget.Command{Key: t.Bound(input.Undo), Label: w.Practice.Undo, Area: column.Next(), ShowKey: true, Off: !s.CanUndo()}, s.Undo)
	t.Add(widget.Command{Key: t.Bound(input.Hint), Label: w.Drills.Hint, Area: column.Next(), ShowKey: true, Off: !s.IsLive()}, s.askHint)
	s.LeaveButton(t, column.Next())
}

func (s *survival) Paint(c *render.Canvas) {
	w, try := s.Env.Words, &s.Try
	well := s.DrawBench(c)
	room, _ := s.PanelRoom(survivalButtons)
	placed := fmt.Sprintf(w.Review.PieceOf, words.Number(min(try.Stats.Pieces+1, try.Limits.Pieces)), words.Number(try.Limits.Pieces))
	for out := s.Write(c, room.Rect); out.Next(); {
		s.WriteHead(c, &out, placed, w.Rounds.Survive)
		switch {
		case try.Won:
			out.Paragraph(w.Rounds.Survived, trying.GoodNews(c))
			out.Paragraph(w.Rounds.SurvivedText, trying.Said(c))
		case try.IsLost():
			out.Paragraph(w.Rounds.NotYet, trying.BadNews(c))
			out.Paragraph(w.MissOf(try.Miss), trying.Said(c))
		default:
			out.Paragraph(c.Format(w.Rounds.SurviveGoal, try.Limits.Pieces, try.Goal.Height), trying.Said(c))
			s.WriteWaiting(c, &out, s.Bench.Game.Incoming())
		}
	}
	if try.Won {
		s.DrawConfetti(c, well)
	}
}
