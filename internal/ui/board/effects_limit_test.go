package board

import (
	"fmt"
	"image"
	"slices"
	"testing"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/game/versus"
	"blockfall/internal/record/mode"
	"blockfall/internal/testkit/stacker"
	"blockfall/internal/ui/theme"
	"blockfall/internal/ui/words"
	"blockfall/render"
)

// A film of effects runs into a second period of the limit.
const (
	filmFrame game.Millis = 20
	filmStart             = flashPeriod - 3*game.Second
	filmEnd               = flashPeriod + 2*game.Second
)

// botPaces are times for a piece.
func botPaces() []game.Millis { return []game.Millis{filmFrame, 100, 240} }

func practiceGame() fall.Game {
	return fall.New(fall.Setup{Rules: mode.Practice.Default().Rules, Handling: fall.DefaultHandling(), Seed: 7})
}

// filmOf has a stacker place a piece every so often, and gives each frame's events to show.
func filmOf(pace game.Millis, show func(g *fall.Game, events fall.Events, now game.Millis)) {
	g := practiceGame()
	for now := filmStart; now < filmEnd; now += filmFrame {
		var events fall.Events
		if now%pace == 0 {
			stacker.Tap(&g, &events, stacker.Plan(g)...)
		}
		if now%(7*pace) == filmFrame {
			events = append(events, fall.Event{Kind: fall.GarbageRose, Rows: 2})
		}
		for i := range events {
			events[i].Time = now
		}
		show(&g, events, now)
	}
}

func mostInASecond(times []game.Millis) (most int) {
	for i, from := range times {
		end, _ := slices.BinarySearch(times, from+game.Second+1)
		most = max(most, end-i)
	}
	return most
}

// lightOfCells draws effects on an empty well, and returns how bright each of its lower cells is.
// A cell is as dark as the darkest of nine points, so that squares that fly past do not light it.
func lightOfCells(c *render.Canvas, fx *Effects, now game.Millis) (light [8 * game.Width]int) {
	empty, cell := practiceGame(), well.W/game.Width
	begin(c, theme.Default())
	fx.DrawWell(c, &empty, well, render.WellStyle{StackOnly: true}, now)
	for i := range light {
		light[i] = 3 * 0xff
		for point := range 9 {
			x := well.X + cell*(float64(i%game.Width)+0.1+0.4*float64(point%3))
			y := well.Bottom() - cell*(float64(i/game.Width)+0.1+0.3*float64(point/3))
			color := c.ColorAt(image.Pt(int(x), int(y)))
			light[i] = min(light[i], int(color.R)+int(color.G)+int(color.B))
		}
	}
	return light
}

// flashesIn returns when three cells or more grew brighter. A replay makes its effects anew for each picture.
func flashesIn(c *render.Canvas, pace game.Millis, asReplay bool) (times []game.Millis) {
	var fx Effects
	var all fall.Events
	before := lightOfCells(c, &fx, 0)
	filmOf(pace, func(g *fall.Game, events fall.Events, now game.Millis) {
		all = append(all, events...)
		if asReplay {
			all = slices.DeleteFunc(all, func(e fall.Event) bool { return e.Time <= now-EffectsMemory })
			fx, events = Effects{}, all
		}
		fx.Note(events, g)
		light, lit := lightOfCells(c, &fx, now), 0
		for i := range light {
			if light[i] > before[i]+40 {
				lit++
			}
		}
		if lit >= 3 {
			times = append(times, now)
		}
		before = light
	})
	return times
}

func TestTheWellFlashesAtMostThreeTimesASecondAtABotsPace(t *testing.T) {
	t.Parallel()
	c := newCanvas(t)
	for _, pace := range botPaces() {
		for _, asReplay := range []bool{false, true} {
			times := flashesIn(c, pace, asReplay)
			if mostInASecond(times) > 3 || len(times) < 8 {
				t.Errorf("at %d ms a piece, as a replay %v, it flashes at %v", pace, asReplay, times)
			}
		}
	}
}

