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
