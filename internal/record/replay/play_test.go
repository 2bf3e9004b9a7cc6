package replay

import (
	"testing"
	"time"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/game/place"
	"blockfall/internal/record/mode"
	"blockfall/internal/testkit/rounds"
	"blockfall/internal/testkit/stacker"
)

func labelFor(spec mode.Spec) Label {
	return Label{ID: "20300102-030405-abcdef", Spec: spec, Began: time.Date(2030, 1, 2, 3, 4, 5, 0, time.UTC)}
}

// randomCommand is mostly buttons, and now and then each of the other commands.
func randomCommand(r *game.Rand) fall.Command {
	button := fall.Button(r.Below(int(fall.ButtonCount)))
	switch n := r.Below(100); {
	case n < 35:
		return fall.Press(button)
	case n < 88:
		return fall.Release(button)
	case n < 90:
		return fall.Carry(button, game.Millis(r.Below(900)))
	case n < 92:
		return fall.SetHandling(fall.Handling{
			DAS: game.Millis(r.Below(401)), ARR: game.Millis(r.Below(2) * r.Below(101)), SoftDrop: r.Below(2) * (2 + r.Below(39)),
			NoDASCancel: n == 90, SoftDropFirst: button%2 == 0,
		})
	case n < 93:
		return fall.Receive(1 + r.Below(2))
	case n < 97:
		return fall.Paint(game.Point{X: r.Below(game.Width), Y: r.Below(23)}, game.Kind(r.Below(9)))
	case n < 99:
		return fall.Deal(game.Kind(r.Below(8)), []game.Kind{r.Piece(), r.Piece()}[:r.Below(3)])
	default:
		return fall.SetGravity(r.Below(2) == 0)
	}
}

// playFrame is a frame of play that is mostly sensible, so that games last and
// clear lines, and sometimes not at all.
func playFrame(rec *Recorder, r *game.Rand, wildness int) {
	rec.Advance(game.Millis(1+r.Below(400)), nil)
	if r.Below(100) < wildness {
		rec.Apply(randomCommand(r), nil)
		return
	}
	for _, b := range stacker.Plan(*rec.Game()) {
		rec.Apply(fall.Press(b), nil)
		rec.Apply(fall.Release(b), nil)
	}
}

func recordFalling(spec mode.Spec, seed uint64, frames, wildness int, each func(*Recorder)) *Recorder {
	rec := Record(spec.Setup(seed, fall.DefaultHandling(), fall.SRS+fall.Kicks(seed%2)))
	r := game.NewRand(seed, 5)
	for ; frames > 0 && rec.Game().Phase() != game.Over; frames-- {
		playFrame(rec, &r, wildness)
		if each != nil {
			each(rec)
		}
	}
	return rec
}

func encoded(tb testing.TB, r *Replay) []byte {
	tb.Helper()
	data, err := r.Encode()
	if err != nil {
		tb.Fatal(err)
	}
	return data
}

func open(data []byte) (*Timeline, error) {
	r, err := Decode(data)
	if err != nil {
		return nil, err
	}
	return r.Open()
}

// throughAFile returns a replay as another run would find it.
func throughAFile(tb testing.TB, r *Replay) *Timeline {
	tb.Helper()
	t, err := open(encoded(tb, r))
	if err != nil {
		tb.Fatal(err)
	}
	return t
}

func TestReplayingSeekingAndResumingReachTheLiveState(t *testing.T) {
	t.Parallel()
	for _, spec := range mode.All() {
		if spec.Kind == mode.PuzzleKind || spec.Kind == mode.MatchKind {
			continue
		}
		for _, seed := range []uint64{0, 5, 1, 2, 3, 4}[:rounds.Of(6)] {
			live := map[game.Millis]fall.Game{}
			rec := recordFalling(spec, seed, 250, 15*int(seed), func(rec *Recorder) { live[rec.Game().Stats().Time] = *rec.Game() })
			timeline := throughAFile(t, rec.Replay(labelFor(spec)))
			if timeline.Label != labelFor(spec) || timeline.Falling(timeline.Time).Game != *rec.Game() {
				t.Fatalf("%s, seed %d: the replay ends elsewhere", spec.Key(), seed)
			}
			for at, state := range live {
				if timeline.Falling(at).Game != state {
					t.Fatalf("%s, seed %d: a seek to %d ms gives another game", spec.Key(), seed, at)
				}
			}

			at := timeline.Placed[len(timeline.Placed)/2]
			resumed := timeline.Resume(at)
			straight := &Recorder{now: Mark{game: timeline.Falling(at).Game}}
			a, b := game.NewRand(seed, 6), game.NewRand(seed, 6)
			for range 30 {
				playFrame(resumed, &a, 50)
				playFrame(straight, &b, 50)
			}
			again := throughAFile(t, resumed.Replay(labelFor(spec)))
			goesOnAlike := *resumed.Game() == *straight.Game() && again.Falling(again.Time).Game == *straight.Game()
			if !goesOnAlike || timeline.Falling(timeline.Time).Game != *rec.Game() {
				t.Fatalf("%s, seed %d: going on from %d ms gives another game, or changes the first", spec.Key(), seed, at)
			}
		}
	}
}

