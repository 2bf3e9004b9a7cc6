package jstris

import (
	"encoding/base64"
	"errors"
	"fmt"
	"math/bits"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/record/imports/script"
	"blockfall/internal/testkit/importtest"
)

// sprint returns the sample as it is packed, and as JSON.
func sprint(tb testing.TB) (packed, plain string) {
	tb.Helper()
	data := importtest.ReadFile(tb, "testdata/sprint.txt")
	text, err := unpack(data)
	if err != nil {
		tb.Fatal(err)
	}
	return strings.TrimSpace(string(data)), string(text)
}

// at spells an action in binary, with any further bits after it.
func at(clock int, c code, more ...string) string {
	return fmt.Sprintf("%012b%04b%s", clock, c, strings.Join(more, ""))
}

// fromBinary puts so many binary digits in each byte.
func fromBinary(digits string, perByte int) []byte {
	data := make([]byte, (len(digits)+perByte-1)/perByte)
	for i, digit := range []byte(digits) {
		data[i/perByte] |= (digit - '0') << (perByte - 1 - i%perByte)
	}
	return data
}

// withMoves returns a game of perfect clears, which has no goal, under a seed that deals
// TOLSJZI. The config overrides that, and ends in a comma.
func withMoves(config string, moves []byte) []byte {
	const layout = `{"c":{"v":3.3,"seed":"a","m":524289,"softDropId":4,%s"r":0},"d":%q}`
	return fmt.Appendf(nil, layout, config, base64.StdEncoding.EncodeToString(moves))
}

func withActions(config string, actions ...string) []byte {
	return withMoves(config, fromBinary(strings.Join(actions, "")+at(endOfList, extended), 8))
}

func TestSprint(t *testing.T) {
	packed, _ := sprint(t)
	file, err := Read([]byte(packed))
	if err != nil || file.Purpose != script.Race || !file.Date.Equal(time.Date(2026, 1, 2, 3, 4, 5, 0, time.UTC)) {
		t.Fatalf("got %+v, %v", file, err)
	}
	g := mustPlay(t, []byte(packed))
	if g.Totals.Pieces != 57 || g.Totals.Lines != 20 || g.Totals.Score != 4796 || g.Time != 27690 || g.Goal.Lines != 20 || g.Lost {
		t.Errorf("got %+v in %d ms", g.Totals, g.Time)
	}
	if order := game.Letters(g.Pieces...); !strings.HasPrefix(order, "TOLSJZISZJOLTI") {
		t.Errorf("the pieces are %s", order)
	}
}

func TestHoweverItIsSavedItIsTheSameGame(t *testing.T) {
	packed, plain := sprint(t)
	want := mustPlay(t, []byte(packed))
	wrapped := packed[:70] + "\r\n  " + packed[70:140] + "\n" + packed[140:]
	for _, text := range []string{packed, plain, wrapped, strings.ReplaceAll(packed, "+", " ")} {
		for name, data := range importtest.Savings(text) {
			if !reflect.DeepEqual(mustPlay(t, data), want) {
				t.Errorf("%.20q %s is another game", text, name)
			}
		}
	}
}

