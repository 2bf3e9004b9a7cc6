package result

import (
	"fmt"
	"strings"

	"blockfall/game/place"
	"blockfall/internal/data/session"
	"blockfall/internal/ui/placing"
	"blockfall/internal/ui/screen"
	"blockfall/internal/ui/words"
	"blockfall/render"
)

// puzzleCards returns the biggest clear of a puzzle, and what its last moves teach.
func puzzleCards(s *session.Session, all *words.Words) []card {
	g := place.New(s.Label.Spec.Puzzle, s.Puzzle.Seed())
	var (
		best       place.Rescue
		bestPoints int
		streak     int
	)
	for _, m := range s.Puzzle.Moves() {
		before := g
		outcome, _ := g.Play(m)
		streak = max(streak, g.Stats().Streak)
		if outcome.Points > bestPoints {
			best, bestPoints = place.Rescue{From: before, Moves: []place.Move{m}}, outcome.Points
		}
	}
	said, figure := all.Praise.Move, bestPoints
	if streak > 1 {
		said, figure = all.Praise.Streak, streak
	}
	fill := strings.NewReplacer("{n}", words.Number(figure), "{points}", words.Number(bestPoints)).Replace
	good := card{kind: praiseCard, title: fill(said.Title), text: fill(said.About), picture: func(c *render.Canvas, area render.Rect) { placing.DrawRescue(c, &best, area) }}
	if g.Stats().Lines == 0 {
		good.kind = plainCard
	}
	good.action = screen.Choice{Label: all.Result.WatchIt, Route: screen.Watch{Game: s.Outcome.Game}}

	room := card{title: all.Advice.Room.Title, text: fmt.Sprintf(all.Advice.Room.About, g.Size().X*g.Size().Y-g.Blocks()), picture: func(c *render.Canvas, area render.Rect) {
		placing.DrawPicture(c, &g, area, 0.2)
	}}
	room.action = screen.Choice{Label: all.Menu.Guide, Route: screen.Guide{Mode: s.Label.Spec.Mode}}
	return []card{good, room}
}
