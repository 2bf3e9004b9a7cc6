package board

import (
	"cmp"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/record/mode"
	"blockfall/internal/record/rank"
	"blockfall/internal/ui/layout"
	"blockfall/internal/ui/widget"
	"blockfall/internal/ui/words"
	"blockfall/render"
)

// The heights of the panels beside a lone well.
const (
	scoreHeight = 142
	ranksHeight = 170
	rowHeight   = 26
)

// drawPanels draws the pieces, the callouts and the figures round the well.
func (s *Solo) drawPanels(c *render.Canvas, at SoloPlaces, ranks rank.Table, paused bool) {
	hue, left := s.HueColor(c), layout.In(at.Left, layout.Gap)
	at.DrawNext(c, s.Game, s.Words, hue)
	at.DrawHold(c, s.Game, s.Words, hue, s.Advice.HoldFirst)
	drawLockDelay(c, s.Game, at.Well)
	DrawWaiting(c, s.Game.Incoming(), at.Well)
	switch {
	case s.HasTools:
	case !at.HasSides():
		s.drawHead(c, at.head)
	default:
		s.drawScore(c, layout.Left(layout.Bottom(at.Right, scoreHeight), min(at.Right.W, 280)), ranks)
		if !paused || left.H > 530 {
			s.drawProgress(c, &left)
		}
	}
	if paused {
		return
	}
	s.drawGhost(c, at)
	if at.HasSides() {
		s.drawSplits(c, &left)
	}
	if at.HasSides() && !s.Game.Rules().Hold && len(ranks) > 0 && s.Watched == nil && !s.ended() {
		panel := layout.Right(left.CutTop(ranksHeight), min(left.W, 220))
		widget.HuedPanel(c, panel, hue)
		own := rank.Rank{ID: s.Label.ID, Score: s.Game.Stats().Score, Time: s.Game.Stats().Time}
		s.DrawRanks(c, layout.Grown(panel, -layout.Gap), ranks, s.Label.Spec.Ranking, own)
	}
	if s.Advice.HoldFirst {
		s.drawHoldFirst(c, &left)
	}
	s.Effects.drawCallouts(c, s.Game, s.Now(), s.Words, left.Rect)
}

// drawHoldFirst says, under the hold box, why that is lit.
func (k *Kit) drawHoldFirst(c *render.Canvas, left *layout.Room) {
	if left.W < 56 {
		return
	}
	plate := layout.Right(left.CutTop(44), min(left.W, 116))
	widget.Panel(c, plate)
	widget.Centred(c, k.Words.Bot.HoldFirst, layout.Grown(plate, -layout.Hair), widget.Strong(c, widget.SmallSize))
}

// ended reports whether the player's own game is over. Then little stands beside the well but its figures.
func (s *Solo) ended() bool { return s.Game.Phase() == game.Over && s.Watched == nil }

// PassedBest reports whether the score has beaten the player's best.
func (s *Solo) PassedBest() bool {
	return s.Label.Spec.Ranking == mode.ByScore && s.Label.Unranked == "" && s.Best > 0 && s.Game.Stats().Score > s.Best
}

// progress is how far a game has got.
type progress struct {
	stage, lines widget.Figure // stage has no label if the game has no level or clock
	lit          int           // of the pips; below 0 if there is nothing to count towards
}

const pips = 10