func TestActions(t *testing.T) {
	const threeRowsHoleTwo = "00011" + "0010"
	drop := at(9, hardDrop)
	for _, c := range []struct {
		config, want string
		actions      []string
		score        int
	}{
		{actions: []string{at(1, slideLeft), at(2, repeatShift, "1"), drop}, want: "..T....... .TTT......", score: 38},
		{actions: []string{at(1, setMeter, "11111"), at(2, repeatShift, "0"), drop}, want: "...T...... ..TTT.....", score: 38},
		{actions: []string{at(1, hold), at(2, hold), at(3, slideRight), drop}, want: "........OO ........OO", score: 38},
		{actions: []string{at(1, fallRow), drop}, want: "....T..... ...TTT....", score: 36},
		{config: `"softDropId":3,`, actions: []string{at(1, toggleSoftDrop), at(2, fallRow), drop}, want: "....T..... ...TTT....", score: 35},
		{actions: []string{at(1, toggleSoftDrop), at(2, fallRow), at(3, turnHalf), drop}, want: "...TTT.... ....T.....", score: 19},
		{
			actions: []string{at(1, toggleSoftDrop), at(2, fallRow), at(3, addGarbage, threeRowsHoleTwo), drop},
			want:    "....T..... ...TTT.... XX.XXXXXXX XX.XXXXXXX XX.XXXXXXX", score: 19,
		},
	} {
		g := mustPlay(t, withActions(c.config, c.actions...))
		if got := strings.Join(strings.Fields(g.Board.String()), " "); got != c.want || g.Totals.Score != c.score {
			t.Errorf("got %s and %d points, want %s and %d", got, g.Totals.Score, c.want, c.score)
		}
	}
}

func TestOnlyActionsThatStandForKeysArePresses(t *testing.T) {
	g := mustPlay(t, withActions("", at(1, tapLeft), at(2, slideLeft), at(3, toggleSoftDrop), at(4, fallRow), at(5, toggleSoftDrop)))
	var got []fall.Button
	for _, step := range g.Steps {
		if step.Kind == script.Pressed {
			got = append(got, step.Button)
		}
	}
	if !slices.Equal(got, []fall.Button{fall.Left, fall.SoftDrop}) {
		t.Error("got", got)
	}
}

// idle spells actions that do nothing while the clock goes round so many times.
func idle(rounds int) string {
	return strings.Repeat(at(1, setMeter, "00000")+at(0, setMeter, "00000"), rounds)
}

func TestTheClockGoesRoundAndRunsOnThroughAPause(t *testing.T) {
	t.Parallel()
	paused := at(2906, extended, "0000", fmt.Sprintf("%016b", 3000))
	g := mustPlay(t, withActions(`"gameStart":0,"gameEnd":7004,`, at(4000, tapLeft), paused, at(2910, hardDrop)))
	if g.Time != 4094+2910 || g.Totals.Pieces != 1 {
		t.Errorf("it ends at %d with %d pieces", g.Time, g.Totals.Pieces)
	}
}

func TestSAndZAreKeptFromTheStart(t *testing.T) {
	t.Parallel()
	const sprint, older = `"m":1,`, `"v":3.2,`
	for _, c := range []struct{ config, seed, want string }{
		{config: sprint, seed: "a", want: "TOLSJZISZJOLTI"},
		{seed: "s2", want: "SJTLZIOSTLOJZI"},
		{config: older, seed: "s2", want: "SJTLZIOSTLOJZI"},
		{config: sprint, seed: "s2", want: "JSTLZIOSTLOJZI"},
		{seed: "s30", want: "ZSTLIOJZJTILSO"},
		{config: older, seed: "s30", want: "TSZLIOJZJTILSO"},
		{config: sprint, seed: "s30", want: "TSZLIOJZJTILSO"},
	} {
		r, err := readReplay(withActions(c.config + `"seed":"` + c.seed + `",`))
		if err != nil {
			t.Fatal(err)
		}
		m, err := r.mode()
		if got := game.Letters(newPlayer(r, m).queue.Pieces[:14]...); got != c.want || err != nil {
			t.Errorf("%s seed %s: got %s, want %s: %v", c.config, c.seed, got, c.want, err)
		}
	}
}

func TestAnUltraRunsToItsTime(t *testing.T) {
	g := mustPlay(t, withActions(`"m":327681,"gameStart":0,"gameEnd":120003,`, idle(29), at(1, hardDrop)))
	if g.Time != 2*game.Minute || g.Goal.Time != g.Time || g.Lost {
		t.Errorf("it ends at %d of %d, and Lost is %v", g.Time, g.Goal.Time, g.Lost)
	}
}

