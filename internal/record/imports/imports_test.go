package imports

import (
	"errors"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/game/versus"
	"blockfall/internal/record/imports/script"
	"blockfall/internal/record/replay"
	"blockfall/internal/testkit/importtest"
)

const (
	soloSample   = "tetrio/testdata/solo.ttr"
	matchSample  = "tetrio/testdata/match.ttrm"
	oldSample    = "tetrio/testdata/old.ttrm"
	sprintSample = "jstris/testdata/sprint.txt"
)

func decoded(tb testing.TB, path string) File {
	tb.Helper()
	f, err := Decode(importtest.ReadFile(tb, path))
	if err != nil {
		tb.Fatal(err)
	}
	return f
}

func timelineOf(tb testing.TB, f File, you versus.Side) *replay.Timeline {
	tb.Helper()
	t, err := f.Timeline(you, time.Unix(1, 0))
	if err != nil {
		tb.Fatal(err)
	}
	return t
}

// checkRetold compares each game of a file with its replay, piece by piece.
func checkRetold(t *testing.T, f File) {
	t.Helper()
	whole := timelineOf(t, f, versus.First)
	for i := range f.Games {
		g, part := &f.Games[i], whole
		if g.Player == 2 {
			part = part.FromSecond()
		}
		if f.IsMatch() {
			part = part.InRound(g.Round - 1)
		}
		locks := slices.DeleteFunc(slices.Clone(g.Steps), func(s script.Step) bool { return s.Kind != script.Locked })
		turns := slices.Collect(part.Turns())
		if len(turns) != len(locks) || part.Pieces != len(locks) {
			t.Fatalf("round %d, player %d: %d turns of %d pieces", g.Round, g.Player, len(turns), len(locks))
		}
		for n, turn := range turns {
			got, wanted, board := turn.Lock, locks[n], turn.Game.Board()
			sameTime := got.Time-turns[0].Lock.Time == wanted.At-locks[0].At
			sameClear := got.Clear.Rows == wanted.Clear.Rows && got.Clear.Spin == wanted.Clear.Spin && got.Clear.Attack == wanted.Clear.Attack
			rests := board.Fits(got.Piece.Shape(), got.Piece.At) && !board.Fits(got.Piece.Shape(), got.Piece.At.Sub(game.Point{Y: 1}))
			if got.Piece != wanted.Piece || !sameTime || !sameClear || !rests {
				t.Fatalf("round %d, player %d, piece %d: got %+v, want %+v, on\n%s", g.Round, g.Player, n+1, got, wanted, &board)
			}
		}
	}
}

func TestOurSamplesAreRetoldPieceForPiece(t *testing.T) {
	for _, path := range []string{soloSample, matchSample, oldSample, sprintSample} {
		checkRetold(t, decoded(t, path))
	}
}

func TestPeoplesGamesAreRetoldPieceForPiece(t *testing.T) {
	for _, answers := range importtest.Samples(t, "*.answers.jsonl") {
		paths, _ := filepath.Glob(strings.TrimSuffix(answers, "answers.jsonl") + "t*")
		t.Run(filepath.Base(paths[0]), func(t *testing.T) { checkRetold(t, decoded(t, paths[0])) })
	}
}

func TestAMatchIsOneReplayFromEitherSideUnderOneID(t *testing.T) {
	f := decoded(t, matchSample)
	first, second := timelineOf(t, f, versus.First), timelineOf(t, f, versus.Second)
	names := first.Spec.Origin.Names
	switch {
	case first.ID != second.ID || first.ID == decoded(t, soloSample).ID():
		t.Errorf("the IDs are %s and %s", first.ID, second.ID)
	case second.Spec.Origin.Names != [...]string{names[1], names[0]} || names[0] == names[1]:
		t.Errorf("the names are %q and %q", names, second.Spec.Origin.Names)
	case first.Wins != [...]int{second.Wins[1], second.Wins[0]} || first.Wins[0]+first.Wins[1] != 2:
		t.Errorf("the wins are %v and %v", first.Wins, second.Wins)
	case first.Rounds[1].Stats[versus.Second] != second.Rounds[1].Stats[versus.First]:
		t.Errorf("the rounds are %+v and %+v", first.Rounds, second.Rounds)
	}
}

