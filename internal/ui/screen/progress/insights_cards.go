package progress

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"

	"blockfall/game"
	"blockfall/internal/data/store"
	"blockfall/internal/learn/insight"
	"blockfall/internal/learn/problem"
	"blockfall/internal/ui/screen"
	"blockfall/internal/ui/words"
)

// mostHabits is how many have a card.
const mostHabits = 4

// card is one panel of Insights: bars, a chart, a habit, or a few words if it has none of those.
type card struct {
	label, title string
	text, more   string
	hue          game.Kind
	bars         []bar
	ranks        []string // along the bars, if they stand on that scale
	chart        *chart
	habit        *insight.Habit
	train        screen.Choice
	problems     screen.Choice // of the habit's theme, unless that is the way to train it
	evidence     evidence      // of the chart or the habit
}

// bar is a figure, and its share of the bar's length. One with a share below 0 has no bar.
type bar struct {
	name, value string
	share       float64
	stands      bool // out
	evidence    evidence
}

const noBar = -1

// cardMaker makes the cards of a summary.
type cardMaker struct {
	*insight.Summary
	games []*insight.Game
	env   *screen.Env
	w     *words.Insights
}

// cardsOf returns each page's cards, the most important first, since a small window shows only some of the overview's.
func cardsOf(s *insight.Summary, games []*insight.Game, stored []store.Game, env *screen.Env) (pages [insightPageCount][]card) {
	if len(games) == 0 {
		return pages
	}
	m := cardMaker{s, games, env, &env.Words.Insights}
	habits := m.habits()
	pages[habitsPage] = habits
	if !s.InMatches {
		pages[overTimePage] = append([]card{m.trend(insight.Speed), m.trend(insight.Attack)}, m.reviewTrends(stored)...)
		pages[overviewPage] = append([]card{m.standing(), habits[0], m.slips(), m.trend(insight.Speed)}, habits[1:min(len(habits), 2)]...)
		pages[roundsPage] = []card{m.slips(), {label: m.w.WonAndLost, text: m.w.OnlyMatches, hue: game.S}}
		return pages
	}
	weakest, _ := s.Weakest()
	pages[overviewPage] = append([]card{m.standing(), habits[0], m.causes(), m.trend(weakest)}, habits[1:min(len(habits), 2)]...)
	pages[overTimePage] = append([]card{m.trend(insight.Speed), m.trend(insight.Attack), m.trend(insight.Digging), m.winTrend()}, m.reviewTrends(stored)...)
	pages[roundsPage] = []card{m.wonAndLost(), m.causes(), m.openers(), m.slips()}
	return pages
}

func spellSkill(s insight.Skill, t insight.Totals) string { return spellFigure(s, s.Of(t)) }

func spellFigure(s insight.Skill, figure float64) string {
	if s == insight.Digging {
		return strconv.FormatFloat(figure, 'f', 1, 64)
	}
	return strconv.FormatFloat(figure, 'f', 2, 64)
}

// bySkill gives the rounds from a skill's worst to its best.
func (m cardMaker) bySkill(s insight.Skill) evidence {
	note := func(at insight.Moment) string { return spellSkill(s, at.Round.Totals) + m.outcome(at, " · ") }
	return evidence{m.w.Skills[s], func() []insight.Moment { return m.WorstFirst(s) }, note}
}

// outcome says whether a moment's round was won, after a separator.
func (m cardMaker) outcome(at insight.Moment, separator string) string {
	switch at.Round.Outcome {
	case insight.Won:
		return separator + m.w.Won
	case insight.Lost:
		return separator + m.w.Lost
	default:
		return ""
	}
}

func (m cardMaker) rounds(title string, moments []insight.Moment) evidence {
	return evidence{title, func() []insight.Moment { return moments }, func(at insight.Moment) string { return m.outcome(at, "") }}
}

func (m cardMaker) pieces(title string, moments []insight.Moment) evidence {
	note := func(at insight.Moment) string {
		return fmt.Sprintf(m.env.Words.Review.Piece, words.Number(at.Piece))
	}
	return evidence{title, func() []insight.Moment { return moments }, note}
}

// standing places each skill on the part of the scale of ranks that holds them all.
func (m cardMaker) standing() card {
	c := card{label: m.w.Standing, title: m.w.Unranked, hue: game.I}
	if !m.InMatches {
		for _, s := range []insight.Skill{insight.Speed, insight.Attack} {
			c.bars = append(c.bars, bar{name: m.w.Skills[s], value: spellSkill(s, m.Totals), share: noBar, evidence: m.bySkill(s)})
		}
		return c
	}
	c.label, c.title = m.w.Standing+" · "+fmt.Sprintf(m.w.LikeRank, words.RankName(m.Place().Rank())), m.env.Words.HeldBack(m.Totals)
	scale := insight.Scale()
	low, high := len(scale)-1, 0
	for s := range insight.SkillCount {
		low, high = min(low, int(s.Place(m.Totals))), max(high, int(s.Place(m.Totals)))
	}
	low, high = max(low-1, 0), min(high+2, len(scale)-1)
	for _, r := range scale[low : high+1] {
		c.ranks = append(c.ranks, words.RankName(r.Name))
	}
	weakest, standsOut := m.Weakest()
	if standsOut {
		c.train = m.wayToRaise(weakest)
	}
	if next := int(math.Round(float64(m.Place()))) + 1; standsOut && next < len(scale) {
		c.more = fmt.Sprintf(m.w.Target, words.RankName(scale[next].Name), spellFigure(weakest, weakest.OfRank(scale[next])))
	}
	for s := range insight.SkillCount {
		share := (float64(s.Place(m.Totals)) - float64(low)) / float64(high-low)
		c.bars = append(c.bars, bar{m.w.Skills[s], spellSkill(s, m.Totals), share, standsOut && s == weakest, m.bySkill(s)})
	}
	return c
}