func TestGamesThatAreRefused(t *testing.T) {
	drop := at(9, hardDrop)
	spill := at(1, addGarbage, "10100", "0000")
	for kind, files := range map[error]map[string][]byte{
		script.ErrUnsupported: {
			`version is "2"`:         withActions(`"v":2,`),
			`randomizer is "1"`:      withActions(`"rnd":1,`),
			`soft drop speed is "5"`: withActions(`"softDropId":5,`),
			"mode is number 6":       withActions(`"m":393217,`),
			"with goal 9":            withActions(`"m":9,`),
			"special action 2":       withActions("", at(1, extended, "0010")),
			"solid row":              withActions("", at(1, addSolidRow)),
			"losing cells":           withActions("", at(1, slideLeft), spill, drop, drop),
		},
		script.ErrDiffers: {
			"lines: 0 when played, 40 in":           withActions(`"m":1,`, drop),
			"garbage cleared: 0 when played, 18 in": withActions(`"m":196610,`, drop),
			"time: 9 ms when played, 900 ms in":     withActions(`"gameStart":100,"gameEnd":1000,`, drop),
			"and more in the file":                  withActions("", strings.Repeat(drop, 30)),
		},
	} {
		for words, data := range files {
			file, err := Read(data)
			if err != nil || len(file.Refused) != 1 || len(file.Games) != 0 {
				t.Errorf("%s: it is not refused: %v", words, err)
			} else if reason := file.Refused[0].Reason; !errors.Is(reason, kind) || !strings.Contains(reason.Error(), words) {
				t.Errorf("%s: got %v", words, reason)
			}
		}
	}
}

// bomb packs a replay's first characters, and then ever longer runs of the last.
func bomb() string {
	var digits []byte
	put := func(n, width int) {
		for i := range width {
			digits = append(digits, '0'+byte(n>>i&1))
		}
	}
	free := firstEntry
	for i, character := range `{"c":{"seed":"a` {
		put(narrowCharacter, bits.Len(uint(free)))
		put(int(character), 8)
		free += min(i+1, 2)
	}
	for ; free < 7000; free++ {
		put(free, bits.Len(uint(free)))
	}
	packed := fromBinary(string(digits), 6)
	for i, value := range packed {
		packed[i] = packedAlphabet[value]
	}
	return string(packed)
}

func TestFilesThatCannotBeRead(t *testing.T) {
	packed, plain := sprint(t)
	for want, texts := range map[error][]string{
		script.ErrUnknown: {"", "hello there", "v115@vhAAgH", "{}", `{"c":1,"d":2}`, "N4IghiBc5rdyAvkA", `{"replay":{"seed":1}}`},
		script.ErrDamaged: {
			packed[:len(packed)/2], plain[:len(plain)/2], strings.Replace(plain, `"d":"`, `"d":"!`, 1),
			plain[:strings.Index(plain, `"d":"`)+45] + `"}`,
			string(withActions(`"seed":"",`)),
			string(withActions("", at(1, addGarbage, "00001", "1111"))),
		},
		script.ErrTooLarge: {
			bomb(), plain + strings.Repeat(" ", script.MaxFileBytes),
			string(withActions("", idle(int(script.MaxTime/clockPeriod)+1))),
			string(withMoves("", make([]byte, 2*script.MaxSteps))),
		},
	} {
		for _, text := range texts {
			if _, err := Read([]byte(text)); !errors.Is(err, want) {
				t.Errorf("%.70q: got %v, want %v", text, err, want)
			}
		}
	}
}

// FuzzRead takes its input both as a file and as the moves in a sound one.
func FuzzRead(f *testing.F) {
	packed, plain := sprint(f)
	f.Add([]byte(packed))
	f.Add([]byte(plain))
	f.Add(fromBinary(at(0, addGarbage, "01001", "0100")+at(1, turnClockwise)+at(2, hold)+at(3, hardDrop), 8))
	f.Fuzz(func(t *testing.T, data []byte) {
		for _, text := range [][]byte{data, withMoves("", data)} {
			file, err := Read(text)
			importtest.CheckRead(t, file, err)
		}
	})
}
