package main

import (
	"fmt"
	"hash/crc32"
	"io"
	"slices"
	"time"

	"blockfall/game"
	"blockfall/internal/learn/journey"
	"blockfall/internal/learn/referee"
	"blockfall/internal/record/challenge"
)

type measureCommand struct {
	Files   []string    `arg:"" optional:"" type:"existingfile" help:"Challenge files. With no file or date, the falling road, the trials and a week of daily games."`
	Days    []time.Time `format:"2006-01-02" placeholder:"DATE" help:"Measure the daily games of these dates, such as 2027-01-01."`
	Tries   int         `default:"40" help:"By each player, for the goal and again for the stars."`
	Players []string    `default:"Random,Weakest,B,SS" enum:"Random,Weakest,B,SS" help:"Who tries."`
	Seed    uint64      `help:"Of the first try."`
	Spread  bool        `help:"Also print the pieces and the seconds of the wins, from the fewest, for setting limits."`
}

// result is how one player did at one level.
type result struct {
	won, twoStars, threeStars int // tries
	pieces, seconds           []int
}

// measure has a player try a level for its goal, and then as often for its stars.
func (m *measureCommand) measure(c *challenge.Challenge, p player) (r result) {
	// Each level has luck of its own, or one slip would come at the same piece in all.
	first := m.Seed + uint64(crc32.ChecksumIEEE([]byte(c.ID)))
	for i := range uint64(m.Tries) {
		if try := p.play(c, first+i, false); try.Won {
			r.won++
			r.pieces, r.seconds = append(r.pieces, try.Stats.Pieces), append(r.seconds, int(try.Stats.Time/game.Second))
		}
		if p.isRandom {
			continue
		}
		try := p.play(c, first+i, true)
		switch try.Stars(challenge.Unaided) {
		case challenge.MostStars:
			r.threeStars++
			r.twoStars++
		case challenge.MostStars - 1:
			r.twoStars++
		}
	}
	slices.Sort(r.pieces)
	slices.Sort(r.seconds)
	return r
}

func (m *measureCommand) levels() (all []*challenge.Challenge, err error) {
	for _, path := range m.Files {
		c, _, err := readDraft(path)
		if err != nil {
			return nil, err
		}
		_, c, err = referee.Solve(*c)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", path, err)
		}
		all = append(all, c)
	}
	for _, day := range m.Days {
		all = append(all, journey.Daily(journey.Falling, journey.DateOf(day)).Challenge())
	}
	if all != nil {
		return all, nil
	}
	for _, l := range slices.Concat(journey.Levels(journey.Falling), journey.Trials()) {
		all = append(all, l.Challenge())
	}
	monday := journey.DateOf(time.Date(2029, time.January, 1, 0, 0, 0, 0, time.UTC))
	for day := range 7 {
		all = append(all, journey.Daily(journey.Falling, monday.Plus(day)).Challenge())
	}
	return all, nil
}

// Run prints a row of a Markdown table for each level: each player's percent of tries with one star, two and three.
func (m *measureCommand) Run(out io.Writer) error {
	levels, err := m.levels()
	if err != nil {
		return err
	}
	m.Tries = max(m.Tries, 1)
	for _, c := range levels {
		row, spread, seconds := fmt.Sprintf("| `%s` |", c.ID), "", 0
		for _, p := range players() {
			if !slices.Contains(m.Players, p.name) {
				continue
			}
			r := m.measure(c, p)
			percent := func(tries int) int { return (100*tries + m.Tries/2) / m.Tries }
			if p.isRandom {
				row += fmt.Sprintf(" %d |", percent(r.won))
				continue
			}
			row += fmt.Sprintf(" %d / %d / %d |", percent(r.won), percent(r.twoStars), percent(r.threeStars))
			// A level's length is that for the weakest player who often wins it.
			if seconds == 0 && 4*r.won >= m.Tries {
				seconds = r.seconds[r.won/2]
			}
			spread += fmt.Sprintf("  %s %v %v", p.name, fifths(r.pieces), fifths(r.seconds))
		}
		_, _ = fmt.Fprintf(out, "%s %d |\n", row, seconds)
		if m.Spread {
			_, _ = fmt.Fprintf(out, "    answer %d%s\n", len(c.Answer), spread)
		}
	}
	return nil
}

// fifths returns the least of some sorted figures, the greatest, and those at each fifth between.
func fifths(sorted []int) (marks []int) {
	for i := 0; i <= 5 && len(sorted) > 0; i++ {
		marks = append(marks, sorted[i*(len(sorted)-1)/5])
	}
	return marks
}