func TestEveryLockAndClearIsShownAtAnEasyPace(t *testing.T) {
	t.Parallel()
	var fx Effects
	filmOf(540, func(g *fall.Game, events fall.Events, now game.Millis) {
		if len(events) > 1 {
			fx.Note(events, g)
			if fx.lock.Time != now || fx.drop.Time != now {
				t.Errorf("the piece at %d ms has no effect", now)
			}
		}
	})
}

func TestTheLatestEventsAreEnoughToTellWhichFlash(t *testing.T) {
	t.Parallel()
	dice := game.NewRand(1, 1)
	var times []game.Millis
	var whole flashLimit
	for now := game.Millis(1); now < game.Minute; now += game.Millis(100 + dice.Below(8)) {
		times = append(times, now)
		whole.admit(now, now%3 == 0)
		var latest flashLimit
		first, _ := slices.BinarySearch(times, now+calloutLife-EffectsMemory)
		for _, at := range times[first:] {
			latest.admit(at, at%3 == 0)
		}
		if latest.shown != whole.shown {
			t.Fatalf("at %d ms: got %v, want %v", now, latest.shown, whole.shown)
		}
	}
}

func TestCalloutsTagsAndTheRimDoNotBlink(t *testing.T) {
	t.Parallel()
	c, w := newCanvas(t), words.English.Words()
	calm, chained := practiceGame(), gameAfterFours(t, 3)
	for y := range fall.VisibleRows - 1 {
		chained.Apply(fall.Paint(game.Point{Y: y}, game.Garbage), nil)
	}
	for _, pace := range botPaces() {
		var fx Effects
		var shown string
		var changes []game.Millis
		for now := pace; now < 4*game.Second; now += filmFrame {
			turn := int(now / pace % 2)
			g := []*fall.Game{&calm, &chained}[turn]
			if now%pace == 0 {
				outcome := []fall.Clear{{Rows: 1}, {Rows: 3, Perfect: true}}[turn]
				fx.Note(fall.Events{{Kind: fall.Locked, Time: now, Piece: fall.Piece{Kind: game.I}, Clear: outcome}}, g)
			}
			begin(c, theme.Default())
			fx.DrawWell(c, g, well, render.WellStyle{}, now)
			picture := fmt.Sprint(hasRedRim(c))
			begin(c, theme.Default())
			fx.drawCallouts(c, g, now, w, beside)
			fx.callout.drawPerfect(c, now, w, well)
			for line := range c.Lines() {
				picture += line.Text
			}
			if picture != shown {
				shown, changes = picture, append(changes, now)
			}
		}
		// It takes two changes to make a flash.
		if mostInASecond(changes) > 6 || len(changes) < 4 {
			t.Errorf("at %d ms a piece, they change at %v", pace, changes)
		}
	}
}

func hasRedRim(c *render.Canvas) bool {
	for x := range 10 {
		if c.ColorAt(image.Pt(int(well.X)-x, int(well.Y)+100)) == c.Theme.Blocks[game.Z] {
			return true
		}
	}
	return false
}

func TestAtMostThreeAttacksASecondFlyAcross(t *testing.T) {
	t.Parallel()
	c := newCanvas(t)
	state := versus.New(mode.Versus.Default().MatchSetup(7, [versus.Sides]fall.Handling{fall.DefaultHandling(), fall.DefaultHandling()}, fall.SRS))
	m := Match{State: &state}
	var times []game.Millis
	for range 200 {
		state.Advance(filmFrame, nil)
		m.Note(versus.First, fall.Events{{Kind: fall.Locked, Time: state.Now(), Piece: fall.Piece{Kind: game.I}, Clear: fall.Clear{Rows: 3, Sent: 1}}})
		begin(c, theme.Default())
		blank := c.Len()
		m.drawFlight(c, &MatchPlaces{Fields: [...]Field{{Well: well}, {Well: well}}}, m.flights[len(m.flights)-1])
		if c.Len() > blank {
			times = append(times, state.Now())
		}
	}
	if mostInASecond(times) != 3 {
		t.Errorf("they leave at %v", times)
	}
}
