package home

import (
	"blockfall/game"
	"blockfall/game/versus"
	"blockfall/internal/ai/bot"
	"blockfall/internal/record/mode"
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
		return []card{{}}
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

// clickOnCard returns a click on a card. The chosen one is lit already, so the pointer does not light it.
func (m *Screen) clickOnCard(t *widget.Table, area render.Rect, i int) widget.Key {
	if i == m.chosen[m.section] && m.section != learnSection {
		return widget.When(widget.Clicked(t.In, area))
	}
	return t.Click(area)
}
