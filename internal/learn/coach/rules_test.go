package coach

import (
	"encoding/json"
	"reflect"
	"strings"
	"testing"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/ai/bot"
	"blockfall/internal/ai/moves"
	"blockfall/internal/record/challenge"
	"blockfall/internal/record/mode"
	"blockfall/internal/record/replay"
	"blockfall/internal/testkit/stacker"
)

func opened(t *testing.T, r *replay.Recorder, spec mode.Spec) *replay.Timeline {
	t.Helper()
	timeline, err := r.Replay(replay.Label{Spec: spec}).Open()
	if err != nil {
		t.Fatal(err)
	}
	return timeline
}

func customSpec(rules fall.Rules, goal fall.Goal) mode.Spec {
	return mode.Custom.Default().Under(mode.Ruleset{Name: "test", Rules: rules, Goal: goal})
}

func reviewedCustom(t *testing.T, spec mode.Spec, pieces int, p player) *Report {
	t.Helper()
	r := replay.Record(spec.Setup(1, bot.Handling(), fall.SRS))
	for r.Game().Phase() == game.Playing && r.Game().Stats().Pieces < pieces {
		// Let any wait between pieces pass.
		for _, falling := r.Game().Piece(); !falling; _, falling = r.Game().Piece() {
			r.Advance(1, nil)
		}
		p(r)
	}
	return reviewed(t, opened(t, r, spec))
}

// checkMoves checks that each move can be explained, shown and tried again, and each drill stored.
func checkMoves(t *testing.T, r *Report) {
	t.Helper()
	if len(r.Moves) != r.Pieces || r.Pieces == 0 {
		t.Fatalf("%d pieces gave %d moves", r.Pieces, len(r.Moves))
	}
	for i := range r.Moves {
		m := &r.Moves[i]
		why, _ := English.Explain(&m.Verdict, &m.Scene)
		if m.Played != moves.Locked(r.Locks[i]) || why == "" || m.Loss < 0 || m.Loss > mostLoss || m.Steps(&m.Scene)[0].Placement != m.Better {
			t.Errorf("move %d: got %+v, %q", m.Number, m.Verdict, why)
		}
		again := fall.New(m.Challenge().Setup(bot.Handling()))
		again.Advance(game.Minute, nil)
		if piece, _ := again.Piece(); piece.Kind != m.Queue[0] || again.Board() != m.Grid || again.Incoming() != m.Incoming {
			t.Fatalf("move %d: its second try is another position than\n%s", m.Number, &m.Grid)
		}
		if m.Better != m.Played && !bot.Perform(&again, &again, m.Better) {
			t.Errorf("move %d: %+v cannot be played", m.Number, m.Better)
		}
	}
	for _, m := range r.Drillable() {
		var back challenge.Challenge
		data, _ := json.Marshal(m.Challenge())
		if err := json.Unmarshal(data, &back); err != nil || !reflect.DeepEqual(SceneOf(&back), m.Scene) {
			t.Errorf("got %+v and %v, want %+v", SceneOf(&back), err, m.Scene)
		}
	}
}

func holdAndDrop(fall.Game) []fall.Button { return []fall.Button{fall.Hold, fall.HardDrop} }

func TestEveryKindOfCustomGameIsReviewedAndDrilled(t *testing.T) {
	t.Parallel()
	for name, change := range map[string]func(*fall.Rules, *fall.Goal){
		"league":          func(*fall.Rules, *fall.Goal) {},
		"no previews":     func(r *fall.Rules, _ *fall.Goal) { r.Previews = 0 },
		"six previews":    func(r *fall.Rules, _ *fall.Goal) { r.Previews = 6 },
		"no hold or kick": func(r *fall.Rules, _ *fall.Goal) { r.Hold, r.Kicks = false, fall.NoKicks },
		"classic scoring": func(r *fall.Rules, g *fall.Goal) { r.Scoring, g.Attack = fall.ClassicScoring, 20 },
		"master": func(r *fall.Rules, _ *fall.Goal) {
			r.StartLevel, r.Shrink, r.EntryDelay, r.EarlyKeys = 20, 5, 200, true
		},
		"no gravity":  func(r *fall.Rules, _ *fall.Goal) { r.Gravity, r.Locking = fall.NoGravity, fall.LockNever },
		"waves":       func(r *fall.Rules, g *fall.Goal) { r.Garbage.Every, r.Garbage.Rows, g.Dug = 400, 1, 10 },
		"backfire":    func(r *fall.Rules, _ *fall.Goal) { r.Garbage.Backfire = 100 },
		"rows to dig": func(r *fall.Rules, g *fall.Goal) { r.Garbage.Dig, g.Dug = 30, 15 },
		"four-wide":   func(r *fall.Rules, _ *fall.Goal) { r.Garbage.FourWide = true },
	} {
		t.Run(name, func(t *testing.T) {
			rules, goal := fall.League(), fall.Goal{}
			change(&rules, &goal)
			r := reviewedCustom(t, customSpec(rules, goal), 5, tapping(holdAndDrop))
			checkMoves(t, r)
			if len(r.Drillable()) == 0 {
				t.Errorf("careless play gave no drill: %v", r.Counts())
			}
		})
	}
}

