package tbp

import (
	"bytes"
	"encoding/json"
	"io"
	"strings"
	"testing"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/ai/bot"
	"blockfall/internal/ai/moves"
)

func quick() bot.Skill { return bot.Skill{Effort: bot.Effort{Nodes: 500, Depth: 3}} }

func served(t *testing.T, lines ...string) (replies []suggestion, complaints string) {
	t.Helper()
	var out, errs bytes.Buffer
	if err := Serve(strings.NewReader(strings.Join(lines, "\r\n")), &out, &errs, "test", fall.Modern(), quick()); err != nil {
		t.Fatal(err)
	}
	for decoder := json.NewDecoder(&out); decoder.More(); {
		var reply suggestion
		if err := decoder.Decode(&reply); err != nil {
			t.Fatal(err)
		}
		replies = append(replies, reply)
	}
	return replies, errs.String()
}

const (
	spinStart = `{"type":"start","hold":null,"queue":["T","O"],"combo":0,"back_to_back":true,"later":1,"board":[` +
		`["G","G",null,"G","G","G","G","G","G","G"],["G",null,null,null,"G","G","G","G","G","G"],["L","L",null,null,null,null,null,null,null,null]]}`
	suggest = `{"type":"suggest"}`
)

func TestItSuggestsASpinInTheProtocolsCoordinates(t *testing.T) {
	const spin = `{"location":{"type":"T","orientation":"south","x":2,"y":1},"spin":"full"}`
	replies, complaints := served(t, `{"type":"rules"}`, `{"type":"unknown"}`, spinStart, suggest,
		`{"type":"play","move":`+spin+`}`, suggest, `{"type":"quit"}`, suggest)
	if len(replies) != 4 || replies[0].Type != typeInfo || replies[1].Type != typeReady || complaints != "" {
		t.Fatalf("got %+v and %q", replies, complaints)
	}
	if got, _ := json.Marshal(replies[2].Moves[0]); string(got) != spin {
		t.Errorf("got %s", got)
	}
	if next := replies[3].Moves; len(next) != 9 || next[0].Location.Type != "O" || next[0].Location.Y > 1 {
		t.Errorf("after the clear: got %+v", next)
	}
}

// A piece's cells lie round its centre as they do in the north, turned.
func TestCentresAreThoseOfTrueRotation(t *testing.T) {
	north := map[game.Kind][]game.Point{
		game.I: {{X: -1}, {}, {X: 1}, {X: 2}}, game.O: {{}, {X: 1}, {Y: 1}, {X: 1, Y: 1}}, game.L: {{X: -1}, {}, {X: 1}, {X: 1, Y: 1}},
	}
	for kind, cells := range north {
		for r := range fall.Rotation(4) {
			var board game.Grid
			piece := fall.Piece{Kind: kind, Rotation: r, At: game.Point{X: 3, Y: 3}}
			board.Place(piece.Shape(), piece.At, kind)
			at := moveOf(moves.Of(piece)).Location
			for i, c := range cells {
				if board.At(game.Point{X: at.X + c.X, Y: at.Y + c.Y}) != kind {
					t.Errorf("%v in %d is not round %+v", kind, r, at)
				}
				cells[i] = game.Point{X: c.Y, Y: -c.X}
			}
		}
	}
}

func badLines() []string {
	return []string{
		`{`, `[]`, `{"type":7}`, "\x00\xff", strings.Repeat("x", 3*maxLineBytes),
		`{"type":"start","queue":["Q"]}`, `{"type":"start","hold":"II"}`, `{"type":"start","board":[[null]]}`, `{"type":"start","combo":"x"}`,
		`{"type":"new_piece"}`, `{"type":"play"}`,
		`{"type":"play","move":{"location":{"type":"T","orientation":"up","x":4,"y":9}}}`,
		`{"type":"play","move":{"location":{"type":"T","orientation":"north","x":4,"y":9223372036854775807}}}`,
		`{"type":"play","move":{"location":{"type":"T","orientation":"north","x":-9223372036854775808,"y":9}}}`,
		`{"type":"play","move":{"location":{"type":"S","orientation":"north","x":4,"y":9}}}`,
	}
}

