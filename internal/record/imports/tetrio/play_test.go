package tetrio

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/record/imports/script"
	"blockfall/internal/testkit/importtest"
)

// playerWith returns a player under seed 1, which deals OJILSTZ. Options end in a comma.
func playerWith(t *testing.T, options string) *player {
	t.Helper()
	o, err := readOptions(decodePart[settings]([]byte(`{"version":19,"seed":1,` + options + `"allow180":true}`)))
	if err != nil {
		t.Fatal(err)
	}
	return newPlayer(o, false)
}

// startedOn returns a player with a board, and a piece in play.
func startedOn(t *testing.T, options, rows string, kind game.Kind) *player {
	t.Helper()
	p := playerWith(t, options)
	board, err := game.ParseGrid(rows)
	if err != nil {
		t.Fatal(err)
	}
	p.board = board
	p.spawn(kind)
	return p
}

// do takes words in turn: +key and -key go down and up, a key alone does both, and a number
// is the frame to wait for.
func do(t *testing.T, p *player, keys string) {
	t.Helper()
	for word := range strings.FieldsSeq(keys) {
		var err error
		e := keyEvent{Key: strings.TrimLeft(word, "+-")}
		frame, isFrame := script.Value(word).Number()
		if isFrame {
			err = p.runTo(frame, &usage{})
		}
		if !isFrame && word[0] != '-' {
			err = p.takeKey(e, true)
		}
		if !isFrame && word[0] != '+' {
			err = p.takeKey(e, false)
		}
		if err != nil {
			t.Fatal(err)
		}
	}
}

func TestBags(t *testing.T) {
	for options, want := range map[string]string{
		``:                   "OJILSTZTOLJSIZ",
		`"seed":1364665811,`: "JLSZITOZILSJTO",
		`"seed":2147483648,`: "OJILSTZTOLJSIZ",
		`"no_szo":true,`:     "JILSTZOTOLJSIZ",
	} {
		p := playerWith(t, options)
		p.spawn(p.queue.Deal())
		if got := game.Letters(p.queue.Pieces[:14]...); got != want {
			t.Errorf("%s: got %s, want %s", options, got, want)
		}
	}
}

func TestHandling(t *testing.T) {
	// The first piece is a T. Its column and row are its pivot's, and it appears at 4 and 21.
	for _, c := range []struct{ handling, script, want string }{
		{handling: `"das":10,"arr":2`, script: "+moveLeft 9", want: "T 0 3 20"},
		{handling: `"das":10,"arr":2`, script: "+moveLeft 12", want: "T 0 1 20"},
		{handling: `"das":10,"arr":0`, script: "+moveRight 10", want: "T 0 8 20"},
		{handling: `"das":10,"arr":1e-320`, script: "+moveRight 11", want: "T 0 8 20"},
		{handling: `"das":5,"arr":0`, script: "+moveLeft 5 moveRight 6", want: "T 0 1 20"},
		{handling: `"das":5,"arr":0,"cancel":true`, script: "+moveLeft 5 moveRight 6", want: "T 0 2 20"},
		{handling: `"das":5,"arr":0`, script: "+moveLeft 5 hold 6", want: "O 0 0 21"},
		{handling: `"das":5,"arr":0,"dcd":3`, script: "+moveLeft 5 hold 6", want: "O 0 4 21"},
		{handling: `"sdf":20`, script: "+softDrop 3", want: "T 0 4 18"},
		{handling: `"sdf":41`, script: "+softDrop hardDrop", want: "O 0 4 21"},
		{handling: `"sdf":41,"may20g":true`, script: "+softDrop hardDrop", want: "O 0 4 2"},
		{handling: `"sdf":41`, script: "+softDrop 30", want: "T 0 4 0"},
		{handling: `"sdf":41`, script: "+softDrop 31 hardDrop", want: "J 0 4 21"},
		{handling: `"sdf":41,"safelock":true`, script: "+softDrop 31 hardDrop", want: "O 0 4 21"},
		{handling: `"irs":"tap"`, script: "+rotateCW +rotate180 hardDrop", want: "O 0 4 21"},
		{handling: `"irs":"hold"`, script: "+rotateCW +rotate180 hardDrop", want: "O 3 4 21"},
		{handling: `"ihs":"tap"`, script: "+hold hardDrop", want: "J 0 4 21"},
		{handling: `"ihs":"hold"`, script: "+hold hardDrop", want: "T 0 4 21"},
		{handling: ``, script: "hold hold", want: "O 0 4 21"},
	} {
		p := startedOn(t, `"handling":{`+c.handling+`},`, "", game.T)
		do(t, p, c.script)
		placed := p.piece.placed()
		pivot := placed.At.Sub(script.PieceAt(placed.Kind, 0, game.Point{}).At)
		if got := fmt.Sprint(placed.Kind, placed.Rotation, pivot.X, pivot.Y); got != c.want {
			t.Errorf("%s with %s: got %s, want %s", c.script, c.handling, got, c.want)
		}
	}
}

