package referee

import (
	"fmt"
	"os"
	"reflect"
	"strings"
	"testing"
	"time"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/ai/moves"
	"blockfall/internal/base/must"
	"blockfall/internal/base/tomldoc"
	"blockfall/internal/record/challenge"
	"blockfall/internal/record/replay"
)

func sample(tb testing.TB) string {
	tb.Helper()
	data, err := os.ReadFile("../../record/challenge/testdata/v1.toml")
	if err != nil {
		tb.Fatal(err)
	}
	return string(data)
}

func read(text string) (*challenge.Challenge, error) {
	doc, err := tomldoc.Parse([]byte(text))
	if err != nil {
		return nil, err
	}
	return Read(tomldoc.File{Name: "file", Doc: doc}, func(m Miss) string { return string(m.Fault) })
}

func mustRead(tb testing.TB, text string) *challenge.Challenge {
	tb.Helper()
	c, err := read(text)
	if err != nil {
		tb.Fatal(err)
	}
	return c
}

// judged stores a recording as a try, and judges what is read back.
func judged(t *testing.T, r *replay.Recorder, c *challenge.Challenge) Try {
	t.Helper()
	data, err := r.Replay(replay.TryLabel(c, time.Unix(0, 0))).Encode()
	if err != nil {
		t.Fatal(err)
	}
	played, err := replay.Decode(data)
	if err != nil {
		t.Fatal(err)
	}
	timeline, err := played.Open()
	if err != nil || !reflect.DeepEqual(timeline.Try.Challenge.Goal, c.Goal) || timeline.Try.Challenge.Start != c.Start {
		t.Fatalf("got %+v and %v", played.Try.Challenge, err)
	}
	return Judge(timeline)
}

func TestTheSampleOfVersionOneIsWrittenAsItWasRead(t *testing.T) {
	t.Parallel()
	c := mustRead(t, sample(t))
	if got := string(c.File()); got != sample(t) || c.Answer[1].Spin != fall.FullSpin || c.Start.Rules.Attack != fall.League().Attack {
		t.Errorf("got %+v, written as\n%s", c, got)
	}
}

func TestAWrongFileGetsItsLineAndCause(t *testing.T) {
	t.Parallel()
	for _, tt := range []struct{ old, new, want string }{
		{"X...XXXXXX", "X...XXXXX", `line 8: board: "X...XXXXX" is no row`},
		{"XX.XXXXXXX", "XXXXXXXXXX", "line 9: board: this row is full"},
		{`"OT"`, `"OQ"`, `line 11: queue: it cannot be "OQ"`},
		{`held = "I"`, `held = "IO"`, "line 12: held"},
		{"T b2 c1 c2 d2", "T c1", `line 16: answer: "T c1" is no move`},
		{"T b2 c1 c2 d2", "T a1 b1 c1 d1", "line 16: answer: the cells of"},
		{"T b2 c1 c2 d2", "T c9 b10 c10 d10", "line 16: the answer does not win at move 2. The piece cannot come to rest"},
		{"T b2 c1 c2 d2", "T e3 f3 g3 f4", "line 16: the answer does not win at move 2. no_spin"},
		{"O i3 i4 j3 j4", "S h3 i3 i4 j4", "line 15: the answer does not win at move 1. The piece is O"},
		{"O i3 i4 j3 j4", "O d3 e3 d4 e4", "line 15: the answer does not win at move 1. made_hole"},
		{`  "T b2 c1 c2 d2",` + "\n", "", "line 15: the answer does not win at move 1. no_spin"},
		{"pieces = 2", "keys = 2", "out_of_keys"},
		{"spin = 2", "spin = 9", `line 24: goal.spin: it cannot be "9". Allowed: 1 to 3`},
		{"spin = 2", "flat = 0", `line 24: goal.flat: it cannot be "0"`},
		{"pieces = 2", "pieces = 1", "line 28: the limit is 1, and the answer has 2 moves"},
		{"pieces = 2", `held = "O"`, "line 28: held has to come before the first [section]"},
		{`held = "I"`, "hold = true", "line 12: hold has to come under [rules]"},
		{`held = "I"`, "seed = 1", "line 12: seed has no effect with a queue"},
		{`queue = "OT"`, "", "it has no pieces"},
		{"spin = 2", "spinn = 2", "line 24: goal.spinn is not part of a challenge"},
		{"spin = 2", "spin 2", "line 24: it cannot be read"},
		{"spin = 2\nclean = true", "", "it has no goal"},
		{`"league"`, `"mine"`, "line 20: rules.base"},
		{"version = 1", "version = 2", "newer version"},
		{"[rules]", strings.Repeat("# note\n", challenge.MaxFileBytes/7) + "[rules]", "larger than 32 kB"},
	} {
		if _, err := read(strings.Replace(sample(t), tt.old, tt.new, 1)); err == nil || !strings.Contains(err.Error(), tt.want) {
			t.Errorf("%.30q: got %v, want %s", tt.new, err, tt.want)
		}
	}
}