// chartOf charts a figure of each game, in hundredths.
func (m cardMaker) chartOf(title string, figure func(insight.Totals) float64, spell func(int) string) *chart {
	var samples []sample
	for _, g := range slices.Backward(m.games) {
		samples = append(samples, sample{figure: int(math.Round(100 * figure(g.Totals()))), began: g.Began.Unix()})
	}
	ch := &chart{title: title, spell: spell}
	ch.plotTrend(samples)
	return ch
}

// trend charts a skill. In matches, each figure is given with its rank.
func (m cardMaker) trend(s insight.Skill) card {
	spell := func(figure int) string {
		if !m.InMatches {
			return hundredths(figure)
		}
		return hundredths(figure) + " " + words.RankName(s.PlaceOf(float64(figure)/100).Rank())
	}
	hue := [...]game.Kind{game.I, game.S, game.L}[s]
	return card{hue: hue, chart: m.chartOf(m.w.Skills[s], s.Of, spell), evidence: m.bySkill(s)}
}

func (m cardMaker) winTrend() card {
	spell := func(percent int) string { return m.env.Words.Percent(float64(percent) / 100) }
	return card{hue: game.T, chart: m.chartOf(m.w.WinRate, insight.Totals.WinRate, spell), evidence: m.rounds(m.w.WinRate, m.Moments)}
}

func (m cardMaker) reviewTrends(games []store.Game) []card {
	accuracy, keys := reviewCharts(games, m.env.Profile, m.env.Words)
	return []card{
		{hue: game.Z, chart: &accuracy, evidence: m.rounds(accuracy.title, m.Moments)},
		{hue: game.J, chart: &keys, evidence: m.rounds(keys.title, m.Moments)},
	}
}

// wonAndLost sets each skill in won rounds against the same in lost ones.
func (m cardMaker) wonAndLost() card {
	c := card{label: m.w.WonAndLost, hue: game.S}
	both := func(name string, spell func(insight.Totals) string, behind evidence) {
		of := func(t insight.Totals) string {
			if t.Rounds == 0 {
				return words.Dash
			}
			return spell(t)
		}
		c.bars = append(c.bars, bar{name: name, value: fmt.Sprintf(m.w.Against, of(m.Wins.Totals), of(m.Losses.Totals)), share: noBar, evidence: behind})
	}
	for s := range insight.SkillCount {
		both(m.w.Skills[s], func(t insight.Totals) string { return spellSkill(s, t) }, m.bySkill(s))
	}
	both(m.w.Seconds, func(t insight.Totals) string { return words.Ratio(int(t.Time), t.Rounds*int(game.Second), 0) }, m.rounds(m.w.WonAndLost, m.Moments))
	return c
}

func (m cardMaker) causes() card {
	c, lost := card{label: m.w.Causes, text: m.w.NoLosses, hue: game.Z}, 0
	for _, k := range m.Causes {
		lost += k.Rounds
	}
	if len(m.Causes) > 0 {
		c.train = m.wayToAvoid(m.Causes[0].Name)
	}
	for i, k := range m.Causes {
		name, share := m.env.Words.Defeats[k.Name].Title, float64(k.Rounds)/float64(lost)
		value := fmt.Sprintf(m.w.OpenerResult, words.Number(k.Rounds), words.Number(lost))
		c.bars = append(c.bars, bar{name, value, share, i == 0, m.pieces(name, k.Moments)})
	}
	return c
}

func (m cardMaker) openers() card {
	c := card{label: m.w.Openers, text: m.w.NotReviewed, hue: game.T}
	for _, k := range m.Openers {
		name := cmp.Or(m.env.Words.OpenerTitle(k.Name), m.w.NoOpener)
		value := fmt.Sprintf(m.w.OpenerResult, words.Number(k.Won), words.Number(k.Rounds))
		c.bars = append(c.bars, bar{name: name, value: value, share: float64(k.Won) / float64(k.Rounds), evidence: m.rounds(name, k.Moments)})
	}
	return c
}

func (m cardMaker) slips() card {
	c := card{label: m.w.Slips, text: m.w.NotReviewed, hue: game.L}
	add := func(name string, moments []insight.Moment) {
		b := bar{name: name, value: words.Dash, evidence: m.pieces(name, moments)}
		if count := len(moments); count > 0 {
			b.value = fmt.Sprintf(m.w.OneIn, words.Ratio(m.ReviewedPieces, count, 0))
			b.share = float64(count) / float64(len(m.Misdrops)+len(m.Decisions))
		}
		c.bars = append(c.bars, b)
	}
	if m.ReviewedPieces > 0 {
		add(m.w.Misdrops, m.Misdrops)
		add(m.w.Decisions, m.Decisions)
	}
	return c
}

// habits returns a card for each of the worst, or one that says why there is none.
func (m cardMaker) habits() (cards []card) {
	for i, h := range m.Habits[:min(len(m.Habits), mostHabits)] {
		title := m.env.Words.HabitTitle(h.Habit)
		c := card{label: m.w.Then, title: title, hue: game.O, habit: h, evidence: m.pieces(title, h.Moments)}
		if i == 0 {
			c.label, c.hue = m.w.First, game.T
		}
		c.text, c.more = m.env.Words.HowOften(m.Summary, h)
		c.train = m.wayToTrain(h.Habit)
		if _, solves := c.train.Route.(screen.Solve); !solves {
			c.problems = m.env.ProblemsOf(problem.For(h.Habit))
		}
		cards = append(cards, c)
	}
	if cards == nil {
		return []card{{label: m.w.First, text: m.env.Words.NoHabit(m.Summary), hue: game.T}}
	}
	return cards
}
