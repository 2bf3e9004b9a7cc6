package shell

import (
	"fmt"
	"image"
	"slices"
	"testing"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/game/versus"
	"blockfall/input"
	"blockfall/internal/data/notice"
	"blockfall/internal/record/mode"
	"blockfall/internal/ui/settings"
	"blockfall/internal/ui/words"
)

// steered returns the first player's game.
func (r *rig) steered() *fall.Game {
	if r.session().Solo == nil {
		return r.match().Game(versus.First)
	}
	return r.game()
}

// inColumn returns a pointer over a column of the first player's well.
func (r *rig) inColumn(column int) input.Pointer {
	well := r.well()
	return input.Pointer{X: well.X + well.W*(float64(column)+0.5)/game.Width, Y: well.MidY()}
}

func (r *rig) clickColumn(column int) *rig {
	p := r.inColumn(column)
	return r.do("400ms").clickAt(p.X, p.Y)
}

func TestTheMouseSteersOnEveryKindOfBoard(t *testing.T) {
	t.Parallel()
	for name, r := range map[string]*rig{
		"Marathon": playing(t, mode.Marathon),
		"a bot":    newRig(t).start(against(1)),
		"a friend": newRig(t).start(mode.Versus.Default().Against(mode.Friend, 0)),
	} {
		r.do("1600ms").clickColumn(9).shows("The mouse steers")
		piece, _ := r.steered().Piece()
		corner, size := piece.Box()
		want(t, name+": the piece's right edge", corner.X+size.X, game.Width)
		want(t, name+": the pointer stays in view", r.MouseSteers(), true)
		hold := r.areaOf("HOLD")
		for line := range r.picture().Lines() {
			if line.Text == "HOLD" {
				hold.X = min(hold.X, float64(line.Box.Min.X))
			}
		}
		held, _ := r.do("400ms").clickIn(hold).steered().Held()
		want(t, name+": the held piece", held, piece.Kind)
		want(t, name+": pieces", r.clickColumn(9).steered().Stats().Pieces, 1)
	}
}

func TestTheMouseAloneSolvesAChallengeThatTakesASpin(t *testing.T) {
	t.Parallel()
	r := newRig(t).dropChallenge("", "")
	turn, lower := r.inColumn(2), r.inColumn(2)
	turn.Wheel = 1
	lower.Right = input.Button{Pressed: true, Held: true}
	r.clickColumn(9).clickColumn(9).mouse(turn).mouse(lower).do("300ms 400ms 400ms 200ms").mouse(turn).clickAt(turn.X, turn.Y)
	want(t, "tries", fmt.Sprint(r.judgedTries()), "[roof 3]")
}

func TestThePauseButtonDropsNothing(t *testing.T) {
	t.Parallel()
	r := playing(t, mode.Marathon).clickColumn(2).do("400ms").clickIn(page.Corner())
	want(t, "phase", r.game().Phase(), game.Paused)
	before := r.column()
	want(t, "pieces", r.click("Resume").do("16ms").game().Stats().Pieces, 0)
	want(t, "column", r.column(), before)
}

func TestAShakenMouseDoesNotFloodANetworkMatch(t *testing.T) {
	t.Parallel()
	p := inMatch(t, 30)
	p.host.clickColumn(4)
	for i := range 500 {
		shaken := p.host.inColumn(i % 2 * 9)
		shaken.Wheel = 1
		p.pass(16).host.mouse(shaken)
	}
	for range 30 {
		if p.pass(400).host.Needs().Live {
			p.host.clickColumn(0)
		}
	}
	p.pass(2*game.Second).host.shows(gameOver, "Rematch")
	want(t, "it moved", p.host.replays()[0].Presses() > 200, true)
}

func TestInPracticeTheBrushPaintsUntilARightClickAndAfterAClickElsewhere(t *testing.T) {
	t.Parallel()
	r := playing(t, mode.Marathon).clickColumn(0).start(mode.Practice.Default())
	painted := func() bool {
		stack := r.game().Board()
		return stack.Top() > 4
	}
	r.clickColumn(0)
	want(t, "painted", painted(), true)
	r.clickColumn(0)
	right := r.inColumn(8)
	right.Right = input.Button{Pressed: true, Released: true}
	want(t, "pieces", r.mouse(right).clickColumn(8).game().Stats().Pieces, 1)
	want(t, "painted while it steers", painted(), false)
	want(t, "pieces after a click elsewhere", r.click("PIECES").clickColumn(0).game().Stats().Pieces, 1)
	want(t, "painted again", painted(), true)
}

func TestTheFinesseTrainerLetsTheMouseOn(t *testing.T) {
	t.Parallel()
	r := newRig(t).start(mode.Trainer()).do("1600ms").clickColumn(9).clickColumn(9)
	want(t, "pieces", r.game().Stats().Pieces, 1)
}

func TestOnlyTheGamepadInUseRumbles(t *testing.T) {
	t.Parallel()
	r := playing(t, mode.Practice).pasteBoards("XXX....XXX").deal("OIIIII")
	r.frame.LastPad = 3
	r.do("C")
	cleared := slices.Clone(r.do("padUp").TakeRumbles())
	drop := slices.Clone(r.do("padUp").TakeRumbles())
	if len(cleared) != 1 || len(drop) != 1 || drop[0].Pad != 3 || cleared[0].Lasts <= drop[0].Lasts {
		t.Errorf("a clear gives %v, and a drop %v", cleared, drop)
	}
	want(t, "rumbles for a move", len(r.do("padLeft").TakeRumbles()), 0)
	want(t, "rumbles for a key", len(r.do("Space").TakeRumbles()), 0)
	r.change(func(s *settings.Settings) { s.Rumble = false })
	want(t, "rumbles when it is off", len(r.do("padUp").TakeRumbles()), 0)

	r = newRig(t).start(against(1)).do("1600ms padLeft")
	r.until("50ms", func() bool { return r.match().Game(versus.Second).Stats().Pieces > 0 })
	want(t, "rumbles for the bot's drop", len(r.TakeRumbles()), 0)
	want(t, "rumbles for the player's", len(r.do("padUp").TakeRumbles()), 1)
}

func TestNoticesOfGamepadsFitTheBanner(t *testing.T) {
	t.Parallel()
	const id = "03000000790000001100000010010000"
	for _, language := range words.BuiltIn() {
		r := newRig(t)
		r.change(func(s *settings.Settings) { s.Language = language })
		r.store.Tell(notice.Notice{Trouble: notice.UnknownPad, File: "gamecontrollerdb.txt", Key: id, Detail: "USB Gamepad"})
		r.store.Tell(notice.Notice{Trouble: notice.SkippedMappings, File: input.MappingsVariable, Detail: "412"})
		r.do("0ms").shows(id, "USB Gamepad", "gamecontrollerdb.txt").do("9000ms").shows("412", input.MappingsVariable)
	}
}

func TestNeitherADoubleClickOnResumeNorANewWindowSizeMovesThePiece(t *testing.T) {
	t.Parallel()
	r := playing(t, mode.Classic).clickColumn(2).clickColumn(2)
	r.Resize(image.Pt(540, 960))
	before := r.column()
	want(t, "the column in a new size", r.do("20ms 20ms").column(), before)
	resume := r.do("400ms P").areaOf("Resume")
	r.clickIn(resume).do("100ms").clickIn(resume)
	want(t, "pieces", r.game().Stats().Pieces, 1)
	want(t, "after a later click", r.do("400ms").clickIn(resume).game().Stats().Pieces, 2)
}
