package main

import (
	"testing"
	"time"

	"blockfall/internal/testkit/xdesktop"
)

// Xvfb ignores vsync, and names no rate. The window is small, so that drawing alone does not hold the game back.
func TestWithVsyncAStillMenuShowsNothingAndPlayDoesNotSpin(t *testing.T) {
	t.Parallel()
	for _, variable := range []string{throughOpenGL, withoutOpenGL} {
		t.Run(variable, func(t *testing.T) {
			t.Parallel()
			checkPacing(t, variable)
		})
	}
}

func checkPacing(t *testing.T, variable string) {
	t.Helper()
	const settings = "display.vsync = true\n"
	desktop := xdesktop.NewDesktop(t, "480x400")
	desktop.Setenv(variable)
	menu := open(t, desktop, withSettings(t, settings))
	menu.Await("the menu to rest", func() bool {
		return len(menu.TimePictures(func() { time.Sleep(time.Second) })) == 0
	})
	menu.Close()

	s := open(t, desktop, withSettings(t, settings), "--mode", "sprint")
	s.Await("the clock to run", func() bool {
		return len(s.TimePictures(func() { time.Sleep(time.Second) })) > 20
	})
	began := time.Now()
	pictures := len(s.TimePictures(func() { time.Sleep(time.Second) }))
	if rate := float64(pictures) / time.Since(began).Seconds(); rate > 70 {
		t.Errorf("it shows %.0f pictures a second", rate)
	}
}
