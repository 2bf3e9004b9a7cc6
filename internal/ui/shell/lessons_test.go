package shell

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/input"
	"blockfall/internal/ai/bot"
	"blockfall/internal/ai/moves"
	"blockfall/internal/base/must"
	"blockfall/internal/data/session"
	"blockfall/internal/data/store"
	"blockfall/internal/learn/coach"
	"blockfall/internal/record/mode"
	"blockfall/internal/record/replay"
	"blockfall/internal/ui/screen"
	"blockfall/internal/ui/screen/progress"
	"blockfall/internal/ui/screen/review"
	"blockfall/internal/ui/words"
)

// reviewed goes from a game that has ended to its result, with every review done.
func (r *rig) reviewed() {
	r.t.Helper()
	r.until("600ms Escape", func() bool { return r.top().session == nil })
	r.env.Tasks.Wait()
	r.do("0ms")
}

// sprintSearches has slowSprint's search for each position, since many tests play that same game.
var sprintSearches sync.Map

// slowSprint finishes a short Sprint with the bot's placements. It taps where it could hold a key, and stops to think at piece 12.
func (r *rig) slowSprint() *coach.Report {
	r.t.Helper()
	spec, _ := mode.Lookup("sprint", "20")
	s := r.start(spec).do("1500ms").session()
	searcher := bot.Searcher{Weights: bot.WeightsFor(spec.Aim, &spec.Rules)}
	for g := r.game(); g.Phase() != game.Over; {
		position := bot.See(g)
		search, _ := sprintSearches.LoadOrStore(fmt.Sprint(position), sync.OnceValue(func() moves.Placement {
			return searcher.Rank(&position, bot.Effort{Nodes: 60_000, Depth: 7})[0].Placement
		}))
		target := search.(func() moves.Placement)()
		if g.Stats().Pieces == 11 {
			r.do(strings.Repeat("250ms ", 12))
		}
		for _, key := range moves.Shortest(g, target) {
			r.tapThrough(key)
		}
	}
	r.reviewed()
	return s.Outcome.Review.Report()
}

// tapThrough plays a key after a short wait. In place of holding a direction, it taps that five times.
func (r *rig) tapThrough(key moves.Key) {
	r.t.Helper()
	taps := 1
	if key.Far && key.Button != fall.SoftDrop {
		key.Far, taps = false, 5
	}
	for range taps {
		r.do("150ms").press([]moves.Key{key})
	}
}

// friendsMatch plays three rounds, of which player 1 loses the first and the last.
func (r *rig) friendsMatch() *session.Session {
	r.t.Helper()
	s := r.start(mode.Versus.Default().With(mode.WinsOption, 2).Against(mode.Friend, 0)).do("1500ms Up").session()
	r.loseRound("W").do("3300ms W").loseRound("Up").do("3300ms Up").loseRound("W").reviewed()
	return s
}

// askHint presses a drill's hint, and waits for it.
func (r *rig) askHint() *rig {
	r.t.Helper()
	return r.do("H").untilHinted()
}

func (r *rig) untilHinted() *rig {
	r.t.Helper()
	start := string([]rune(r.env.Words.Review.FindBetter)[:6])
	return r.until("0ms", func() bool { return !r.has(start) })
}

func TestARaceSaysWhereItsTimeWent(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	report := r.slowSprint()
	timing := &report.Timing
	want(t, "hesitations", fmt.Sprint(timing.Pauses, timing.Pieces[11].PauseTime > 2*game.Second), "1 true")
	r.shows("Hold to reach a wall", "about "+words.Seconds(timing.FaultTime)).click("Details").hides("No slips")

	r.do("V 0ms").until("Down", func() bool { return r.has("Hesitated") }).shows("PIECE 12 OF")
	r.until("Down", func() bool { return r.has("×5") }).shows("Pressed", "Shorter", ", held", fmt.Sprintf("extra keys: %d,", timing.Faults))

	r.onInsights().do("Tab").shows("ACCURACY", "PIECES A SECOND", "KEYS / PIECE", "ATTACK A PIECE")
}

