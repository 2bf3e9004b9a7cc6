package main

import (
	"strings"
	"testing"
	"time"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/ai/moves"
	"blockfall/internal/data/profile"
	"blockfall/internal/data/store"
	"blockfall/internal/learn/journey"
	"blockfall/internal/testkit/xdesktop"
)

func TestEnterOnAFirstStartLeadsToAWinThatIsKept(t *testing.T) {
	t.Parallel()
	dir, first := t.TempDir(), journey.Levels(journey.Falling)[0]
	s := open(t, xdesktop.NewDesktop(t, smallScreen), dir)
	s.awaitMenu()
	s.Do("key Return")
	names := [...]string{fall.TurnCW: "Up", fall.TurnCCW: "z", fall.TurnHalf: "a", fall.Left: "Left", fall.Right: "Right", fall.HardDrop: "space"}
	g := fall.New(first.Challenge().Setup(fall.DefaultHandling()))
	for _, move := range first.Challenge().Answer {
		for _, stroke := range moves.Strokes(g, move) {
			// As many taps as the well is wide do what a held key does.
			taps := 1
			if stroke.Held >= fall.DefaultHandling().DAS {
				taps = game.Width
			}
			s.Do("sleep 0.1 key --delay 30" + strings.Repeat(" "+names[stroke.Button], taps))
		}
		moves.Place(&g, move, nil)
	}
	s.Await("three stars in the data folder", func() bool {
		data := store.Open(dir)
		defer data.Close()
		player := profile.Open(data, time.Now)
		data.Flush()
		return player.Result(first.ID).Stars == 3
	})
}
