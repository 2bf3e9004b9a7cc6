package board

import (
	"cmp"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/input"
	"blockfall/internal/record/rank"
	"blockfall/internal/record/replay"
	"blockfall/internal/ui/layout"
	"blockfall/internal/ui/scenery"
	"blockfall/internal/ui/widget"
	"blockfall/render"
)

// Solo paints a lone falling-block game, whether it is played or watched.
type Solo struct {
	*Kit
	Game  *fall.Game
	Label replay.Label

	Effects  Effects
	Race     rank.Race
	Ghost    rank.Ghost  // of the best run, once that has been read
	Best     int         // the score to beat
	IsBest   bool        // the game has ended as the best so far
	SinceEnd game.Millis // for which effects have gone on after the game's clock stopped

	Marked          fall.Piece // a place to outline
	Advice          Advice
	OffersHints     bool
	HasTools        bool // beside it, in place of its figures
	ShowsLegend     bool
	HidesKeys       bool         // although it is watched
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

// Scene returns the game's place, which answers its play.
func (s *Solo) Scene() scenery.Scene {
	return scenery.Scene{Place: s.Label.Spec.PlaceAt(s.Game.Level()), Tally: scenery.TallyOf(s.Game)}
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

// panelWidth is the least that a panel of figures takes.
const panelWidth = 190

// SoloPlaces is where the parts of a lone game stand.
type SoloPlaces struct {
	Field
	head render.Rect // for the figures, if there is no room beside the well
}

// Places lays a lone game out in an area.
func (s *Solo) Places(area render.Rect) SoloPlaces {
	const headHeight = 56
	if !s.Page.Tall {
		return SoloPlaces{Field: FieldIn(s.Page, area, s.Game.Rules(), panelWidth)}
	}
	p := SoloPlaces{Field: StackedField(s.Page, area, s.Game.Rules())}
	if p.HasSides() {
		return p
	}
	room := layout.In(area, layout.Tight)
	p.head = room.CutTop(headHeight)
	if s.Watched == nil {
		p.head.W = s.Page.Corner().X - layout.Tight - p.head.X
	}
	p.Field = StackedField(s.Page, room.Rect, s.Game.Rules())
	return p
}

// HasSides reports whether there is room for panels beside the well.
func (f Field) HasSides() bool { return f.Left.W >= panelWidth }

// Draw draws the well and what stands beside it. While paused, the well is dimmed and the menu has the left side.
func (s *Solo) Draw(c *render.Canvas, at SoloPlaces, ranks rank.Table, paused bool) {
	style := s.WellStyle(paused, cmp.Or(s.Advice.Piece, s.Marked))
	style.Rim, style.Headroom = s.HueColor(c), Headroom(s.Game.Rules())
	if goal := s.Game.Goal(); goal.Lines > 0 {
		style.FinishLine = goal.Lines - s.Game.Stats().Lines
	}
	if s.Game.ToppedOut() {
		style.Rim = c.Theme.Blocks[game.Garbage]
	}
	s.drawPanels(c, at, ranks, paused)
	if s.ShowsLegend && s.Game.Phase() != game.Over || paused || s.Watched != nil && !s.HidesKeys {
		s.drawLegend(c, at)
	}
	l := s.Effects.DrawWell(c, s.Game, at.Well, style, s.Now())
	if s.Game.ToppedOut() {
		drawGreyed(c, l, s.Game, s.SinceEnd)
	}
	if !paused && s.Game.Phase() != game.Over {
		s.Effects.callout.drawPerfect(c, s.Now(), s.Words, at.Well)
	}
}

// DrawEndBar says how the game ended.
func (s *Solo) DrawEndBar(c *render.Canvas, well render.Rect) {
	if s.Game.ToppedOut() {
		widget.Bar(c, BarOver(well), s.Words.Play.GameOver, widget.OverTone)
	} else {
		widget.Bar(c, BarOver(well), s.Words.Play.Finished, widget.GoodTone)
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

// legendArea returns the room for the keys: under a short queue, or else beside it.
func (s *Solo) legendArea(at SoloPlaces) render.Rect {
	const roomUnderQueue = 300
	area := at.Right
	if at.stacked && !at.HasSides() {
		area.X = at.Frame.Right() + layout.Hair
		area.W = min(s.Page.W-layout.Hair-area.X, 76)
		area.H = min(area.H, s.Page.Hints().Y-area.Y)
	}
	if at.HasSides() && !s.HasTools {
		area.H -= scoreHeight + layout.Gap
	}
	if beside := area.W - at.Next.W - layout.Gap; !at.stacked && area.H < roomUnderQueue && beside >= 60 {
		top := max(at.Next.Y, s.Page.Corner().Bottom()+layout.Tight)
		area = render.Rect{X: area.Right() - beside, Y: top, W: beside, H: area.Bottom() - top}
	}
	return layout.Left(area, min(area.W, widget.HintPanelWidth+layout.Pad))
}

// drawLegend names the keys that the rules have a use for.
func (s *Solo) drawLegend(c *render.Canvas, at SoloPlaces) {
	w, rules := &s.Words.Hints, s.Game.Rules()
	only := func(used bool, hint widget.Hint) widget.Hint {
		if !used {
			return widget.Hint{}
		}
		return hint
	}
	played := s.Watched == nil
	label := ""
	if !played {
		label = s.Words.Viewer.Pressed
	}
	widget.HintPanel(c, s.legendArea(at), label,
		only(played, widget.Hint{Key: s.Keys.ActionLabel(input.MoveLeft, input.MoveRight), Does: w.Move}),
		only(!played, s.HintFor(fall.Left)),
		only(!played, s.HintFor(fall.Right)),
		s.HintFor(fall.TurnCW),
		s.HintFor(fall.TurnCCW),
		s.HintFor(fall.SoftDrop),
		s.HintFor(fall.HardDrop),
		only(rules.Hold, s.HintFor(fall.Hold)),
		only(rules.HalfTurn, s.HintFor(fall.TurnHalf)),
		only(s.OffersHints, widget.Hint{Key: s.Keys.ActionLabel(input.Hint), Does: w.Hint}),
		only(played, widget.Hint{Key: s.Keys.ActionLabel(input.Pause), Does: w.Pause}),
		only(played, widget.Hint{Key: s.Keys.ActionLabel(input.Restart), Does: w.Restart}))
}
