package main

import (
	"fmt"
	"time"

	"blockfall/game/versus"
	"blockfall/internal/record/imports"
	"blockfall/internal/record/replay"
)

// part is the share of a file that is reviewed. Both count from 1, and round 0 is every round.
type part struct{ round, player int }

// mostRounds is far past any match's, so that the file's own count is what an error names.
const mostRounds = 100_000

// open returns the part of any file that can be reviewed.
func (p part) open(path string) (*replay.Timeline, error) {
	t, f, err := openAny(path)
	if err != nil {
		return nil, err
	}
	if t == nil {
		t, p, err = p.convert(f)
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return p.of(t)
}

// convert returns another game's file as ours, and the part of that. In a file, players may change places between rounds.
func (p part) convert(f imports.File) (*replay.Timeline, part, error) {
	for _, r := range f.Refused {
		if r.Round == p.round {
			return nil, p, fmt.Errorf("round %d is left out: %w", p.round, r.Reason)
		}
	}
	asked := p
	for i := range f.Games {
		if g := &f.Games[i]; g.Round == asked.round && g.Seat == asked.player {
			p.player = g.Player
		}
	}
	t, err := f.Timeline(versus.First, time.Now())
	return t, p, err
}

// of narrows a replay to the part.
func (p part) of(t *replay.Timeline) (*replay.Timeline, error) {
	if !t.IsMatch() {
		if p.round > 1 || p.player > 1 {
			return nil, usagef("--round and --player must be 1, since that is no match")
		}
		return t, nil
	}
	if p.player > 1 {
		t = t.FromSecond()
	}
	if p.round == 0 {
		return t, nil
	}
	for i := range t.Rounds {
		if t.RoundNumber(i) == p.round {
			return t.InRound(i), nil
		}
	}
	return nil, usagef("the match has no round %d; its last is %d", p.round, t.RoundNumber(len(t.Rounds)-1))
}