func TestSoundComboPlayIsNoMistake(t *testing.T) {
	t.Parallel()
	rules := fall.League()
	rules.Garbage.FourWide = true
	// It looks three pieces ahead, as a good player might, and so not as far as the coach.
	pilot := bot.NewPilot(bot.NewMind(bot.Skill{Effort: bot.Effort{Nodes: 1000, Depth: 3}}, fall.ForCombo), 400)
	r := reviewedCustom(t, customSpec(rules, fall.Goal{}), 60, func(r *replay.Recorder) { pilot.Place(r.Game(), r, nil) })
	for i := range r.Moves {
		if m := &r.Moves[i]; r.Locks[i].Clear.Rows != 0 && m.Grade > Inaccuracy {
			t.Errorf("move %d: got %+v", m.Number, m.Verdict)
		}
	}
	if r.Accuracy() < 90 {
		t.Errorf("got %d: %v", r.Accuracy(), r.Counts())
	}
}

func leagueScene(rows, queue string) Scene {
	setup := fall.Setup{Rules: fall.League()}
	setup.Board, _ = game.ParseGrid(rows)
	pieces, _ := game.ParsePieces(queue)
	copy(setup.Queue[:], pieces)
	g := fall.New(setup)
	return sceneOf(&g, fall.ForAttack, pieces[0])
}

const sSlot = "XXXX..XXXX XXX..XXXXX XXXXXXXXX."

func TestAnotherPiecesSpinIsNotCalledATSpin(t *testing.T) {
	t.Parallel()
	scene := leagueScene(sSlot, "SOOOOO")
	v := new(Judge).Grade(&scene, moves.Placement{Kind: game.S, Rotation: 1, X: 4, Y: 3})
	why, better := English.Explain(&v, &scene)
	if v.Better.Spin != fall.MiniSpin || strings.Contains(why+better, "T-spin") || !strings.Contains(better, "with a spin") {
		t.Errorf("got %+v: %s %s", v, why, better)
	}
}

func TestAnOverhangForAnotherPiecesSpinIsNoHole(t *testing.T) {
	t.Parallel()
	scene := leagueScene("X.....XXXX XXX..XXXXX XXXXXXXXX.", "JSOOOO")
	roof := moves.Placement{Kind: game.J, X: 1, Y: 2}
	var j Judge
	if v := j.Grade(&scene, roof); v.Grade.IsSlip() {
		t.Errorf("got %+v", v)
	}
}

// retold is a game from elsewhere, in which pieces settle anywhere that they fit, with any spin, and hold has no limit.
func retold(t *testing.T, seed uint64, rules fall.Rules) *replay.Timeline {
	t.Helper()
	// highest leaves room for a piece to appear above the stack.
	const highest = game.Height - 6
	spec, _ := mode.ImportedSpec("attack", mode.Origin{Source: "test"}, rules, fall.Goal{})
	rules.Scripted = true
	dice := game.NewRand(seed, 0)
	r := replay.Record(fall.Setup{Rules: rules, Handling: bot.Handling()})
	for range 14 {
		for len(r.Game().Queue().Pieces()) < 2 {
			r.Apply(fall.Supply([]game.Kind{dice.Piece()}), nil)
		}
		for range dice.Below(3) {
			r.Apply(fall.Swap(), nil)
		}
		if grid := r.Game().Board(); grid.Top() < highest-8 && dice.Below(3) == 0 {
			r.Apply(fall.Rise(1+dice.Below(8), dice.Below(game.Width)), nil)
		}
		r.Advance(500, nil)
		for range 30 {
			grid := r.Game().Board()
			r.Apply(fall.Show(fall.Rotation(dice.Below(4)), game.Point{X: dice.Below(game.Width) - 1, Y: dice.Below(min(grid.Top()+3, highest))}), nil)
		}
		r.Apply(fall.Settle(fall.Earned{Spin: fall.Spin(dice.Below(3))}), nil)
	}
	r.Apply(fall.Conclude(true, 0), nil)
	return opened(t, r, spec)
}

func TestAnImportedGameGivesAMoveForEveryPieceWhereverItWent(t *testing.T) {
	t.Parallel()
	highest := 0
	for seed := range uint64(8) {
		rules := []fall.Rules{fall.Modern(), fall.League()}[seed%2]
		rules.Hold = seed < 6
		r := reviewed(t, retold(t, seed, rules))
		checkMoves(t, r)
		for i := range r.Moves {
			highest = max(highest, int(r.Moves[i].Played.Y))
			if m := &r.Moves[i]; m.Rules.Scripted || m.Sink != 0 || m.Queue[0] == game.Empty {
				t.Errorf("seed %d, move %d: got %+v", seed, m.Number, m.Position)
			}
		}
	}
	if highest < 32 {
		t.Errorf("no piece locked above row %d", highest)
	}
}

func TestASpinThatAnotherGameDidNotCountIsNoSlip(t *testing.T) {
	t.Parallel()
	scene := leagueScene(sSlot, "SOOOOO")
	scene.Chains.HardClears = 3
	played := moves.Placement{Kind: game.S, X: 3, Y: 1}
	if v := new(Judge).gradeImported(&scene, played); v.Grade != Best || v.Played != played || v.Better != played {
		t.Errorf("got %+v", v)
	}
}

func TestASecondTryStartsAboveAStackThatAClearLiftedItsPieceOver(t *testing.T) {
	t.Parallel()
	scene := leagueScene("", "TO")
	scene.Grid, _ = game.ParseGrid(strings.Repeat(" ...XXXX...", 23))
	g := fall.New(scene.Challenge().Setup(bot.Handling()))
	stacker.Tap(&g, nil, fall.HardDrop)
	if g.Stats().Pieces != 1 {
		t.Errorf("got %+v", g.Stats())
	}
}
