package board

import (
	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/record/mode"
	"blockfall/internal/record/rank"
	"blockfall/internal/ui/widget"
	"blockfall/internal/ui/words"
	"blockfall/render"
)

// The edges of what stands beside a lone well.
const (
	leftEdge  = 302
	rightEdge = 658
	// bigWidth is the room for the one large figure.
	bigWidth = 276
	// tallestQueue leaves room for the figures under it.
	tallestQueue = 324
)

// drawPanels draws the pieces, the callouts and the figures beside the well.
func (s *Solo) drawPanels(c *render.Canvas, ranks rank.Table, paused bool) {
	w, rules := &s.Words.Figures, s.Game.Rules()
	top, hue := min(s.Well().Y, ModernWell.Y)-6, s.Hue(c)
	// A screen that watches has a header of its own.
	played := s.Watched == nil
	if played {
		widget.Label(c, s.GameTitle(s.Label), 82, 40, render.Start)
	}

	next := render.Rect{X: rightEdge, Y: top, W: 116, H: 44 + 56*float64(rules.Previews)}
	next.H = min(next.H, tallestQueue)
	if rules.Previews > 0 {
		DrawQueue(c, s.Game, titledPanel(c, next, w.Next, hue), 21)
	}
	callouts := calloutPlace{render.Rect{X: 24, Y: 214, W: leftEdge - 24}, render.End}
	if rules.Hold {
		hold := render.Rect{X: leftEdge - 116, Y: top, W: 116, H: 100}
		DrawHold(c, s.Game, titledPanel(c, hold, w.Hold, hue), 21)
		if s.Advice.HoldFirst {
			widget.Glow(c, hold, c.Theme.Lit)
			c.Text(s.Words.Bot.HoldFirst, hold.X-16, hold.MidY(), render.Style{Size: widget.BodySize, Color: c.Theme.Text, Align: render.End, MaxWidth: 150})
		}
	} else if len(ranks) > 0 && played && !paused && !s.ended() {
		board := render.Rect{X: leftEdge - 220, Y: top, W: 220, H: 170}
		widget.HuedPanel(c, board, hue)
		own := rank.Rank{ID: s.Label.ID, Score: s.Game.Stats().Score, Time: s.Game.Stats().Time}
		s.DrawRanks(c, widget.Grown(board, -12), ranks, s.Label.Spec.Ranking, own)
		callouts.area.Y = 290
	}
	if !paused {
		s.Effects.drawCallouts(c, s.Game, s.Now(), s.Words, callouts)
	}
	drawLockDelay(c, s.Game, s.Well())
	DrawWaiting(c, s.Game.Incoming(), s.Well())
	// Practice has its tools where the figures would be.
	if !rules.Sandbox {
		s.drawProgress(c)
		s.drawPace(c)
		s.drawMainFigure(c, ranks)
	}
}

// ended reports whether the player's own game is over. Then little stands beside the well but its figures.
func (s *Solo) ended() bool { return s.Game.Phase() == game.Over && s.Watched == nil }

// titledPanel draws a panel under a label, and returns the room that is left in it.
func titledPanel(c *render.Canvas, r render.Rect, label string, hue render.Color) render.Rect {
	widget.HuedPanel(c, r, hue)
	widget.Label(c, label, r.X+12, r.Y+21, render.Start)
	return render.Rect{X: r.X + 4, Y: r.Y + 32, W: r.W - 8, H: r.H - 38}
}

// drawProgress draws, left of the well's foot, how far the game has got.
func (s *Solo) drawProgress(c *render.Canvas) {
	const width, pips = 150, 10
	w, stats := &s.Words.Figures, s.Game.Stats()
	floor, perLevel := s.Well().Bottom(), s.Game.Rules().LinesPerLevel
	done, goal := rank.Progress(s.Game)
	lines := widget.Figure{Label: w.Lines, Live: words.Digits{}.Number(stats.Lines)}
	switch {
	case s.Game.Goal().Attack > 0:
		lines = widget.Figure{Label: w.AttackLeft, Live: words.Digits{}.Number(goal - done)}
	case s.Game.Rules().Garbage.FourWide && goal == 0:
		lines = widget.Figure{Label: w.LongestCombo, Live: words.Digits{}.Number(stats.LongestCombo)}
	case s.Game.Goal().Dig+s.Game.Goal().Dug > 0:
		lines = widget.Figure{Label: w.RowsLeft, Live: words.Digits{}.Number(goal - done)}
	case goal > 0:
		lines = widget.Figure{Label: w.LinesLeft, Live: words.Digits{}.Number(goal - done)}
	}
	lines.Draw(c, leftEdge, floor-68, width, render.End)

	var lit int
	limit := s.Game.Goal().Time
	switch {
	case perLevel > 0 && limit == 0:
		widget.Figure{Label: w.Level, Live: words.Digits{}.Number(s.Game.Level())}.Draw(c, leftEdge, floor-136, width, render.End)
		lit = stats.Lines % perLevel * pips / perLevel
	case limit > 0:
		widget.Figure{Label: w.TimeLeft, Live: words.Digits{}.Clock(max(limit-stats.Time, 0))}.Draw(c, leftEdge, floor-136, width, render.End)
		lit = int((limit-stats.Time)*pips+limit-1) / int(limit)
	case goal > 0:
		lit = done * pips / goal
	case s.Game.Rules().LevelEvery > 0:
		widget.Figure{Label: w.Level, Live: words.Digits{}.Number(s.Game.Level())}.Draw(c, leftEdge, floor-136, width, render.End)
		every := s.Game.Rules().LevelEvery
		lit = int(stats.Time % every * pips / every)
	default:
		return
	}
	if !s.ended() {
		widget.Pips(c, render.Rect{X: leftEdge - 128, Y: floor - 14, W: 128, H: 11}, lit, pips, s.Sky.Color(&c.Theme))
	}
}

