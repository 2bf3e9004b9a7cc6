package journey

import (
	"fmt"
	"slices"

	"blockfall/game"
	"blockfall/input"
	"blockfall/internal/learn/journey"
	"blockfall/internal/learn/lesson"
	"blockfall/internal/record/challenge"
	"blockfall/internal/record/mode"
	"blockfall/internal/record/replay"
	"blockfall/internal/ui/board"
	"blockfall/internal/ui/emblem"
	"blockfall/internal/ui/layout"
	"blockfall/internal/ui/level"
	"blockfall/internal/ui/screen"
	"blockfall/internal/ui/sound"
	"blockfall/internal/ui/theme"
	"blockfall/internal/ui/widget"
	"blockfall/render"
)

const (
	// starTime is the time from one star's arrival to the next.
	starTime game.Millis = 350
	// spaceTime is how long after a win Space starts to go on.
	spaceTime = boardTime + 4*starTime
	// wearWidth is that of the button that puts a new skin on.
	wearWidth = 130
)

// outcome is how a try ended, and what that gave.
type outcome struct {
	level.Standing
	played   *replay.Replay
	newSkin  bool
	newPlace bool
}

func (s *Level) end() {
	player, standing := s.env.Profile, s.attempt.Standing()
	onward := min(s.level.Place+1, mode.PlaceCount-1)
	skins, reached := theme.SkinsFor(player.JourneyStars()), player.HasReached(onward)
	if s.level.ID != "" {
		player.NoteTry(s.level, standing.Stars)
	}
	s.outcome = outcome{Standing: standing, played: s.attempt.Close()}
	s.outcome.newSkin = theme.SkinsFor(player.JourneyStars()) > skins
	s.outcome.newPlace = !reached && player.HasReached(onward)
	s.losses++
	s.sinceEnd = 0
	s.enter(ended)
	if standing.Stars > 0 {
		s.losses = 0
		s.env.Cues.Play(sound.Win)
	} else {
		s.env.Cues.Play(sound.GameOver)
	}
	// Someone who only presses Enter gets the hint, which is the button after Again.
	if s.offersHelp() {
		s.focus = 1
	}
}

func (s *Level) showsCard() bool { return s.phase == ended && s.sinceEnd >= boardTime }

// starsShown returns how many of the stars have arrived.
func (s *Level) starsShown() int {
	if !s.showsCard() {
		return 0
	}
	return min(int((s.sinceEnd-boardTime)/starTime), s.outcome.Stars)
}

// celebrate lets the time after the end pass, and sounds each star as it arrives.
func (s *Level) celebrate(in *input.Frame) {
	if !s.showsCard() {
		in.StopRepeats()
	}
	before := s.starsShown()
	s.sinceEnd += in.Elapsed
	if s.starsShown() > before {
		s.env.Cues = append(s.env.Cues, sound.Cue{Kind: sound.Star, Combo: before})
	}
}

// endPlaces is where the parts of the card after a try stand.
type endPlaces struct{ card, head, middle, remark, reward, buttons render.Rect }

func (s *Level) endPlaces() (at endPlaces) {
	at.card = layout.Centred(s.env.Page.Body().Rect, 560, 480)
	if s.outcome.Stars == 0 {
		at.card = layout.Centred(at.card, at.card.W, 340)
	}
	room := layout.In(layout.Grown(at.card, -layout.Roomy), layout.Tight)
	at.head, at.buttons = room.CutTop(88), room.CutBottom(54)
	if s.outcome.Stars > 0 && s.level.Number > 0 {
		at.reward = room.CutBottom(48)
	}
	at.remark = room.CutBottom(48)
	at.middle = room.Rect
	return at
}

