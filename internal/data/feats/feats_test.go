package feats

import (
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/game/place"
	"blockfall/game/versus"
	"blockfall/internal/ai/opener"
	"blockfall/internal/ai/rival"
	"blockfall/internal/base/task"
	"blockfall/internal/data/profile"
	"blockfall/internal/data/store"
	"blockfall/internal/learn/journey"
	"blockfall/internal/learn/lesson"
	"blockfall/internal/learn/trainer"
	"blockfall/internal/record/mode"
	"blockfall/internal/record/rank"
	"blockfall/internal/record/replay"
	"blockfall/internal/testkit/fields"
	"blockfall/internal/testkit/stacker"
)

func now() time.Time { return time.Date(2030, 1, 2, 3, 4, 5, 0, time.UTC) }

// bookIn opens a data folder as a start of the game does, and waits for its games to be read.
func bookIn(tb testing.TB, dir string) *Book {
	tb.Helper()
	data, tasks := store.Open(dir), task.NewGroup()
	tb.Cleanup(data.Close)
	data.Load()
	return Open(data, profile.Open(data, now), tasks).settled()
}

func (b *Book) settled() *Book {
	b.data.Flush()
	b.Poll()
	b.tasks.Wait()
	b.tasks.Poll()
	b.Look()
	b.data.Flush()
	return b
}

func (b *Book) after(games ...*replay.Replay) *Book {
	for _, g := range games {
		b.data.Archive(g)
	}
	b.ExpectGames()
	return b.settled()
}

func (b *Book) earned() (ids []ID) {
	for _, f := range All() {
		if _, earned := b.Progress(f); earned {
			ids = append(ids, f.ID)
		}
	}
	return ids
}

func copyOf(tb testing.TB, dir string) string {
	tb.Helper()
	copied := tb.TempDir()
	if err := os.CopyFS(copied, os.DirFS(dir)); err != nil {
		tb.Fatal(err)
	}
	return copied
}

func same[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("%s: -want +got:\n%s", what, diff)
	}
}

// table plays a falling game through its recorder.
type table struct{ *replay.Recorder }

func tableFor(spec mode.Spec) table {
	return table{replay.Record(spec.Setup(1, fall.DefaultHandling(), fall.SRS))}
}

// place taps some buttons, and waits for the next piece.
func (t table) place(buttons ...fall.Button) {
	for _, b := range buttons {
		t.Apply(fall.Press(b), nil)
		t.Apply(fall.Release(b), nil)
	}
	t.Advance(500, nil)
}

func (t table) stack(pieces int) table {
	for range pieces {
		t.place(stacker.Plan(*t.Game())...)
	}
	return t
}

// pile drops pieces where they appear until the stack is so high, or has topped out and been emptied.
func (t table) pile(height int) table {
	for before := -1; t.top() < height && t.top() >= before; t.place(fall.HardDrop) {
		before = t.top()
	}
	return t
}

func (t table) top() int { return new(t.Game().Board()).Top() }

func (t table) as(spec mode.Spec, unranked replay.Unranked) *replay.Replay {
	return t.Replay(replay.NewLabel(spec, now(), unranked))
}

func figuresOf(r *replay.Replay) figures {
	f := figures{}
	f.noteGame(r)
	return f
}

// clears returns the figures of some locks of a T, a second apart on an empty board.
func clears(times int, c fall.Clear) figures {
	var (
		turns []replay.Turn
		stats fall.Stats
	)
	for range times {
		stats.Time += game.Second
		stats.Judged++
		stats.Fours += c.Rows.Count() / 4
		if c.Perfect {
			stats.PerfectClears++
		}
		turns = append(turns, replay.Turn{Lock: fall.Event{Piece: fall.Piece{Kind: game.T}, Clear: c}, Stats: stats})
	}
	f := figures{}
	f.noteTurns(slices.Values(turns))
	return f
}

func rows(count int) game.Lines { return 1<<count - 1 }

func move(o place.Outcome, after place.Stats) figures {
	f := figures{}
	f.noteMove(o, after)
	return f
}

