package fall

import "testing"

func TestAHeldDirectionRepeats(t *testing.T) {
	g := start(t, Classic(), "", "O").play("+left").wantAt(3, 18)
	g.play("166").wantAt(3, 18).play("1").wantAt(2, 18)
	g.play("32").wantAt(2, 18).play("1").wantAt(1, 18)
	g.play("-left 200").wantAt(1, 18)
}

func TestTheNewerDirectionWinsAndTheOlderChargesAgain(t *testing.T) {
	g := start(t, Classic(), "", "O").play("+left 170").wantAt(2, 18)
	g.play("+right").wantAt(3, 18).play("167").wantAt(4, 18)
	g.play("-right 166").wantAt(4, 18).play("1").wantAt(3, 18)
}

func TestReleasingTheOlderDirectionChangesNothing(t *testing.T) {
	start(t, Classic(), "", "O").play("+left +right 100 -left 67").wantAt(5, 18)
}

func TestADirectionStaysChargedBetweenPieces(t *testing.T) {
	g := start(t, Classic(), "", "OO").play("+right 400 drop 100").wantAt(4, 18)
	g.play("1").wantAt(5, 18).play("33").wantAt(6, 18)
}

func TestADirectionPressedBetweenPiecesMovesTheNextOne(t *testing.T) {
	start(t, Classic(), "", "OO").play("drop 60 +left 40").wantAt(3, 18).play("20 -left 300").wantAt(3, 18)
	start(t, Classic(), "", "OO").play("drop right 50 right 50").wantAt(6, 18)
}

func TestSoftDropIsTwentyTimesGravity(t *testing.T) {
	g := start(t, Classic(), "", "O").play("+down").wantAt(4, 17)
	g.play("39").wantAt(4, 17).play("1").wantAt(4, 16).play("200").wantAt(4, 11)
	g.play("-down 799").wantAt(4, 11)
}

func TestHardDropDoesNotRepeat(t *testing.T) {
	for _, rules := range []Rules{Classic(), Modern()} {
		start(t, rules, "", "").play("+drop 3000").wantLocks(1)
	}
}

func TestACarriedDirectionIsChargedButIsNoTap(t *testing.T) {
	g := start(t, Classic(), "", "O")
	g.apply(Carry(Left, 100), Carry(HardDrop, 100), Carry(TurnCW, 100))
	g.wantAt(4, 18).play("66").wantAt(4, 18).play("1").wantAt(3, 18)
}

func TestWithoutDASCancelAnInterruptedDirectionGoesOnWhereItWas(t *testing.T) {
	t.Parallel()
	cancels := handled(func(h *Handling) { h.DAS, h.ARR = 100, 0 })
	keeps := handled(func(h *Handling) { h.DAS, h.ARR, h.NoDASCancel = 100, 0, true })
	const charged = "+left 100 +right 50 -right "
	start(t, floating(), "", "O", cancels).play(charged+"99").wantAt(1, 20).play("1").wantAt(0, 20)
	start(t, floating(), "", "O", keeps).play(charged+"1").wantAt(0, 20)
	// The delay stands still while the other direction is held.
	start(t, floating(), "", "O", keeps).play("+left 60 +right 50 -right 39").wantAt(4, 20).play("1").wantAt(0, 20)
	// Letting go of both at once moves nothing, whichever comes first.
	start(t, floating(), "", "O", keeps).play(charged+"-left 200").wantAt(1, 20)
	// A new press has the whole delay.
	start(t, floating(), "", "O", keeps).play("+left 100 -left +right 99").wantAt(1, 20).play("1").wantAt(8, 20)
	cut := handled(func(h *Handling) { h.DASCut = 40 })
	start(t, floating(), "", "OO", keeps, cut).play("+left 100 +right drop -right 39").wantAt(4, 20).play("1").wantAt(0, 20)
}

func TestASoftDropThatComesFirstTakesASlidingPieceIntoAGap(t *testing.T) {
	t.Parallel()
	const gap, slide = "XX..XXXXXX XX..XXXXXX", "+down +left 100"
	instant := handled(func(h *Handling) { h.DAS, h.ARR, h.SoftDrop = 100, 0, InstantDrop })
	first := handled(func(h *Handling) { h.SoftDropFirst = true })
	start(t, floating(), gap, "O", instant).play(slide).wantAt(0, 2)
	start(t, floating(), gap, "O", instant, first).play(slide).wantAt(2, 0)
	start(t, floating(), gap, "O", instant, first).play("+left 100").wantAt(0, 20)
	// It goes on under an overhang.
	start(t, floating(), "XX..XXXXXX ....XXXXXX ....XXXXXX", "O", instant, first).play(slide).wantAt(0, 0)
	// A new piece drops before it slides.
	start(t, floating(), rows("..XX......", 3), "OO", instant, first).play("+left 100 +down drop").wantAt(4, 0)

	g := start(t, Modern(), "", "O", instant, first).play("+down +left 100")
	want(t, "restarts of the lock delay, for a tap and a slide", g.wantAt(0, 0).falling.resets, 2)
}
