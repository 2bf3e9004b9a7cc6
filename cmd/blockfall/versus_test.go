package main

import (
	"path/filepath"
	"testing"

	"blockfall/internal/ui"
	"blockfall/internal/xtest"
	"blockfall/render"
)

func TestAMatchIsPlayedToItsEndInTheWindow(t *testing.T) {
	for _, tt := range []struct {
		opponent, keys string
		lost           bool
	}{{"10", "space", true}, {"friend", "a Up period Up d", false}} {
		dir := t.TempDir()
		s := open(t, xtest.NewDesktop(t, "1280x800"), dir, "--mode", "versus", "--variant", tt.opponent, "--wins", "1")
		s.Await("GAME OVER", func() bool {
			s.Do("key --delay 30 " + tt.keys)
			return s.over()
		})
		if onTheLeft := s.sees(ui.OverTone.Color(), render.Rect{W: render.Width / 2, H: render.Height}); onTheLeft != tt.lost {
			t.Errorf("against %s, the wrong side lost", tt.opponent)
		}
		s.awaitAccent("the way on", 390, 660)
		s.Do("key Return")
		s.awaitResult()
		s.Close()
		files, _ := filepath.Glob(filepath.Join(dir, "replays", "*.bfr"))
		if len(files) != 1 || verified(t, files[0]).ToppedOut != tt.lost {
			t.Errorf("against %s: got %v", tt.opponent, files)
		}
	}
}
