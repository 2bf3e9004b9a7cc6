package tetrio

import (
	"errors"
	"fmt"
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

func sample(tb testing.TB, name string) string {
	tb.Helper()
	return string(importtest.ReadFile(tb, "testdata/"+name))
}

// edited returns text with the first of each old string replaced by the new one after it.
func edited(t *testing.T, text string, oldAndNew ...string) []byte {
	t.Helper()
	for pair := range slices.Chunk(oldAndNew, 2) {
		if !strings.Contains(text, pair[0]) {
			t.Fatalf("there is no %s to replace", pair[0])
		}
		text = strings.Replace(text, pair[0], pair[1], 1)
	}
	return []byte(text)
}

// withOptions returns a sample whose first game has more options, which override its own.
func withOptions(t *testing.T, name, options string) []byte {
	t.Helper()
	return edited(t, sample(t, name), `"handling"`, options+`,"handling"`)
}

// oldGame is a game in the old layout: under seed 1, two rows of garbage rise after an O.
func oldGame(score int) string {
	const attack = `{"frame":0,"type":"ige","data":{"id":%d,"type":"ige","data":` +
		`{"type":%q,"cid":1,"data":{"type":"garbage","amt":2,"column":3}}}},`
	const empty = `[null,null,null,null,null,null,null,null,null,null],`
	const o = `[null,null,null,null,"o","o",null,null,null,null],`
	const garbage = `["gb","gb","gb",null,"gb","gb","gb","gb","gb","gb"]`
	return `{"frames":31,"events":[` +
		`{"frame":0,"type":"full","data":{"options":{"version":15,"seed":1,"bagtype":"7bag","passthrough":false}}},` +
		fmt.Sprintf(attack, 0, "interaction") + fmt.Sprintf(attack, 1, "interaction_confirm") +
		`{"frame":30,"type":"keydown","data":{"key":"hardDrop","subframe":0}},` +
		fmt.Sprintf(`{"frame":30,"type":"end","data":{"reason":"winner","export":{"stats":{"piecesplaced":1,"lines":0,"score":%d},`, score) +
		`"game":{"board":[` + strings.Repeat(empty, 36) + o + o + garbage + "," + garbage + `]}}}}]}`
}

func oldMatch(firstScore int) string {
	return `{"endcontext":[],"data":[{"board":[{"user":{"_id":"a","username":"ada"}},{"id":"b","username":"ben"}],` +
		`"replays":[` + oldGame(firstScore) + "," + oldGame(40) + `]}]}`
}

func TestLoneGame(t *testing.T) {
	file := mustRead(t, []byte(sample(t, "solo.ttr")))
	date := time.Date(2026, 1, 2, 3, 4, 5, 0, time.UTC)
	if file.Purpose != script.Race || !file.Date.Equal(date) || !slices.Equal(file.Players, []string{"ada"}) || len(file.Games) != 1 {
		t.Fatalf("got %+v", file)
	}
	g := &file.Games[0]
	if g.Totals != (script.Totals{Pieces: 13, Lines: 4, Score: 996, Attack: 1}) || g.Goal != (fall.Goal{Lines: 4}) ||
		g.Lost || g.League || g.Board.String() != "..IIII....\nL.SSZZZZ.J\n" {
		t.Errorf("got %+v, %+v and\n%s", g.Totals, g.Goal, &g.Board)
	}
	if order := game.Letters(g.Pieces...); !strings.HasPrefix(order, "OJILSTZTOLJSIZ") || len(order) != 28 {
		t.Errorf("the pieces are %s", order)
	}
}

func TestPeopleKeepTheirNumbersWhenSeatsSwap(t *testing.T) {
	file := mustRead(t, []byte(sample(t, "match.ttrm")))
	var got []string
	for _, g := range file.Games {
		got = append(got, fmt.Sprint(g.Round, g.Seat, " "+file.Players[g.Player-1]+" ", g.Totals.Score, g.Lost, g.League && g.Exact))
	}
	want := []string{"1 1 ada 1224 false true", "1 2 ben 858 true true", "2 2 ada 946 true true", "2 1 ben 1220 false true"}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, and refused %v", got, file.Refused)
	}
}

func TestOldLayout(t *testing.T) {
	file := mustRead(t, []byte(oldMatch(40)))
	if len(file.Games) != 2 || !slices.Equal(file.Players, []string{"ada", "ben"}) || file.Games[0].Exact {
		t.Errorf("got %q, and refused %v", file.Players, file.Refused)
	}
	file = mustRead(t, []byte(`{"endcontext":{},"user":{"username":"ada"},"data":`+oldGame(40)+`}`))
	if len(file.Games) != 1 || !slices.Equal(file.Players, []string{"ada"}) {
		t.Errorf("got %q, and refused %v", file.Players, file.Refused)
	}
}

