package main

import (
	"cmp"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"time"

	"blockfall/game/versus"
	"blockfall/internal/record/imports"
)

// person is all of one player's rounds.
type person []bout

// pieces returns those that count, without the first of each round, whose keys may have gone down in the countdown.
func (p person) pieces() (all []piece) {
	for _, b := range p {
		all = append(all, b[min(1, len(b)):]...)
	}
	return all[:min(len(all), mostPieces)]
}

const (
	// A person counts with at least and at most so many pieces, so that no one of them is the whole fit.
	fewestPieces, mostPieces = 120, 700
	// leftOutEvery leaves one person in so many out of the fit.
	leftOutEvery = 3
)

func (p person) pieceTime() float64 {
	var m mean
	for _, placed := range p.pieces() {
		m.add(placed.took())
	}
	return m.value()
}

// readPeople returns the players of a folder's matches, from the slowest: those to fit to, and those to check with.
func readPeople(folder string) (fitted, leftOut []person, err error) {
	paths, err := filepath.Glob(filepath.Join(folder, "*.ttrm"))
	if err != nil {
		return nil, nil, err
	}
	byName := map[string]person{}
	for _, path := range paths {
		if err := readMatch(path, byName); err != nil {
			return nil, nil, fmt.Errorf("%s: %w", path, err)
		}
	}
	var all []person
	for _, name := range slices.Sorted(maps.Keys(byName)) {
		if len(byName[name].pieces()) >= fewestPieces {
			all = append(all, byName[name])
		}
	}
	slices.SortStableFunc(all, func(a, b person) int { return cmp.Compare(b.pieceTime(), a.pieceTime()) })
	for i, p := range all {
		if i%leftOutEvery == 1 {
			leftOut = append(leftOut, p)
		} else {
			fitted = append(fitted, p)
		}
	}
	if len(fitted) < 2 {
		return nil, nil, fmt.Errorf("%s has %d players with %d pieces or more in .ttrm files, and a fit takes 3", folder, len(all), fewestPieces)
	}
	return fitted, leftOut, nil
}

func readMatch(path string, byName map[string]person) error {
	data, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	file, err := imports.Decode(data)
	if err != nil || !file.IsMatch() || file.RoundsLeftOut() > 0 {
		return err
	}
	for side := range versus.Sides {
		t, err := file.Timeline(side, time.Now())
		if err != nil {
			return err
		}
		for i := range t.Rounds {
			name := file.Players[side]
			byName[name] = append(byName[name], stepsOf(file.Games[2*i+int(side)].Steps).see(t.InRound(i)))
		}
	}
	return nil
}
