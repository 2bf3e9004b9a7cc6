package main

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"slices"
	"strings"
	"time"

	"blockfall/internal/data/store"
	"blockfall/internal/learn/journey"
	"blockfall/internal/learn/lesson"
	"blockfall/internal/learn/problem"
	"blockfall/internal/learn/referee"
	"blockfall/internal/record/challenge"
	"blockfall/internal/ui/level"
	"blockfall/internal/ui/screen"
	"blockfall/internal/ui/words"
)

type challengeCommand struct {
	List  challengeListCommand  `cmd:"" help:"Print the challenges that come with the game."`
	Solve challengeSolveCommand `cmd:"" help:"Play a challenge's answer, and write it as a replay."`
}

type challengeListCommand struct {
	Set  string `help:"Only one set: ${enum}." enum:"all,lessons,journey,problems" default:"all"`
	JSON bool   `help:"Print one JSON array." name:"json"`
}

// listedChallenge is an item of challenge list --json. Scripts rely on its form.
type listedChallenge struct {
	ID    string   `json:"id"`
	Set   string   `json:"set"`
	Kind  string   `json:"kind"`
	Goal  string   `json:"goal"`
	Board []string `json:"board"`
	Place string   `json:"place,omitempty"` // of a level
	// A problem has these.
	Theme  problem.Theme `json:"theme,omitempty"`
	Rating int           `json:"rating,omitempty"`
}

func (l *challengeListCommand) Run(out io.Writer) error {
	all, w := []listedChallenge{}, words.English.Words()
	for _, les := range lesson.Lessons() {
		for _, c := range les.Boards {
			rows := c.Start.Board.Rows()
			all = append(all, listedChallenge{ID: c.ID, Set: "lessons", Kind: "fall", Goal: w.Course[string(les.ID)].Goal, Board: rows})
		}
	}
	for _, l := range journey.All() {
		c := l.Challenge()
		listed := listedChallenge{ID: c.ID, Set: "journey", Kind: "fall", Goal: level.BriefOf(w, c).Goal, Board: c.Start.Board.Rows(), Place: l.Place.Name()}
		if c.Drag != nil {
			listed.Kind, listed.Board = "place", c.Drag.Rows()
		}
		// The trials end the course's chapters.
		if l.Number == 0 {
			listed.Set, listed.Place = "lessons", ""
		}
		all = append(all, listed)
	}
	for _, p := range problem.All() {
		c := p.Written()
		main, rest, _ := w.BriefOf(c)
		goal := strings.TrimSpace(main + " " + rest)
		all = append(all, listedChallenge{ID: c.ID, Set: "problems", Kind: "fall", Goal: goal, Board: c.Start.Board.Rows(), Theme: p.Theme, Rating: p.Rating})
	}
	all = slices.DeleteFunc(all, func(c listedChallenge) bool { return l.Set != "all" && c.Set != l.Set })
	var text strings.Builder
	for _, c := range all {
		fmt.Fprintf(&text, "%-24s %-8s %s\n", c.ID, c.Set, c.Goal)
	}
	return report(out, l.JSON, all, text.String())
}

type challengeSolveCommand struct {
	Challenge string   `arg:"" name:"id-or-file" help:"An ID from challenge list, or a challenge's file."`
	Out       flagText `help:"The replay to write." placeholder:"FILE" required:""`
	JSON      bool     `help:"Print one JSON object, as verify does." name:"json"`
}

func (s *challengeSolveCommand) Run(out io.Writer) error {
	c, _, err := findChallenge(s.Challenge)
	if err != nil {
		return err
	}
	played, err := referee.AnswerReplay(c, time.Now())
	if err != nil {
		return err
	}
	t, err := played.Open()
	if err == nil {
		err = store.WriteReplay(string(s.Out), played)
	}
	if err != nil {
		return cannotWrite(string(s.Out), err)
	}
	return printVerdict(out, t, s.JSON)
}

// findChallenge returns one of ours or else that of a file, with the route that opens it.
func findChallenge(name string) (*challenge.Challenge, screen.Route, error) {
	if l, board, found := lesson.Find(name); found {
		return l.Boards[board], screen.Lesson{Lesson: l, Board: board}, nil
	}
	if l, found := journey.Find(name); found {
		return l.Challenge(), screen.Level{Level: l}, nil
	}
	if p := problem.Find(problem.ID(name)); p != nil {
		return p.Challenge(), screen.Solve{First: p}, nil
	}
	file, err := store.ReadFile(name, store.ReadCustom)
	if errors.Is(err, fs.ErrNotExist) && !isPath(name) {
		return nil, nil, usagef("%.40q is neither a file nor an ID from challenge list", name)
	}
	var c *challenge.Challenge
	if err == nil {
		c, err = referee.Read(file, words.English.Words().MissOf)
	}
	if err != nil {
		return nil, nil, inFile(name, err)
	}
	return c, screen.Challenge{Challenge: c}, nil
}
