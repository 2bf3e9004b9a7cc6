package tetrio

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"time"

	"blockfall/internal/record/imports/script"
)

const matchSeats = 2

// container is what a file holds, in either of its two layouts.
type container struct {
	date   time.Time
	match  bool
	rounds [][]seat // a lone game is one round with one seat
}

// seat is one player's part in one round.
type seat struct {
	person
	listed person // whom the round's list of people has in this place
	record *record
}

// record is one game as a file stores it. The old layout has Options and Results in its events.
type record struct {
	Frames  float64         `json:"frames"`
	Events  json.RawMessage `json:"events"`
	Options json.RawMessage `json:"options"`
	Results state           `json:"results"`
}

// fileJSON is the top of both layouts. Its lists are arrays with one place more than can be
// played: the decoder drops what does not fit, so a long list costs no memory.
type fileJSON struct {
	Date script.Value `json:"ts"`

	Users  [1]person `json:"users"`
	Replay *struct {
		record
		Rounds *[script.MaxRounds + 1]*newRound `json:"rounds"`
	} `json:"replay"`

	User       person          `json:"user"`
	Data       json.RawMessage `json:"data"`
	EndContext json.RawMessage `json:"endcontext"`
}

type newRound [matchSeats + 1]*struct {
	person
	Replay record `json:"replay"`
}

type oldRound struct {
	Replays [matchSeats + 1]*record `json:"replays"`
	Board   [matchSeats + 1]struct {
		person
		User person `json:"user"`
	} `json:"board"`
}

func readContainer(text []byte) (*container, error) {
	if !bytes.HasPrefix(text, []byte("{")) {
		return nil, script.ErrUnknown
	}
	f, err := script.Decode[fileJSON](text)
	if err != nil {
		return nil, unreadable(text, "its JSON is cut short or malformed")
	}
	var c container
	switch {
	case f.Replay != nil && f.Replay.Rounds != nil:
		c = container{match: true, rounds: newRounds(f.Replay.Rounds[:])}
	case f.Replay != nil && f.Replay.Events != nil:
		c.rounds = [][]seat{{{person: f.Users[0], record: &f.Replay.record}}}
	case f.EndContext != nil && bytes.HasPrefix(f.Data, []byte("[")):
		c = container{match: true, rounds: oldRounds(f.Data)}
	case f.EndContext != nil && bytes.HasPrefix(f.Data, []byte("{")):
		rec := decodePart[record](f.Data)
		c.rounds = [][]seat{{{person: f.User, record: &rec}}}
	}
	switch {
	case len(c.rounds) == 0:
		return nil, unreadable(text, "it holds no game")
	case len(c.rounds) > script.MaxRounds:
		return nil, fmt.Errorf("%w: it has more than %d rounds", script.ErrTooLarge, script.MaxRounds)
	}
	c.date, _ = time.Parse(time.RFC3339, string(f.Date)) // zero if it is no date
	return &c, nil
}

// decodePart reads a part of a file. The whole is sound JSON, so only a missing part fails,
// and that is left at zero.
func decodePart[T any](text json.RawMessage) T {
	part, _ := script.Decode[T](text)
	return part
}

// unreadable tells a damaged replay from some other file, by names that only a replay has.
func unreadable(text []byte, why string) error {
	for _, name := range []string{`"gamemode"`, `"gametype"`, `"endcontext"`, `"subframe"`} {
		if bytes.Contains(text, []byte(name)) {
			return fmt.Errorf("%w: %s", script.ErrDamaged, why)
		}
	}
	return script.ErrUnknown
}

func newRounds(stored []*newRound) (rounds [][]seat) {
	for _, round := range upToLast(stored) {
		var seats []seat
		for _, s := range cmp.Or(round, &newRound{}) {
			if s != nil {
				seats = append(seats, seat{person: s.person, listed: s.person, record: &s.Replay})
			}
		}
		rounds = append(rounds, seats)
	}
	return rounds
}

func oldRounds(text json.RawMessage) (rounds [][]seat) {
	stored := decodePart[[script.MaxRounds + 1]*oldRound](text)
	var used usage
	for _, round := range upToLast(stored[:]) {
		round = cmp.Or(round, &oldRound{})
		var seats []seat
		for i, rec := range round.Replays {
			if rec != nil {
				listed := cmp.Or(round.Board[i].User, round.Board[i].person)
				seats = append(seats, seat{person: listed, listed: listed, record: rec})
			}
		}
		if len(seats) == matchSeats {
			findOwners(&seats[0], &seats[1], &used)
		}
		rounds = append(rounds, seats)
	}
	return rounds
}

// upToLast cuts off the places at the end of an array that the file did not fill.
func upToLast[T any](places []*T) []*T {
	for len(places) > 0 && places[len(places)-1] == nil {
		places = places[:len(places)-1]
	}
	return places
}
