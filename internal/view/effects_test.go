package view

import (
	"image"
	"strings"
	"testing"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/theme"
	"blockfall/internal/words"
	"blockfall/render"
)

func TestNothingFlashesMoreThanThreeTimesASecond(t *testing.T) {
	var fx Effects
	starts := map[game.Millis]bool{}
	for now := game.Millis(1); now <= game.Second; now += 20 {
		fx.Note(fall.Events{
			{Kind: fall.Locked, Time: now, Clear: fall.Clear{Rows: 1}},
			{Kind: fall.GarbageRose, Time: now, Rows: 1},
			{Kind: fall.LevelledUp, Time: now},
		})
		starts[fx.clear.Time], starts[fx.rise.Time], starts[fx.level.Time] = true, true, true
	}
	if len(starts) != 3 {
		t.Errorf("it flashes at %v", starts)
	}
}

func TestACalloutNamesAllThatAClearWas(t *testing.T) {
	c, err := render.NewCanvas()
	if err != nil {
		t.Fatal(err)
	}
	var o callout
	o.note(fall.Event{Kind: fall.Locked, Clear: fall.Clear{Rows: 3, Spin: fall.FullSpin, BackToBack: 2, Combo: 1, Perfect: true}})
	c.Begin(render.NewView(image.Pt(render.Width, render.Height)), render.Look{Theme: theme.Default()})
	o.draw(c, 0, 1, words.English.Words(), render.Rect{W: 280})
	var got []string
	for line := range c.Lines() {
		got = append(got, line.Text)
	}
	if strings.Join(got, "|") != "T-SPIN|DOUBLE|BACK-TO-BACK ×2|COMBO ×1|PERFECT CLEAR" {
		t.Errorf("got %q", got)
	}
}
