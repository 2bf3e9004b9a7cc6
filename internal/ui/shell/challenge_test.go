package shell

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"blockfall/internal/ai/opener"
	"blockfall/internal/base/tomldoc"
	"blockfall/internal/data/store"
	"blockfall/internal/learn/lesson"
	"blockfall/internal/learn/referee"
	"blockfall/internal/learn/trainer"
	"blockfall/internal/record/challenge"
	"blockfall/internal/record/mode"
	"blockfall/internal/ui/screen"
	replayscreen "blockfall/internal/ui/screen/replay"
)

func (r *rig) dropChallenge(old, changed string) *rig {
	r.t.Helper()
	data, err := os.ReadFile("../../record/challenge/testdata/v1.toml")
	if err != nil {
		r.t.Fatal(err)
	}
	r.dropFiles(fstest.MapFS{"roof.toml": {Data: bytes.Replace(data, []byte(old), []byte(changed), 1)}})
	r.env.Tasks.Wait()
	return r.do("0ms 0ms")
}

// offerChallenge clears a row in Practice, and asks to save that.
func (r *rig) offerChallenge() *rig {
	r.t.Helper()
	r.start(mode.Practice.Default()).do("1500ms").pasteBoards("XXX....XXX").deal("IOT").do("Space").chord("K")
	return r.until("0ms", func() bool { return r.has(strings.ToUpper(r.env.Words.Challenge.Goal) + "|") })
}

// judgedTries returns what the referee says of each try that is stored.
func (r *rig) judgedTries() (all []string) {
	r.t.Helper()
	r.store.Flush()
	paths, _ := filepath.Glob(filepath.Join(r.dir, "tries", "*.bfr"))
	for _, path := range paths {
		played, err := store.ReadReplay(path)
		if err != nil {
			r.t.Fatal(err)
		}
		timeline, err := played.Open()
		if err != nil {
			r.t.Fatal(err)
		}
		try := referee.Judge(timeline)
		all = append(all, fmt.Sprint(try.ID, " ", try.Stars(played.Try.Help)))
	}
	slices.Sort(all)
	return all
}

func TestEveryKindOfTryHasAReplayAndNoneIsInTheListOfGames(t *testing.T) {
	t.Parallel()
	r := playing(t, mode.Classic).loseSloppily()
	r.toResult()
	r.Go(screen.Drills{})
	r.solveDrill(r.env.Profile.Drills()[0]).shows("Solved")
	r.Go(screen.Lesson{Lesson: lesson.Lessons()[0]})
	r.do("Enter").failBoard().do("R H").solveBoard(lesson.Lessons()[0].Boards[0])
	r.train(trainer.Opener{Opener: opener.ByID("tki")}).loseTraining().do("Enter").awaitTrainer().followScreen().shows("Well done")
	want(t, "tries", fmt.Sprint(r.judgedTries()), "[move 3 move-1 0 move-1 2 opener/tki 1]")
	want(t, "games", r.storedReplays(), 1)
	r.do("V 0ms").shows("Challenge").do("Escape").shows("Well done")
}

func TestADroppedChallengeIsPlayedAndAWrongOneGetsItsLine(t *testing.T) {
	t.Parallel()
	r := newRig(t).dropChallenge("spin = 2", "spin = 3").shows("line 16", "2 of the")
	r.dropChallenge("", "").shows("Under the roof", "Clear 2 rows with one T-spin.").hides("The O only has").do("H").shows("The O only has")
	r.failBoard().shows("hole")
	r.store.Flush()
	customs, _ := filepath.Glob(filepath.Join(r.dir, "custom", "*"))
	want(t, "custom games", len(customs), 0)
}

func TestPracticeSavesItsPositionAndMovesAsAChallenge(t *testing.T) {
	t.Parallel()
	playing(t, mode.Practice).chord("K").shows("play 1 to 79 pieces")
	r := newRig(t).offerChallenge().shows("Leave no cell on the board.").do("Tab").write(`a/"b"`).do("Enter")
	r.shows(`a/"b"`).do("Space 900ms").shows("Three stars")
	r.store.Flush()
	paths, _ := filepath.Glob(filepath.Join(r.dir, "challenges", "*.toml"))
	if len(paths) != 1 {
		t.Fatalf("got %v", paths)
	}
	data, _ := os.ReadFile(paths[0])
	doc, _ := tomldoc.Parse(data)
	c, err := challenge.Read(tomldoc.File{Doc: doc})
	if err != nil || c.Title != `a/"b"` || c.Goal.Attack == 0 || len(c.Answer) != 1 || c.Start.Board.String() != "XXX....XXX\n" {
		t.Errorf("got %+v and %v", c, err)
	}
}

func TestATimedChallengeWaitsForTheFirstKeyAndALostTryCanStillBeWatched(t *testing.T) {
	t.Parallel()
	r := newRig(t).dropChallenge("pieces = 2", "seconds = 2").do("5000ms").shows("SECONDS: 0 OF 2", "For 3 stars")
	r.do("Right Right Right Right Space 2500ms").shows("The time is up.").do("2000ms 5000ms").shows("SECONDS: 0 OF 2")
	current[*replayscreen.Screen](r.do("V 0ms"))
}

func TestADrillsVerdictKeepsItsQueueAndNumbersTheColumnsAndItsHintStays(t *testing.T) {
	t.Parallel()
	r := playing(t, mode.Classic).loseSloppily()
	r.toResult()
	r.Go(screen.Drills{})
	r.hides("|9|10|").askHint().do("Space").graded().shows("NEXT", "|9|10|").do("R").untilHinted()
}