func TestAMalformedLineIsNamedAndChangesNothing(t *testing.T) {
	for _, bad := range badLines() {
		replies, complaints := served(t, spinStart, bad, suggest)
		if len(replies) != 2 || replies[1].Moves[0].Spin != "full" ||
			!strings.Contains(complaints, "line 2 ") || strings.Count(complaints, "\n") != 1 {
			t.Errorf("%.60s: got %+v and %q", bad, replies, complaints)
		}
	}
	if replies, _ := served(t, suggest, `{"type":"start"}`, suggest); len(replies) != 3 || replies[1].Moves == nil || len(replies[2].Moves) != 0 {
		t.Errorf("with nothing to place: got %+v", replies)
	}
}

func TestAHugeComboDoesNotOverflow(t *testing.T) {
	const row = `["G","G","G",null,null,null,null,"G","G","G"]`
	const flat = `{"type":"play","move":{"location":{"type":"I","orientation":"north","x":4,"y":0}}}`
	const hugeStart = `{"type":"start","combo":9223372036854775807,"queue":["I","I","T"],"board":[` + row + `,` + row + `]}`
	replies, complaints := served(t, hugeStart, flat, flat, suggest)
	if len(replies[1].Moves) != 34 || complaints != "" {
		t.Errorf("got %+v and %q", replies, complaints)
	}
}

// The protocol says nothing of gravity or of a hold that is spent.
func TestAMoveIsLegalIfItIsSoFromTheSpawn(t *testing.T) {
	setup := fall.Setup{Rules: fall.Modern(), Handling: bot.Handling(), Queue: fall.Queue{game.O, game.I}}
	setup.Rules.StartLevel = 20
	for y := range 6 {
		setup.Board.Set(game.Point{X: 2, Y: y}, game.Garbage)
	}
	g := fall.New(setup)
	g.Apply(fall.Press(fall.Hold), nil)
	overTheWall := moves.Placement{Kind: game.O}
	suggested := []move{moveOf(moves.Placement{Kind: game.S}), moveOf(overTheWall)}
	legal, err := new(Program).legalAmong(suggested, &bot.Turn{Game: g, Position: bot.See(&g)})
	if err != nil || len(legal) != 1 || legal[0] != overTheWall {
		t.Errorf("got %v, %v", legal, err)
	}
}

func FuzzServe(f *testing.F) {
	for _, bad := range badLines() {
		f.Add(spinStart + "\n" + bad[:min(len(bad), 200)] + "\n" + suggest)
	}
	f.Add(spinStart + "\n" + `{"type":"play","move":{"location":{"type":"O","orientation":"west","x":4,"y":38},"spin":"full"}}` + "\n" + suggest)
	f.Fuzz(func(t *testing.T, input string) {
		var out bytes.Buffer
		if err := Serve(strings.NewReader(input), &out, io.Discard, "test", fall.Modern(), quick()); err != nil {
			t.Fatal(err)
		}
		for line := range bytes.Lines(out.Bytes()) {
			if !json.Valid(line) {
				t.Fatalf("it wrote %q", line)
			}
		}
	})
}

// FuzzSuggestion checks that whatever a program says, only moves that can be made get through.
func FuzzSuggestion(f *testing.F) {
	f.Add(`{"type":"suggestion","moves":[{"location":{"type":"I","orientation":"south","x":4,"y":0},"spin":"full"},{"location":{"x":-9}}]}`)
	f.Fuzz(func(t *testing.T, line string) {
		var r reply
		_ = json.Unmarshal([]byte(line), &r)
		g := fall.New(fall.Setup{Rules: fall.Modern(), Handling: bot.Handling(), Queue: fall.Queue{game.I, game.T}})
		legal, err := new(Program).legalAmong(r.Moves, &bot.Turn{Game: g, Position: bot.See(&g)})
		if (err == nil) != (len(legal) > 0) {
			t.Fatalf("got %v and %v", legal, err)
		}
		for _, p := range legal {
			if tried := g; !bot.Perform(&tried, &tried, p) {
				t.Fatalf("%+v cannot be made", p)
			}
		}
	})
}
