package progress

import (
	"cmp"
	"maps"
	"slices"
	"time"

	"blockfall/game/versus"
	"blockfall/internal/data/session"
	"blockfall/internal/data/store"
	"blockfall/internal/learn/insight"
	"blockfall/internal/record/mode"
	"blockfall/internal/record/replay"
	"blockfall/internal/ui/screen"
	"blockfall/internal/ui/words"
)

// facet is something that games are filtered by.
type facet int

const (
	modeFacet facet = iota
	rulesFacet
	sourceFacet
	opponentFacet
	datesFacet
	facetCount
)

// entry is a stored game, with its title in each facet but the dates. A match has none for its mode.
type entry struct {
	insight.Game
	stored store.Game
	titles [datesFacet]string
}

// entriesOf keeps the games that show the player's skill.
func entriesOf(games []store.Game, env *screen.Env) (entries []entry) {
	names := yourNames(games)
	for i := range games {
		g := &games[i]
		spec, readable := g.Spec()
		isOwn := counts(*g, spec) || g.Unranked == replay.Imported && !names.isStranger(g.Origin)
		isMatch := spec.Kind == mode.MatchKind
		if readable && isOwn && spec.Kind != mode.PuzzleKind && session.CanReview(g.Result) && isMatch == (g.Rounds != nil) {
			entries = append(entries, entryOf(g, spec, env))
		}
	}
	return entries
}

// namesBySource is whom the player chose in the imported matches of each other game.
type namesBySource map[string][]string

func yourNames(games []store.Game) namesBySource {
	names := namesBySource{}
	for i := range games {
		from := games[i].Origin
		if you := from.Names[versus.First]; games[i].Rounds != nil && !slices.Contains(names[from.Source], you) {
			names[from.Source] = append(names[from.Source], you)
		}
	}
	return names
}

// isStranger reports whether an import is known to be someone else's. Nobody is asked about a lone game.
func (names namesBySource) isStranger(from mode.Origin) bool {
	name, yours := from.Names[versus.First], names[from.Source]
	return name != "" && yours != nil && !slices.Contains(yours, name)
}

func entryOf(g *store.Game, spec mode.Spec, env *screen.Env) entry {
	e := entry{stored: *g, Game: insight.Game{
		File: g.File, Began: time.Unix(g.Began, 0), Source: g.Origin.Source, IsMatch: g.Rounds != nil,
		Rounds: insight.Alone(g.Result), Findings: env.Profile.FindingsOf(*g),
	}}
	rules := g.Ruleset
	if rules.Name == "" && g.League {
		rules = mode.League()
	}
	if e.IsMatch {
		e.Rounds = insight.RoundsOf(g.Rounds, g.RoundNumbers, versus.First)
		e.Opponent = cmp.Or(g.Origin.Names[versus.Second], env.Variant(spec).Title)
	} else {
		spec.Ruleset = mode.Ruleset{}
		e.titles[modeFacet] = env.Title(spec)
	}
	e.titles[rulesFacet] = env.RulesTitle(rules)
	e.titles[sourceFacet] = cmp.Or(e.Source, env.Words.Insights.Here)
	e.titles[opponentFacet] = e.Opponent
	return e
}

// filters is the chosen title in each facet. None is every game, but for the mode, where it is the matches: modes share no scale.
type filters struct {
	titles [facetCount]string
	days   int // 0 is any date
}

// periods returns the days of each choice of dates.
func periods() [4]int { return [...]int{7, 30, 90, 365} }

// settle chooses the commonest mode if the chosen one has no game.
func (f *filters) settle(entries []entry) {
	if modes := f.choices(modeFacet, entries); len(modes) > 0 && !slices.ContainsFunc(modes, func(c choice) bool { return c.title == f.titles[modeFacet] }) {
		f.titles[modeFacet] = modes[0].title
	}
}

func (f *filters) pass(e *entry, now time.Time) bool {
	for by, title := range e.titles {
		if chosen := f.titles[by]; chosen != title && (chosen != "" || facet(by) == modeFacet) {
			return false
		}
	}
	return f.days == 0 || e.Began.After(now.AddDate(0, 0, -f.days))
}

// label names what is chosen in a facet.
func (f *filters) label(by facet, w *words.Words) string {
	return cmp.Or(f.titles[by], w.Insights.Any[by])
}

// choice is a title in a facet, and how many games have it.
type choice struct {
	title string
	games int
}

// choices returns the titles of a facet, commonest first. But for the modes, they are those of the chosen mode's games.
func (f *filters) choices(by facet, entries []entry) (all []choice) {
	games := map[string]int{}
	for i := range entries {
		titles := &entries[i].titles
		if by == modeFacet || titles[modeFacet] == f.titles[modeFacet] && titles[by] != "" {
			games[titles[by]]++
		}
	}
	for _, title := range slices.Sorted(maps.Keys(games)) {
		all = append(all, choice{title, games[title]})
	}
	slices.SortStableFunc(all, func(a, b choice) int { return b.games - a.games })
	return all
}

// choose sets a facet. Another mode has other rules and opponents, so it lets go of those.
func (f *filters) choose(by facet, title string) {
	if by == modeFacet {
		clear(f.titles[:datesFacet])
	}
	f.titles[by] = title
}
