package main

import (
	"fmt"
	"io"
	"math"
	"slices"
	"strings"

	"blockfall/game/fall"
	"blockfall/internal/ai/rival"
	"blockfall/internal/ai/rival/human"
)

type compareCommand struct {
	Folder string `arg:"" type:"existingdir" help:"Of .ttrm files."`
}

// likeSpeed returns the ranked rival whose pace is nearest to a person's.
func likeSpeed(p person) rival.Rival {
	ladder := rival.Ladder()
	apart := func(r rival.Rival) float64 { return math.Abs(float64(r.Player.PieceTime()) - p.pieceTime()) }
	return slices.MinFunc(ladder[:], func(a, b rival.Rival) int { return round(apart(a) - apart(b)) })
}

func (c *compareCommand) Run(out io.Writer) error {
	_, leftOut, err := readPeople(c.Folder)
	if err != nil {
		return err
	}
	var text strings.Builder
	text.WriteString("| Player | Mean ms | 10th, 50th and 90th percentile | Spread | Keys a piece | Holds | Soft drops | Misdrops |\n")
	text.WriteString("| --- | --- | --- | --- | --- | --- | --- | --- |\n")
	for _, p := range leftOut {
		r := likeSpeed(p)
		var played person
		for seed := uint64(1); len(played.pieces()) < mostPieces; seed++ {
			b, err := boutOf(r.Player, seed)
			if err != nil {
				return err
			}
			played = append(played, b)
		}
		fmt.Fprintf(&text, "| A person | %s |\n| Rank %s | %s |\n", rhythmOf(p), r.Rank, rhythmOf(played))
	}
	_, err = io.WriteString(out, text.String())
	return err
}

// rhythmOf returns a row of the table. The spread is the standard deviation over the mean.
func rhythmOf(p person) string {
	var eye human.Eye
	var squares, keys, holds, softDrops, misdrops mean
	var times []float64
	usual := p.pieceTime()
	for _, placed := range p.pieces() {
		uses := func(b fall.Button) bool {
			return slices.ContainsFunc(placed.presses, func(key press) bool { return key.button == b })
		}
		times = append(times, placed.took())
		squares.add((placed.took() - usual) * (placed.took() - usual))
		keys.add(float64(len(placed.presses)))
		holds.note(uses(fall.Hold))
		softDrops.note(uses(fall.SoftDrop))
		if options, made := optionsOf(&eye, &placed); made >= 0 {
			misdrops.note(misdropOf(&eye, human.Measured(), &placed, options, made) != "")
		}
	}
	slices.Sort(times)
	n := len(times)
	return fmt.Sprintf("%.0f | %.0f, %.0f, %.0f | %.2f | %.1f | %d %% | %d %% | %.1f %%", usual, times[n/10], times[n/2], times[n*9/10],
		math.Sqrt(squares.value())/usual, keys.value(), holds.percent(), softDrops.percent(), 100*misdrops.value())
}
