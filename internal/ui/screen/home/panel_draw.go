package home

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"blockfall/internal/data/store"
	"blockfall/internal/record/mode"
	"blockfall/internal/record/rank"
	"blockfall/internal/ui/emblem"
	"blockfall/internal/ui/layout"
	"blockfall/internal/ui/widget"
	"blockfall/internal/ui/words"
	"blockfall/render"
)

// drawPanel draws the chosen card in its place: its name and its best games, over its options.
func (m *Screen) drawPanel(c *render.Canvas) {
	k, main, at := m.card(), m.places().main, m.panelPlaces()
	hue := c.Theme.Blocks[k.hue]
	widget.Panel(c, main)
	if k.isGame && k.spec.Opponent == mode.Bot {
		m.drawRival(c, at.scene, k)
	} else {
		m.stage.DrawPlace(c, k.look.Place, main)
		m.drawPlate(c, &at, k)
	}
	widget.Strip(c, at.band)
	if !c.Theme.Flat {
		c.Outline(layout.Grown(main, 2), 3, hue)
	}
	for i, o := range m.options() {
		label, value := m.textOf(o)
		area := m.optionArea(i)
		widget.LabelIn(c, label, layout.Inset(layout.Top(area, labelHeight), 2, 0), render.Start)
		stepperIn(area).Draw(c, value, m.inPanel && m.row == i)
	}
}

// drawPlate draws the name of a card and a few words, beside its best games.
func (m *Screen) drawPlate(c *render.Canvas, at *panelPlaces, k card) {
	widget.Strip(c, at.plate)
	title, _, _ := strings.Cut(k.title, " · ")
	about, style := m.about(c, k)
	switch runs := m.runFigures(k); {
	case runs == nil:
	case at.runs.H > 0:
		drawRuns(c, at.runs, runs)
	default:
		about = cmp.Or(runsText(runs), about)
	}
	for out := widget.WriteCentred(c, at.about); out.Next(); {
		out.Title(title, c.Theme.Blocks[k.hue])
		out.Paragraph(about, style)
		if k.isGame && k.spec.Ranking != mode.Unranked && k.spec.HasMedals() && at.about.H > 120 {
			m.drawNextMedal(c, layout.Centred(out.Take(32), 220, 32), k.spec)
		}
	}
	if ranks := m.ranks(); len(ranks) > 0 {
		m.env.DrawRanks(c, at.ranks, ranks, k.spec.Ranking, ranks[0])
	}
}

// about says that a saved daily game is an old one, or else what the chosen game is.
func (m *Screen) about(c *render.Canvas, k card) (string, render.Style) {
	w, spec, style := m.env.Words, k.spec, widget.Plain(c, widget.SmallSize)
	saved, isSaved := m.env.Store.Saved(store.SlotFor(spec))
	switch {
	case !k.isGame:
		return k.about, style
	case isSaved && spec.Daily && saved.Seed() != mode.DailySeed(m.env.Sessions.Now()):
		year, month, day := mode.DailyDate(saved.Seed())
		return fmt.Sprintf(w.Menu.SavedOn, fmt.Sprintf(mode.DateFormat, year, month, day)), style.In(c.Theme.Gold)
	case spec.TakesGoal:
		return m.aboutRules(spec.Ruleset), style
	case spec.Ruleset == mode.League() && spec.Opponent != mode.Sparring:
		return w.Rulesets[mode.LeagueName].About, style
	case spec.Kind == mode.MatchKind || spec.Rules.Sandbox:
		return k.about, style
	default:
		return strings.TrimSpace(k.short + " " + m.env.Variant(spec).About), style
	}
}

func (m *Screen) textOf(o mode.Option) (label, value string) {
	w, spec := m.env.Words, m.card().spec
	switch o {
	case mode.LevelOption:
		return w.Figures.Level, strconv.Itoa(spec.Get(o))
	case rulesOption:
		return w.Menu.Rules, m.env.RulesTitle(spec.Ruleset)
	case mode.PaceOption:
		if spec.Pace == 0 {
			return w.Versus.Pace, w.Versus.OwnPace
		}
		return w.Versus.Pace, fmt.Sprintf(w.Versus.PerSecond, words.Ratio(spec.Pace, 2, 1))
	case mode.PartnerPaceOption:
		return w.Figures.PiecesPerSecond, words.Ratio(spec.Get(o), 10, 1)
	case mode.PartnerAttackOption:
		return w.Figures.AttackPerMinute, strconv.Itoa(spec.Get(o))
	case mode.WinsOption:
		return w.Versus.FirstTo, strconv.Itoa(spec.Get(o))
	default:
		return w.Menu.Variant, m.env.Variant(spec).Title
	}
}

// drawNextMedal draws the next medal, and what it needs.
func (m *Screen) drawNextMedal(c *render.Canvas, area render.Rect, spec mode.Spec) {
	ranks, room := m.ranks(), layout.In(area, layout.Tight)
	best, _ := ranks.Best()
	has, medal := ranks.Medal(spec), room.CutLeft(28)
	emblem.DrawMedal(c, min(has+1, rank.Diamond), medal.MidX(), medal.MidY(), m.env.Page.Cell(3))
	m.env.DrawNextMedal(c, room.Rect, has, best.Figure(spec.Ranking), spec)
}