// fromHeight returns the figures of a stack that grows to a height, and is cleared a row at a time.
func fromHeight(height int) figures {
	turns := []replay.Turn{{}}
	for ; height > 0; height-- {
		setup := fall.Setup{Rules: fall.Modern()}
		setup.Board.Set(game.Point{Y: height - 1}, game.Garbage)
		turns = append(turns, replay.Turn{Game: fall.New(setup), Lock: fall.Event{Clear: fall.Clear{Rows: 1}}})
	}
	f := figures{}
	f.noteTurns(slices.Values(turns))
	return f
}

// deeds has, for each measure, a way to bring it to a figure and no further.
func deeds(t *testing.T) map[Measure]func(n int) figures {
	t.Helper()
	stored := func(do func(b *Book, n int)) func(int) figures {
		return func(n int) figures {
			b := bookIn(t, t.TempDir())
			do(b, n)
			return standing(b.data, b.player)
		}
	}
	win := func(levels []*journey.Level, each int) func(int) figures {
		return stored(func(b *Book, n int) {
			for _, l := range levels {
				b.player.NoteTry(l, min(n, each))
				n -= min(n, each)
			}
		})
	}
	medal := func(b *Book, spec mode.Spec, m rank.Medal) {
		b.data.PutRank(spec, rank.Rank{ID: "1", Score: m.Needs(spec), Time: game.Millis(m.Needs(spec))})
	}
	learn := stored(func(b *Book, n int) {
		all := lesson.Lessons()
		for _, l := range all[:min(n, len(all))] {
			b.player.FinishLesson(l, 1)
		}
		for _, chapter := range lesson.Chapters()[:max(n-len(all), 0)] {
			b.player.NoteTry(journey.Trial(chapter), 1)
		}
	})
	day := journey.DateOf(now())
	single := func(n int) figures { return clears(n, fall.Clear{Rows: 1, Dug: 1}) }
	quad := func(n int) figures { return clears(n, fall.Clear{Rows: rows(4), Perfect: true}) }
	return map[Measure]func(int) figures{
		lines: single, combo: single, dug: single, linesInAMinute: single, finesse: single,
		fours: quad, backToBack: quad, perfectClears: quad, comeback: fromHeight,
		linesAtOnce: func(n int) figures { return clears(2, fall.Clear{Rows: rows(n)}) },
		spinLines:   func(n int) figures { return clears(2, fall.Clear{Rows: rows(n), Spin: fall.FullSpin}) },
		turnaround: func(n int) figures {
			f := figures{}
			f.noteWonMatch(replay.Rounds{{Winner: versus.Side(n)}, {Winner: versus.Side(1 - n)}, {Winner: versus.First}})
			return f
		},
		puzzleLines:   func(n int) figures { return move(place.Outcome{}, place.Stats{Lines: n}) },
		puzzleStreak:  func(n int) figures { return move(place.Outcome{}, place.Stats{Streak: n}) },
		puzzleAtOnce:  func(n int) figures { return move(place.Outcome{Rows: rows(n - 1), Columns: 1}, place.Stats{}) },
		puzzleCross:   func(n int) figures { return move(place.Outcome{Rows: rows(2), Columns: rows(n)}, place.Stats{}) },
		puzzleEmptied: func(n int) figures { return move(place.Outcome{Rows: 1, Emptied: n > 0}, place.Stats{}) },
		bestMedal:     stored(func(b *Book, n int) { medal(b, mode.Sprint.Default(), rank.Medal(n)) }),
		medalled: stored(func(b *Book, n int) {
			for _, spec := range slices.DeleteFunc(mode.All(), func(s mode.Spec) bool { return !s.HasMedals() })[:n] {
				medal(b, spec, rank.Bronze)
			}
		}),
		rung: stored(func(b *Book, n int) {
			for i, r := range rival.Ladder() {
				match, _ := mode.Lookup("versus", strconv.Itoa(int(r.Number)))
				b.player.CountMatch(match.Under(mode.League()), i+1 == n)
			}
		}),
		stars:      win(journey.All(), 3),
		placeStars: win(journey.In(journey.Falling, mode.Caves), 3),
		finales:    win(slices.DeleteFunc(slices.Clone(journey.Levels(journey.Falling)), func(l *journey.Level) bool { return !l.IsFinale() }), 1),
		dayStars:   win([]*journey.Level{journey.Daily(journey.Falling, day), journey.Daily(journey.Dragging, day)}, 3),
		dailies: stored(func(b *Book, n int) {
			// The day before them is lost, and the roads take turns.
			for ago := range n + 1 {
				b.player.NoteTry(journey.Daily(journey.Road(ago%2), day.Plus(-ago)), min(n-ago, 1))
			}
		}),
		lessons: learn, course: learn,
		openers: stored(func(b *Book, n int) {
			b.player.NoteSuccess(profile.OpenerKey(opener.All()[0]), game.Second, profile.NextPiece+profile.Help(n))
		}),
		clearRun: stored(func(b *Book, n int) {
			key := profile.ClearKey(trainer.Clears()[0])
			for range n {
				b.player.NoteSuccess(key, game.Second, profile.NoHelp)
			}
			b.player.NoteFailure(key)
			b.player.NoteSuccess(key, game.Second, profile.NoHelp)
		}),
	}
}