func (s *Solo) progress() (p progress) {
	w, stats, rules := &s.Words.Figures, s.Game.Stats(), s.Game.Rules()
	number := func(label string, n int) widget.Figure {
		return widget.Figure{Label: label, Live: words.Digits{}.Number(n)}
	}
	done, goal := rank.Progress(s.Game)
	switch {
	case s.Game.Goal().Attack > 0:
		p.lines = number(w.AttackLeft, goal-done)
	case rules.Garbage.FourWide && goal == 0:
		p.lines = number(w.LongestCombo, stats.LongestCombo)
	case s.Game.Goal().Dig+s.Game.Goal().Dug > 0:
		p.lines = number(w.RowsLeft, goal-done)
	case goal > 0:
		p.lines = number(w.LinesLeft, goal-done)
	default:
		p.lines = number(w.Lines, stats.Lines)
	}
	switch limit := s.Game.Goal().Time; {
	case rules.LinesPerLevel > 0 && limit == 0:
		p.stage, p.lit = number(w.Level, s.Game.Level()), stats.Lines%rules.LinesPerLevel*pips/rules.LinesPerLevel
	case limit > 0:
		p.stage = widget.Figure{Label: w.TimeLeft, Live: words.Digits{}.Clock(max(limit-stats.Time, 0))}
		p.lit = int((limit-stats.Time)*pips+limit-1) / int(limit)
	case goal > 0:
		p.lit = done * pips / goal
	case rules.LevelEvery > 0:
		p.stage, p.lit = number(w.Level, s.Game.Level()), int(stats.Time%rules.LevelEvery*pips/rules.LevelEvery)
	default:
		p.lit = -1
	}
	return p
}

// pace returns the small figures of a modern game. Those that it has no use for have no label.
func (s *Solo) pace() (figures [3]widget.Figure) {
	if s.Game.Rules().Scoring == fall.ClassicScoring {
		return figures
	}
	w, stats := &s.Words.Figures, s.Game.Stats()
	figures[0] = widget.Figure{Label: w.PiecesPerSecond, Live: PiecesPerSecond(stats)}
	figures[1] = widget.Figure{Label: w.Finesse, Live: Finesse(stats, s.FaultsTakenBack)}
	if CountsAttack(s.Label.Spec) && !s.Label.Spec.Trainer {
		figures[1] = widget.Figure{Label: w.AttackPerMinute, Live: AttackPerMinute(stats)}
	}
	if !s.Label.Spec.Timed {
		figures[2] = widget.Figure{Label: w.Time, Live: words.Digits{}.RoughClock(stats.Time)}
	}
	return figures
}

// drawProgress draws the game's name and how far it has got, on a panel that it cuts from the foot of a column.
func (s *Solo) drawProgress(c *render.Canvas, column *layout.Room) {
	const titleHeight, pipsHeight = 34, 20
	p, pace := s.progress(), s.pace()
	p.stage.Size, p.lines.Size = widget.LargeSize, widget.LargeSize
	rows := [...]widget.Figure{p.stage, p.lines, pace[0], pace[1], pace[2]}
	height := titleHeight + 2.0*layout.Gap
	for _, f := range rows {
		if f.Label != "" {
			height += rowHeight
		}
	}
	if p.lit >= 0 {
		height += pipsHeight
	}
	panel := layout.Right(column.CutBottom(height), min(column.W, 236))
	widget.HuedPanel(c, panel, s.HueColor(c))
	room := layout.In(layout.Grown(panel, -layout.Gap), 0)
	widget.Beside(c, s.GameTitle(s.Label), room.CutTop(titleHeight), s.TitleStyle(c))
	for i, f := range rows {
		if f.Label != "" {
			f.DrawRow(c, room.CutTop(rowHeight))
		}
		if i == 1 && p.lit >= 0 {
			s.drawTrack(c, layout.Inset(room.CutTop(pipsHeight), 0, 6), p.lit)
		}
	}
}

// mainFigure returns the score, the time or the attack.
func (s *Solo) mainFigure(c *render.Canvas) widget.Figure {
	w, stats, spec := &s.Words.Figures, s.Game.Stats(), s.Label.Spec
	figure := widget.Figure{Label: w.Score, Live: words.Digits{}.Number(stats.Score), Size: 56, Lettering: render.Blocks}
	if spec.Ranking == mode.ByTime {
		figure.Label, figure.Live = w.Time, words.Digits{}.Clock(stats.Time)
	}
	if CountsAttack(spec) {
		figure.Label, figure.Live = w.Attack, words.Digits{}.Number(stats.Attack)
	}
	if s.isRanked() && (s.IsBest || s.PassedBest()) {
		figure.Color = c.Theme.Gold
	}
	return figure
}

