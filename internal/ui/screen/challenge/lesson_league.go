package challenge

import (
	"blockfall/game/fall"
	"blockfall/internal/record/challenge"
	"blockfall/internal/ui/trying"
	"blockfall/internal/ui/widget"
	"blockfall/render"
)

// onShow returns the challenge that the board has.
func (l *course) onShow() *challenge.Challenge {
	if l.isIntro() {
		return l.lesson.Demo
	}
	return l.boards[l.index]
}

// writeStakes says what the board alone does not: the surge that a chain holds, and the garbage that waits or is to come.
func (l *course) writeStakes(c *render.Canvas, out *widget.Writer) {
	w, g := &l.Env.Words.Stakes, l.Bench.Game
	rules := g.Rules()
	if rules.Attack != fall.LeagueAttack {
		return
	}
	var facts []string
	switch surge := rules.Surge(g.Chains()); {
	case surge > 0:
		facts = append(facts, c.Format(w.Surge, surge))
	case l.onShow().Goal.Surge > 0 && g.Stats().Pieces == 0:
		facts = append(facts, w.NoSurge)
	}
	if g.Incoming() > 0 {
		facts = append(facts, c.Format(l.Env.Words.Review.Waiting, g.Incoming()))
	}
	switch rows, pieces := l.NextAttack(); {
	case pieces == 1:
		facts = append(facts, c.Format(l.Env.Words.Plural(w.ComesNext, rows), rows))
	case pieces > 1:
		facts = append(facts, c.Format(l.Env.Words.Plural(w.Comes, rows), rows, pieces))
	}
	stats := g.Stats()
	if stats.Sent > 0 {
		facts = append(facts, c.Format(w.Sent, stats.Sent))
	}
	if stats.Attack > stats.Sent {
		facts = append(facts, c.Format(w.Cancelled, stats.Attack-stats.Sent))
	}
	if len(facts) == 0 {
		return
	}
	line := facts[0]
	for _, fact := range facts[1:] {
		line = l.Env.Join(line, fact)
	}
	out.Paragraph(line, trying.Stressed(c).In(widget.Readable(c, c.Theme.Lit)))
}