func TestEachFeatIsEarnedAtItsTargetAndNotJustBelow(t *testing.T) {
	t.Parallel()
	ways := deeds(t)
	for _, f := range All() {
		for n, want := range map[int]bool{f.Target - 1: false, f.Target: true} {
			if got := slices.Contains(kept{}.with(ways[f.Measure](n)).Earned, f.ID); got != want {
				t.Errorf("%s at %d: earned is %v", f.ID, n, got)
			}
		}
	}
}

func TestEachFeatHasItsOwnNameAndPictureAndTheLadderHasTheRanksThatTheyName(t *testing.T) {
	t.Parallel()
	ids, pictures := map[ID]int{}, map[Picture]bool{{}: true}
	for _, f := range All() {
		if ids[f.ID] > 0 || pictures[f.Picture] || f.Picture.Top() > PictureSide {
			t.Errorf("%s has no ID or picture of its own", f.ID)
		}
		ids[f.ID], pictures[f.Picture] = f.Target, true
	}
	same(t, "the ranks", []string{rival.Ladder()[ids["rank_b"]-1].Rank, rival.Ladder()[ids["rank_s"]-1].Rank}, []string{"B", "S"})
	same(t, "the course", ids["course"], len(lesson.Lessons())+len(lesson.Chapters()))
}

func TestNothingEarnsNothingAndWritesNoFile(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	same(t, "the feats", bookIn(t, dir).earned(), nil)
	if _, err := os.Stat(filepath.Join(dir, "feats.json")); err == nil {
		t.Error("the file was written")
	}
}

func TestOnlyThePlayersOwnUnaidedGamesCount(t *testing.T) {
	t.Parallel()
	b, zen := bookIn(t, t.TempDir()), mode.Zen.Default()
	played := tableFor(zen).stack(30)
	b.after(played.as(zen, replay.ByBot), played.as(zen, replay.Assisted), played.as(zen, replay.TakenOver))
	for _, spec := range []mode.Spec{mode.Practice.Default(), mode.Trainer()} {
		b.after(tableFor(spec).stack(30).as(spec, ""))
	}
	same(t, "the figures of an import", figuresOf(played.as(zen, replay.Imported)), figures{})
	same(t, "the figures", b.ledger.Get().Best, nil)
	same(t, "the lines", b.after(played.as(zen, "")).ledger.Get().Best[lines], played.Game().Stats().Lines)
	same(t, "the news", b.News()[0].ID, "first_line")
	same(t, "the news again", b.after().News(), nil)
}

func TestAFriendsSideDoesNotCount(t *testing.T) {
	t.Parallel()
	spec, _ := mode.Lookup("versus", "friend")
	for side, want := range map[versus.Side]bool{versus.First: true, versus.Second: false} {
		m := replay.RecordMatch(spec.MatchSetup(1, [versus.Sides]fall.Handling{fall.DefaultHandling(), fall.DefaultHandling()}, fall.SRS))
		m.Advance(versus.Countdown, nil)
		for m.Match().Game(side).Stats().Lines == 0 {
			for _, b := range stacker.Plan(*m.Match().Game(side)) {
				m.Seat(side).Apply(fall.Press(b), nil)
				m.Seat(side).Apply(fall.Release(b), nil)
			}
			m.Advance(300, nil)
		}
		same(t, "lines count", figuresOf(m.Replay(replay.NewLabel(spec, now(), "")))[lines] > 0, want)
	}
}

