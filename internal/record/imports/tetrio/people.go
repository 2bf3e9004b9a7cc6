package tetrio

import (
	"cmp"
	"slices"
	"strings"

	"blockfall/internal/record/imports/script"
)

type person struct {
	ID       script.Value `json:"id"`
	OldID    script.Value `json:"_id"`
	Username script.Value `json:"username"`
}

func (p person) is(other person) bool {
	if id, otherID := cmp.Or(p.ID, p.OldID), cmp.Or(other.ID, other.OldID); id != "" && otherID != "" {
		return id == otherID
	}
	return p.Username == other.Username
}

func (p person) isCalled(name script.Value) bool {
	return name != "" && strings.EqualFold(string(p.Username), string(name))
}

// findOwners gives each game of an old round to the name inside it. The round lists the same
// two people, but not in the order of their games.
func findOwners(a, b *seat, used *usage) {
	nameA, nameB := a.record.username(used), b.record.username(used)
	inOrder := a.isCalled(nameA) || b.isCalled(nameB)
	if !inOrder && (a.isCalled(nameB) || b.isCalled(nameA)) {
		a.person, b.person = b.person, a.person
	}
	a.insistOn(nameA)
	b.insistOn(nameB)
}

// insistOn gives a seat to the name inside its game, if the round does not list that name.
func (s *seat) insistOn(name script.Value) {
	if name != "" && !s.isCalled(name) {
		s.person = person{Username: name}
	}
}

// username returns the name inside a game, if it has one.
func (rec *record) username(used *usage) script.Value {
	// A game whose options cannot be read is refused when it is played.
	text, _ := rec.optionsText(used)
	return decodePart[person](text).Username
}

// people returns the seats that number the players: those of the first round of two.
func (c *container) people() []seat {
	first := slices.IndexFunc(c.rounds, func(seats []seat) bool { return len(seats) == matchSeats })
	return c.rounds[max(first, 0)]
}

func (c *container) names() []string {
	names := make([]string, 1)
	if c.match {
		names = make([]string, matchSeats)
	}
	people := c.people()
	for i := range min(len(names), len(people)) {
		names[i] = string(people[i].Username)
	}
	return names
}

func ownerOf(s seat) person  { return s.person }
func listedAt(s seat) person { return s.listed }

// placeOf returns a player's index in a round, going by who is in each seat. Two people can swap
// seats between rounds.
func (c *container) placeOf(player int, seats []seat, who func(seat) person) int {
	first := c.people()
	if len(first) != matchSeats || len(seats) != matchSeats || who(first[0]).is(who(first[1])) {
		return player - 1
	}
	if who(seats[0]).is(who(first[1])) || who(seats[1]).is(who(first[0])) {
		return matchSeats - player
	}
	return player - 1
}

// listedPlayer returns the player whom a round's list of people has at a place.
func (c *container) listedPlayer(place int, seats []seat) int {
	if c.placeOf(1, seats, listedAt) == place {
		return 1
	}
	return matchSeats
}
