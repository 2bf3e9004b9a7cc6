package home

import (
	"fmt"

	"blockfall/game"
	"blockfall/internal/data/profile"
	"blockfall/internal/data/store"
	"blockfall/internal/learn/opener"
	"blockfall/internal/learn/trainer"
	"blockfall/internal/record/mode"
	"blockfall/internal/ui/screen"
	"blockfall/internal/ui/widget"
	"blockfall/internal/ui/words"
	"blockfall/render"
)

// The parts of the Learn section: the course, what is chosen, and a row of cards.
var (
	coursePanel  = render.Rect{X: 24, Y: 92, W: 564, H: 438}
	learnPanel   = render.Rect{X: 604, Y: 92, W: 332, H: 438}
	learnButtons = render.Rect{X: 628, Y: 452, W: 284, H: 58}
	learnCards   = render.Rect{X: 24, Y: 548, W: 912, H: 120}
)

// trainerCards returns the cards that come before Practice.
func (m *Screen) trainerCards() []card {
	w, player := m.env.Words, m.env.Profile
	learnt := 0
	for _, o := range opener.All() {
		if player.Tally(profile.OpenerKey(o)).Learnt {
			learnt++
		}
	}
	drills := w.Today.NoneDue
	if due := player.DrillsDue(); due > 0 {
		drills = fmt.Sprintf(w.Learn.Due, words.Number(due))
	}
	return []card{
		{
			title: w.Learn.Openers, short: fmt.Sprintf(w.Learn.Learnt, learnt, len(opener.All())), about: w.Learn.OpenersAbout, hue: game.T,
			look: mode.Look{Stack: "L..ZZ.S... L...ZZSS.. LL.IIIIS..", Piece: "...JJJ.... .....J...."}, route: screen.Openers{},
		},
		{
			title: w.Learn.Clears, short: m.clearsSolved(), about: w.Learn.ClearsAbout, hue: game.O,
			look: mode.Look{Stack: "LLL..JJJ.. LSS..ZZJ..", Piece: "...OO..... ...OO....."}, route: screen.Clears{},
		},
		{
			title: w.Drills.Title, short: drills, about: w.Menu.DrillsAbout, hue: game.I, route: screen.Drills{},
			look: mode.Look{Stack: "XX....XX.. XXX..XXX.. XXX..XXX..", Piece: "...OO..... ...OO....."},
		},
	}
}

func (m *Screen) clearsSolved() string {
	var tries, wins int
	for _, kind := range trainer.Clears() {
		t := m.env.Profile.Tally(profile.ClearKey(kind))
		tries, wins = tries+t.Tries, wins+t.Wins
	}
	if tries == 0 {
		return m.env.Words.Learn.ClearsShort
	}
	return fmt.Sprintf(m.env.Words.Learn.SolvedShare, 100*wins/tries)
}

// otherLearnCards returns the cards that come after Practice.
func (m *Screen) otherLearnCards() []card {
	w := &m.env.Words.Menu
	cards := []card{{
		title: w.Guide, short: w.GuideShort, about: w.GuideAbout, hue: game.S, route: screen.Guide{Mode: m.env.Settings.Mode},
		look: mode.Look{Stack: "LL...OOJ.. SSL.IOOJ..", Piece: "..TTT..... ...T......"},
	}}
	if saved, ok := m.env.Store.Saved(store.TakenOverSlot); ok {
		cards = append(cards, card{
			title: w.TakenOver, short: w.Continue, about: w.TakenOverAbout, hue: game.T, look: saved.Spec.Mode.Look(), route: screen.Resume{Save: saved},
		})
	}
	return cards
}

func (m *Screen) drawLearn(c *render.Canvas) {
	m.drawCourse(c)
	if m.onCourse() {
		m.drawLesson(c)
	} else {
		m.drawLearnPanel(c)
	}
	cards := m.cards()
	for i, k := range cards {
		r, hue := m.cardArea(i, len(cards)), c.Theme.Blocks[k.hue]
		widget.HuedPanel(c, r, hue)
		// A test parses every look.
		stack, _ := game.ParseGrid(k.look.Stack)
		l := c.Lattice(r.X+14+55, r.Y+36, 11, game.Point{X: game.Width, Y: 4})
		for y := range min(stack.Top(), 4) {
			l.Row(&stack, y, y, 0)
		}
		c.Text(k.title, r.X+14, r.Bottom()-41, render.Style{Size: widget.BodySize, Color: c.Theme.Text, Bold: true, MaxWidth: r.W - 22})
		c.Text(k.short, r.X+14, r.Bottom()-18, render.Style{Size: widget.TinySize, Color: c.Theme.Quiet, MaxWidth: r.W - 22})
		if !m.onCourse() && i == m.chosen[learnSection] {
			widget.Glow(c, r, hue)
		}
	}
}

// drawLearnPanel draws the chosen card, with Practice's options.
func (m *Screen) drawLearnPanel(c *render.Canvas) {
	k, x := m.card(), learnButtons.X
	hue := c.Theme.Blocks[k.hue]
	widget.HuedPanel(c, learnPanel, hue)
	widget.Title(c, k.title, x, learnPanel.Y+42, learnButtons.W, hue)
	m.drawPicture(c, k, render.Rect{X: learnPanel.MidX() - 90, Y: learnPanel.Y + 62, W: 180, H: 100}, true)
	widget.Paragraph(c, k.about, x, learnPanel.Y+188, render.Style{Size: widget.SmallSize, Color: c.Theme.Quiet, MaxWidth: learnButtons.W})
	m.drawOptions(c)
}