// The sample's rounds have the list of people and the games in each of their four orders.
func TestAnOldGameBelongsToTheNameInsideIt(t *testing.T) {
	t.Parallel()
	old := sample(t, "old.ttrm")
	for name, text := range map[string]string{
		"as it is":             old,
		"in capitals":          strings.ReplaceAll(old, `"seed":1,"username":"ada"`, `"seed":1,"username":"ADA"`),
		"with one name inside": strings.ReplaceAll(old, `"seed":1,"username":"ben"`, `"seed":1`),
		"with no list":         strings.ReplaceAll(old, `"board"`, `"x"`),
	} {
		file := mustRead(t, []byte(text))
		var got []string
		for _, g := range file.Games {
			got = append(got, fmt.Sprint(file.Players[g.Player-1]+" ", g.Totals.Pieces, g.Lost))
		}
		if want := slices.Repeat([]string{"ben 1 true", "ada 2 false"}, 4); !slices.Equal(got, want) {
			t.Errorf("%s: got %q, and refused %v", name, got, file.Refused)
		}
	}
}

func TestOldMatchesMayStoreTwoPointsMore(t *testing.T) {
	if file := mustRead(t, []byte(oldMatch(42))); len(file.Games) != 2 || file.Games[0].Totals.Score != 40 {
		t.Error("refused:", file.Refused)
	}
	wantRefusal(t, mustRead(t, []byte(oldMatch(41))), script.ErrDiffers, `score: 40 when played, "41" in the file`)
	newer := edited(t, sample(t, "match.ttrm"), `"score":1224`, `"score":1226`)
	wantRefusal(t, mustRead(t, newer), script.ErrDiffers, "score: 1224")
}

func TestAGameThatDiffersIsRefusedAlone(t *testing.T) {
	for field, name := range map[string]string{
		"piecesplaced": "pieces", "lines": "lines", "holds": "holds", "score": "score", "level": "level",
		"allclear": "perfect clears", "attack": "attack", "sent": "rows sent", "cleared": "garbage cleared",
	} {
		file := mustRead(t, edited(t, sample(t, "match.ttrm"), `"`+field+`":`, `"`+field+`":9`))
		wantRefusal(t, file, script.ErrDiffers, name+": ")
		if len(file.Games) != 3 {
			t.Errorf("%s: %d games came in", field, len(file.Games))
		}
	}
	board := edited(t, oldMatch(40), `"o"`, `"t"`)
	wantRefusal(t, mustRead(t, board), script.ErrDiffers, `last board, column 5 of row 4: "O" when played, "T" in the file`)
	const drop = `{"frame":30,"type":"keydown"`
	snapshot := edited(t, oldMatch(40), drop, `{"frame":9,"type":"full","data":{"game":{"board":[["i"]]}}},`+drop)
	wantRefusal(t, mustRead(t, snapshot), script.ErrDiffers, "the board at frame 9")
}

func TestRulesThatAreNotPlayedAreRefusedByName(t *testing.T) {
	for option, words := range map[string]string{
		`"bagtype":"zenith"`:          "Quick Play",
		`"boardwidth":4`:              `board size is "4 by 20"`,
		`"survivalmode":"layer"`:      `survival mode is "layer"`,
		`"version":20`:                `version "20"`,
		`"garbageentry":"continuous"`: `"garbageentry" is "continuous"`,
		`"are":6`:                     `"are" is "6"`,
		`"infinitemovement":true`:     `"infinite_movement"`,
		`"messiness_inner":0.5`:       `"messiness_inner"`,
		`"messiness_change":0`:        `"messiness_change"`,
		`"passthrough":"full"`:        `"passthrough"`,
		`"spinbonuses":"all"`:         `"spinbonuses"`,
		`"g":-1`:                      `"g" is "-1"`,
		`"kickset":"\u001b` + strings.Repeat("x", 5000) + `"`: `"kickset" is "\x1bxxx`,
	} {
		wantRefusal(t, mustRead(t, withOptions(t, "solo.ttr", option)), script.ErrUnsupported, words)
	}
}

func TestRoundsNeedTheSameTwoPeople(t *testing.T) {
	for words, edit := range map[string][]string{
		"more than two players": {`"rounds":[[`, `"rounds":[[{},`},
		`third player, "cy"`:    {`[{"id":"b","username":"ben","replay"`, `[{"id":"c","username":"cy","replay"`},
	} {
		file := mustRead(t, edited(t, sample(t, "match.ttrm"), edit...))
		if len(file.Games) != 2 || len(file.Refused) != 2 || !strings.Contains(file.Refused[0].Reason.Error(), words) {
			t.Errorf("%s: %d games came in, and refused are %v", words, len(file.Games), file.Refused)
		}
	}
}

