package shell

import (
	"flag"
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"blockfall/game"
	"blockfall/input"
	"blockfall/internal/ai/opener"
	"blockfall/internal/data/session"
	"blockfall/internal/data/store"
	"blockfall/internal/learn/lesson"
	"blockfall/internal/learn/problem"
	"blockfall/internal/learn/trainer"
	"blockfall/internal/record/mode"
	"blockfall/internal/testkit/rounds"
	"blockfall/internal/ui/screen"
	"blockfall/internal/ui/settings"
)

// mash does one random thing, of all that a player can do.
func (r *rig) mash(dice *game.Rand) {
	keys := strings.Fields(`Left Right Up Down Space Space Space Enter Enter Enter Escape Tab Z C A P R U Y H G E T N 1 2 5
		Backspace PageDown +Left -Left +Down -Down padA padB padStart padUp padRB`)
	switch n := dice.Below(100); {
	case n < 70:
		r.do(keys[dice.Below(len(keys))])
	case n < 84:
		r.do(fmt.Sprint(dice.Below(900), "ms"))
	case n < 96:
		x, y, held := dice.Below(window.X+40)-20, dice.Below(window.Y+40)-20, dice.Below(2) == 0
		r.mouse(input.Pointer{X: float64(x), Y: float64(y), Pressed: dice.Below(2) == 0, Held: held, Released: !held})
	case n < 97:
		r.write("ti한 ")
	case n < 98:
		r.step(0, func(in *input.Frame) { in.Away = true })
	case n < 99:
		r.do("+Control " + []string{"C", "V"}[dice.Below(2)] + " -Control").settle()
	case dice.Below(4) == 0:
		samples := sampleNames(r.t)
		r.drop(sampleReplay(r.t, samples[dice.Below(len(samples))]))
	}
}

func TestRandomInputBreaksNothingAndEveryFileItLeavesPlays(t *testing.T) {
	t.Parallel()
	seen, files := map[string]bool{}, 0
	seeds := rounds.Of(3 * int(mode.Count))
	for seed := range seeds {
		r, dice := playing(t, mode.ID(seed)%mode.Count), game.NewRand(seed, 0)
		for range 1500 {
			r.mash(&dice)
			r.picture()
			seen[fmt.Sprintf("%T", r.top().Screen)] = true
		}
		r.Close()
		r.store.Flush()
		if n, troubled := r.store.NextNotice(); troubled {
			t.Errorf("seed %d: %+v", seed, n)
		}
		paths, _ := filepath.Glob(filepath.Join(r.dir, "*", "*.bfr"))
		for _, path := range paths {
			recorded, err := store.ReadReplay(path)
			files++
			if err == nil {
				_, err = recorded.Open()
			}
			if err != nil {
				t.Errorf("seed %d, %s: %v", seed, path, err)
			}
		}
	}
	if len(seen) < 8 || files < 50*int(seeds)/(3*int(mode.Count)) {
		t.Errorf("it reached only %v, and left %d files", seen, files)
	}
}

// "make faults" runs the long form.
var monkeyRounds = flag.Int("rounds", 2, "how often random input starts from each screen")

// entrances returns a way into each screen, since random input alone seldom finds the deeper ones.
func entrances() []func(pair) {
	all := []func(pair){
		func(p pair) { p.host.slowSprint() },
		func(p pair) { p.host.slowSprint(); p.host.click(p.host.env.Words.Result.Details) },
		func(p pair) { p.host.slowSprint(); p.host.do("V 0ms Enter") },
		func(p pair) { p.host.friendsMatch() },
		func(p pair) { p.host.shortGame().do("C") },
		func(p pair) { p.host.friendsMatch(); p.host.do("V 0ms") },
		func(p pair) { p.host.dropFiles(foreignFiles(p.host.t, "match.ttrm")) },
		func(p pair) { p.host.dropFiles(foreignFiles(p.host.t, "solo.ttr")) },
		func(p pair) { p.host.dropFiles(folderOfMatches(p.host.t, 2)).do("Enter").still() },
		func(p pair) { p.host.stalledImport() },
		func(p pair) { p.host.refusedImport() },
		func(p pair) { p.host.withDownloads(folderOfMatches(p.host.t, 1)); p.host.Go(screen.Pick{}) },
		func(p pair) { p.host.offerSettings(awkwardTTC) },
		func(p pair) { p.begin() },
		func(p pair) { p.host.offerChallenge() },
		func(p pair) { p.host.inOpeners().pasteText(cannonFumen()) },
		func(p pair) { p.host.inOpeners().pasteText(cannonFumen()).do("Enter Escape 0ms") },
		func(p pair) { p.host.inOpeners().do("Space Down Space Tab Enter") },
		func(p pair) { p.host.start(mode.Practice.Default()).saveAs("a") },
		func(p pair) { p.host.dropChallenge("", "") },
		func(p pair) { p.host.slowSprint(); p.host.Go(screen.Drills{}) },
	}
	for _, id := range []mode.ID{mode.Classic, mode.Puzzle, mode.Practice, mode.Versus} {
		all = append(all, func(p pair) { p.host.start(id.Default()) })
	}
	for _, route := range []screen.Route{
		screen.Lesson{Lesson: lesson.Lessons()[0]}, screen.Openers{}, screen.Clears{}, screen.Quiz{},
		screen.ClearRun{}, screen.ClearRun{Number: 3},
		screen.Problems{}, screen.Solve{}, screen.Race{Race: problem.Rush}, screen.Race{Race: problem.Streak},
		screen.Train{Exercise: trainer.Opener{Opener: opener.All()[0]}}, screen.Train{Exercise: trainer.Clears()[1]},
		screen.Host{Spec: mode.Remote()}, screen.Join{}, screen.EditGame{Game: settings.ReadyMade()[0]},
		screen.Progress{}, screen.Settings{}, screen.Guide{},
		screen.Level{Level: falling(15)}, screen.Level{Level: dragging(15)}, screen.Map{Level: falling(0)}, screen.Calendar{}, screen.Looks{}, screen.Ending{},
		screen.Play{Start: session.Start{Spec: mode.Zen.Default(), Origin: session.ByBot}, Strength: 1},
	} {
		all = append(all, func(p pair) { p.host.Go(route) })
	}
	return all
}

func TestRandomInputReachesEveryScreenAndBreaksNone(t *testing.T) {
	t.Parallel()
	inputs := map[string]int{}
	for i, enter := range entrances() {
		for round := range rounds.Of(*monkeyRounds) {
			p, dice := pairOf(newRig(t), newRig(t)), game.NewRand(uint64(i), round)
			enter(p)
			for range 100 {
				inputs[fmt.Sprintf("%T", p.host.top().Screen)]++
				p.host.mash(&dice)
				p.pass(16)
				p.host.hides("Something went wrong")
			}
			p.host.Close()
			p.guest.Close()
			p.host.replays()
			p.guest.replays()
		}
	}
	t.Log(inputs)
	if len(inputs) < screenTypes {
		t.Errorf("it reached %d of %d screens", len(inputs), screenTypes)
	}
}