// endCommands lists the ways on. R works at once, and the others once the card is up, so that no key of play chooses.
func (s *Level) endCommands(t *widget.Table) {
	w := &s.env.Words.Journey
	t.Key(t.Bound(input.Restart), s.env.Words.Hints.Again, s.retry)
	if !s.showsCard() {
		return
	}
	onward, taught := s.onward(), s.lesson()
	withHint := s.outcome.Stars == 0 && s.offersHelp()
	count := 2
	for _, more := range [...]bool{onward.Route != nil, withHint, withHint && taught != nil} {
		if more {
			count++
		}
	}
	row := layout.Row(s.endPlaces().buttons, layout.Tight, count)
	t.Choose(&s.focus, t.Keys.NavLabel(input.Left, input.Right))
	if onward.Route != nil {
		// Space is the first key that a level teaches. It waits, since it is also the last of a win.
		bySpace := widget.When(s.sinceEnd >= spaceTime && t.In.Nav(input.PlayPause))
		t.Add(widget.Command{Key: bySpace, Label: onward.Label, Area: row.Next()}, func() { s.env.Go(onward.Route) })
	}
	t.Button(row.Next(), w.Again, s.retry)
	if withHint {
		t.Add(widget.Command{Key: t.Bound(input.Hint), Label: w.WithHint, Area: row.Next()}, func() {
			s.retry()
			s.attempt.Hint()
		})
	}
	if withHint && taught != nil {
		t.Button(row.Next(), w.Lesson, func() { s.env.Go(screen.Lesson{Lesson: taught}) })
	}
	t.Add(widget.Command{Key: t.Nav(input.Back), Hint: s.env.Words.Hints.Back, Label: s.leaveLabel(), Area: row.Next()}, s.leave)
	if skin := theme.SkinsFor(s.env.Profile.JourneyStars()); s.outcome.newSkin && s.env.Settings.Skin != skin {
		t.KeyButton(layout.Centred(layout.Right(s.endPlaces().reward, wearWidth), wearWidth, 36), w.Wear, t.Nav(input.NewGame), func() { s.env.Settings.Skin = skin })
	}
	if played := s.outcome.played; played != nil {
		t.Key(t.Nav(input.Review), s.env.Words.Hints.Replay, func() { s.env.Go(screen.Watch{Game: played}) })
	}
}

// lesson returns the one that teaches the level's idea, or nil.
func (s *Level) lesson() *lesson.Lesson {
	taught, _, _ := lesson.Find(string(s.level.Lesson))
	return taught
}

// onward returns what follows a win: the next level, the ending, or after a trial the next chapter.
func (s *Level) onward() screen.Choice {
	w, next := s.env.Words, s.level.Next()
	chapter := slices.Index(journey.Trials(), s.level)
	switch {
	case s.outcome.Stars == 0:
		return screen.Choice{}
	case next != nil:
		return screen.Choice{Label: w.Journey.Next, Route: screen.Level{Level: next, InPlace: true}}
	case s.level.Number > 0:
		return screen.Choice{Label: w.Journey.Onward, Route: screen.Ending{Road: s.level.Road}}
	case chapter < 0:
		return screen.Choice{}
	case chapter+1 < len(lesson.Chapters()):
		return screen.Choice{Label: w.Learn.NextLesson, Route: screen.Lesson{Lesson: lesson.Chapters()[chapter+1].Lessons[0], InPlace: true}}
	default:
		return screen.Choice{Label: w.Learn.Openers, Route: screen.Openers{}}
	}
}

func (s *Level) drawEnd(c *render.Canvas) {
	w, at, won := &s.env.Words.Journey, s.endPlaces(), s.outcome.Stars > 0
	headline, hue, style := w.Missed, s.env.HueColor(c), widget.Blocks(c, 76).Aligned(render.Centre)
	if won {
		headline, hue = w.Clear, c.Theme.Gold
		style.Color = widget.HeadingInk(c, hue)
	}
	s.drawCard(c, at.card, hue)
	if won {
		board.DrawConfettiRound(c, c.Window(), at.card, s.sinceEnd-boardTime)
	}
	head := layout.In(at.head, layout.Hair)
	widget.LabelIn(c, s.label, head.CutTop(layout.Pad), render.Centre)
	widget.Line(c, headline, head.Rect, style)
	widget.Centred(c, s.outcome.Remark, at.remark, widget.Plain(c, widget.BodySize))
	if !won {
		s.drawNearness(c, at.middle)
		return
	}
	s.drawStars(c, at.middle)
	if at.reward.H > 0 {
		s.drawReward(c, at.reward)
	}
}