func TestARacesHabitHasItsCureItsMomentsAndItsLesson(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	var report *coach.Report
	for range 3 {
		report = r.slowSprint()
		r.do("Escape")
	}
	r.onInsights().shows("WORK ON THIS FIRST", "Use fewer keys", "The trainer takes").click("Lesson").shows("Hold to the wall")
	first := slices.IndexFunc(report.Timing.Pieces, func(p coach.PieceTime) bool { return p.Fault }) + 1
	r.onInsights().click(fmt.Sprint("Moments · ", 3*report.Timing.Faults)).do("Enter").until("0ms", func() bool { return r.has("Shorter") })
	r.shows(fmt.Sprintf("PIECE %d OF", first))
}

func TestTheReviewGoesRoundTheBestMoments(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	setup := mode.Zen.Default().Setup(1, fall.DefaultHandling(), fall.SRS)
	setup.Board, _ = game.ParseGrid("XXXX..XXXX XXXX..XXXX")
	setup.Queue = fall.Queue{game.O}
	played := recordedDrops(setup, 4)
	r.Go(screen.Review{Game: played, Index: 3})
	r.until("0ms", func() bool { return r.has("PIECE 4 OF") && !r.has("|—|") }).hides("A perfect clear")
	r.do("padX").shows("PIECE 1 OF", "A perfect clear").do("Right").click("Best moments").shows("PIECE 1 OF")
	r.do("Space").shows("Move 1 of", "This clears the whole board.")
}

func TestTheReviewNamesAnOpener(t *testing.T) {
	t.Parallel()
	data, err := os.ReadFile("../../learn/coach/testdata/dt-cannon.bfr")
	if err != nil {
		t.Fatal(err)
	}
	r, played := newRig(t), must.Get(replay.Decode(data))
	job := r.env.Sessions.StartReview(played)
	r.env.Tasks.Wait()
	r.Go(screen.Review{Game: played, Job: job, Index: 12})
	r.do("0ms").hides("DT cannon").do("Left").shows("|DT cannon|")
}

func TestAMatchIsReviewedForEitherPlayerRoundByRound(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	s := r.friendsMatch().Outcome.Review.Report()
	drills := slices.Clone(r.env.Profile.Drills())
	r.hides("—").do("V 0ms").shows("Player 1", "Player 2", "Round 1 of 3", "WHY YOU LOST THIS ROUND", "Survive this", "CHANCE AT BEST", "AS PLAYED")
	r.do("PageDown").shows("Round 2 of 3", "CHANCE TO WIN").hides("WHY YOU LOST").hides("Survive this")
	r.do("padRT").shows("Round 3 of 3", "WHY YOU LOST").do("Right").shows(fmt.Sprintf("PIECE %d OF", s.Bouts[2].Why().Move.Number+1))
	r.do("padLT Tab 0ms").shows("Round 2 of 3", "WHY THIS ROUND WAS LOST").hides("take over").do("T")
	current[*review.Review](r)
	r.do("Left Enter Space").graded().shows("Retry").hides("Play on").do("Escape").do("PageDown").click("L").shows("Round 2 of 3")
	want(t, "reviews and drills", fmt.Sprint(r.env.Profile.ReviewCount(), len(r.env.Profile.Drills())), fmt.Sprint(1, len(drills)))
}

func TestSurvivingStartsAtWhatLostTheRoundAndCanBeLostOrWon(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	b := &r.friendsMatch().Outcome.Review.Report().Bouts[0]
	from := b.Why().Move
	c := b.Survival(from)
	r.do("V 0ms Enter").shows("Survive this", fmt.Sprintf("PIECE 1 OF %d", c.Limits.Pieces))
	r.until("Space", func() bool { return r.has("Not this time") }).do("R").hides("Not this time")
	g := fall.New(c.Setup(fall.DefaultHandling()))
	for range c.Limits.Pieces {
		best, _ := new(coach.Judge).Advise(new(coach.SceneIn(&g, from.Aim)))
		r.press(moves.Shortest(&g, best))
		moves.Place(&g, best, nil)
	}
	r.shows("You survived").do("Escape").shows("WHY YOU LOST")
}

