package progress

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"blockfall/internal/learn/insight"
	"blockfall/internal/ui/screen"
	"blockfall/internal/ui/widget"
	"blockfall/internal/ui/words"
)

// listing is a list that lies over the page: the choices of a filter, or the moments behind a figure.
type listing struct {
	widget.List
	title string
	open  func(row int)
}

func (p *Insights) listChoices(by facet) {
	w := &p.env.Words.Insights
	var choices []choice
	if by != modeFacet {
		choices = append(choices, choice{})
	}
	if by == datesFacet {
		for _, period := range w.Periods {
			choices = append(choices, choice{title: period})
		}
	} else {
		choices = append(choices, p.filters.choices(by, p.entries)...)
	}
	l := &listing{title: w.Filters[by], open: func(row int) {
		p.filters.choose(by, choices[row].title)
		if by == datesFacet {
			days := periods()
			p.filters.days = slices.Concat([]int{0}, days[:])[row]
		}
		p.listing = nil
		p.filter()
	}}
	for i, c := range choices {
		row := widget.ListRow{Text: cmp.Or(c.title, w.Any[by])}
		if c.games > 0 {
			row.Note = fmt.Sprintf(w.Games, words.Number(c.games))
		}
		if c.title == p.filters.titles[by] {
			l.Chosen = i
		}
		l.Rows = append(l.Rows, row)
	}
	p.listing = l
}

// evidence is the moments behind a figure, and what to note of each.
type evidence struct {
	title   string
	moments func() []insight.Moment
	note    func(insight.Moment) string
}

func (p *Insights) listMoments(e evidence) {
	w, moments := p.env.Words, e.moments()
	l := &listing{title: e.title, open: func(row int) {
		p.env.Go(screen.ReviewFile{Name: moments[row].Game.File, Index: moments[row].Piece - 1})
	}}
	for _, m := range moments {
		text := m.Game.Began.Format(time.DateOnly)
		if m.Game.IsMatch {
			text += " · " + m.Game.Opponent + " · " + fmt.Sprintf(w.Insights.Round, m.Round.Number)
		}
		l.Rows = append(l.Rows, widget.ListRow{Text: text, Note: e.note(m)})
	}
	if len(moments) > 0 {
		p.listing = l
	}
}
