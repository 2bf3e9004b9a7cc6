package journey

import (
	"blockfall/internal/ui/layout"
	"blockfall/internal/ui/level"
	"blockfall/internal/ui/play"
	"blockfall/internal/ui/widget"
	"blockfall/internal/ui/words"
	"blockfall/render"
)

// places is where the parts of a level stand.
type places struct {
	game           render.Rect
	goal, counters render.Rect // panels; a tall page has no room for the first
	hint, words    render.Rect // the button, and what it says
}

func (s *Level) places() (at places) {
	page := s.env.Page
	room := page.Stage()
	if page.Tall {
		head := layout.In(room.CutTop(60), layout.Tight)
		head.CutRight(page.Corner().W + layout.Hair)
		if s.offersHelp() {
			at.hint = layout.Centred(head.CutRight(84), 84, 36)
		}
		if s.showsAdvice() {
			at.words = room.CutTop(44)
		}
		at.counters, at.game = head.Rect, room.Rect
		return at
	}
	const widest, gameWidth = 1500, 760
	room.Rect = layout.Centred(room.Rect, widest, room.H)
	width := layout.Clamp(0.2*room.W, 184, 260)
	column := layout.In(layout.Inset(room.CutLeft(width), 0, layout.Tight), layout.Tight)
	// The board stays in the middle where there is room for that, and clear of the pause button.
	room.W -= layout.Clamp(room.W-gameWidth, page.Corner().W+layout.Tight, width+layout.Tight)
	at.counters, at.goal = column.CutTop(64*s.counterCount()+layout.Pad), column.CutTop(layout.Clamp(46_000/width, 190, 240))
	at.hint = column.CutTop(36)
	at.game = room.Rect
	switch height := 30_000 / width; {
	case !s.showsAdvice():
	case column.H < height:
		at.words, at.goal = at.goal, render.Rect{}
	default:
		at.words = column.CutTop(height)
	}
	return at
}

// showsAdvice reports whether the hint's words are up. In a low window they have the goal's place.
func (s *Level) showsAdvice() bool { return s.attempt.Standing().Hinted && s.text.About != "" }

// counters returns those that the level has, with what is left last.
func (s *Level) counters() (all [4]level.Counter, count int) {
	standing := s.attempt.Standing()
	for _, counter := range [...]level.Counter{standing.Goal[0], standing.Goal[1], standing.Goal[2], standing.Left} {
		if counter.Label != "" {
			all[count] = counter
			count++
		}
	}
	return all, count
}

func (s *Level) counterCount() float64 {
	_, count := s.counters()
	return float64(count)
}

// Draw draws the board beside its goal, under any card.
func (s *Level) Draw(c *render.Canvas, commands *widget.Table) {
	at := s.places()
	s.attempt.Draw(c, at.game)
	s.drawCounters(c, at.counters)
	if at.goal.H > 0 && s.phase != starting && !s.showsCard() {
		s.drawGoal(c, at.goal)
	}
	if at.words.H > 0 && s.phase != starting && !s.showsCard() {
		widget.Panel(c, at.words)
		widget.Centred(c, s.env.WithKeys(s.text.About), layout.Inset(at.words, layout.Tight, 1), widget.Plain(c, widget.SmallSize))
	}
	switch {
	case s.phase == starting:
		s.drawStart(c)
	case s.phase == paused:
		panel, heading, _ := play.MenuPlaces(s.attempt.Board(at.game))
		c.Fill(s.attempt.Board(at.game), render.Fade(c.Theme.Well, 0.7))
		widget.Panel(c, panel)
		widget.Heading(c, heading, s.env.Words.Play.Paused)
	case s.showsCard():
		s.drawEnd(c)
	}
	commands.Draw(c)
	if s.phase == playing {
		s.attempt.DrawHeld(c, at.game)
	}
}

