package bot

import (
	"blockfall/internal/ai/bot/value"
	"blockfall/internal/ai/moves"
)

const (
	// judgedForEach is how many nodes a network judges for each that the beam keeps.
	judgedForEach = 4
	// A candidate's grade is how far it is behind the best parent, in steps of gradeStep.
	grades    = 256
	gradeStep = 8
)

// sieve picks the placements of a layer that are worth the network's time, by its hunches.
type sieve struct {
	site       value.Site
	hunches    []int32
	candidates []candidate
}

type candidate struct {
	parent int32
	move   moves.Placement
	grade  uint8
}

// sift is expand for all parents at once. It considers only so many of their children, the most promising.
func (s *Searcher) sift(layer, quota int) {
	var counts [grades]int
	v := &s.sieve
	v.candidates = v.candidates[:0]
	// The quota is filled by the grades up to this one, which have so many candidates.
	last, within := grades-1, 0
	best := s.parents[0].score
	for i := range s.parents {
		behind := best - s.parents[i].score
		if gradeOf(behind) > last {
			break
		}
		keenest := s.guess(&s.parents[i], layer)
		for j, hunch := range v.hunches {
			if grade := gradeOf(behind + keenest - hunch); grade <= last {
				v.candidates = append(v.candidates, candidate{int32(i), s.list[j], uint8(grade)})
				counts[grade]++
				within++
			}
		}
		for within-counts[last] >= quota {
			within -= counts[last]
			last--
		}
	}
	counts[last] -= max(within-quota, 0)
	for _, c := range v.candidates {
		if int(c.grade) <= last && counts[c.grade] > 0 {
			counts[c.grade]--
			s.consider(&s.parents[c.parent], c.move, layer)
		}
	}
}

func gradeOf(behind int32) int { return min(int(behind)/gradeStep, grades-1) }

// guess lists a parent's placements, and the hunch of each. It returns the greatest.
func (s *Searcher) guess(parent *node, layer int) (keenest int32) {
	v := &s.sieve
	s.listMoves(parent, layer)
	state := stateOf(parent)
	v.site.Take(&state)
	v.hunches = v.hunches[:0]
	keenest = worst
	var cues value.Cues
	for _, move := range s.list {
		held := parent.held
		if move.Kind == held {
			held = s.queue[layer]
		}
		v.site.Read(&cues, move, held)
		hunch := s.net.Hunch(&cues)
		v.hunches = append(v.hunches, hunch)
		keenest = max(keenest, hunch)
	}
	return keenest
}
