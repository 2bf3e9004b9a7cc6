package insight

import (
	"cmp"
	"maps"
	"slices"

	"blockfall/internal/ai/opener"
	"blockfall/internal/learn/coach"
)

// Summary is what some games of one kind come to.
type Summary struct {
	Group
	InMatches      bool
	Wins, Losses   Group
	ReviewedPieces int
	Causes         []Kind[coach.Cause] // of the lost rounds, commonest first
	Openers        []Kind[opener.Name] // commonest first; one with no name holds the other rounds
	Misdrops       []Moment
	Decisions      []Moment // the slips that are no misdrop
	Habits         []*Habit // the costliest first
}

// Group is some rounds, and a moment of each.
type Group struct {
	Totals
	Moments []Moment
}

func (g *Group) add(m Moment) {
	g.Add(m.Round.Totals)
	g.Moments = append(g.Moments, m)
}

// Kind is the rounds that have one thing in common.
type Kind[Name ~string] struct {
	Name Name
	Group
}

type kinds[Name ~string] map[Name]Kind[Name]

func (all kinds[Name]) add(name Name, m Moment) {
	k := all[name]
	k.Name = name
	k.add(m)
	all[name] = k
}

func (all kinds[Name]) commonestFirst() []Kind[Name] {
	return slices.SortedFunc(maps.Values(all), func(a, b Kind[Name]) int { return cmp.Or(b.Rounds-a.Rounds, cmp.Compare(a.Name, b.Name)) })
}

// Of sums up games, which come newest first. They are all matches, or all lone games.
func Of(games []*Game) *Summary {
	s := &Summary{}
	causes, openers, habits := kinds[coach.Cause]{}, kinds[opener.Name]{}, map[coach.Habit]*Habit{}
	for _, g := range games {
		s.InMatches = g.IsMatch
		for i := range g.Rounds {
			s.addRound(Moment{Game: g, Round: &g.Rounds[i], Piece: g.Rounds[i].First}, causes, openers)
		}
		if g.Findings != nil && len(g.Rounds) > 0 {
			s.ReviewedPieces += g.Totals().Pieces
			g.addHabitsTo(habits)
		}
	}
	s.Causes, s.Openers = causes.commonestFirst(), openers.commonestFirst()
	s.splitSlips(habits)
	s.rankHabits(habits)
	return s
}

func (s *Summary) addRound(start Moment, causes kinds[coach.Cause], openers kinds[opener.Name]) {
	s.add(start)
	found, reviewed := start.Game.finding(start.Round)
	if reviewed {
		openers.add(found.Opener, start)
	}
	decided := start
	decided.Piece = cmp.Or(found.Piece, start.Piece)
	switch start.Round.Outcome {
	case Won:
		s.Wins.add(start)
	case Lost:
		s.Losses.add(decided)
	}
	if slices.Contains(coach.Causes(), found.Cause) {
		causes.add(found.Cause, decided)
	}
}

func (s *Summary) splitSlips(habits map[coach.Habit]*Habit) {
	for name, h := range habits {
		switch {
		case name == coach.Misdrops:
			s.Misdrops = h.Moments
		case !name.LosesTime():
			s.Decisions = append(s.Decisions, h.Moments...)
		}
	}
	slices.SortFunc(s.Decisions, func(a, b Moment) int {
		return cmp.Or(b.Game.Began.Compare(a.Game.Began), cmp.Compare(a.Game.File, b.Game.File), a.Piece-b.Piece)
	})
}

// HasEnough reports whether enough pieces are reviewed to speak of habits.
func (s *Summary) HasEnough() bool { return s.ReviewedPieces >= EnoughPieces }

// WorstFirst returns the rounds by a skill's figure, lowest first.
func (s *Summary) WorstFirst(skill Skill) []Moment {
	return slices.SortedStableFunc(slices.Values(s.Moments), func(a, b Moment) int {
		return cmp.Compare(skill.Of(a.Round.Totals), skill.Of(b.Round.Totals))
	})
}
