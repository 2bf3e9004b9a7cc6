package main

import (
	"image"
	"path/filepath"
	"testing"
	"time"

	"blockfall/game"
	"blockfall/internal/record/mode"
	"blockfall/internal/testkit/xdesktop"
	"blockfall/internal/ui/layout"
	"blockfall/internal/ui/play"
	"blockfall/internal/ui/widget"
	"blockfall/render"
)

// wells is those of a match, from left to right.
type wells [2]area

func wellsOf(t *testing.T, spec mode.Spec) wells {
	t.Helper()
	match := modelPlaying(t, spec)
	return wells{match.well(0), match.well(1)}
}

// between returns the room in which a match has its buttons.
func (w wells) between(window image.Point) image.Rectangle {
	left, right := w[0](window), w[1](window)
	return image.Rect(left.Max.X, left.Min.Y, right.Min.X, right.Max.Y)
}

// losers reports which of the wells have the grey rim of a lost game.
func (s session) losers(w wells) (left, right bool) {
	grey := render.Mix(s.theme.Blocks[game.Garbage], render.Hex(0), 0.22)
	rim := func(well image.Rectangle) image.Rectangle {
		return image.Rect(well.Min.X-layout.Hair, well.Max.Y-2, well.Min.X, well.Max.Y-1)
	}
	return s.sees(grey, w[0].part(rim)), s.sees(grey, w[1].part(rim))
}

func TestAMatchIsPlayedToItsEndInTheWindow(t *testing.T) {
	t.Parallel()
	for _, tt := range []struct {
		opponent, keys string
		spec           mode.Spec
		lost           bool
	}{{"10", "space", mode.Versus.Default(), true}, {"friend", "a Up period Up d", mode.Versus.Default().Against(mode.Friend, 0), false}} {
		both := wellsOf(t, tt.spec)
		dir := t.TempDir()
		s := open(t, xdesktop.NewDesktop(t, smallScreen), dir, "--mode", "versus", "--variant", tt.opponent, "--wins", "1")
		s.Await("a loser", func() bool {
			s.Do("key --delay 30 " + tt.keys)
			s.resumeIfStalled()
			left, right := s.losers(both)
			return left || right
		})
		left, right := s.losers(both)
		if left != tt.lost || right == tt.lost {
			t.Errorf("against %s, the wrong side lost", tt.opponent)
		}
		if tt.lost {
			s.Await("GAME OVER on the left", func() bool { return s.sees(widget.OverTone.Color(), both[0]) })
		}
		s.Await("the ways on", func() bool { return s.seesLitButton(both.between) })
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
