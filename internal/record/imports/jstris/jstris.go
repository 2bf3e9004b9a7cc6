// Package jstris reads Jstris's replays of lone games. They hold a seed and moves, so there is
// no timing to simulate. They hold no score either: a game is scored by Guideline rules.
package jstris

import (
	"errors"
	"fmt"

	"blockfall/game"
	"blockfall/internal/record/imports/script"
)

// clockSlack is how far the last action may be from the end that a file states. Real games
// are within a few milliseconds.
const clockSlack game.Millis = 100

// Read plays the game in a file. If that cannot come in it is listed in File.Refused, so an
// error is about the file as a whole.
func Read(data []byte) (*script.File, error) {
	r, err := readReplay(data)
	if err != nil {
		return nil, err
	}
	file := &script.File{Source: script.Jstris, Date: r.date(), Purpose: script.Attack, Players: []string{""}}
	var played *script.Game
	m, err := r.mode()
	if err == nil {
		file.Purpose = m.purpose
		played, err = play(r, m)
	}
	switch {
	case errors.Is(err, script.ErrTooLarge) || errors.Is(err, script.ErrDamaged):
		return nil, err
	case err != nil:
		file.Refused = []script.Refusal{{Round: 1, Seat: 1, Reason: err}}
	default:
		file.Games = []script.Game{*played}
	}
	return file, nil
}

func play(r *replay, m mode) (*script.Game, error) {
	actions, err := newActionReader(r.Actions)
	if err != nil {
		return nil, err
	}
	p := newPlayer(r, m)
	for a, more := actions.next(); more; a, more = actions.next() {
		if err := script.CheckLimits(a.at, len(p.steps.Steps)); err != nil {
			return nil, err
		}
		if err := p.take(a); err != nil {
			return nil, err
		}
	}
	if err := script.CheckLimits(actions.now(), len(p.steps.Steps)); err != nil {
		return nil, err
	}
	length, _ := r.length()
	err = p.check(r, actions.now())
	switch {
	case err == nil:
		return p.handOver(r), nil
	case !actions.ended && actions.now() < length-clockSlack:
		return nil, fmt.Errorf("%w: its moves are cut short", script.ErrDamaged)
	default:
		return nil, err
	}
}

// check compares the game with the little that the file says of it: its goal and its length.
func (p *player) check(r *replay, lastAction game.Millis) error {
	switch {
	case p.totals.Lines < p.mode.goal.Lines:
		return fmt.Errorf("%w: lines: %d when played, %d in the file", script.ErrDiffers, p.totals.Lines, p.mode.goal.Lines)
	case p.dug < p.mode.dig:
		return fmt.Errorf("%w: garbage cleared: %d when played, %d in the file", script.ErrDiffers, p.dug, p.mode.dig)
	case p.movesAfterTopOut:
		return fmt.Errorf("%w: pieces: %d when played, and more in the file", script.ErrDiffers, p.totals.Pieces)
	}
	length, known := r.length()
	slackAfter := clockSlack
	if p.mode.goal.Time > 0 {
		// The clock ends such a game, some time after its last action.
		slackAfter = clockPeriod
	}
	if known && (length < lastAction-clockSlack || length > lastAction+slackAfter) {
		return fmt.Errorf("%w: time: %d ms when played, %d ms in the file", script.ErrDiffers, lastAction, length)
	}
	return nil
}

func (p *player) handOver(r *replay) *script.Game {
	end := p.steps.Now
	if length, known := r.length(); known && p.mode.goal.Time > 0 && !p.toppedOut {
		end = max(end, min(length, p.mode.goal.Time))
	}
	return &script.Game{
		Round: 1, Player: 1, Seat: 1, Listed: 1,
		Exact:  true,
		Goal:   p.mode.goal,
		Pieces: p.queue.Pieces,
		Steps:  p.steps.Steps,
		Time:   end,
		Lost:   p.toppedOut || end < p.mode.goal.Time-clockPeriod,
		Totals: p.totals,
		Board:  p.board,
	}
}