func (s *Solo) isRanked() bool {
	return s.Label.Unranked == "" && s.Label.Spec.Ranking != mode.Unranked && s.Watched == nil
}

// drawHead draws the main figure and the progress in one strip, above a well that has no room beside it.
func (s *Solo) drawHead(c *render.Canvas, head render.Rect) {
	p, figure := s.progress(), s.mainFigure(c)
	widget.Panel(c, head)
	s.drawTrack(c, layout.Bottom(head, layout.Hair), p.lit)
	room := layout.In(layout.Inset(head, layout.Gap, layout.Hair), layout.Roomy)
	room.H -= layout.Hair
	rows := layout.Grid(room.CutRight(170), 0, 1, 2)
	if p.stage.Label == "" {
		p.stage = s.pace()[0]
	}
	if time, gap, fresh := s.freshSplit(c); fresh {
		p.stage, p.lines = time, gap
	}
	p.stage.DrawRow(c, rows.Next())
	p.lines.DrawRow(c, rows.Next())
	widget.Digits(c, figure.Live, room.Rect, widget.Blocks(c, widget.TitleSize).In(cmp.Or(figure.Color, c.Theme.Text)))
}

// drawScore draws the main figure in block letters, over what there is to aim for.
func (s *Solo) drawScore(c *render.Canvas, panel render.Rect, ranks rank.Table) {
	figure, spec := s.mainFigure(c), s.Label.Spec
	if !s.isRanked() {
		panel = layout.Bottom(panel, figure.Height()+2*layout.Gap)
	}
	widget.HuedPanel(c, panel, s.HueColor(c))
	room := layout.In(layout.Grown(panel, -layout.Gap), layout.Hair)
	figure.Draw(c, room.CutTop(figure.Height()), render.Start)
	switch {
	case !s.isRanked():
	case s.IsBest:
		widget.Line(c, s.Words.Medals.NewBest, room.Rect, widget.Strong(c, widget.BodySize).In(c.Theme.Gold))
	case spec.Ranking == mode.ByTime:
		s.drawRace(c, room.Rect, ranks.Medal(spec))
	default:
		s.drawScoreToBeat(c, room.Rect, s.Game.Stats().Score, s.Best, spec)
	}
}

// drawScoreToBeat says how far a score is from the best one or from the next medal, whichever is nearer.
func (k *Kit) drawScoreToBeat(c *render.Canvas, area render.Rect, score, best int, spec mode.Spec) {
	w, room := &k.Words.Medals, layout.In(area, 0)
	format, target := w.ToBest, best+1
	next := rank.MedalFor(max(score, best), spec) + 1
	if (best == 0 || score > best) && next <= rank.Diamond && spec.HasMedals() {
		format, target = w.To[next-rank.Bronze], next.Needs(spec)
	}
	meter := room.CutBottom(5)
	if best > 0 && score > best {
		widget.Line(c, w.NewBest, room.CutTop(room.H/2), widget.Strong(c, widget.SmallSize).In(c.Theme.Gold))
	}
	if score < target && target > 1 {
		widget.Phrase(c, format, words.Digits{}.Number(target-score), room.Rect, widget.Plain(c, widget.SmallSize).In(c.Theme.Gold))
		widget.Meter(c, meter, float64(score)/float64(target), c.Theme.Lit)
	}
}

// drawRace says how the game stands against the best one, and what the next medal needs.
func (s *Solo) drawRace(c *render.Canvas, area render.Rect, has rank.Medal) {
	rows := layout.Grid(area, 0, 1, 2)
	if has < rank.Diamond && s.Label.Spec.HasMedals() {
		widget.Phrase(c, s.Words.Medals.At[has], MedalFigure(has+1, s.Label.Spec), rows.At(1), widget.Quiet(c, widget.SmallSize))
	}
	gap, known := s.Race.Gap(s.Game.Stats().Time)
	if !known {
		return
	}
	style := widget.Strong(c, widget.SmallSize).In(gapColor(c, gap))
	widget.Phrase(c, s.Words.Medals.VsBest, words.Digits{}.TimeGap(gap), rows.At(0), style)
}
