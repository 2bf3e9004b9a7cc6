package referee

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/record/challenge"
	"blockfall/internal/record/replay"
)

// wholeLevel has each section that a level adds. A wave rises under its second gem before the last move.
const wholeLevel = `board = """
GXXX....TT
XXXXXXXG..
XXXXXXXX..
"""
queue = "IJO"
seed = 5
speed = 2
faster_every = 1
teach = 1
answer_pace = 1000
answer = ["I e3 f3 g3 h3", "J a3 b3 c3 a4", "O i2 j2 i3 j3"]
[goal]
gems = 2
picture = true
[second_star]
no_hole = true
[third_star]
no_hold = true
below = 5
[waves]
seconds = 1
rows = 1
water = true
[rival]
number = 2
seconds = 30
attacks = [1, 2]
endures = 9
`

func TestALevelIsWrittenAsItWasReadAndItsReplayHoldsIt(t *testing.T) {
	t.Parallel()
	c := mustRead(t, wholeLevel)
	r, _, _ := Solve(*c)
	try := judged(t, r, c)
	if !reflect.DeepEqual(mustRead(t, string(c.File())), c) || try.Level != c.Level || c.IsFinite() {
		t.Errorf("got %+v, written as\n%s", try.Level, c.File())
	}
	if want := []Count{{"picture", 1, 1}, {"gems", 2, 2}}; !slices.Equal(try.Counts(), want) || try.Stars(challenge.Unaided) != challenge.MostStars {
		t.Errorf("got %v, and it lacks %v", try.Counts(), try.Lacks(1))
	}
}

func TestEachFeatCostsItsStar(t *testing.T) {
	t.Parallel()
	for _, tt := range []struct {
		old, new string
		stars    int
		lack     Count
	}{
		{"below = 5", "below = 4", 2, Count{"below", 5, 4}},
		{"below = 5", "fours = 1", 2, Count{"fours", 0, 1}},
		{"below = 5", "seconds = 2", 2, Count{"seconds", 4, 2}},
		{`"IJO"`, `"IOJ"`, 2, Count{"no_hold", 2, 0}},
		{"J a3 b3 c3 a4", "J a4 b4 c4 c3", 1, Count{"no_hole", 2, 0}},
	} {
		c := mustRead(t, strings.Replace(wholeLevel, tt.old, tt.new, 1))
		r, _, _ := Solve(*c)
		if try := judged(t, r, c); try.Stars(challenge.Unaided) != tt.stars || !slices.Contains(try.Lacks(tt.stars-1), tt.lack) {
			t.Errorf("%s: %d stars, and it lacks %v", tt.new, try.Stars(challenge.Unaided), try.Lacks(tt.stars-1))
		}
	}
}

func TestAWrongLevelGetsItsCause(t *testing.T) {
	t.Parallel()
	for _, tt := range []struct{ old, new, want string }{
		{"gems = 2", "gems = 3", "the goal is 3 gems, and the board has 2"},
		{"....TT", "....XX", "the board has no coloured cell"},
		{"gems = 2", "rivals = 2", "to beat 2 rivals, and there are 1"},
		{"gems = 2", "rivals = 1", "at move 3. short"},
		{"endures = 9", "", "a rival needs number, seconds, attacks and endures"},
		{"[rival]", "[second_rival]", "[second_rival] needs [rival]"},
		{"[1, 2]", "[1, 9]", "line 28: rival.attacks"},
		{"rows = 1", "", "[waves] needs seconds and rows"},
		{"speed = 2", "", "faster_every needs a speed"},
		{"teach = 1", "teach = 4", "it teaches 4 moves, and the answer has 3"},
		{"speed = 2", "speed = 15", "at move 1. The piece locks by itself first"},
		{"answer_pace = 1000", "answer_pace = 100", "at move 3. The piece cannot come to rest"},
	} {
		if _, err := read(strings.Replace(wholeLevel, tt.old, tt.new, 1)); err == nil || !strings.Contains(err.Error(), tt.want) {
			t.Errorf("%.30q: got %v, want %s", tt.new, err, tt.want)
		}
	}
}

func TestSurvivingIsWonByTheClockBetweenTwoPieces(t *testing.T) {
	t.Parallel()
	c := &challenge.Challenge{Start: fall.Setup{Rules: fall.Modern()}, Goal: challenge.Goal{Survive: 20}}
	for _, tt := range []struct {
		drops int
		time  game.Millis
		won   bool
	}{{1, 20*game.Second - 1, false}, {1, 20 * game.Second, true}, {30, 20 * game.Second, false}} {
		r := replay.Record(c.Setup(fall.DefaultHandling()))
		for range tt.drops {
			r.Apply(fall.Press(fall.HardDrop), nil)
		}
		r.Advance(tt.time, nil)
		if try := judged(t, r, c); try.Won != tt.won {
			t.Errorf("%+v: got %v", tt, try.Miss)
		}
	}
}
