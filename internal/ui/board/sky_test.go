package board

import (
	"testing"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/ui/theme"
	"blockfall/render"
)

// horizon is a height at which the sky has all of its hue.
const horizon = 540

// skyAt returns the colour of a theme's sky at a height, in the middle of the window.
func skyAt(c *render.Canvas, colors render.Theme, sky Sky, y float64) render.Color {
	begin(c, colors)
	DrawSky(c, sky.Color(&colors), sky.Glow)
	c.Text("x", render.Width/2, y, render.Style{Size: 10})
	for line := range c.Lines() {
		return line.Under[0]
	}
	return render.Color{}
}

func TestTextCanBeReadAgainstTheSkyOfEveryLevelThemeAndPalette(t *testing.T) {
	const readable, levels = 4.5, 21
	c := newCanvas(t)
	for _, named := range theme.BuiltIn() {
		for i, palette := range theme.PaletteNames() {
			colors := theme.Palette(i).On(named.Theme)
			inks := map[string]render.Color{"text": colors.Text, "quiet": colors.Quiet, "gold": colors.Gold, "good": colors.Good, "bad": colors.Bad}
			for ink, color := range inks {
				least := 21.0
				for level := range levels {
					for _, y := range []float64{20, horizon} {
						least = min(least, render.Contrast(color, skyAt(c, colors, Sky{Level: level}, y)))
					}
				}
				if least < readable {
					t.Errorf("%s with %s pieces: %s has a contrast of %.2f", named.Name, palette, ink, least)
				}
			}
		}
	}
}

func TestTheSkyLightsUpAtMostThreeTimesASecondInEveryTheme(t *testing.T) {
	c := newCanvas(t)
	g := fall.New(fall.Setup{Rules: fall.Modern()})
	for _, named := range theme.BuiltIn() {
		var fx Effects
		calm := skyAt(c, named.Theme, Sky{}, horizon)
		flashes, before := 0, 1.0
		for now := game.Millis(1); now <= game.Second; now += 20 {
			fx.Note(fall.Events{{Kind: fall.Locked, Time: now, Clear: fall.Clear{Rows: 1, Perfect: true}}}, &g)
			light := render.Contrast(calm, skyAt(c, named.Theme, Sky{Glow: fx.skyGlow(now)}, horizon))
			// Rounding to whole colours makes a fading sky waver by less than this.
			if light > 1.01*before {
				flashes++
			}
			before = light
		}
		if flashes > 3 || named.Sky > 0 && flashes == 0 {
			t.Errorf("%s: it lights up %d times", named.Name, flashes)
		}
	}
}

func TestAThemeWithNoSkyShowsItsBackdropAlone(t *testing.T) {
	c, colors := newCanvas(t), theme.Default()
	colors.Sky = 0
	begin(c, colors)
	plain := c.Len()
	DrawSky(c, colors.Accent, 1)
	if c.Len() != plain {
		t.Errorf("%d things are drawn over the backdrop", c.Len()-plain)
	}
}
