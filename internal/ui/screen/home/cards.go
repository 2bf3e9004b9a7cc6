package home

import (
	"blockfall/game"
	"blockfall/game/versus"
	"blockfall/internal/ai/rival"
	"blockfall/internal/record/mode"
	"blockfall/internal/record/replay"
	"blockfall/internal/ui/emblem"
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
	if s == progressSection || s == journeySection {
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

// opponentCards returns the rivals from the weakest, and then the other opponents.
func (m *Screen) opponentCards(spec mode.Spec) (cards []card) {
	add := func(opponent mode.Opponent, number rival.Number) *card {
		k := m.gameCard(spec.Against(opponent, int(number)))
		text, face := m.env.Variant(k.spec), emblem.FaceOf(replay.Label{Spec: k.spec}, versus.Second)
		k.title, k.short, k.about, k.hue = text.Title, "", text.About, face.Hue()
		cards = append(cards, k)
		return &cards[len(cards)-1]
	}
	for _, r := range rival.Ladder() {
		add(mode.Bot, r.Number)
	}
	w := &m.env.Words.Network
	add(mode.Friend, 0)
	add(mode.RemoteFriend, 0).title = w.Host
	join := add(mode.RemoteFriend, 0)
	join.title, join.about, join.isGame, join.route = w.Join, w.JoinAbout, false, screen.Join{}
	add(mode.Sparring, 0)
	add(mode.Program, 0)
	return cards
}

// clickOnCard returns a click on a card. The chosen one is lit already, so the pointer does not light it.
func (m *Screen) clickOnCard(t *widget.Table, area render.Rect, i int) widget.Key {
	if m.isChosen(i) && m.section != learnSection {
		return widget.When(widget.Clicked(t.In, area))
	}
	return t.Click(area)
}