func TestAComebackHasToBeDugOut(t *testing.T) {
	t.Parallel()
	zen, dig := mode.Zen.Default(), mode.Dig.Default()
	dugOut := tableFor(zen).pile(14)
	if peak, got := dugOut.top(), figuresOf(dugOut.stack(200).as(zen, ""))[comeback]; got < peak {
		t.Errorf("a stack of %d that was cleared gives %d", peak, got)
	}
	same(t, "after a top-out", figuresOf(tableFor(zen).pile(99).stack(3).as(zen, ""))[comeback], 0)
	given := tableFor(dig)
	for given.Game().Phase() == game.Playing {
		given.stack(1)
	}
	f := figuresOf(given.as(dig, ""))
	same(t, "dug and comeback, in Dig", []int{f[dug], f[comeback]}, []int{18, 0})
}

func TestWhatBreaksARunBreaksIt(t *testing.T) {
	t.Parallel()
	same(t, "lines in a minute, at one a second", clears(200, fall.Clear{Rows: 1})[linesInAMinute], 61)
	same(t, "faults", clears(9, fall.Clear{Fault: true}), figures{})
	same(t, "a mini", clears(1, fall.Clear{Rows: 1, Spin: fall.MiniSpin})[spinLines], 0)
	same(t, "plain clears", clears(9, fall.Clear{Rows: 1})[backToBack], 0)
}

func TestGamesOfEarlierReleasesCountQuietlyAndStayCountedWhenDeleted(t *testing.T) {
	t.Parallel()
	for release, want := range map[string][]ID{
		"release-1": {"first_line", "combo", "hundred", "minute", "diamond", "puzzle_line", "medal", "first_win"},
		"release-2": {"first_line", "perfect", "puzzle_line", "medal", "daily", "lesson"},
	} {
		dir := copyOf(t, "../../../testdata/"+release+"/data")
		b := bookIn(t, dir)
		same(t, release, b.earned(), want)
		same(t, "the news", b.News(), nil)
		alone := t.TempDir()
		if err := os.Rename(filepath.Join(dir, "feats.json"), filepath.Join(alone, "feats.json")); err != nil {
			t.Fatal(err)
		}
		same(t, "with all else deleted", bookIn(t, alone).earned(), want)
	}
}

func TestAGameIsPlayedThroughOnlyOnce(t *testing.T) {
	t.Parallel()
	dir, zen := t.TempDir(), mode.Zen.Default()
	b := bookIn(t, dir).after(tableFor(zen).stack(30).as(zen, ""))
	same(t, "it was read", slices.Contains(b.earned(), "first_line"), true)
	b.ledger.Change(func(k kept) kept { return kept{Read: k.Read} })
	b.data.Flush()
	same(t, "it was read again", bookIn(t, dir).earned(), nil)
}

func TestTheFileHasTheFieldsOfItsVersionAndItsSampleOpens(t *testing.T) {
	t.Parallel()
	b := bookIn(t, copyOf(t, "testdata/version-1"))
	fields.Hold(t, b.ledger.Format().File, b.ledger.Format().Version, fields.OfJSON[kept](t))
	same(t, "the feats", b.earned(), []ID{"first_line", "four", "set_sail"})
	same(t, "the measures", slices.Sorted(maps.Keys(b.ledger.Get().Best)), []Measure{comeback, lines, linesAtOnce, stars})
	same(t, "the games", b.ledger.Get().Read, []string{"20300102-030405-abcdef/4200/95000"})
}

// BenchmarkReadingAGame plays through 150 lines.
func BenchmarkReadingAGame(b *testing.B) {
	zen := mode.Zen.Default()
	played := tableFor(zen).stack(380).as(zen, "")
	for b.Loop() {
		figuresOf(played)
	}
}

// BenchmarkLook is all that opening the page costs a frame.
func BenchmarkLook(b *testing.B) {
	book := bookIn(b, copyOf(b, "../../../testdata/release-2/data"))
	for b.Loop() {
		book.Look()
	}
}

func TestAFeatStaysEarnedWhenItsTargetGrows(t *testing.T) {
	t.Parallel()
	const sixChapters = 41
	graduate := kept{Best: figures{course: sixChapters}, Earned: []ID{"course"}}
	same(t, "the feats", graduate.with(figures{course: sixChapters}).Earned, []ID{"course"})
}
