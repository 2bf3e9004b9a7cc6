package tbp

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"strings"
	"testing"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/ai/bot"
	"blockfall/internal/ai/moves"
)

// sSlot takes an S only by a turn, for a double.
const sSlot = "XXXX..XXXX XXX..XXXXX XXXXXXXXX."

func sSpin() moves.Placement { return moves.Placement{Kind: game.S, X: 3, Y: 1, Spin: fall.MiniSpin} }

func turnOf(g fall.Game) *bot.Turn { return &bot.Turn{Game: g, Position: bot.See(&g)} }

func gameOn(rules fall.Rules, rows string, queue ...game.Kind) fall.Game {
	setup := fall.Setup{Rules: rules, Handling: bot.Handling()}
	setup.Board, _ = game.ParseGrid(rows)
	copy(setup.Queue[:], queue)
	return fall.New(setup)
}

func TestItServesTheSpinsOfItsRules(t *testing.T) {
	for want, rules := range map[string]fall.Rules{"none": fall.Modern(), "mini": fall.League()} {
		turn := turnOf(gameOn(rules, sSlot, game.S))
		in := bytes.NewBuffer(append(lineOf(startOf(&turn.Game, &turn.Position)), suggest...))
		var out bytes.Buffer
		if err := Serve(in, &out, io.Discard, "test", rules, quick()); err != nil {
			t.Fatal(err)
		}
		slot := moveOf(sSpin())
		slot.Spin = want
		if text, _ := json.Marshal(slot); !strings.Contains(out.String(), string(text)) {
			t.Errorf("%s is not among %s", text, &out)
		}
	}
}

func TestAChainKeepsItsLengthWhenAFrontEndStartsAgain(t *testing.T) {
	s := server{rules: fall.League()}
	s.position.Chains.HardClears = 9
	for _, want := range []int{9, 0, 1} {
		if err := s.start(start{BackToBack: want > 0}); err != nil || s.position.Chains.HardClears != want {
			t.Errorf("got %+v and %v, want %d", s.position.Chains, err, want)
		}
	}
}

func TestAProgramIsToldOfASpinThatItDidNotCount(t *testing.T) {
	for claimed, want := range map[string]string{"none": `"back_to_back":true`, "mini": `"type":"play"`} {
		g := gameOn(fall.League(), sSlot, game.S)
		var p Program
		p.positionUpdate(turnOf(g))
		m := moveOf(sSpin())
		m.Spin = claimed
		legal, err := p.legalAmong([]move{m}, turnOf(g))
		if err != nil || legal[0] != sSpin() || !bot.Perform(&g, &g, legal[0]) {
			t.Fatalf("got %v, %v", legal, err)
		}
		if lines := p.positionUpdate(turnOf(g)); !strings.Contains(string(lines), want) {
			t.Errorf("%s: got %.200s", claimed, lines)
		}
	}
}

func TestAProgramThatSeesNoRoomWhereLeagueHasSomeDoesNotForfeit(t *testing.T) {
	g := gameOn(fall.League(), strings.Repeat(" ...XXXX...", fall.VisibleRows+1), game.T)
	if legal, err := new(Program).legalAmong(nil, turnOf(g)); g.ToppedOut() || len(legal) != 0 || err != nil {
		t.Errorf("got %v, %v", legal, err)
	}
	if _, err := new(Program).legalAmong(nil, turnOf(gameOn(fall.League(), sSlot))); !errors.Is(err, ErrNoMove) {
		t.Errorf("with room: got %v", err)
	}
}
