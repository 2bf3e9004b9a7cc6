package main

import (
	"path/filepath"
	"testing"
	"time"

	"blockfall/game"
	"blockfall/internal/testkit/xdesktop"
	"blockfall/internal/ui/play"
	"blockfall/internal/ui/widget"
	"blockfall/render"
)

// Places on the left rim of each well, and on the buttons between them.
var (
	leftRim  = render.Rect{X: 100, Y: 600, W: 6, H: 1}
	rightRim = render.Rect{X: 608, Y: 600, W: 6, H: 1}
	// This keeps clear of the queue, where an O has the colour of a lit button.
	matchButtons = render.Rect{X: 450, Y: 300, W: 4, H: 98}
)

// losers reports which of the wells have the grey rim of a lost game.
func (s session) losers() (left, right bool) {
	grey := render.Mix(s.theme.Blocks[game.Garbage], render.Hex(0), 0.22)
	return s.sees(grey, leftRim), s.sees(grey, rightRim)
}

func (s session) decided() bool {
	left, right := s.losers()
	return left || right
}

func TestAMatchIsPlayedToItsEndInTheWindow(t *testing.T) {
	t.Parallel()
	for _, tt := range []struct {
		opponent, keys string
		lost           bool
	}{{"10", "space", true}, {"friend", "a Up period Up d", false}} {
		dir := t.TempDir()
		s := open(t, xdesktop.NewDesktop(t, smallScreen), dir, "--mode", "versus", "--variant", tt.opponent, "--wins", "1")
		s.Await("a loser", func() bool {
			s.Do("key --delay 30 " + tt.keys)
			s.resumeIfStalled()
			return s.decided()
		})
		left, right := s.losers()
		if left != tt.lost || right == tt.lost {
			t.Errorf("against %s, the wrong side lost", tt.opponent)
		}
		if tt.lost {
			leftHalf := render.Rect{W: render.Width / 2, H: render.Height}
			s.Await("GAME OVER on the left", func() bool { return s.sees(widget.OverTone.Color(), leftHalf) })
		}
		s.Await("the ways on", func() bool { return s.sees(s.theme.Lit, matchButtons) })
		// Keys do not count at first, and the buttons do not show when they do.
		time.Sleep(2 * time.Duration(play.KeysWait) * time.Millisecond)
		s.Do("key Escape")
		s.awaitResult()
		s.Close()
		files, _ := filepath.Glob(filepath.Join(dir, "replays", "*.bfr"))
		if len(files) != 1 || verified(t, files[0]).ToppedOut != tt.lost {
			t.Errorf("against %s: got %v", tt.opponent, files)
		}
	}
}
