package planner

import (
	"slices"

	"blockfall/game/fall"
	"blockfall/internal/learn/referee"
	"blockfall/internal/record/challenge"
)

// measure is something that pieces earn.
type measure int

const (
	lines measure = iota
	gems
	fours
	spins
	hard
	attack
	blocked
	hits // on rivals
	// These count the best, and not the sum.
	combo
	spin
	perfect
	measures
)

// terms names the terms of goals and stars that each measure meets.
var terms = [measures][]string{
	lines: {"lines"}, gems: {"gems"}, fours: {"fours", "four"}, spins: {"spins"}, hard: {"hard"}, attack: {"attack", "cancel"},
	blocked: {"block"}, hits: {"rivals"}, combo: {"combo"}, spin: {"spin"}, perfect: {"perfect"},
}

type tally [measures]int16

func (t *tally) add(c *fall.Clear, gemsTaken, hit int) {
	rows := int16(c.Rows.Count())
	t[lines] += rows
	t[gems] += int16(gemsTaken)
	t[fours] += rows / 4
	t[attack] += int16(c.Attack)
	t[blocked] += int16(c.Attack - c.Sent)
	t[hits] += int16(hit)
	t[combo] = max(t[combo], int16(c.Combo+1))
	if c.Spin == fall.FullSpin {
		t[spins]++
		t[spin] = max(t[spin], rows)
	}
	if c.IsHard() {
		t[hard]++
	}
	if c.Perfect {
		t[perfect] = 1
	}
}

func (t *tally) meets(wanted *tally) bool {
	for m := range measures {
		if t[m] < wanted[m] {
			return false
		}
	}
	return true
}

// want adds what is left of some counts.
func (t *tally) want(counts []referee.Count) {
	for _, c := range counts {
		m := measure(slices.IndexFunc(terms[:], func(names []string) bool { return slices.Contains(names, c.Term) }))
		switch {
		case m < 0 || c.Left() == 0:
		case m >= combo:
			t[m] = max(t[m], int16(c.Want))
		default:
			t[m] = max(t[m], int16(c.Left()))
		}
	}
}

// wish is what is left to play for.
type wish struct {
	*challenge.Goal
	goal, all tally // what a win needs, and what its stars do too
	pieces    int   // that may still be placed
	foe       fall.Foe

	noHold, noHole bool
	below          int

	keepsWell, buildsSlots bool
}

func wishOf(try *referee.Try, g *fall.Game, forStars bool) wish {
	w := wish{Goal: &try.Goal, pieces: fall.MaxQueue}
	if try.Limits.Pieces > 0 {
		w.pieces = try.Limits.Pieces - try.Stats.Pieces
	}
	w.goal.want(try.Counts())
	w.foe, _, _ = g.Foe()
	w.all = w.goal
	for star := 0; forStars && star < len(try.Level.Feats); star++ {
		lacks, feat := try.Lacks(star), try.Level.Feats[star]
		if slices.ContainsFunc(lacks, func(c referee.Count) bool { return c.Got > c.Want }) {
			// This star is lost, and so is any after it.
			break
		}
		w.all.want(lacks)
		w.noHold, w.noHole = w.noHold || feat.NoHold, w.noHole || feat.NoHole
		if feat.Below > 0 {
			w.below = feat.Below
		}
	}
	attacks := w.all[attack]+w.all[blocked]+w.all[hard] > 0 || w.all[hits] > 0 && !w.foe.Tender
	w.keepsWell = attacks || w.all[fours] > 0
	w.buildsSlots = w.all[spins]+w.all[spin] > 0 || attacks && w.all[fours] == 0
	return w
}