// drawPace draws the small figures of a modern game, under its previews.
func (s *Solo) drawPace(c *render.Canvas) {
	if s.Game.Rules().Scoring == fall.ClassicScoring {
		return
	}
	w, stats := &s.Words.Figures, s.Game.Stats()
	y := 440.0
	row := func(label string, figure words.Digits) {
		widget.Label(c, label, rightEdge, y, render.Start)
		c.Digits(figure.Bytes(), rightEdge+160, y, render.Style{Size: widget.BodySize, Color: c.Theme.Text, Bold: true, Align: render.End})
		y += 26
	}
	row(w.PiecesPerSecond, PiecesPerSecond(stats))
	if CountsAttack(s.Label.Spec) && !s.Label.Spec.Trainer {
		row(w.AttackPerMinute, AttackPerMinute(stats))
	} else {
		row(w.Finesse, Finesse(stats, s.FaultsTakenBack))
	}
	if !s.Label.Spec.Timed {
		row(w.Time, words.Digits{}.RoughClock(stats.Time))
	}
}

// drawMainFigure draws the score or the time in block letters, over what there is to aim for.
func (s *Solo) drawMainFigure(c *render.Canvas, ranks rank.Table) {
	w, stats, spec := s.Words, s.Game.Stats(), s.Label.Spec
	floor := s.Well().Bottom()
	figure := widget.Figure{Label: w.Figures.Score, Live: words.Digits{}.Number(stats.Score), Size: 56, Lettering: render.Blocks}
	if spec.Ranking == mode.ByTime {
		figure.Label, figure.Live = w.Figures.Time, words.Digits{}.Clock(stats.Time)
	}
	if CountsAttack(spec) {
		figure.Label, figure.Live = w.Figures.Attack, words.Digits{}.Number(stats.Attack)
	}
	aim := render.Rect{X: rightEdge, Y: floor - 38, W: 190}
	switch {
	case s.Label.Unranked != "" || spec.Ranking == mode.Unranked || s.Watched != nil:
	case s.IsBest:
		figure.Color = c.Theme.Gold
		c.Text(w.Medals.NewBest, aim.X, aim.Y, render.Style{Size: widget.BodySize, Color: c.Theme.Gold, Bold: true})
	case spec.Ranking == mode.ByTime:
		s.drawRace(c, aim, ranks.Medal(spec))
	default:
		s.drawScoreToBeat(c, aim, stats.Score, s.Best, spec)
		if s.PassedBest() {
			figure.Color = c.Theme.Gold
		}
	}
	figure.Draw(c, rightEdge, floor-128, bigWidth, render.Start)
}

// PassedBest reports whether the score has beaten the player's best.
func (s *Solo) PassedBest() bool {
	return s.Label.Spec.Ranking == mode.ByScore && s.Label.Unranked == "" && s.Best > 0 && s.Game.Stats().Score > s.Best
}

// drawScoreToBeat says how far a score is from the best one or from the next medal, whichever is nearer.
func (k *Kit) drawScoreToBeat(c *render.Canvas, area render.Rect, score, best int, spec mode.Spec) {
	w := &k.Words.Medals
	style := render.Style{Size: widget.SmallSize, Color: c.Theme.Gold}
	format, target := w.ToBest, best+1
	next := rank.MedalFor(max(score, best), spec) + 1
	if (best == 0 || score > best) && next <= rank.Diamond && spec.HasMedals() {
		format, target = w.To[next-rank.Bronze], next.Needs(spec)
	}
	if best > 0 && score > best {
		bold := style
		bold.Bold = true
		c.Text(w.NewBest, area.X, area.Y, bold)
		area.Y += 20
	}
	if score < target && target > 1 {
		widget.Phrase(c, format, words.Digits{}.Number(target-score), area.X, area.Y, style)
		widget.Meter(c, render.Rect{X: area.X, Y: area.Y + 14, W: area.W, H: 5}, float64(score)/float64(target), c.Theme.Lit)
	}
}

// drawRace says how the game stands against the best one, and what the next medal needs.
func (s *Solo) drawRace(c *render.Canvas, area render.Rect, has rank.Medal) {
	style := render.Style{Size: widget.SmallSize, Color: c.Theme.Quiet}
	if has < rank.Diamond && s.Label.Spec.HasMedals() {
		widget.Phrase(c, s.Words.Medals.At[has], MedalFigure(has+1, s.Label.Spec), area.X, area.Y+24, style)
	}
	gap, known := s.Race.Gap(s.Game.Stats().Time)
	if !known {
		return
	}
	style.Bold, style.Color = true, c.Theme.Bad
	if gap <= 0 {
		style.Color = c.Theme.Good
	}
	widget.Phrase(c, s.Words.Medals.VsBest, words.Digits{}.TimeGap(gap), area.X, area.Y, style)
}
