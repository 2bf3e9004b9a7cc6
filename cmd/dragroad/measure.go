package main

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"blockfall/game/place"
	"blockfall/internal/learn/journey"
)

type measureCommand struct {
	Files  []string `arg:"" optional:"" help:"Challenge files. With none, it measures the whole road."`
	Tries  int      `default:"100" help:"Tries of the middling player. The expert has half as many, and the weak one twice as many."`
	Random int      `default:"10000" help:"Tries of random play."`
}

func (m *measureCommand) Run(out io.Writer) error {
	if m.Tries < 2 {
		return fmt.Errorf("--tries is %d, and has to be at least 2", m.Tries)
	}
	table := "| Level | Goal | Moves | Random | Weak | Middling | Expert |\n| --- | --- | --: | --: | --- | --- | --- |\n"
	for _, path := range m.Files {
		d, _, err := readDraft(path)
		if err != nil {
			return err
		}
		table += m.row(nameOf(path), &d.Level)
	}
	for _, l := range journey.Levels(journey.Dragging) {
		if m.Files == nil {
			table += m.row(fmt.Sprint(l.Place.Name(), " ", l.Number, ", ", strings.TrimPrefix(string(l.ID), "drag-")), &l.Challenge().Drag.Level)
		}
	}
	_, err := io.WriteString(out, table)
	return err
}

// row has random play's wins as a count, and for each other player the share of tries with one star, two and three.
func (m *measureCommand) row(name string, l *place.Level) string {
	var terms []string
	for _, w := range new(l.Start()).Wants(0) {
		terms = append(terms, w.String())
	}
	row := fmt.Sprintf("| %s | %s | %d | %d |", name, strings.Join(terms, ", "), l.Limit(), journey.RandomDragger.Measure(l, m.Random)[0])
	for d := journey.WeakDragger; d < journey.DraggerCount; d++ {
		tries := 4 * m.Tries >> d
		earned := d.Measure(l, tries)
		row += fmt.Sprintf(" %d / %d / %d |", 100*earned[0]/tries, 100*earned[1]/tries, 100*earned[2]/tries)
	}
	return row + "\n"
}

type eightCommand struct {
	Games int `default:"40" help:"Games of each player."`
	Moves int `default:"1500" help:"After how many moves a game is stopped."`
}

func (e *eightCommand) Run(out io.Writer) error {
	if e.Games < 1 {
		return fmt.Errorf("--games is %d, and has to be at least 1", e.Games)
	}
	table := "| Player | Lower quartile | Median | Upper quartile | Median moves | Empty boards in 1,000 moves |\n| --- | --: | --: | --: | --: | --: |\n"
	for d := range journey.DraggerCount {
		var scores, moves []int
		emptied, allMoves := 0, 0
		for n := range e.Games {
			end := d.Try(place.New(place.Rules{Eight: true}, uint64(n)), n, e.Moves)
			scores, moves = append(scores, end.Stats().Score), append(moves, end.Stats().Moves)
			emptied += end.Got(place.Empty)
			allMoves += end.Stats().Moves
		}
		slices.Sort(scores)
		slices.Sort(moves)
		n := e.Games
		table += fmt.Sprintf("| %s | %d | %d | %d | %d | %d |\n", d, scores[n/4], scores[n/2], scores[3*n/4], moves[n/2], 1000*emptied/max(allMoves, 1))
	}
	_, err := io.WriteString(out, table)
	return err
}
