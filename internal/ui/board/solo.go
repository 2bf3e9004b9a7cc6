package board

import (
	"cmp"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/input"
	"blockfall/internal/record/rank"
	"blockfall/internal/record/replay"
	"blockfall/internal/ui/widget"
	"blockfall/render"
)

// The wells of a lone game. Modern pieces appear above the well, so it stands lower.
var (
	classicWell = render.Rect{X: 330, Y: 60, W: 300, H: 600}
	ModernWell  = render.Rect{X: 330, Y: 84, W: 300, H: 600}
	tallWell    = render.Rect{X: 335, Y: 104, W: 290, H: 580} // with a third row above it
)

// Solo paints a lone falling-block game, whether it is played or watched.
type Solo struct {
	*Kit
	Game  *fall.Game
	Label replay.Label

	Effects  Effects
	Race     rank.Race
	Best     int         // the score to beat
	IsBest   bool        // the game has ended as the best so far
	SinceEnd game.Millis // for which effects have gone on after the game's clock stopped

	Marked          fall.Piece // a place to outline
	Advice          Advice
	OffersHints     bool
	ShowsLegend     bool
	FaultsTakenBack int          // by the trainer, so that the game itself has none
	Watched         *replay.Taps // the keys to light up, if it is not the player who plays
}

// NewSolo returns a painter of a game that races the best of some ranks.
func NewSolo(kit *Kit, g *fall.Game, label replay.Label, ranks rank.Table) Solo {
	best, _ := ranks.Best()
	return Solo{Kit: kit, Game: g, Label: label, Best: best.Score, Race: rank.Race{Best: best.Splits}, Effects: Effects{noPoints: !countsPoints(label.Spec)}}
}

// Note takes in what happened on the board.
func (s *Solo) Note(events fall.Events) {
	s.Effects.Note(events, s.Game)
	for _, e := range events {
		s.Race.Note(e, s.Game.Goal())
	}
}

// SkyNow returns the game's sky, which turns with the level.
func (s *Solo) SkyNow() Sky {
	sky := SkyOf(s.Label.Spec.Mode)
	sky.Level = s.Game.Level() - s.Game.Rules().StartLevel
	sky.Glow = s.Effects.skyGlow(s.Now())
	return sky
}

// Now returns the time on the effects' clock.
func (s *Solo) Now() game.Millis { return s.Game.Stats().Time + s.SinceEnd }

// GameTitle names a lone game, and says so if it is not wholly the player's.
func (k *Kit) GameTitle(label replay.Label) string {
	if why := label.Unranked; why == replay.TakenOver || why == replay.ByBot {
		return k.Join(k.ModeTitle(label.Spec.Mode), k.Words.Unranked[string(why)])
	}
	return k.Title(label.Spec)
}

// Well returns the area of the well.
func (s *Solo) Well() render.Rect {
	switch {
	case s.Game.Rules().Headroom:
		return tallWell
	case s.Game.Rules().SpawnAbove:
		return ModernWell
	default:
		return classicWell
	}
}

// Draw draws the well and what stands beside it. While paused, the well is dimmed and the menu has the left side.
func (s *Solo) Draw(c *render.Canvas, ranks rank.Table, paused bool) {
	style := s.WellStyle(paused, cmp.Or(s.Advice.Piece, s.Marked))
	style.Rim, style.Headroom = s.Hue(c), Headroom(s.Game.Rules())
	if goal := s.Game.Goal(); goal.Lines > 0 {
		style.FinishLine = goal.Lines - s.Game.Stats().Lines
	}
	if s.Game.ToppedOut() {
		style.Rim = c.Theme.Blocks[game.Garbage]
	}
	s.drawPanels(c, ranks, paused)
	if s.ShowsLegend && s.Game.Phase() != game.Over || paused || s.Watched != nil {
		s.drawLegend(c)
	}
	l := s.Effects.DrawWell(c, s.Game, s.Well(), style, s.Now())
	if s.Game.ToppedOut() {
		drawGreyed(c, l, s.Game, s.SinceEnd)
	}
	if !paused && s.Game.Phase() != game.Over {
		s.Effects.callout.drawPerfect(c, s.Now(), s.Words, s.Well())
	}
}

// DrawEndBar says how the game ended.
func (s *Solo) DrawEndBar(c *render.Canvas) {
	if s.Game.ToppedOut() {
		widget.Bar(c, BarOver(s.Well()), s.Words.Play.GameOver, widget.OverTone)
	} else {
		widget.Bar(c, BarOver(s.Well()), s.Words.Play.Finished, widget.GoodTone)
	}
}

// ActionOf returns the action that a player binds a button's keys to.
func ActionOf(b fall.Button) input.Action {
	return [...]input.Action{
		fall.Hold: input.Hold, fall.TurnCW: input.TurnCW, fall.TurnCCW: input.TurnCCW, fall.TurnHalf: input.TurnHalf,
		fall.Left: input.MoveLeft, fall.Right: input.MoveRight, fall.SoftDrop: input.SoftDrop, fall.HardDrop: input.HardDrop,
	}[b]
}

// HintFor names a button's key and what it does. In a replay, it lights up as it was pressed.
func (s *Solo) HintFor(b fall.Button) widget.Hint {
	hint := s.hintOf(b)
	hint.Lit = s.Watched != nil && s.Watched.Down(s.Game, b)
	return hint
}

// drawLegend names the keys that the rules have a use for.
func (s *Solo) drawLegend(c *render.Canvas) {
	area := render.Rect{X: 800, Y: 78, W: 154, H: 330}
	w, rules := &s.Words.Hints, s.Game.Rules()
	// Under a single preview there is room only for a short list.
	switch {
	case rules.Previews == 0:
		area.X = rightEdge
	case rules.Previews == 1 && !rules.Hold && !rules.HalfTurn:
		area.X, area.H = rightEdge, 350
	}
	only := func(used bool, hint widget.Hint) widget.Hint {
		if !used {
			return widget.Hint{}
		}
		return hint
	}
	played := s.Watched == nil
	above := widget.HintColumn(c, area,
		only(played, widget.Hint{Key: s.Keys.ActionLabel(input.MoveLeft, input.MoveRight), Does: w.Move}),
		only(!played, s.HintFor(fall.Left)),
		only(!played, s.HintFor(fall.Right)),
		s.HintFor(fall.TurnCW),
		s.HintFor(fall.TurnCCW),
		only(rules.HalfTurn, s.HintFor(fall.TurnHalf)),
		only(rules.Hold, s.HintFor(fall.Hold)),
		s.HintFor(fall.SoftDrop),
		s.HintFor(fall.HardDrop),
		only(s.OffersHints, widget.Hint{Key: s.Keys.ActionLabel(input.Hint), Does: w.Hint}),
		only(played, widget.Hint{Key: s.Keys.ActionLabel(input.Pause), Does: w.Pause}),
		only(played, widget.Hint{Key: s.Keys.ActionLabel(input.Restart), Does: w.Restart}))
	if !played {
		widget.Label(c, s.Words.Viewer.Pressed, area.X, above, render.Start)
	}
}
