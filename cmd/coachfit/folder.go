package main

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"time"

	"blockfall/game/versus"
	"blockfall/internal/learn/coach"
	"blockfall/internal/record/imports"
)

// folder is the argument of the commands that read people's matches.
type folder struct {
	Folder string `arg:"" type:"existingdir" help:"Of .ttrm files."`
}

// side is one player's part in a match.
type side struct {
	*coach.Report
	name string
}

// reviews returns both sides of each match. It leaves out one whose answers say that a program played.
func (f folder) reviews() (all []side, err error) {
	paths, err := filepath.Glob(filepath.Join(f.Folder, "*.ttrm"))
	for _, path := range paths {
		answers, _ := os.ReadFile(strings.TrimSuffix(path, ".ttrm") + ".answers.jsonl")
		if strings.Contains(string(answers), `"likely_bot":true`) {
			continue
		}
		sides, err := reviewsOf(path)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", path, err)
		}
		all = append(all, sides...)
	}
	if err == nil && all == nil {
		err = fmt.Errorf("%s has no matches in .ttrm files", f.Folder)
	}
	return all, err
}

func reviewsOf(path string) (sides []side, err error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	file, err := imports.Decode(data)
	if err != nil {
		return nil, err
	}
	for s, name := range file.Players {
		t, err := file.Timeline(versus.Side(s), time.Time{})
		if err != nil {
			return nil, err
		}
		r, err := coach.Of(context.Background(), t, runtime.NumCPU())
		if err != nil {
			return nil, err
		}
		sides = append(sides, side{r, name})
	}
	return sides, nil
}

// movesOf returns all of some reviews' moves of which something holds.
func movesOf(sides []side, holds func(*coach.Move) bool) (all []*coach.Move) {
	for _, s := range sides {
		for i := range s.Moves {
			if holds(&s.Moves[i]) {
				all = append(all, &s.Moves[i])
			}
		}
	}
	return all
}

// share counts how often something holds.
type share struct{ yes, all int }

func (s *share) add(holds bool) {
	s.all++
	if holds {
		s.yes++
	}
}

func (s share) String() string {
	return fmt.Sprintf("%.1f %% of %d", 100*float64(s.yes)/float64(max(s.all, 1)), s.all)
}