func TestAnImportIsReviewedUnasked(t *testing.T) {
	t.Parallel()
	r := newRig(t).dropFiles(foreignFiles(t, "solo.ttr", "sprint.txt"))
	current[*progress.Screen](r.settle())
	r.env.Tasks.Wait()
	games, _ := r.store.Games()
	long := slices.DeleteFunc(slices.Clone(games), func(g store.Game) bool { return g.Result.Pieces < 10 })
	want(t, "reviews", fmt.Sprint(len(long) > 0, r.env.Profile.ReviewCount()), fmt.Sprint(true, len(long)))
	r.do("0ms").hides("Reviewed games will")
}

func TestADrillHasAHintASkipAndARemovalOnEveryDevice(t *testing.T) {
	t.Parallel()
	r := playing(t, mode.Classic).loseSloppily()
	r.toResult()
	onPad := func(button string) func(*rig) {
		return func(r *rig) {
			r.step(0, func(in *input.Frame) {
				r.setKeys(in, button)
				in.LastUsed = input.Gamepad
			})
		}
	}
	key := func(name string) func(*rig) { return func(r *rig) { r.do(name) } }
	click := func(label string) func(*rig) { return func(r *rig) { r.click(label) } }
	r.store.Flush()
	for device, press := range map[string]struct{ hint, skip, remove, confirm func(*rig) }{
		"keys":    {key("H"), key("Tab"), key("Delete"), key("Delete")},
		"gamepad": {onPad("padRT"), onPad("padLT"), onPad("padRS"), onPad("padRS")},
		"mouse":   {click("Hint"), click("Skip"), click("Remove"), click("Really?")},
	} {
		r := rigIn(t, copyOfFolder(t, r.dir))
		player := r.env.Profile
		all := len(player.Drills())
		r.Go(screen.Drills{})
		onPad("padX")(r)
		onPad("padRB")(r)
		r.hides("Really?")
		press.skip(r)
		want(t, device+": due and answered after a skip", fmt.Sprint(player.DrillsDue(), player.Day(0).Drills), fmt.Sprint(all-1, 0))
		press.remove(r)
		want(t, device+": drills after one press", len(player.Drills()), all)
		press.confirm(r)
		want(t, device+": drills after two", len(player.Drills()), all-1)

		d := player.Drills()[0]
		press.hint(r)
		r.untilHinted().shows(r.env.Words.HabitTitle(coach.Habit(d.Slip)) + ". Try the")
		r.solveDrill(d).shows("Right, with a hint")
		after := player.Drills()[slices.IndexFunc(player.Drills(), d.Same)]
		want(t, device+": the wait after a hint", after.Due.Sub(r.sources.Now()), 5*time.Minute)
	}
}

func copyOfFolder(t *testing.T, folder string) (dir string) {
	t.Helper()
	dir = t.TempDir()
	if err := os.CopyFS(dir, os.DirFS(folder)); err != nil {
		t.Fatal(err)
	}
	return dir
}

// recordedDrops returns a game of Zen in which so many pieces were dropped where they appeared.
func recordedDrops(setup fall.Setup, pieces int) *replay.Replay {
	recorder := replay.Record(setup)
	for range pieces {
		recorder.Advance(200, nil)
		recorder.Apply(fall.Press(fall.HardDrop), nil)
		recorder.Apply(fall.Release(fall.HardDrop), nil)
	}
	return recorder.Replay(replay.NewLabel(mode.Zen.Default(), time.Unix(0, 0), ""))
}
