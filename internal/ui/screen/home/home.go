// Package home is the first screen: cards in sections, a panel for the chosen card, and Today.
package home

import (
	"cmp"

	"blockfall/game"
	"blockfall/input"
	"blockfall/internal/learn/journey"
	"blockfall/internal/learn/lesson"
	"blockfall/internal/ui/layout"
	"blockfall/internal/ui/scenery"
	"blockfall/internal/ui/screen"
	"blockfall/internal/ui/trophies"
	"blockfall/internal/ui/widget"
	"blockfall/render"
)

// section is one of the tabs along the top.
type section int

const (
	playSection section = iota
	journeySection
	learnSection
	versusSection
	progressSection
	sectionCount
)

// Screen is the menu.
type Screen struct {
	env     *screen.Env
	section section
	chosen  [sectionCount]int // the card in each

	lesson  *lesson.Lesson // that is chosen in Learn, or nil if a card is
	offer   offer
	ladder  ladder
	onTrial bool // of the chosen lesson's chapter, in place of that lesson

	// leads says that the large panel of Play has the Journey, and no card is chosen.
	leads bool
	spot  *journey.Level // that is chosen on the map; nil follows the Journey

	// The arrows move among the cards or, with inPanel, among the rows of the two panels.
	inPanel bool
	row     int

	age, chosenFor game.Millis

	stage scenery.Stage // for the chosen card's panel

	profile *trophies.Page // once Progress has been opened
}

// New opens the menu on the mode that was played last.
func New(env *screen.Env) *Screen {
	m := &Screen{env: env, lesson: cmp.Or(env.Profile.NextLesson(), lesson.Lessons()[0])}
	for s := range sectionCount {
		for i, k := range m.cardsOf(s) {
			if k.isGame && k.spec.Key() == env.Settings.Choices[k.spec.Mode].Key() && (k.spec.Mode == env.Settings.Mode || s == versusSection) {
				m.chosen[s] = i
			}
			if k.isGame && k.spec.Mode == env.Settings.Mode {
				m.section = s
			}
		}
	}
	if env.Settings.OnJourney {
		m.section, m.leads = playSection, true
	}
	if m.section == learnSection {
		m.lesson = nil
	}
	m.updateOffer()
	m.ladder.follow(m.chosen[versusSection])
	m.updateLadder(&input.Frame{})
	return m
}

// NewOnMap opens the menu on a level of the map.
func NewOnMap(env *screen.Env, l *journey.Level) *Screen {
	m := New(env)
	m.section, m.spot = journeySection, l
	return m
}

func (m *Screen) cards() []card { return m.cardsOf(m.section) }

// card returns the chosen card.
func (m *Screen) card() card {
	if m.isLeading() {
		return card{hue: game.O}
	}
	cards := m.cards()
	return cards[min(m.chosen[m.section], len(cards)-1)]
}

func (m *Screen) choose(index int) {
	m.inPanel = false
	m.leads = m.leads && m.section != playSection
	if m.section == learnSection {
		m.lesson = nil
	}
	if m.section == versusSection {
		m.ladder.follow(index)
	}
	if index != m.chosen[m.section] {
		m.chosen[m.section], m.chosenFor = index, 0
	}
	if k := m.card(); k.isGame {
		m.env.Settings.Choices[k.spec.Mode] = k.spec
	}
}

func (m *Screen) open(s section) {
	m.section, m.inPanel, m.chosenFor = s, false, 0
	if s == progressSection {
		m.profile = m.newProfile()
	}
}

// Update lets the logo and the chosen card move.
func (m *Screen) Update(in *input.Frame) {
	m.age += in.Elapsed
	m.chosenFor += in.Elapsed
	m.updateOffer()
	m.updateLadder(in)
}

// Commands lists the ways through the cards and the panels, and then the header's.
func (m *Screen) Commands(t *widget.Table) {
	w := m.env.Words
	switch {
	case m.section == progressSection:
		m.profile.Commands(t, m.places().body)
	case m.section == journeySection:
		m.mapCommands(t)
	case m.onCourse():
		m.courseCommands(t)
	case m.inPanel:
		m.rowCommands(t)
		m.panelCommands(t)
	default:
		m.cardCommands(t)
		m.panelCommands(t)
	}
	if m.section == learnSection {
		m.tileCommands(t)
	}
	if m.section == versusSection {
		m.rungCommands(t)
	}
	m.offerCommand(t)
	m.headerCommands(t)
	t.Key(t.Nav(input.Help), w.Hints.Help, func() { m.env.Go(screen.Guide{Mode: m.card().spec.Mode}) })
	if _, running := m.env.Sessions.Reviewing(); running {
		m.stopCommand(t)
	}
}

