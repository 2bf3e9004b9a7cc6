package play

import (
	"math/rand/v2"
	"testing"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/input"
	"blockfall/internal/record/mode"
	"blockfall/internal/record/replay"
	"blockfall/internal/ui/board"
	"blockfall/internal/ui/screen"
	"blockfall/internal/ui/settings"
	"blockfall/internal/ui/words"
	"blockfall/render"
)

// A column of the tests' well is ten units wide, and the hold box is over column -5.
var (
	testWell = render.Rect{X: 100, W: 100, H: 200}
	testHold = render.Rect{X: 40, W: 30, H: 200}
)

// pointing is a typist with a mouse.
type pointing struct {
	typist
	t      *testing.T
	events fall.Events
}

func newPointing(t *testing.T, rows string, queue ...game.Kind) *pointing {
	t.Helper()
	setup := mode.Practice.Default().Setup(1, fall.DefaultHandling(), fall.SRS)
	setup.Board, _ = game.ParseGrid(rows)
	copy(setup.Queue[:], queue)
	env := &screen.Env{Kit: &board.Kit{Words: new(words.Words), Settings: &settings.Current{Settings: settings.Defaults()}}}
	p := &pointing{t: t, typist: typist{Recorder: replay.Record(setup), hands: NewHands(env)}}
	p.hands.Mouse.Place(testWell, testHold)
	return p.wait(game.Second)
}

func (p *pointing) step(elapsed game.Millis, change func(*input.Pointer)) *pointing {
	keys := input.DefaultBindings()
	p.in.Begin(elapsed)
	change(&p.in.Pointer)
	p.hands.Before(p, &p.in, &keys, &p.events)
	p.Advance(elapsed, &p.events)
	p.hands.After(p, &p.in, &keys, &p.events)
	return p
}

func (p *pointing) wait(d game.Millis) *pointing { return p.step(d, func(*input.Pointer) {}) }

func (p *pointing) to(column int) *pointing {
	return p.step(16, func(m *input.Pointer) { m.X, m.Y, m.Moved = testWell.X+5+10*float64(column), 100, true })
}

func (p *pointing) click() *pointing {
	return p.step(16, func(m *input.Pointer) { m.Pressed, m.Released = true, true })
}

// takeUp clicks in a column, and waits for too long to make a double click.
func (p *pointing) takeUp(column int) *pointing { return p.to(column).click().wait(game.Second) }

func (p *pointing) roll(notches float64) *pointing {
	return p.step(16, func(m *input.Pointer) { m.Wheel = notches })
}

// right holds the right button for a time.
func (p *pointing) right(d game.Millis) *pointing {
	p.step(16, func(m *input.Pointer) { m.Right = input.Button{Pressed: true, Held: true} })
	for ; d > 0; d -= 20 {
		p.wait(20)
	}
	return p.step(16, func(m *input.Pointer) { m.Right = input.Button{Released: true} })
}

func (p *pointing) piece() fall.Piece {
	piece, _ := p.Game().Piece()
	return piece
}

func (p *pointing) has(rows string) {
	p.t.Helper()
	if want, _ := game.ParseGrid(rows); p.Game().Board() != want {
		got := p.Game().Board()
		p.t.Errorf("the board is\n%s\nwant\n%s", got.String(), want.String())
	}
}

func TestTheMousePlacesTurnsAndHolds(t *testing.T) {
	t.Parallel()
	p := newPointing(t, "", game.T, game.I, game.O, game.L, game.J, game.S).takeUp(1)
	p.has("")
	p.click().roll(1).to(5).click()
	p.to(-5).click().to(7).roll(-0.5).roll(-0.5).click()
	p.step(16, func(m *input.Pointer) { m.MiddlePressed = true }).to(4).right(80).to(10).click()
	p.has(".....I.... .....ILL.. .T...I.LOO TTT..I.LOO")
}

