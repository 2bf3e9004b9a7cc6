package board

import (
	"math"
	"slices"

	"blockfall/game"
	"blockfall/internal/record/mode"
	"blockfall/internal/ui/widget"
	"blockfall/render"
)

// Sky is what stands behind a screen.
type Sky struct {
	Hue   game.Kind // that piece's colour in the theme; Empty is the menu's blue
	Level int       // since the start; it turns the hue
	Glow  float64   // from 0 to 1, for a perfect clear
}

// SkyOf returns a mode's sky at its first level.
func SkyOf(id mode.ID) Sky { return Sky{Hue: id.Look().Hue} }

// hueWheel is the pieces in the order of their colours.
var hueWheel = [...]game.Kind{game.J, game.T, game.Z, game.L, game.O, game.S, game.I}

// Color returns the sky's hue. Each level takes it a third of the way to the next piece's.
func (s Sky) Color(t *render.Theme) render.Color {
	const levelsAHue = 3
	first := max(slices.Index(hueWheel[:], s.Hue), 0) + s.Level/levelsAHue
	from, to := t.Blocks[hueWheel[first%len(hueWheel)]], t.Blocks[hueWheel[(first+1)%len(hueWheel)]]
	return render.Mix(from, to, float64(s.Level%levelsAHue)/levelsAHue)
}

// Hue returns the colour of frames and stripes. It stays as the sky turns, since a frame that goes red means danger.
func (k *Kit) Hue(c *render.Canvas) render.Color {
	if c.Theme.Flat {
		return c.Theme.Line
	}
	return Sky{Hue: k.Sky.Hue}.Color(&c.Theme)
}

// noise returns a number below n that is always the same for a place and a purpose.
func noise(place int, purpose uint64, n int) int {
	dice := game.NewRand(uint64(place+1000), purpose)
	return dice.Below(n)
}

// DrawSky fills the window with dusk: bands that take on a hue towards the horizon, stars and two skylines.
func DrawSky(c *render.Canvas, hue render.Color, glow float64) {
	const bands, horizon = 14, 560
	t, window := &c.Theme, c.Window()
	if t.Sky == 0 {
		return
	}
	// Yellow would dazzle where blue is dim, so a bright hue is used more thinly.
	brightness := (3*float64(hue.R) + 6*float64(hue.G) + float64(hue.B)) / 10
	strength := float64(t.Sky) / 100 * min(150/max(brightness, 1), 1.15)
	shade := func(share float64) render.Color {
		return render.Mix(t.Backdrop, hue, strength*(share+glow*(0.25+0.45*share)))
	}
	for band := range bands {
		r := render.Rect{X: window.X, Y: horizon * float64(band) / bands, W: window.W, H: horizon / bands}
		if band == 0 {
			r.Y, r.H = window.Y, r.Bottom()-window.Y
		}
		if band == bands-1 {
			r.H = window.Bottom() - r.Y
		}
		share := float64(band) / (bands - 1)
		c.Fill(r, shade(share*(0.35+0.65*share)))
	}
	if !widget.IsDaylight(c) {
		drawStars(c, window)
	}
	drawSkyline(c, window, skyline{purpose: 1, width: 40, lowest: 560, rise: 7, color: shade(0.55), lamp: render.Mix(hue, t.Text, 0.4)})
	drawSkyline(c, window, skyline{purpose: 2, width: 60, lowest: 670, rise: 6, color: shade(0.12), lamp: render.Mix(hue, t.Text, 0.4)})
}

// drawStars scatters stars. Those among the layout are faint, so that no text is harder to read.
func drawStars(c *render.Canvas, window render.Rect) {
	const pitch = 24
	for column := int(math.Floor(window.X / pitch)); float64(column)*pitch < window.Right(); column++ {
		size := 1.5 + float64(noise(column, 5, 5)/3)*1.5
		star := render.Rect{X: float64(column*pitch + noise(column, 3, pitch)), Y: window.Y + (420-window.Y)*float64(noise(column, 4, 100))/100, W: size, H: size}
		opacity := 0.25 + float64(noise(column, 6, 40))/100
		if star.X > 12 && star.X < render.Width-12 && star.Y > 0 {
			opacity = 0.11
		}
		c.Fill(star, render.Fade(c.Theme.Text, opacity))
	}
}

// floor is the size of the blocks that towers are built of.
const floor = 20

// skyline is a row of towers, each a whole number of floors.
type skyline struct {
	purpose       uint64
	width, lowest float64
	rise          int // the most floors
	color, lamp   render.Color
}

func drawSkyline(c *render.Canvas, window render.Rect, s skyline) {
	for column := int(math.Floor(window.X / s.width)); float64(column)*s.width < window.Right(); column++ {
		x := float64(column) * s.width
		// The towers are low in the middle, where the game is.
		away := min(math.Abs(x+s.width/2-render.Width/2)/560, 1)
		floors := math.Round(away * float64(s.rise) * (0.45 + float64(noise(column, s.purpose, 56))/100))
		tower := render.Rect{X: x, Y: s.lowest - floor*floors, W: s.width}
		tower.H = window.Bottom() - tower.Y
		c.Fill(tower, s.color)
		if floors > 1 {
			drawJoints(c, tower, int(floors), render.Mix(s.color, c.Theme.Backdrop, 0.45))
		}
		if besideLayout := x+s.width <= 0 || x >= render.Width; besideLayout && noise(column, s.purpose+6, 3) > 0 {
			lamp := render.Rect{X: x + 8 + float64(noise(column, 9, 2))*18, Y: tower.Y + 14 + floor*float64(noise(column, 10, 3)), W: 7, H: 7}
			c.Fill(lamp, render.Mix(s.color, s.lamp, 0.6))
		}
	}
}

// drawJoints draws the lines between the blocks of a tower's top floors.
func drawJoints(c *render.Canvas, tower render.Rect, floors int, color render.Color) {
	for x := tower.X; x < tower.Right(); x += floor {
		c.Fill(render.Rect{X: x, Y: tower.Y, W: 1, H: floor * float64(floors)}, color)
	}
	for i := 1; i <= floors; i++ {
		c.Fill(render.Rect{X: tower.X, Y: tower.Y + floor*float64(i), W: tower.W, H: 1}, color)
	}
}
