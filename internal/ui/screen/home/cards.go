package home

import (
	"blockfall/game"
	"blockfall/game/versus"
	"blockfall/internal/ai/bot"
	"blockfall/internal/record/mode"
	"blockfall/internal/record/rank"
	"blockfall/internal/record/replay"
	"blockfall/internal/ui/board"
	"blockfall/internal/ui/screen"
	"blockfall/internal/ui/widget"
	"blockfall/render"
)

// moveTime is how long the chosen card's picture takes to play its move.
const moveTime game.Millis = 700

// card is one way in: a game, or another screen.
type card struct {
	title, short string
	hue          game.Kind
	look         mode.Look

	isGame bool
	spec   mode.Spec
	about  string // of a card that is no game
	route  screen.Route
}

func (m *Screen) gameCard(spec mode.Spec) card {
	text, look := m.env.Words.Modes[spec.Mode.Name()], spec.Mode.Look()
	return card{title: text.Title, short: text.Short, about: text.About, hue: look.Hue, look: look, isGame: true, spec: spec}
}

// cardsOf returns a section's cards. A match belongs to Versus, a sandbox to Learn, and every other game to Play.
func (m *Screen) cardsOf(s section) (cards []card) {
	if s == progressSection {
		return []card{{hue: game.O}}
	}
	if s == learnSection {
		cards = m.trainerCards()
	}
	for _, spec := range m.env.Settings.Choices {
		switch {
		case spec.Kind == mode.MatchKind && s == versusSection:
			cards = append(cards, m.opponentCards(spec)...)
		case spec.Kind == mode.MatchKind || s == versusSection:
		case spec.Rules.Sandbox == (s == learnSection):
			cards = append(cards, m.gameCard(spec))
		}
	}
	if s == learnSection {
		cards = append(cards, m.otherLearnCards()...)
	}
	return cards
}

// opponentCards returns two rows: a friend, the first five bots and Host, and a program, the other bots and Join.
func (m *Screen) opponentCards(spec mode.Spec) (cards []card) {
	add := func(opponent mode.Opponent, strength int) {
		k := m.gameCard(spec.Against(opponent, strength))
		text, face := m.env.Variant(k.spec), board.FaceOf(replay.Label{Spec: k.spec}, versus.Second)
		k.title, k.short, k.about, k.hue = text.Title, "", text.About, face.Hue()
		if opponent == mode.Bot {
			k.title, k.short = m.env.BotName(strength), text.Title
		}
		cards = append(cards, k)
	}
	const half = int(bot.Strongest) / 2
	for row, first := range [...]mode.Opponent{mode.Friend, mode.Program} {
		add(first, 0)
		for i := range half {
			add(mode.Bot, row*half+i+1)
		}
		add(mode.RemoteFriend, 0)
	}
	w, host, join := &m.env.Words.Network, &cards[half+1], &cards[len(cards)-1]
	host.title, host.short = w.Host, w.CardShort
	join.title, join.short, join.about = w.Join, w.CardShort, w.JoinAbout
	join.isGame, join.route = false, screen.Join{}
	return cards
}

// columns returns how many of some cards stand side by side. Learn has one row, and the others two.
func (m *Screen) columns(count int) int {
	if m.section == learnSection {
		return count
	}
	return (count + 1) / 2
}

// cardArea returns the place of one of so many cards.
func (m *Screen) cardArea(i, count int) render.Rect {
	const gap = 16
	area, columns := cardsArea, m.columns(count)
	if m.section == learnSection {
		area = learnCards
	}
	rows := (count + columns - 1) / columns
	w, h := (area.W+gap)/float64(columns), (area.H+gap)/float64(rows)
	return render.Rect{X: area.X + w*float64(i%columns), Y: area.Y + h*float64(i/columns), W: w - gap, H: h - gap}
}

// clickOnCard returns a click on one of so many cards. The chosen one is raised and lit already, so the pointer does not light it.
func (m *Screen) clickOnCard(t *widget.Table, i, count int) widget.Key {
	area := m.cardArea(i, count)
	if i == m.chosen[m.section] && m.section != learnSection {
		return widget.When(widget.Clicked(t.In, area))
	}
	return t.Click(area)
}

func (m *Screen) drawCards(c *render.Canvas) {
	cards := m.cards()
	for i, k := range cards {
		r, chosen := m.cardArea(i, len(cards)), i == m.chosen[m.section]
		hue := c.Theme.Blocks[k.hue]
		if chosen && !c.Theme.Flat {
			r.Y -= m.moved(c, 90) * 4
		}
		widget.Panel(c, r)
		picture := render.Rect{X: r.X + 1, Y: r.Y + 1, W: r.W - 2, H: r.H - 62}
		tint := 0.15
		if chosen {
			tint = 0.27
		}
		c.Fill(picture, render.Mix(c.Theme.Well, hue, tint))
		c.Fill(render.Rect{X: r.X, Y: picture.Bottom(), W: r.W, H: 3}, hue)
		if m.section == versusSection {
			m.drawOpponent(c, k, picture, chosen)
		} else {
			m.drawPicture(c, k, picture, chosen)
		}
		c.Text(k.title, r.X+12, r.Bottom()-39, render.Style{Size: widget.LargeSize, Color: c.Theme.Text, Bold: true, MaxWidth: r.W - 24})
		c.Text(k.short, r.X+12, r.Bottom()-16, render.Style{Size: widget.TinySize, Color: c.Theme.Quiet, MaxWidth: r.W - 20})
		if chosen {
			widget.Glow(c, r, hue)
		}
	}
}