func TestWhichTurnsAreSpins(t *testing.T) {
	for _, c := range []struct {
		rows string
		from pose
		want [3]fall.Spin // under T-spins, all-mini and all-mini+
	}{
		{rows: "XXXX...... XXX...XXX. XXXX.XXXX.", from: pose{kind: game.T, rotation: 1, x: 4, y: 37.5}, want: [3]fall.Spin{2, 2, 2}},
		{rows: "....X..... XXX...XXX. XXXX.XXXX.", from: pose{kind: game.T, rotation: 1, x: 4, y: 37.5}, want: [3]fall.Spin{0, 0, 1}},
		{rows: "XXXXXXXXX. XXXX..XXX. XXXX..XXX.", from: pose{kind: game.O, x: 4, y: 38.5}, want: [3]fall.Spin{0, 1, 1}},
		{rows: "XXXX..XXX. XXXX..XXX.", from: pose{kind: game.O, x: 4, y: 38.5}, want: [3]fall.Spin{}},
	} {
		for i, rule := range []string{"T-spins", "all-mini", "all-mini+"} {
			p := startedOn(t, `"spinbonuses":"`+rule+`",`, c.rows, c.from.kind)
			p.piece.pose = c.from
			do(t, p, "rotateCW")
			if p.piece.spins.here != c.want[i] {
				t.Errorf("%s under %s: got spin %d", c.rows, rule, p.piece.spins.here)
			}
		}
	}
}

func TestToppingOut(t *testing.T) {
	tower := strings.Repeat("XXXXXXXXX. ", 20)
	blockedAfterClear := "....X..... " + strings.Repeat("XXXXXX.X.. ", 3) + "XXXXXXXX.. " + strings.Repeat(".XXXXXXXXX ", 18)
	for _, c := range []struct {
		options, rows string
		x             int
		lost          bool
	}{
		{options: ``, rows: tower, x: 0, lost: true},
		{options: `"nolockout":true,`, rows: tower, x: 0},
		{options: ``, rows: blockedAfterClear, x: 8},
		{options: `"clutch":false,`, rows: blockedAfterClear, x: 8, lost: true},
		{options: `"version":18,`, rows: blockedAfterClear, x: 8, lost: true},
	} {
		p := startedOn(t, c.options, "", game.O)
		p.board, _ = game.ParseGrid(c.rows)
		p.piece.x = c.x
		do(t, p, "hardDrop")
		if p.lost != c.lost {
			t.Errorf("%s at column %d: lost is %v", c.options, c.x, p.lost)
		}
	}
}

func TestAHoldThatTopsOutMayGoUncounted(t *testing.T) {
	stored := outcome{stats: &stats{Pieces: "0", Lines: "0", Holds: "0"}}
	for _, blocked := range []bool{false, true} {
		p := startedOn(t, "", "", game.I)
		if blocked {
			p.board.Set(game.Point{X: 4, Y: 22}, game.Garbage)
		}
		do(t, p, "hold")
		if err := p.check(stored); (err == nil) != blocked {
			t.Errorf("blocked is %v: got %v", blocked, err)
		}
	}
}

func TestAttack(t *testing.T) {
	single, four := fall.Clear{Rows: 1}, fall.Clear{Rows: 15}
	for name, c := range map[string]struct {
		rules  attackRules
		before chains
		clear  fall.Clear
		want   []int
	}{
		"a long combo":   {before: chains{combo: 6}, clear: single, want: []int{2}},
		"a combo's four": {before: chains{combo: 2, backToBack: 1}, clear: four, want: []int{7}},
		"chaining":       {rules: attackRules{chaining: true}, before: chains{backToBack: 3}, clear: four, want: []int{6}},
		"no surge yet":   {rules: leagueAttack(), before: chains{backToBack: 4}, clear: single, want: []int{0}},
		"a surge":        {rules: leagueAttack(), before: chains{backToBack: 6}, clear: single, want: []int{2, 2, 1, 0}},
		"digging":        {rules: leagueAttack(), clear: fall.Clear{Rows: 15, Dug: 1}, want: []int{5}},
		"a perfect clear": {
			rules: leagueAttack(), before: chains{backToBack: 6}, clear: fall.Clear{Rows: 1, Perfect: true}, want: []int{1, 5},
		},
	} {
		if got := c.before.attacks(&c.clear, &c.rules, 1); !slices.Equal(got, c.want) {
			t.Errorf("%s: got %v, want %v", name, got, c.want)
		}
	}
}

func send(t *testing.T, p *player, id int, kind, body string) {
	t.Helper()
	text := fmt.Sprintf(`{"id":%d,"type":%q,"data":{"type":"garbage",%s}}`, id, kind, body)
	if err := p.takeMessage(decodePart[message]([]byte(text))); err != nil {
		t.Fatal(err)
	}
}

