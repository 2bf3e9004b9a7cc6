// Package tetrio reads TETR.IO's replays: .ttr, a lone game, and .ttrm, a match. They hold a
// seed and key presses, so it plays the keys through that game's physics and then compares
// the outcome with the totals in the file.
//
// Those physics are in float64. A product that goes into a sum is wrapped in float64(), or
// some processors would fuse the two and round differently.
package tetrio

import (
	"errors"
	"fmt"
	"slices"

	"blockfall/game"
	"blockfall/internal/record/imports/script"
)

// Read plays every game in a file. One that cannot come in is listed in File.Refused, so an
// error is about the file as a whole.
func Read(data []byte) (*script.File, error) {
	text, err := script.Text(data)
	if err != nil {
		return nil, err
	}
	c, err := readContainer(text)
	if err != nil {
		return nil, err
	}
	r := reader{container: c}
	r.file = script.File{Source: script.Tetrio, Date: c.date, Purpose: script.Attack, Players: c.names()}
	for i, seats := range c.rounds {
		if err := r.readRound(i+1, seats); err != nil {
			return nil, err
		}
	}
	return &r.file, nil
}

// reader is a file that is being read.
type reader struct {
	*container
	file script.File
	used usage
}

// usage is the work done on a file so far, on refused games too.
type usage struct {
	time          game.Millis
	steps, events int
}

func (r *reader) readRound(round int, seats []seat) error {
	for player := 1; player <= len(r.file.Players); player++ {
		place := r.placeOf(player, seats, ownerOf)
		played, err := r.readSeat(seats, place)
		switch {
		case errors.Is(err, script.ErrTooLarge):
			return err
		case err != nil:
			refusal := script.Refusal{Round: round, Seat: place + 1, Reason: err}
			r.file.Refused = append(r.file.Refused, refusal)
		default:
			played.Round, played.Player, played.Seat = round, player, place+1
			played.Listed = r.listedPlayer(place, seats)
			r.file.Games = append(r.file.Games, *played)
		}
	}
	return nil
}

func (r *reader) readSeat(seats []seat, place int) (*script.Game, error) {
	if err := r.checkSeats(seats); err != nil {
		return nil, err
	}
	rec := seats[place].record
	given, err := rec.settings(&r.used)
	if err != nil {
		return nil, err
	}
	if !r.match {
		r.file.Purpose = given.purpose()
	}
	opts, err := readOptions(given)
	if err != nil {
		return nil, err
	}
	p := newPlayer(opts, r.match)
	stored, err := p.play(rec, &r.used)
	r.used.time += p.steps.Now
	r.used.steps += len(p.steps.Steps)
	if err != nil {
		return nil, err
	}
	if err := p.check(stored); err != nil {
		return nil, err
	}
	return p.handOver(stored.ending), nil
}

// checkSeats refuses a round of a match that is not between the match's two people.
func (r *reader) checkSeats(seats []seat) error {
	switch {
	case !r.match:
		return nil
	case len(seats) > matchSeats:
		return fmt.Errorf("%w: the round has more than two players", script.ErrUnsupported)
	case len(seats) < matchSeats:
		return fmt.Errorf("%w: the round has fewer than two players", script.ErrUnsupported)
	}
	for _, s := range seats {
		known := slices.ContainsFunc(r.people(), func(first seat) bool { return s.is(first.person) })
		if !known && s.person != (person{}) {
			return fmt.Errorf("%w: the match has a third player, %.40q", script.ErrUnsupported, s.Username)
		}
	}
	return nil
}
