// Package imports turns the replays of other games into ours.
package imports

import (
	"cmp"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"slices"
	"time"

	"blockfall/game/fall"
	"blockfall/game/versus"
	"blockfall/internal/base/playername"
	"blockfall/internal/record/imports/jstris"
	"blockfall/internal/record/imports/script"
	"blockfall/internal/record/imports/tetrio"
	"blockfall/internal/record/mode"
	"blockfall/internal/record/replay"
)

const firstYear, lastYear = 2000, 9999

// File is another game's file, played through.
type File struct{ *script.File }

// Read reads an open file of any game that is known. It reads nothing of one that is too large.
func Read(file fs.File) (File, error) {
	info, err := file.Stat()
	switch {
	case err != nil:
		return File{}, err
	case info.IsDir():
		return File{}, fmt.Errorf("%w, but a folder", script.ErrUnknown)
	}
	if err := script.CheckSize(info.Size()); err != nil {
		return File{}, err
	}
	data, err := io.ReadAll(io.LimitReader(file, script.MaxFileBytes+1))
	if err != nil {
		return File{}, err
	}
	return Decode(data)
}

// Decode goes by the contents, since people save these files under any name.
func Decode(data []byte) (File, error) {
	f, err := tetrio.Read(data)
	if errors.Is(err, script.ErrUnknown) {
		f, err = jstris.Read(data)
	}
	if err != nil {
		return File{}, err
	}
	for i, name := range f.Players {
		f.Players[i] = playername.Caption(name)
	}
	// A date that no replay can have counts as none.
	if year := f.Date.UTC().Year(); year < firstYear || year > lastYear {
		f.Date = time.Time{}
	}
	return File{f}, nil
}

// IsMatch reports whether the file has two players.
func (f File) IsMatch() bool { return len(f.Players) == int(versus.Sides) }

// ID is the same for the same games, whatever the file is called and whichever player is chosen.
// Stored imports are found by it, so the way that it is made must never change.
func (f File) ID() replay.ID {
	asListed := func(a, b script.Game) int { return cmp.Or(a.Round-b.Round, a.Listed-b.Listed) }
	sum := sha256.New()
	for _, g := range slices.SortedFunc(slices.Values(f.Games), asListed) {
		// Plain data always encodes, and a hash takes any bytes.
		_ = json.NewEncoder(sum).Encode([]int{g.Round, g.Listed, int(g.Time), g.Totals.Score, g.Totals.Pieces, g.Totals.Lines})
		_ = json.NewEncoder(sum).Encode(g.Pieces[:min(len(g.Pieces), g.Totals.Pieces)])
	}
	date := f.Date.UTC().Format("20060102-150405")
	if f.Date.IsZero() {
		date = "0-undated"
	}
	return replay.ID(fmt.Sprintf("%s-%x", date, sum.Sum(nil)[:5]))
}

// rounds returns the rounds of a match in which both games came in, with one player first.
func (f File) rounds(you versus.Side) (rounds [][versus.Sides]*script.Game) {
	for i := 1; i < len(f.Games); i++ {
		both := [...]*script.Game{&f.Games[i-1], &f.Games[i]}
		if both[0].Round == both[1].Round {
			rounds = append(rounds, [...]*script.Game{both[you], both[you.Other()]})
		}
	}
	return rounds
}

// Check returns why nothing of the file can be watched, or nil if something can.
func (f File) Check() error {
	switch {
	case len(f.rounds(versus.First)) > 0 || !f.IsMatch() && len(f.Games) > 0:
		return nil
	case len(f.Refused) > 0:
		return f.Refused[0].Reason
	default:
		return fmt.Errorf("%w: it has no game", script.ErrDamaged)
	}
}

// RoundsLeftOut returns how many rounds of a match have a game that is refused.
func (f File) RoundsLeftOut() int {
	sameRound := func(a, b script.Refusal) bool { return a.Round == b.Round }
	return len(slices.CompactFunc(slices.Clone(f.Refused), sameRound))
}

// Timeline returns the file as a replay of ours, with one of a match's players as its first.
// A file with no date gets now.
func (f File) Timeline(you versus.Side, now time.Time) (*replay.Timeline, error) {
	if err := f.Check(); err != nil {
		return nil, err
	}
	label := replay.Label{ID: f.ID(), Spec: f.spec(you), Began: f.Date, Unranked: replay.Imported}
	if label.Began.IsZero() {
		label.Began = now
	}
	var (
		recorded *replay.Replay
		err      error
	)
	if f.IsMatch() {
		recorded, err = recordMatch(label, f.rounds(you))
	} else {
		recorded, err = recordSolo(label, &f.Games[0])
	}
	if err != nil {
		return nil, err
	}
	// Going through the file's form checks the limits, so that what is stored will open.
	data, err := recorded.Encode()
	if err != nil {
		return nil, err
	}
	recorded, err = replay.Decode(data)
	if err != nil {
		return nil, err
	}
	return recorded.Open()
}

// spec returns the game, with the nearer of our two sets of rules.
func (f File) spec(you versus.Side) mode.Spec {
	first := &f.Games[0]
	from := mode.Origin{Source: string(f.Source), Exact: !slices.ContainsFunc(f.Games, func(g script.Game) bool { return !g.Exact })}
	copy(from.Names[:], f.Players)
	rules, variant, goal := fall.Modern(), cmp.Or(f.Purpose, script.Attack), first.Goal
	if first.League {
		rules = fall.League()
	}
	if f.IsMatch() {
		from.Names = [...]string{from.Names[you], from.Names[you.Other()]}
		rules, variant, goal = mode.Versus.Default().Under(mode.Ruleset{Rules: rules}).Rules, "match", fall.Goal{}
	}
	// Each purpose is the name of a variant.
	spec, _ := mode.ImportedSpec(string(variant), from, rules, goal)
	return spec
}