func TestGarbageCrossesCancelsWaitsAndRises(t *testing.T) {
	p := startedOn(t, `"openerphase":14,`, "", game.I)
	p.fire(1)
	p.fire(2)
	send(t, p, 1, "interaction", `"cid":1,"amt":16,"ackiid":1`) // crosses only the second
	send(t, p, 1, "interaction", `"cid":1,"amt":16,"ackiid":1`) // a repeat
	p.fire(2)                                                   // cancels double
	do(t, p, "hardDrop")
	send(t, p, 2, "interaction_confirm", `"cid":1`)
	do(t, p, "19 hardDrop 20 hardDrop hardDrop")
	var waiting []int
	for _, step := range p.steps.Steps {
		if step.Kind == script.Waiting {
			waiting = append(waiting, step.Number)
		}
	}
	var risen []int
	_, placements := importtest.Placements(p.handOver(""))
	for _, placement := range placements {
		risen = append(risen, len(placement.Garbage))
	}
	if !slices.Equal(waiting, []int{14, 10, 2, 0}) || !slices.Equal(risen, []int{0, 0, 8, 2}) {
		t.Errorf("%v waited, and %v rose", waiting, risen)
	}
}

func TestPassthroughDecidesWhetherAttacksCross(t *testing.T) {
	t.Parallel()
	for options, want := range map[string]int{
		`"version":15,"passthrough":"zero",`: 0,
		`"version":15,"passthrough":false,`:  4,
		`"version":15,`:                      4,
		`"version":18,"passthrough":"zero",`: 0,
		`"version":18,"passthrough":false,`:  4,
		`"version":19,`:                      0,
	} {
		p := startedOn(t, options, "", game.I)
		p.fire(4)
		send(t, p, 1, "interaction", `"cid":1,"amt":4,"ackiid":0`)
		if p.garbage.rows != want {
			t.Errorf("%s: %d rows wait, want %d", options, p.garbage.rows, want)
		}
	}
}

func TestALoneGameIsExactUntilOurRulesWouldDiffer(t *testing.T) {
	// A four on a combo of 1 sends 5 there and under League, but 4 under Guideline.
	for options, want := range map[string]bool{``: false, `"spinbonuses":"all-mini+",`: true} {
		p := startedOn(t, options, strings.Repeat("JJJJJ.JJJJ ", 9), game.I)
		do(t, p, "rotateCW hardDrop")
		if !p.isExact() {
			t.Errorf("%s: it is not exact after one four", options)
		}
		p.spawn(game.I)
		do(t, p, "rotateCW hardDrop")
		if p.isExact() != want {
			t.Errorf("%s: exact is %v after two", options, !want)
		}
	}
}

// FuzzPlay plays any keys and attacks under odd rules, which FuzzRead seldom gets past the
// totals with. Each byte is an event, and the frames before it.
func FuzzPlay(f *testing.F) {
	f.Add(uint8(0), 0.02, 2.0, 6.0, []byte("\x03\x13\x24\x1f\x2e\xe3\x13\x00\xf7\x17\x02\xf3"))
	f.Add(uint8(255), 25.0, 0.0, 41.0, []byte("\x1f\x1f\x2e\x02\x07\x04\xe3\x13\x23\x13\x23\x13\x01"))
	f.Fuzz(func(t *testing.T, flags uint8, gravity, arr, soft float64, script []byte) {
		on := func(bit int) bool { return flags>>bit&1 != 0 }
		early := map[bool]string{true: "hold"}
		options := fmt.Sprintf(`{"version":%d,"seed":%d,"g":%g,"levels":%t,"nolockout":%t,"allow180":true,`+
			`"spinbonuses":"all-mini+","handling":{"arr":%g,"sdf":%g,"may20g":%t,"irs":%q,"ihs":%q}}`,
			[]int{15, 18, 19, 19}[flags&3], flags, gravity, on(2), on(3), arr, soft, on(4), early[on(5)], early[on(6)])
		o, err := readOptions(decodePart[settings]([]byte(options)))
		if err != nil {
			return
		}
		p := newPlayer(o, on(7))
		p.spawn(p.queue.Deal())
		keys := []string{"moveLeft", "moveRight", "softDrop", "hardDrop", "rotateCW", "rotateCCW", "rotate180", "hold"}
		for i, b := range script {
			do(t, p, fmt.Sprint(p.frame+int(b>>5)))
			switch b & 0x1f {
			case 0x1f:
				send(t, p, i, "interaction", `"amt":5`)
			case 0x0e:
				send(t, p, i, "interaction_confirm", `"amt":5`)
			default:
				do(t, p, string("+-"[b>>4&1])+keys[b&7])
			}
		}
		importtest.CheckGame(t, p.handOver(""))
	})
}