func TestEveryColumnOfEveryTurnIsUnderThePointer(t *testing.T) {
	t.Parallel()
	for kind := game.I; kind < game.Garbage; kind++ {
		p := newPointing(t, "", kind).takeUp(4)
		for range 4 {
			reached, width := map[int]bool{}, 0
			for column := range game.Width {
				corner, size := p.to(column).piece().Box()
				if column < corner.X || column >= corner.X+size.X {
					t.Errorf("%v is not in column %d", p.piece(), column)
				}
				reached[corner.X], width = true, size.X
			}
			if len(reached) != game.Width-width+1 {
				t.Errorf("%v reaches only %v", p.piece(), reached)
			}
			p.roll(1)
		}
	}
}

func TestTheMouseTucksAndSpins(t *testing.T) {
	t.Parallel()
	newPointing(t, "XXX....... .......... ..........", game.O).takeUp(6).right(1500).to(0).click().has("XXX....... OO........ OO........")

	p := newPointing(t, "XX........ X...XXXXXX XX.XXXXXXX", game.T).takeUp(2).roll(1).right(1500).right(60).click()
	if stats := p.Game().Stats(); stats.Spins != 1 || stats.Lines != 2 {
		t.Errorf("no T-spin double: %+v", stats)
	}
}

func TestAKickOnTheStackIsNotUndoneUntilThePointerChangesColumn(t *testing.T) {
	t.Parallel()
	p := newPointing(t, "", game.T).takeUp(4).right(1500).roll(1).wait(100)
	if pivot(p.piece()) != 3 || pivot(p.to(5).piece()) != 5 {
		t.Errorf("the piece is at %v", p.piece())
	}
}

func TestTheMouseLeavesAKeyboardPlayerAlone(t *testing.T) {
	t.Parallel()
	for name, prepare := range map[string]func(*pointing){
		"never taken up": func(*pointing) {},
		"put down":       func(p *pointing) { p.takeUp(4).frame(16, "Down"); p.in = input.Frame{} },
		"turned off":     func(p *pointing) { p.hands.env.Settings.Mouse = false; p.takeUp(0).click() },
		"a key is held":  func(p *pointing) { p.frame(16, "Space"); p.takeUp(0).click() },
	} {
		p := newPointing(t, "")
		prepare(p)
		before := p.Game().Stats().Presses
		p.to(0).roll(1).step(16, func(m *input.Pointer) { m.MiddlePressed = true }).to(-5).click().to(14).click().right(500).to(9)
		if got := p.Game().Stats().Presses; got != before || before > 1 {
			t.Errorf("%s: %d presses, and then %d", name, before, got)
		}
	}
}

func TestNeitherADoubleClickThatTakesItUpNorAClickOutsideDrops(t *testing.T) {
	t.Parallel()
	p := newPointing(t, "").to(2).click().wait(100).click().wait(game.Second).to(14).click()
	p.has("")
	if p.wait(game.Second).to(2).click().click().Game().Stats().Pieces != 2 {
		t.Error("two quick clicks in play are not two drops")
	}
}

func TestANewBoardWaitsForThePointerToMove(t *testing.T) {
	t.Parallel()
	p := newPointing(t, "").takeUp(0)
	p.Recorder, p.hands = replay.Record(p.Setup()), NewHands(p.hands.env)
	p.hands.Mouse.Place(testWell, testHold)
	if p.wait(100).wait(100).Game().Stats().Presses != 0 || pivot(p.to(8).piece()) != 8 {
		t.Errorf("the piece is at %v after %+v", p.piece(), p.Game().Stats())
	}
}

func TestRandomMousePlayReplaysExactly(t *testing.T) {
	t.Parallel()
	random, p := rand.New(rand.NewPCG(1, 2)), newPointing(t, "").takeUp(4)
	for range 300 {
		p.to(random.IntN(18) - 6).roll(float64(random.IntN(3) - 1)).right(game.Millis(random.IntN(600))).click()
	}
	if _, err := p.Replay(replay.Label{Spec: mode.Practice.Default()}).Open(); err != nil || p.Game().Stats().Pieces < 100 {
		t.Errorf("after %+v: %v", p.Game().Stats(), err)
	}
}
