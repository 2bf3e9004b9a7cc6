package board

import (
	"image"
	"slices"
	"strings"
	"testing"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/record/mode"
	"blockfall/internal/testkit/stacker"
	"blockfall/internal/ui/theme"
	"blockfall/internal/ui/words"
	"blockfall/render"
)

func newCanvas(t *testing.T) *render.Canvas {
	t.Helper()
	c := render.NewCanvas()
	return c
}

func begin(c *render.Canvas, colors render.Theme) {
	c.Begin(render.NewView(image.Pt(960, 720), 1), render.Look{Theme: colors})
}

// gameAfterFours returns a game in which so many pieces in a row have each cleared four lines.
func gameAfterFours(t *testing.T, fours int) fall.Game {
	t.Helper()
	g := fall.New(fall.Setup{Rules: mode.Practice.Default().Rules, Handling: fall.DefaultHandling()})
	for i := range game.Width * 4 * fours {
		if at := (game.Point{X: i % game.Width, Y: i / game.Width}); at.X < game.Width-1 {
			g.Apply(fall.Paint(at, game.Garbage), nil)
		}
	}
	g.Apply(fall.Deal(game.Empty, slices.Repeat([]game.Kind{game.I}, fours)), nil)
	for range fours {
		stacker.Tap(&g, nil, fall.TurnCW, fall.Right, fall.Right, fall.Right, fall.Right, fall.HardDrop)
	}
	if g.Stats().Fours != fours {
		t.Fatalf("got %+v", g.Stats())
	}
	return g
}

func TestACalloutNamesAllThatAClearWas(t *testing.T) {
	c := newCanvas(t)
	g := gameAfterFours(t, 3)
	var fx Effects
	fx.Note(fall.Events{{Kind: fall.Locked, Piece: fall.Piece{Kind: game.T}, Clear: fall.Clear{Rows: 3, Spin: fall.FullSpin, Perfect: true}}}, &g)
	begin(c, theme.Default())
	fx.drawCallouts(c, &g, 0, words.English.Words(), beside)
	fx.callout.drawPerfect(c, 0, words.English.Words(), well)
	var got []string
	for line := range c.Lines() {
		got = append(got, line.Text)
	}
	if strings.Join(got, "|") != "T-SPIN|DOUBLE|BACK-TO-BACK ×2|COMBO ×2|PERFECT|CLEAR" {
		t.Errorf("got %q", got)
	}
}

// Where the tests draw a well, and its callouts.
var well, beside = render.Rect{X: 330, Y: 84, W: 300, H: 600}, render.Rect{X: 24, Y: 200, W: 280, H: 300}
