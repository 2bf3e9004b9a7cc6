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
	"blockfall/internal/ui/widget"
	"blockfall/internal/ui/words"
	"blockfall/render"
)

// drawPanel draws the chosen card's name and options, beside its ranks or a few words.
func (m *Screen) drawPanel(c *render.Canvas) {
	k, x := m.card(), panelButtons.X
	hue := c.Theme.Blocks[k.hue]
	widget.HuedPanel(c, mainPanel, hue)
	ranked := k.isGame && k.spec.Ranking != mode.Unranked
	title, _, _ := strings.Cut(k.title, " · ")
	room := mainPanel.W - 48
	if ranked {
		room = 264
	}
	widget.Title(c, title, x, mainPanel.Y+37, room, hue)
	m.drawOptions(c)
	options := m.options()
	switch {
	case ranked:
		m.drawRanks(c, k.spec)
	case len(options) > 0 && !k.spec.TakesGoal:
		drawBesideButtons(c, m.aboutBeside(k))
	}
	if len(options) == 0 {
		widget.Paragraph(c, k.about, x, 516, render.Style{Size: widget.SmallSize, Color: c.Theme.Quiet, MaxWidth: room})
	}
	m.drawRemark(c, k, len(options))
}

func (m *Screen) drawOptions(c *render.Canvas) {
	if m.inPanel {
		rows := m.rows()
		if r := rows[min(m.row, len(rows)-1)]; r.option != "" {
			widget.DrawFocusBand(c, r.area)
		}
	}
	for i, o := range m.options() {
		m.drawOption(c, i, o)
	}
}

// drawOption draws a stepper under its label. A dark field ties its arrows to its value.
func (m *Screen) drawOption(c *render.Canvas, i int, o mode.Option) {
	label, value := m.textOf(o)
	stepper := m.optionStepper(i)
	if m.labelsOptions() {
		style := widget.LabelStyle(c.Theme.Quiet, render.Start)
		style.MaxWidth = stepper.W
		c.Text(label, stepper.X+2, stepper.Y-13, style)
	}
	c.Fill(render.Rect{X: stepper.X + 2, Y: stepper.Y, W: stepper.W - 4, H: stepper.H}, c.Theme.Well)
	stepper.Draw(c, value, m.inPanel && m.row == i)
}

// drawBesideButtons draws a few words to the right of the buttons, in smaller type if they are many.
func drawBesideButtons(c *render.Canvas, text string) {
	x := panelButtons.Right() + 20
	room := panelRanks.Right() - x
	style := render.Style{Size: widget.SmallSize, Color: c.Theme.Quiet}
	y := panelButtons.MidY() - 2
	switch width := c.TextWidth(text, style); {
	case width > 1.7*room:
		style.Size = widget.TinySize
		y -= 18
	case width > room:
		y -= 11
	}
	style.MaxWidth = room
	widget.Paragraph(c, text, x, y, style)
}

// aboutBeside returns the words beside an unranked game's buttons.
func (m *Screen) aboutBeside(k card) string {
	switch {
	case k.spec.Pace > 0 && k.spec.Opponent == mode.Bot:
		return m.env.Words.Versus.PaceAbout
	case k.spec.Ruleset == mode.League():
		return m.env.Words.Rulesets[mode.LeagueName].About
	case k.spec.Trainer:
		return m.env.Variant(k.spec).About
	default:
		return k.about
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

// drawRemark says, over the buttons, that a saved daily game is an old one, or else what the variant is.
func (m *Screen) drawRemark(c *render.Canvas, k card, options int) {
	w, spec := &m.env.Words.Menu, k.spec
	style := render.Style{Size: widget.TinySize, Color: c.Theme.Gold, MaxWidth: panelButtons.W + 24}
	saved, isSaved := m.env.Store.Saved(store.SlotFor(spec))
	var remark string
	switch {
	case !k.isGame:
	case isSaved && spec.Daily && saved.Seed() != mode.DailySeed(m.env.Sessions.Now()):
		year, month, day := mode.DailyDate(saved.Seed())
		remark = fmt.Sprintf(w.SavedOn, fmt.Sprintf(mode.DateFormat, year, month, day))
	case spec.TakesGoal:
		remark, style.Color = m.aboutRules(spec.Ruleset), c.Theme.Quiet
	case options == 1 && spec.Kind != mode.MatchKind:
		remark, style.Color = m.env.Variant(spec).About, c.Theme.Quiet
	}
	widget.Paragraph(c, remark, panelButtons.X, m.remarkY(), style)
}

// remarkY returns the height of the line under the steppers.
func (m *Screen) remarkY() float64 {
	if m.labelsOptions() {
		return 570
	}
	return 550
}

// drawRanks draws the best games, over what the next medal needs.
func (m *Screen) drawRanks(c *render.Canvas, spec mode.Spec) {
	ranks := m.env.Store.Ranks(spec)
	best, _ := ranks.Best()
	m.env.DrawRanks(c, panelRanks, ranks, spec.Ranking, best)
	if !spec.HasMedals() {
		return
	}
	has := ranks.Medal(spec)
	board.DrawMedal(c, min(has+1, rank.Diamond), panelRanks.X+12, 628, 3)
	m.env.DrawNextMedal(c, render.Rect{X: panelRanks.X + 36, Y: 620, W: panelRanks.W - 36}, has, best.Figure(spec.Ranking), spec)
}

// drawSide draws Today or, in Versus, how the player stands against the chosen opponent.
func (m *Screen) drawSide(c *render.Canvas) {
	if m.section != versusSection {
		m.drawToday(c)
		return
	}
	w, k := &m.env.Words.Versus, m.card()
	widget.HuedPanel(c, sidePanel, c.Theme.Blocks[k.hue])
	for s := range versus.Sides {
		face := board.FaceOf(replay.Label{Spec: k.spec}, s)
		face.Draw(c, sidePanel.MidX()-104+208*float64(s), sidePanel.Y+84, 9, board.Smiling)
	}
	middle, text := w.Against, m.env.Words.Modes[k.spec.Mode.Name()].About
	if record := m.env.Profile.Record(k.spec); record.Wins+record.Losses > 0 {
		middle, text = fmt.Sprintf("%d–%d", record.Wins, record.Losses), fmt.Sprintf(w.Standing, record.Wins, record.Losses)
	}
	c.Text(middle, sidePanel.MidX(), sidePanel.Y+84, render.Style{Size: 56, Color: c.Theme.Text, Lettering: render.Blocks, Align: render.Centre, MaxWidth: 112})
	widget.Paragraph(c, text, sidePanel.MidX(), sidePanel.Y+168, render.Style{Size: widget.SmallSize, Color: c.Theme.Quiet, Align: render.Centre, MaxWidth: sidePanel.W - 48})
}