func TestWhatIsHarmlessChangesNothing(t *testing.T) {
	solo := sample(t, "solo.ttr")
	want := mustRead(t, []byte(solo))
	files := importtest.Savings(solo)
	files["odd options"] = withOptions(t, "solo.ttr", `"new":[{}],"stock":false,"map":"","g":"0.02","kickset":null,"objective":3`)
	files["odd fields"] = edited(t, solo, `"gamemode":"custom"`, `"gamemode":{},"user":7,"data":[1]`)
	files["odd events"] = edited(t, solo, `"events":[`, `"events":[3,{"type":"new","frame":"x"},`+
		`{"type":"keydown","data":{"key":"undo"}},{"type":"ige","data":{"data":[]}},`)
	files["events after the end"] = edited(t, solo, `"type":"end","data":{}}`, `"type":"end"},{"frame":0,"type":"keydown"}`)
	for name, data := range files {
		if got := mustRead(t, data); !reflect.DeepEqual(got, want) {
			t.Errorf("%s: the file is read differently; refused are %v", name, got.Refused)
		}
	}
}

func TestDamagedGamesAreRefused(t *testing.T) {
	for words, edit := range map[string][]string{
		"no seed":        {`"seed"`, `"x"`},
		"no options":     {`"options"`, `"x"`},
		"no totals":      {`"stats"`, `"x"`},
		"no events":      {`"events"`, `"x"`},
		"backwards":      {`{"frame":2,`, `{"frame":99,`},
		"frame's end":    {`"subframe":0.5`, `"subframe":7`},
		"has -1 rows":    {`"amt":1`, `"amt":-1`},
		"has 1e+30 rows": {`"amt":1`, `"amt":1e30`},
	} {
		wantRefusal(t, mustRead(t, edited(t, sample(t, "match.ttrm"), edit...)), script.ErrDamaged, words)
	}
}

func TestFilesThatCannotBeRead(t *testing.T) {
	solo := sample(t, "solo.ttr")
	before := func(events string, n int) string {
		return string(edited(t, solo, `"events":[`, `"events":[`+strings.Repeat(events+",", n)))
	}
	const turn = `{"type":"keydown","data":{"key":"rotateCW"}}`
	const attack = `{"type":"ige","data":{"type":"interaction","data":{"type":"garbage","amt":1}}}`
	for want, texts := range map[error][]string{
		script.ErrUnknown: {"", "N4IgxiBc", "[]", "{}", `{"c":{"seed":"a"},"d":""}`, `{"replay":3,"data":[]}`, `{"c":{`},
		script.ErrDamaged: {solo[:len(solo)/2], solo + "x", oldMatch(40)[:50], `{"gamemode":null,"replay":{"rounds":[]}}`},
		script.ErrTooLarge: {
			solo + strings.Repeat(" ", script.MaxFileBytes),
			`{"replay":{"rounds":[` + strings.Repeat("[],", script.MaxRounds) + `[]]}}`,
			string(edited(t, solo, `{"frame":2,`, `{"frame":1e300,`)),
			// Neither of its games is too long alone.
			strings.NewReplacer(`"frame":30`, `"frame":500000`, `"seed"`, `"g":0,"seed"`).Replace(oldMatch(40)),
			string(withOptions(t, "solo.ttr", `"x":"`+strings.Repeat("x", maxSettingsBytes)+`"`)),
			before("0", maxEvents),
			before(attack, maxPackets+1),
		},
	} {
		for _, text := range texts {
			if _, err := Read([]byte(text)); !errors.Is(err, want) {
				t.Errorf("%.60q: got %v, want %v", text, err, want)
			}
		}
	}

	rec := decodePart[record]([]byte(`{"events":[` + strings.Repeat(turn+",", 9) + turn + `]}`))
	_, err := playerWith(t, "").play(&rec, &usage{steps: script.MaxSteps - 5})
	if !errors.Is(err, script.ErrTooLarge) {
		t.Error("with too many steps, got", err)
	}
}

func FuzzRead(f *testing.F) {
	f.Add([]byte(sample(f, "solo.ttr")))
	f.Add([]byte(sample(f, "match.ttrm")))
	f.Add([]byte(sample(f, "old.ttrm")))
	f.Add([]byte(oldMatch(40)))
	f.Fuzz(func(t *testing.T, data []byte) {
		file, err := Read(data)
		importtest.CheckRead(t, file, err)
	})
}