func TestAReplayIsJudgedByItsMovesItsTimeAndItsKeys(t *testing.T) {
	t.Parallel()
	for name, tt := range map[string]struct {
		wait   game.Millis
		taps   int
		limits challenge.Limits
		help   challenge.Help
		stars  int
		fault  Fault
	}{
		"the answer":    {stars: 3},
		"with a hint":   {help: challenge.Hinted, stars: 2},
		"shown":         {help: challenge.Answered, stars: 1},
		"slow":          {wait: 11 * game.Second, stars: 2},
		"many keys":     {taps: 20, stars: 1},
		"out of time":   {wait: 11 * game.Second, limits: challenge.Limits{Seconds: 10}, fault: OutOfTime},
		"out of keys":   {taps: 20, limits: challenge.Limits{Keys: 20}, fault: OutOfKeys},
		"out of pieces": {limits: challenge.Limits{Pieces: 1}, fault: NoSpin},
	} {
		c := mustRead(t, sample(t))
		c.Limits = tt.limits
		r := replay.Record(c.Setup(fall.DefaultHandling()))
		r.Advance(tt.wait, nil)
		for range tt.taps {
			r.Apply(fall.Press(fall.TurnCW), nil)
			r.Apply(fall.Release(fall.TurnCW), nil)
		}
		for _, move := range c.Answer {
			press(r, move)
		}
		if try := judged(t, r, c); try.Stars(tt.help) != tt.stars || try.Miss.Fault != tt.fault {
			t.Errorf("%s: got %d stars, and %+v", name, try.Stars(tt.help), try.Miss)
		}
	}
}

func TestOnlyThePiecesOfTheChallengeEverAppear(t *testing.T) {
	t.Parallel()
	c := mustRead(t, "queue = 'TO'\nanswer = ['T a1 b1 c1 b2', 'O e1 f1 e2 f2']\n[goal]\nclean = true")
	for _, order := range [][]moves.Placement{c.Answer, {c.Answer[1], c.Answer[0]}} {
		r := replay.Record(c.Setup(fall.DefaultHandling()))
		press(r, order[0])
		r.Apply(fall.Press(fall.Hold), nil)
		if piece, _ := r.Game().Piece(); piece.Kind != order[1].Kind || r.Game().Next(0) != game.Empty {
			t.Errorf("after the %s came %s and %s", order[0].Kind, piece.Kind, r.Game().Next(0))
		}
		press(r, order[1])
		if try := judged(t, r, c); !try.Won {
			t.Errorf("got %+v", try.Miss)
		}
	}
}

func TestMovesAreOfferedWithEachGoalThatTheyReach(t *testing.T) {
	t.Parallel()
	c := mustRead(t, sample(t))
	extra := moves.Placement{Kind: game.I, X: 3}
	var got []challenge.Goal
	for _, offer := range Offers(c.Start, append(c.Answer, extra)) {
		got = append(got, offer.Goal)
		if back := mustRead(t, string(offer.File())); offer.Goal.Earns() != (len(back.Answer) == 2) {
			t.Errorf("%+v has an answer of %d moves", offer.Goal, len(back.Answer))
		}
	}
	if want := []challenge.Goal{{Spin: 2}, {Attack: 6}, {Lines: 2}, {Open: true}, {Clean: true}, {Outline: true}}; !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v", got)
	}
}

// FuzzRead checks that a file which is accepted can be won, and means the same once it is written again.
func FuzzRead(f *testing.F) {
	f.Add(sample(f))
	f.Add(wholeLevel)
	f.Add("seed = 3\nincoming = 2\ncombo = 1\nanswer = ['I a1 b1 c1 d1']\nheld = 'I'\n[goal]\nflat = 1\n[rules]\nbase = 'guideline'")
	f.Fuzz(func(t *testing.T, text string) {
		c, err := read(text)
		if err != nil {
			return
		}
		r, _, err := Solve(*c)
		if err != nil || !judged(t, r, c).Won || !reflect.DeepEqual(mustRead(t, string(c.File())), c) {
			t.Errorf("got %+v and %v", c, err)
		}
	})
}

func TestTheSamplesOfTriesAreJudgedAsTheyWere(t *testing.T) {
	t.Parallel()
	for name, stars := range map[string]int{"file": 3, "move": 3, "opener": 0} {
		data, _ := os.ReadFile("../../record/replay/testdata/v4/try-" + name + replay.Extension)
		timeline := must.Get(must.Get(replay.Decode(data)).Open())
		if try := Judge(timeline); try.Stars(timeline.Try.Help) != stars {
			t.Errorf("%s: got %+v", name, try.Miss)
		}
	}
}

func TestOpeningAnOldHoleDoesNotPayForANewOne(t *testing.T) {
	t.Parallel()
	const start = "board = 'XXXXXXXX.. .XXXXXXX.X'\nanswer = ['%s']\nqueue = '%c'\n[goal]\n%s = true"
	for term, fault := range map[string]Fault{"clean": MadeHole, "tidy": Untidy} {
		mustRead(t, fmt.Sprintf(start, "O a3 b3 a4 b4", 'O', term))
		if _, err := read(fmt.Sprintf(start, "Z h3 i3 i2 j2", 'Z', term)); err == nil || !strings.Contains(err.Error(), string(fault)) {
			t.Errorf("%s: got %v", term, err)
		}
	}
}