func TestAPuzzlesReplayReachesTheLiveStateThroughUndo(t *testing.T) {
	t.Parallel()
	type moment struct {
		at   game.Millis
		game place.Game
	}
	for variant := range mode.Puzzle.VariantNames() {
		v := mode.Puzzle.Default().With(mode.VariantOption, variant)
		for seed := range uint64(10) {
			rec := RecordPuzzle(v.Puzzle, seed)
			r := game.NewRand(seed, 5)
			var live []moment
			for g := rec.Game(); g.Phase() != game.Over; g = rec.Game() {
				rec.Advance(game.Millis(1 + r.Below(3000)))
				move := stacker.Clutter(&g)
				if g.Stats().Moves < 35 && seed == 0 {
					move, _ = g.Hint()
				}
				rec.Play(move)
				live = append(live, moment{rec.now, rec.Game()})
				if r.Below(5) == 0 {
					rec.Undo(1)
					live = live[:len(live)-1]
				}
			}
			timeline := throughAFile(t, rec.Replay(labelFor(v)))
			for _, state := range live {
				resumed := timeline.ResumePuzzle(state.at)
				g, _ := timeline.Puzzle(state.at)
				again := throughAFile(t, resumed.Replay(timeline.Label))
				if g != state.game || again.ResumePuzzle(state.at).Game() != g {
					t.Fatalf("%s, seed %d: another game at %d ms", v.Variant, seed, state.at)
				}
			}
		}
	}
}

func TestRewindingCutsTheCommandsBackAndSparesOtherMarks(t *testing.T) {
	t.Parallel()
	spec := mode.Practice.Default()
	var marks []Mark
	rec := recordFalling(spec, 1, 60, 50, func(rec *Recorder) { marks = append(marks, rec.Mark()) })
	r := game.NewRand(2, 0)
	for range 40 {
		rec.Rewind(marks[r.Below(len(marks))])
		playFrame(rec, &r, 50)
		marks = append(marks, rec.Mark())
		if timeline := throughAFile(t, rec.Replay(labelFor(spec))); timeline.Falling(timeline.Time).Game != *rec.Game() {
			t.Fatal("the replay is not the game")
		}
	}
}

func TestEachPlacementIsOnTheBoardThatItMet(t *testing.T) {
	t.Parallel()
	spec := mode.Practice.Default()
	timeline := throughAFile(t, recordFalling(spec, 3, 300, 60, nil).Replay(labelFor(spec)))
	placements := timeline.Placements()
	if len(placements) != timeline.Pieces {
		t.Fatalf("%d placements of %d pieces", len(placements), timeline.Pieces)
	}
	for i, p := range placements {
		if shape := p.Piece.Shape(); !p.Board.Fits(shape, p.Piece.At) || p.Board.Fits(shape, p.Piece.At.Sub(game.Point{Y: 1})) {
			t.Fatalf("piece %d does not rest on\n%s", i, &p.Board)
		}
	}
}

// pacedGame taps as unevenly as a person does, with a needless tap and turn on each piece.
func pacedGame(spec mode.Spec, length game.Millis) *Replay {
	rec := Record(spec.Setup(1, fall.DefaultHandling(), fall.SRS))
	r := game.NewRand(1, 0)
	tap := func(buttons ...fall.Button) {
		for _, b := range buttons {
			rec.Advance(game.Millis(10+r.Below(80)), nil)
			rec.Apply(fall.Press(b), nil)
			rec.Advance(game.Millis(10+r.Below(60)), nil)
			rec.Apply(fall.Release(b), nil)
		}
	}
	for g := rec.Game(); g.Phase() != game.Over && g.Stats().Time < length; {
		tap(fall.Left, fall.Right, fall.TurnCW, fall.TurnCCW)
		tap(stacker.Plan(*g)...)
	}
	return rec.Replay(labelFor(spec))
}

func TestEvenASloppySprintIsUnderFourKilobytes(t *testing.T) {
	t.Parallel()
	r := pacedGame(mode.Sprint.Default(), maxTime)
	if size := len(encoded(t, r)); r.Ending != Finished || size >= 4000 {
		t.Errorf("%+v takes %d bytes", r.Result, size)
	} else {
		t.Log(size, "bytes")
	}
}

func TestARecordingStopsWithinTheLimits(t *testing.T) {
	t.Parallel()
	rec := Record(mode.Practice.Default().Setup(1, fall.DefaultHandling(), fall.SRS))
	for !rec.Full() {
		rec.Apply(fall.Release(fall.Left), nil)
	}
	if _, err := Decode(encoded(t, rec.Replay(labelFor(mode.Practice.Default())))); err != nil {
		t.Error(err)
	}
}

// BenchmarkSeek reports the mean and the slowest of seeks all over an hour.
func BenchmarkSeek(b *testing.B) {
	timeline := throughAFile(b, pacedGame(mode.Zen.Default(), 60*game.Minute))
	r := game.NewRand(1, 0)
	var slowest time.Duration
	for b.Loop() {
		began := time.Now()
		timeline.Falling(game.Millis(r.Below(int(timeline.Time))))
		slowest = max(slowest, time.Since(began))
	}
	b.ReportMetric(slowest.Seconds()*1000, "slowest-ms")
}

func BenchmarkOpenAnHour(b *testing.B) {
	data := encoded(b, pacedGame(mode.Zen.Default(), 60*game.Minute))
	for b.Loop() {
		if _, err := open(data); err != nil {
			b.Fatal(err)
		}
	}
	b.ReportMetric(float64(len(data))/1000, "kB")
}