// moved returns how much of a movement that takes so long the chosen card has made, from 0 to 1.
func (m *Screen) moved(c *render.Canvas, lasts game.Millis) float64 {
	if c.Still {
		return 1
	}
	return min(float64(m.chosenFor)/float64(lasts), 1)
}

// drawPicture draws a card's stack and piece, with the mode's medal and best figure. On the chosen card the piece drops.
func (m *Screen) drawPicture(c *render.Canvas, k card, area render.Rect, chosen bool) {
	const columns = 8
	cell, x, rows := 15.0, area.MidX(), 5
	// A low, wide picture stands left, which leaves room for a medal.
	if area.H <= 150 && area.W >= 190 {
		x = area.X + 71
		m.drawBest(c, k, area)
	}
	if area.H > 150 {
		cell, rows = min(32, (area.W-24)/columns), 7
	}
	l := c.Lattice(x, area.Bottom()-5-cell*float64(rows)/2, cell, game.Point{X: columns, Y: rows})
	// A test parses every look.
	stack, _ := game.ParseGrid(k.look.Stack)
	piece, _ := game.ParseGrid(k.look.Piece)
	height := rows - piece.Top()
	if chosen {
		landing := height
		for landing > 0 && !overlaps(&stack, &piece, landing-1) {
			landing--
		}
		height -= int(float64(height-landing) * m.moved(c, moveTime))
	}
	dim := 0.15
	if chosen {
		dim = 0
	}
	for y := range rows {
		l.Row(&stack, y, y, dim)
		l.Row(&piece, y, y+height, dim)
	}
}

// drawBest draws a ranked game's medal, or its shadow until one is earned, over the best figure.
func (m *Screen) drawBest(c *render.Canvas, k card, area render.Rect) {
	if !k.isGame || k.spec.Ranking == mode.Unranked {
		return
	}
	k.spec = m.variantToShow(k.spec)
	ranks := m.env.Store.Ranks(k.spec)
	if medal := ranks.Medal(k.spec); medal != rank.NoMedal {
		board.DrawMedal(c, medal, area.Right()-38, area.Y+26, 3)
	} else if k.spec.HasMedals() {
		board.DrawMedalShadow(c, area.Right()-38, area.Y+26, 3)
	}
	if best, ok := ranks.Best(); ok {
		figure := board.RankFigure(best.Figure(k.spec.Ranking), k.spec.Ranking)
		c.Digits(figure.Bytes(), area.Right()-38, area.Bottom()-20, render.Style{Size: widget.SmallSize, Color: c.Theme.Text, Bold: true, Align: render.Centre, MaxWidth: 72})
	}
}

// variantToShow returns a game's variant with the highest medal, which is the chosen one if that has any.
func (m *Screen) variantToShow(chosen mode.Spec) mode.Spec {
	medalOf := func(spec mode.Spec) rank.Medal { return m.env.Store.Ranks(spec).Medal(spec) }
	if medalOf(chosen) > rank.NoMedal {
		return chosen
	}
	best := chosen
	for variant := range chosen.Mode.VariantNames() {
		if other := chosen.With(mode.VariantOption, variant); medalOf(other) > medalOf(best) {
			best = other
		}
	}
	return best
}

// overlaps reports whether a piece, raised by so many rows, has a cell in common with a stack.
func overlaps(stack, piece *game.Grid, raised int) bool {
	for y := range piece.Top() {
		if piece.Row(y)&stack.Row(y+raised) != 0 {
			return true
		}
	}
	return false
}

// drawOpponent draws a face, and a lit block once that bot has been beaten.
func (m *Screen) drawOpponent(c *render.Canvas, k card, area render.Rect, chosen bool) {
	face, expression := board.FaceOf(replay.Label{Spec: k.spec}, versus.Second), board.Smiling
	if chosen && m.moved(c, moveTime) < 1 {
		expression = board.Laughing
	}
	x := area.MidX()
	if k.spec.Opponent == mode.Friend {
		you := board.FaceOf(replay.Label{Spec: k.spec}, versus.First)
		you.Draw(c, x-27, area.MidY(), 6, expression)
		face.Draw(c, x+27, area.MidY(), 6, expression)
		return
	}
	if k.spec.IsRemote() {
		// The friend is on a screen of their own.
		c.Outline(render.Rect{X: x - 40, Y: area.MidY() - 34, W: 80, H: 60}, 4, c.Theme.Quiet)
		c.Fill(render.Rect{X: x - 16, Y: area.MidY() + 26, W: 32, H: 8}, c.Theme.Quiet)
		face.Draw(c, x, area.MidY()-4, 5, expression)
		return
	}
	face.Draw(c, x, area.MidY(), 8, expression)
	if m.env.Profile.Record(k.spec).Wins > 0 {
		board.DrawMedal(c, rank.Gold, area.Right()-17, area.Y+18, 2.5)
	}
}
