package home

import (
	"fmt"
	"strconv"
	"strings"

	"blockfall/game/versus"
	"blockfall/internal/data/store"
	"blockfall/internal/record/mode"
	"blockfall/internal/record/rank"
	"blockfall/internal/record/replay"
	"blockfall/internal/ui/board"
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
	m.stage.DrawPlace(c, k.look.Place, main)
	widget.Strip(c, at.plate)
	widget.Strip(c, at.band)
	if !c.Theme.Flat {
		c.Outline(layout.Grown(main, 2), 3, hue)
	}
	title, _, _ := strings.Cut(k.title, " · ")
	about, style := m.about(c, k)
	for out := widget.WriteCentred(c, at.about); out.Next(); {
		out.Title(title, hue)
		out.Paragraph(about, style)
		if k.isGame && k.spec.Ranking != mode.Unranked && k.spec.HasMedals() && at.about.H > 120 {
			m.drawNextMedal(c, layout.Centred(out.Take(32), 220, 32), k.spec)
		}
	}
	if ranks := m.ranks(); len(ranks) > 0 {
		m.env.DrawRanks(c, at.ranks, ranks, k.spec.Ranking, ranks[0])
	}
	for i, o := range m.options() {
		label, value := m.textOf(o)
		area := m.optionArea(i)
		widget.LabelIn(c, label, layout.Inset(layout.Top(area, labelHeight), 2, 0), render.Start)
		stepperIn(area).Draw(c, value, m.inPanel && m.row == i)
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
	case spec.Pace > 0 && spec.Opponent == mode.Bot:
		return w.Versus.PaceAbout, style
	case spec.Ruleset == mode.League():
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
	board.DrawMedal(c, min(has+1, rank.Diamond), medal.MidX(), medal.MidY(), m.env.Page.Cell(3))
	m.env.DrawNextMedal(c, room.Rect, has, best.Figure(spec.Ranking), spec)
}

// drawStanding draws how the player stands against the chosen opponent.
func (m *Screen) drawStanding(c *render.Canvas) {
	w, k, panel := &m.env.Words.Versus, m.card(), m.places().side
	widget.HuedPanel(c, panel, c.Theme.Blocks[k.hue])
	middle, text := w.Against, m.env.Words.Modes[k.spec.Mode.Name()].About
	if record := m.env.Profile.Record(k.spec); record.Wins+record.Losses > 0 {
		middle, text = fmt.Sprintf("%d–%d", record.Wins, record.Losses), fmt.Sprintf(w.Standing, record.Wins, record.Losses)
	}
	faces, words := layout.Split(layout.Centred(layout.Grown(panel, -layout.Tight), panel.W, 210), 0.55, !m.env.Page.Tall)
	row := layout.Row(layout.Bottom(faces, min(faces.H, faces.W/3)), 0, 3)
	for s := range versus.Sides {
		face, r := board.FaceOf(replay.Label{Spec: k.spec}, s), row.At(2*int(s))
		face.Draw(c, r.MidX(), r.MidY(), m.env.Page.Cell(min(r.W, r.H)/10), board.Smiling)
	}
	widget.Line(c, middle, row.At(1), widget.Blocks(c, min(56, row.At(1).H)).Aligned(render.Centre))
	widget.Centred(c, text, layout.Top(words, min(words.H, 110)), widget.Quiet(c, widget.SmallSize))
}
