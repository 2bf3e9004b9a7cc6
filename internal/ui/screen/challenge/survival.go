package challenge

import (
	"context"
	"fmt"

	"blockfall/game"
	"blockfall/input"
	"blockfall/internal/ai/moves"
	"blockfall/internal/learn/coach"
	"blockfall/internal/learn/referee"
	"blockfall/internal/record/challenge"
	"blockfall/internal/ui/board"
	"blockfall/internal/ui/layout"
	"blockfall/internal/ui/screen"
	"blockfall/internal/ui/widget"
	"blockfall/internal/ui/words"
	"blockfall/render"
)

// survival is the series of living through the attacks that ended a round.
type survival struct {
	*Screen
	route screen.Survive
}

const survivalButtons = 4

// NewSurvival returns the try that a route asks for.
func NewSurvival(env *screen.Env, route screen.Survive) *Screen {
	s := &survival{newScreen(env, game.Z), route}
	s.series = s
	s.begin(route.Bout.Survival(route.From))
	return s.Screen
}

func (*survival) update(*input.Frame) (busy bool) { return false }

func (*survival) ended() {}

func (s *survival) startOver() {
	s.help = challenge.Unaided
	s.begin(s.try.Challenge)
}

// askHint outlines the coach's place for the falling piece, against the opponent as they then stood.
func (s *survival) askHint() {
	b, t := s.route.Bout, s.try
	scene := coach.SceneIn(s.loop.Game(), s.route.From.Aim)
	scene.Rules.Previews = s.route.From.Rules.Previews
	scene.Opponent = b.Moves[min(s.route.From.Number-1-b.First+t.Stats.Pieces, len(b.Moves)-1)].Opponent
	s.setHelp(challenge.NextPlace)
	s.search.Start(func(context.Context) referee.Try {
		if best, found := new(coach.Judge).Advise(&scene); found {
			t.Plan = []moves.Placement{best}
		}
		return t
	})
}

func (s *survival) commands(t *widget.Table) {
	w, column := s.env.Words, s.panelButtons(survivalButtons)
	if s.try.IsOver() {
		t.Choose(&s.focus, t.Keys.NavLabel(input.Up, input.Down))
	}
	t.KeyButton(column.Next(), w.Learn.StartOver, t.Bound(input.Restart), s.startOver)
	t.Add(widget.Command{Key: t.Bound(input.Undo), Label: w.Practice.Undo, Area: column.Next(), ShowKey: true, Off: !s.canUndo()}, s.undo)
	t.Add(widget.Command{Key: t.Bound(input.Hint), Label: w.Drills.Hint, Area: column.Next(), ShowKey: true, Off: !s.isLive()}, s.askHint)
	s.leaveButton(t, column.Next())
}

func (s *survival) draw(c *render.Canvas) {
	w, try := s.env.Words, &s.try
	well := s.drawBench(c)
	room, _ := s.panelRoom(survivalButtons)
	placed := fmt.Sprintf(w.Review.PieceOf, words.Number(min(try.Stats.Pieces+1, try.Limits.Pieces)), words.Number(try.Limits.Pieces))
	for out := s.write(c, room.Rect); out.Next(); {
		s.writeHead(c, &out, placed, w.Rounds.Survive)
		switch {
		case try.Won:
			out.Paragraph(w.Rounds.Survived, stressed(c).In(widget.Readable(c, c.Theme.Good)))
			out.Paragraph(w.Rounds.SurvivedText, said(c))
		case try.IsLost():
			out.Paragraph(w.Rounds.NotYet, stressed(c).In(widget.Readable(c, c.Theme.Bad)))
			out.Paragraph(w.MissOf(try.Miss), said(c))
		default:
			out.Paragraph(c.Format(w.Rounds.SurviveGoal, try.Limits.Pieces, try.Goal.Height), said(c))
			s.writeWaiting(c, &out, s.bench.Game.Incoming())
		}
	}
	if try.Won {
		board.DrawConfetti(c, layout.Grown(well, 20), s.sinceEnd)
	}
}