// stopCommand gives up the reviews that run. A gamepad does so in Progress, since its button watches the bot elsewhere.
func (m *Screen) stopCommand(t *widget.Table) {
	w := m.env.Words
	stop := widget.Command{Label: w.Review.Stop, Area: layout.Right(m.reviewStrip(), 124)}
	if t.In.LastUsed != input.Gamepad || m.section == progressSection {
		stop.Key, stop.Hint = t.Nav(input.Erase), w.Hints.StopReview
	}
	t.Add(stop, m.env.Sessions.StopReviews)
}

// cardCommands moves among the cards. Space goes to the panels.
func (m *Screen) cardCommands(t *widget.Table) {
	w, cards, at := &m.env.Words.Hints, m.cards(), m.places()
	if m.section == versusSection {
		m.ladderArrows(t)
	} else {
		m.cardArrows(t)
	}
	for i, k := range cards {
		t.Key(m.clickOnCard(t, at.card(i), i), "", func() {
			if m.isChosen(i) {
				m.start(k, m.starters(k)[0])
			} else {
				m.choose(i)
			}
		})
	}
	if m.isLeading() {
		// A child presses Space as soon as Enter. Up still goes to Today.
		t.Key(t.Nav(input.PlayPause), "", func() { m.env.Go(m.leadStarters()[0].route) })
	} else if len(m.rows()) > 0 {
		// Space just after Enter is the first drop of the game, even if both come in one frame.
		t.Add(widget.Command{Key: t.Nav(input.PlayPause), Hint: w.Options, Off: t.In.Nav(input.Confirm)}, m.enterPanel)
	}
}

func (m *Screen) enterPanel() { m.inPanel, m.row = len(m.rows()) > 0, 0 }

// isChosen reports whether a card of the section is.
func (m *Screen) isChosen(i int) bool {
	return i == m.chosen[m.section] && !m.onCourse() && !m.isLeading()
}

// cardArrows goes round the cards, and in Play the Journey too. Leaving them upwards or downwards goes to the panels.
func (m *Screen) cardArrows(t *widget.Table) {
	count, columns := len(m.cards()), m.places().columns
	t.Step(t.Axis(input.Left, input.Right), m.env.Words.Hints.Choose, func(by int) {
		switch to := m.chosen[m.section] + by; {
		case m.isLeading():
			m.choose(widget.Wrap(min(by, 0), 0, count))
		case m.section == playSection && (to < 0 || to == count):
			m.leads = true
		default:
			m.choose(widget.Wrap(to, 0, count))
		}
	})
	t.Step(t.Axis(input.Up, input.Down), "", func(by int) {
		switch to := m.chosen[m.section] + by*columns; {
		case m.isLeading() && by > 0:
			m.choose(m.chosen[playSection])
		case !m.isLeading() && to >= 0 && to < layout.Rows(count, columns)*columns:
			m.choose(min(to, count-1))
		case to < 0 && m.section == learnSection:
			m.chooseInChapter(len(lesson.Chapters())-1, 1)
		default:
			m.enterPanel()
		}
	})
}

// Needs moves the logo and the card until they come to rest. The window's heartbeat is enough to show how a review gets on.
func (m *Screen) Needs() screen.Needs {
	n := screen.PlainPage()
	if m.section == versusSection {
		n = screen.PageOf(m.card().spec.Mode)
	}
	if m.section == journeySection {
		place := m.level().Place
		n.Scene, n.Placed, n.Hue = scenery.Scene{Place: place}, true, scenery.Hue(place)
	}
	if m.isOfferStale() || !m.env.Settings.ReducedMotion && (m.age < logoTime || m.chosenFor < moveTime) {
		n.Sleep = screen.Ticking
	}
	return n
}

// Close has nothing to end.
func (m *Screen) Close() {}

// Draw draws the header, and the section under it.
func (m *Screen) Draw(c *render.Canvas, commands *widget.Table) {
	m.drawHeader(c)
	switch m.section {
	case progressSection:
		m.profile.Draw(c, m.places().body)
	case journeySection:
		m.drawMap(c)
	case learnSection:
		m.drawCourse(c)
	case versusSection:
		m.drawLadder(c)
	default:
		m.drawToday(c)
	}
	switch {
	case m.section == progressSection || m.section == journeySection:
	case m.isLeading():
		m.drawLead(c)
	case m.onCourse():
		m.drawLesson(c)
	default:
		m.drawPanel(c)
	}
	m.drawCards(c)
	m.drawReviewing(c)
	commands.Draw(c)
}
