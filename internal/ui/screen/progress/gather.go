package progress

import (
	"cmp"
	"maps"
	"math"
	"slices"

	"blockfall/internal/data/store"
	"blockfall/internal/record/mode"
	"blockfall/internal/record/replay"
	"blockfall/internal/ui/widget"
)

// gather works out all that is shown of the games, once for each change.
func (p *Screen) gather() {
	all, _ := p.env.Store.Games()
	key := p.filters[p.filter]
	p.games = p.games[:0]
	p.totals = replay.Result{}
	// The newest game of a key names it, since a custom game may have been renamed.
	for _, g := range all {
		if _, named := p.specs[g.Key]; !named {
			p.noteSpec(&g)
		}
		if key == allGames || g.Key == key || key == allImports && g.Origin.Source != "" {
			p.games = append(p.games, g)
			p.totals.Time += g.Result.Time
			p.totals.Lines += g.Result.Lines
			p.totals.Pieces += g.Result.Pieces
		}
	}
	p.listFilters(all, key)
	p.filter = slices.Index(p.filters, key)
	p.results = resultsChart(p.games, p.specs, p.env.Kit)
	p.gatherReviews()
	p.choose(p.row)
}

func (p *Screen) gatherReviews() {
	p.reviews = p.env.Profile.ReviewCount()
	p.accuracy, _ = reviewCharts(p.games, p.env.Profile, p.env.Words)
}

func (p *Screen) noteSpec(g *store.Game) {
	if spec, readable := g.Spec(); readable {
		p.specs[g.Key] = spec
	}
}

// listFilters lists the keys that have games in the order of the menu, and keeps the chosen one. Imports share one.
func (p *Screen) listFilters(all []store.Game, chosen string) {
	keys := map[string]bool{allGames: true, chosen: true}
	for _, g := range all {
		if g.Origin.Source != "" {
			keys[allImports] = true
		} else if _, readable := p.specs[g.Key]; readable {
			keys[g.Key] = true
		}
	}
	place := func(key string) int {
		spec, known := p.specs[key]
		switch {
		case known:
			return 1 + int(spec.Mode)<<8 + spec.Get(mode.VariantOption)
		case key == allImports:
			return math.MaxInt
		default:
			return 0
		}
	}
	p.filters = slices.SortedFunc(maps.Keys(keys), func(a, b string) int { return cmp.Or(cmp.Compare(place(a), place(b)), cmp.Compare(a, b)) })
}

func (p *Screen) stepFilter(by int) {
	p.filter = widget.Wrap(p.filter, by, len(p.filters))
	p.row = 0
	p.gather()
}
