package profile

import (
	"maps"
	"slices"
	"time"

	"blockfall/internal/data/store"
	"blockfall/internal/learn/coach"
	"blockfall/internal/learn/insight"
)

// datedFindings is what Insights needs of a game's review. It is apart from Reviewed, which stays as an older coach made it.
type datedFindings struct {
	insight.Findings
	Began  time.Time `json:"began"`
	Method int       `json:"method"`
}

// findings is keyed by Ending.Key.
type findings map[string]*datedFindings

// FindingsOf returns those of a listed game, or nil unless today's coach has reviewed it.
func (p *Profile) FindingsOf(g store.Game) *insight.Findings {
	if f := p.findings.Get()[EndingOf(g.ID, g.Result).Key()]; f != nil && f.Method == coach.Method {
		return &f.Findings
	}
	return nil
}

// FindingsMark changes whenever findings are read or saved, so that a screen can tell.
func (p *Profile) FindingsMark() int { return int(p.findingsSaved.Load()) + len(p.findings.Get()) }

func (p *Profile) saveFindings(r *coach.Report) {
	key := EndingOf(r.ID, r.Result).Key()
	found := &datedFindings{Findings: *insight.FindingsOf(r), Began: r.Began.UTC().Truncate(time.Second), Method: coach.Method}
	p.findings.Change(func(before findings) findings {
		after := store.With(before, key, found)
		maps.DeleteFunc(after, func(_ string, f *datedFindings) bool { return f == nil })
		if len(after) > mostReviews {
			delete(after, slices.MinFunc(slices.Sorted(maps.Keys(after)), func(a, b string) int { return after[a].Began.Compare(after[b].Began) }))
		}
		return after
	})
	p.findingsSaved.Add(1)
}

func (p *Profile) forgetFindings(g store.Game) {
	key := EndingOf(g.ID, g.Result).Key()
	if p.findings.Get()[key] == nil {
		return
	}
	p.findings.Change(func(before findings) findings {
		after := maps.Clone(before)
		delete(after, key)
		return after
	})
}
