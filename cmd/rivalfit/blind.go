package main

import (
	"cmp"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/ai/rival"
)

type blindCommand struct {
	Folder string `arg:"" type:"existingdir" help:"Of .ttrm files."`
	Out    string `arg:"" type:"existingdir" help:"For the rounds."`
	Key    string `arg:"" help:"A file for the answers."`
	Set    uint64 `help:"Each number gives other rounds, in another order."`
}

// shownPieces is how much of a round a reader gets. All are cut to it, so that length tells nothing.
const shownPieces = 40

const legend = `Each file is the start of one player's round in a two-player falling-block match.
Half of the players are people, and half are programs. No two files need be by the same player.

A line is one piece: its letter, its keys, and the rows that it cleared. The number before a key is the time since the key
before, in hundredths of a second. L and R move, and a + says that the key was held until it repeated. cw, ccw and 180 turn,
soft is a soft drop, and drop is a hard drop. The first key of a round has no time. After every fifth piece comes the board,
in which X is garbage from the opponent.
`

func (c *blindCommand) Run() error {
	_, leftOut, err := readPeople(c.Folder)
	if err != nil {
		return err
	}
	type sample struct {
		source string
		played bout
	}
	var samples []sample
	for i, p := range leftOut {
		var long []bout
		for _, b := range p {
			if len(b) > shownPieces {
				long = append(long, b)
			}
		}
		if long == nil {
			continue
		}
		r := likeStrength(p)
		var played bout
		for seed := 1000*c.Set + 100*uint64(i); len(played) <= shownPieces; seed++ {
			played, err = boutOf(r.Player, seed)
			if err != nil {
				return err
			}
		}
		samples = append(samples, sample{"person", long[c.Set%uint64(len(long))]}, sample{"rival of rank " + r.Rank, played})
	}
	files := map[string]string{filepath.Join(c.Out, "README.txt"): legend}
	dice := game.NewRand(c.Set, 0)
	for i, s := range game.Shuffle(samples, &dice) {
		name := fmt.Sprintf("round-%02d.txt", i+1)
		files[filepath.Join(c.Out, name)] = s.played.text()
		files[c.Key] += name + " " + s.source + "\n"
	}
	for path, text := range files {
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			return err
		}
	}
	return nil
}

// text shows neither frames, spawns, attack nor handling, in which our game differs from others.
func (b bout) text() string {
	names := [fall.ButtonCount]string{"hold", "cw", "ccw", "180", "L", "R", "soft", "drop"}
	var text strings.Builder
	last := game.Millis(-1)
	for i, p := range b[:shownPieces] {
		fmt.Fprintf(&text, "%2d %v:", i+1, p.played.Kind)
		for _, key := range p.presses {
			if last >= 0 {
				fmt.Fprintf(&text, " %d", (key.at-last+5)/10)
			}
			text.WriteString(" " + names[key.button])
			if key.slid > 0 {
				text.WriteByte('+')
			}
			last = key.at
		}
		if rows := p.clear.Rows.Count(); rows > 0 {
			fmt.Fprintf(&text, " (%d cleared)", rows)
		}
		text.WriteByte('\n')
		if (i+1)%5 == 0 {
			text.WriteString(picture(&b[i+1].grid))
		}
	}
	return text.String()
}

func picture(grid *game.Grid) string {
	var text strings.Builder
	for y := max(grid.Top(), 1) - 1; y >= 0; y-- {
		text.WriteString("        |")
		for x := range game.Width {
			text.WriteString(grid.At(game.Point{X: x, Y: y}).String())
		}
		text.WriteString("|\n")
	}
	return text.String()
}

// likeStrength returns the rival whose pace and attack a minute are nearest to a person's.
func likeStrength(p person) rival.Rival {
	var attack mean
	for _, placed := range p.pieces() {
		attack.add(float64(placed.clear.Attack))
	}
	pps := 1000 / p.pieceTime()
	apart := func(r rival.Rival) float64 {
		want, ranked := published(r.Rank)
		if !ranked {
			return math.Inf(1)
		}
		return math.Hypot(math.Log(want.pps/pps), math.Log(want.apm/(60*pps*attack.value())))
	}
	ladder := rival.Ladder()
	return slices.MinFunc(ladder[:], func(a, b rival.Rival) int { return cmp.Compare(apart(a), apart(b)) })
}