// drawStars draws the three stars as they arrive, each over what earns it.
func (s *Level) drawStars(c *render.Canvas, area render.Rect) {
	shown, columns := s.starsShown(), layout.Row(area, layout.Tight, challenge.MostStars)
	if c.Still {
		shown = s.outcome.Stars
	}
	for i, text := range [...]string{s.env.Words.Journey.Won, s.starTexts()[0], s.starTexts()[1]} {
		room, style := layout.In(columns.Next(), layout.Hair), widget.Strong(c, widget.SmallSize)
		if i >= s.outcome.Stars {
			style.Color = c.Theme.Quiet
		}
		widget.Centred(c, text, room.CutBottom(40), style)
		if i != 1 {
			room.Rect = layout.Bottom(room.Rect, 0.78*room.H)
		}
		emblem.DrawStar(c, layout.Centred(room.Rect, 110, 110), i < shown)
	}
}

// drawNearness shows, for each part of the goal, how far a lost try had got.
func (s *Level) drawNearness(c *render.Canvas, area render.Rect) {
	parts := s.outcome.Goal
	goal := slices.DeleteFunc(parts[:], func(k level.Counter) bool { return k.Want == 0 })
	rows := layout.Grid(layout.Centred(area, 420, 30*float64(len(goal))), 0, 1, len(goal))
	for _, counter := range goal {
		row := layout.In(rows.Next(), layout.Gap)
		widget.LabelIn(c, counter.Label, row.CutLeft(0.34*row.W), render.Start)
		widget.Line(c, c.Format("%d / %d", counter.Got, counter.Want), row.CutRight(70), widget.Strong(c, widget.BodySize).Aligned(render.End))
		widget.Meter(c, layout.Centred(row.Rect, row.W, 10), float64(counter.Got)/float64(counter.Want), c.Theme.Lit)
	}
}

// drawReward says what the win has given, or else how far off the next skin is.
func (s *Level) drawReward(c *render.Canvas, area render.Rect) {
	w, stars := &s.env.Words.Journey, s.env.Profile.JourneyStars()
	gold, earned := widget.Strong(c, widget.BodySize).In(widget.HeadingInk(c, c.Theme.Gold)), theme.SkinsFor(stars)
	if s.outcome.newPlace && !s.outcome.newSkin {
		widget.Centred(c, fmt.Sprintf(w.NewPlace, w.Places[s.level.Place+1]), area, gold)
		return
	}
	if s.outcome.newSkin {
		earned--
	}
	if earned == len(theme.Skins()) {
		return
	}
	skin, room := &theme.Skins()[earned], layout.In(area, layout.Gap)
	drawSample(c, room.CutLeft(90), &skin.Skin, "LTI")
	name, missing := w.SkinNames[skin.Name], skin.Stars-stars
	if s.outcome.newSkin {
		room.CutRight(wearWidth)
		widget.Fitted(c, fmt.Sprintf(w.NewSkin, name), room.Rect, gold)
		return
	}
	widget.Fitted(c, fmt.Sprintf(s.env.Words.Plural(w.SkinIn, missing), name, missing), room.CutTop(22), widget.Plain(c, widget.SmallSize))
	widget.Meter(c, layout.Top(room.Rect, layout.Tight), float64(stars)/float64(skin.Stars), c.Theme.Lit)
}

// drawSample draws a row of cells in a skin, which need not be the one in use.
func drawSample(c *render.Canvas, area render.Rect, skin *render.Skin, kinds string) {
	worn := c.Look
	c.Skin, c.Patterns, c.Theme.Flat = skin, false, false
	l := board.LatticeIn(c, area, game.Point{X: len(kinds), Y: 1})
	for x, letter := range kinds {
		kind, _ := game.PieceOf(letter)
		l.Block(game.Point{X: x}, c.Theme.Paint(kind))
	}
	c.Look = worn
}