func TestAnEmptyFileIsCalledEmpty(t *testing.T) {
	t.Parallel()
	for name, data := range importtest.Savings("") {
		if _, err := Decode(data); !errors.Is(err, script.ErrUnknown) || !strings.HasSuffix(err.Error(), "it is empty") {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

// Stored imports have these IDs. If one fails, mend the code.
func TestAFileKeepsItsID(t *testing.T) {
	t.Parallel()
	for path, want := range map[string]replay.ID{
		soloSample:   "20260102-030405-cba67517f5",
		matchSample:  "20260102-030405-7fd2153412",
		oldSample:    "20240102-030405-06251ad9e7",
		sprintSample: "20260102-030405-b6052714c9",
	} {
		if got := decoded(t, path).ID(); got != want {
			t.Errorf("%s: got %s, want %s", path, got, want)
		}
	}
}

func TestARoundWithARefusedGameIsLeftOutAndTheOthersKeepTheirNumbers(t *testing.T) {
	f := decoded(t, matchSample)
	f.Games, f.Refused = f.Games[1:], []script.Refusal{{Round: 1, Reason: script.ErrDiffers}}
	told := timelineOf(t, f, versus.First)
	if len(told.Rounds) != 1 || told.RoundNumber(0) != 2 || f.RoundsLeftOut() != 1 {
		t.Errorf("got %d rounds, the first being %d", len(told.Rounds), told.RoundNumber(0))
	}
	f.Games = f.Games[:2]
	if _, err := f.Timeline(versus.First, time.Time{}); !errors.Is(err, script.ErrDiffers) {
		t.Errorf("with no whole round: %v", err)
	}
}

func TestAGameThatWeWouldTellWrongIsRefused(t *testing.T) {
	f := decoded(t, soloSample)
	f.Games[0].Board.Set(game.Point{Y: 30}, game.Garbage)
	if _, err := f.Timeline(versus.First, time.Time{}); err == nil {
		t.Error("it came in")
	}
}

func reopened(t *testing.T, r *replay.Replay) *replay.Timeline {
	t.Helper()
	data, err := r.Encode()
	if err != nil {
		t.Fatal(err)
	}
	r, err = replay.Decode(data)
	if err != nil {
		t.Fatal(err)
	}
	again, err := r.Open()
	if err != nil {
		t.Fatal(err)
	}
	return again
}

func TestATakeOverPlaysByOurRulesAndIsAReplayToo(t *testing.T) {
	told := timelineOf(t, decoded(t, soloSample), versus.First)
	at := told.Placed[2]
	before := told.Falling(at).Game
	r := told.Resume(at)
	r.Advance(game.Second, nil)
	r.Apply(fall.Press(fall.HardDrop), nil)
	if piece, _ := r.Game().Piece(); r.Game().Stats().Pieces != 4 || piece.Kind != before.Next(0) {
		t.Fatalf("after a drop: %+v", r.Game().Stats())
	}
	r.Advance(10*game.Minute, nil)
	again := reopened(t, r.Replay(replay.NewLabel(told.Spec, told.Began, replay.TakenOver)))
	if again.Ending != replay.ToppedOut || again.Falling(again.Time).Game != *r.Game() {
		t.Errorf("it ends as %+v", again.Result)
	}
}

func TestAMatchCanBeTakenOverAtAnyMoment(t *testing.T) {
	told := timelineOf(t, decoded(t, matchSample), versus.First)
	for at := game.Millis(0); at < told.Time; at += told.Time/12 + 1 {
		r := told.ResumeMatch(at)
		for r.Match().Phase() == game.Playing && r.Match().Now() < 10*game.Minute {
			r.Seat(versus.First).Apply(fall.Press(fall.HardDrop), nil)
			r.Advance(100, nil)
		}
		again := reopened(t, r.Replay(replay.NewLabel(told.Spec, told.Began, replay.TakenOver)))
		if again.Ending == replay.Unfinished || len(again.Rounds) != len(r.Rounds()) {
			t.Errorf("from %d ms it ends as %+v", at, again.Result)
		}
	}
}

func FuzzImport(f *testing.F) {
	for _, path := range []string{soloSample, matchSample, sprintSample} {
		f.Add(importtest.ReadFile(f, path))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		file, err := Decode(data)
		if err != nil || file.Check() != nil {
			return
		}
		told, err := file.Timeline(versus.First, time.Time{})
		if err == nil && len(slices.Collect(told.Turns())) != told.Pieces {
			t.Errorf("some of its %d pieces have no turn", told.Pieces)
		}
	})
}

// BenchmarkLargest is all that a drop on the window does with the largest match: it is read, and told from both sides.
func BenchmarkLargest(b *testing.B) {
	var largest []byte
	for _, path := range importtest.Samples(b, "*.ttrm") {
		if data := importtest.ReadFile(b, path); len(data) > len(largest) {
			largest = data
		}
	}
	for b.Loop() {
		f, err := Decode(largest)
		if err != nil {
			b.Fatal(err)
		}
		timelineOf(b, f, versus.First)
		timelineOf(b, f, versus.Second)
	}
}