func (s *Level) drawCounters(c *render.Canvas, panel render.Rect) {
	all, count := s.counters()
	columns := 1
	if s.env.Page.Tall {
		columns = count
	}
	widget.HuedPanel(c, panel, s.env.HueColor(c))
	places := layout.Grid(layout.Inset(panel, layout.Gap, layout.Hair), layout.Hair, columns, count)
	for i, counter := range all[:count] {
		const lastFew = 3
		room, figure := layout.In(places.Next(), 0), widget.Blocks(c, widget.TitleSize)
		isLeft := i == count-1 && s.attempt.Standing().Left.Label != ""
		switch {
		case isLeft && counter.Got <= lastFew:
			figure.Color = widget.Readable(c, c.Theme.Bad)
		case !isLeft && counter.Want > 0 && counter.Got >= counter.Want:
			figure.Color = widget.Readable(c, c.Theme.Good)
		}
		widget.LabelIn(c, counter.Label, room.CutTop(22), render.Start)
		figure.Size, room.Gap = min(figure.Size, 1.1*room.H), layout.Tight
		if counter.Gems && room.W > 110 {
			gem := room.CutLeft(32)
			c.Gem(gem.MidX(), gem.MidY(), 4)
		}
		room.CutLeft(widget.Digits(c, words.Digits{}.Number(counter.Got), room.Rect, figure))
		if !isLeft && counter.Want > 0 {
			widget.Line(c, c.Format("/ %d", counter.Want), room.Rect, widget.Strong(c, widget.BodySize).In(c.Theme.Quiet))
		}
	}
}

func (s *Level) drawGoal(c *render.Canvas, panel render.Rect) {
	widget.Panel(c, panel)
	for out := widget.Write(c, layout.Grown(panel, -layout.Gap)); out.Next(); {
		out.HuedLabel(s.label, s.env.HueColor(c))
		out.Line(s.text.Title, widget.Strong(c, min(panel.W/11, widget.LargeSize)))
		out.Paragraph(s.brief.Goal, widget.Plain(c, widget.SmallSize))
		for i, text := range s.starTexts() {
			if so := s.attempt.Standing().Feats[i]; so.Want > 1 && text == s.brief.Stars[i] {
				text = s.env.Join(text, c.Format("%d/%d", so.Got, so.Want))
			}
			if text != "" {
				level.DrawTerm(c, layout.Centred(out.Take(32), panel.W, 16), i+2, text)
			}
		}
	}
}

// startPlaces is where the parts of the card before a level stand.
type startPlaces struct{ card, head, picture, words, idea, buttons render.Rect }

func (s *Level) startPlaces() (at startPlaces) {
	const height, ideaHeight = 380, 52
	at.card = layout.Centred(s.env.Page.Body().Rect, 560, height)
	if s.idea() != "" {
		at.card = layout.Around(at.card, at.card.W, height+ideaHeight+layout.Pad)
	}
	room := layout.In(layout.Grown(at.card, -layout.Roomy), layout.Pad)
	at.head, at.buttons = room.CutTop(66), room.CutBottom(54)
	if s.idea() != "" {
		at.idea = room.CutBottom(ideaHeight)
	}
	at.picture = room.CutLeft(0.36 * room.W)
	at.words = room.Rect
	return at
}

// idea returns the rule that the level brings in, if it does.
func (s *Level) idea() string {
	id := s.level.ID
	// A day's game may come before the level that brings its rule in.
	if first := s.level.Introduction(); first != nil && s.env.Profile.Result(first.ID).Stars == 0 {
		id = first.ID
	}
	return s.env.Words.Journey.Ideas[string(id)]
}

// drawCard dims the level, and lays a card over it.
func (s *Level) drawCard(c *render.Canvas, card render.Rect, hue render.Color) {
	c.Veil(render.Fade(c.Theme.Backdrop, 0.45))
	widget.HuedPanel(c, card, hue)
}

func (s *Level) drawStart(c *render.Canvas) {
	at, hue := s.startPlaces(), s.env.HueColor(c)
	s.drawCard(c, at.card, hue)
	for out := widget.WriteCentred(c, at.head); out.Next(); {
		out.HuedLabel(s.label, hue)
		out.Title(s.text.Title, c.Theme.Text)
	}
	level.DrawPicture(c, s.level.Challenge(), at.picture)
	if s.idea() != "" {
		c.Fill(at.idea, c.Theme.Well)
		room := layout.In(layout.Inset(at.idea, layout.Gap, 1), layout.Gap)
		room.CutLeft(widget.Tag(c, s.env.Words.Journey.NewIdea, room.X, room.MidY(), widget.TinySize, render.Start))
		widget.Beside(c, s.env.WithKeys(s.idea()), room.Rect, widget.Plain(c, widget.SmallSize))
	}
	out := widget.WriteCentred(c, at.words)
	for out.Align = render.Start; out.Next(); {
		out.Paragraph(s.brief.Goal, widget.Strong(c, widget.LargeSize))
		out.Take(0)
		level.WriteStars(c, &out, s.brief)
	}
}
