package opener

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"blockfall/game/fall"
	"blockfall/internal/ai/moves"
	"blockfall/internal/ai/perfectclear"
	"blockfall/internal/ai/tiling"
)

func plainSRS() fall.Rules {
	rules := fall.Modern()
	rules.HalfTurn = false
	return rules
}

func queuesOf(t *testing.T, pattern string) perfectclear.Pattern {
	t.Helper()
	p, err := perfectclear.ParsePattern(pattern)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

// countBags returns how many first bags build an opener, in the order of counts.tsv.
func countBags(t *testing.T, o *Opener) (counts [4]int) {
	t.Helper()
	planner := tiling.NewPlanner(plainSRS())
	for bag := range queuesOf(t, "*!").Queues() {
		var builds [len(counts)]bool
		for side := range Sides {
			shape := &o.Shapes[side]
			for i, filling := range shape.Stages[0].Fillings {
				if i > 0 && builds[2] || side == Mirrored && builds[1] {
					break
				}
				_, found := planner.Plan(tiling.Task{Shape: shape, Stages: 1, Hand: moves.Hand{Queue: bag, Held: o.Held}, Only: filling})
				for j, counts := range [...]bool{i == 0 && side == Plain, i == 0, side == Plain, true} {
					builds[j] = builds[j] || found && counts
				}
			}
		}
		for i := range counts {
			if builds[i] {
				counts[i]++
			}
		}
	}
	return counts
}

func TestTheFirstBagsThatBuildEachOpenerAreAsManyAsPublished(t *testing.T) {
	t.Parallel()
	table, err := os.ReadFile("testdata/counts.tsv")
	if err != nil {
		t.Fatal(err)
	}
	rows := strings.Split(strings.TrimSpace(string(table)), "\n")[2:]
	if len(rows) != 19 {
		t.Fatalf("there are %d rows", len(rows))
	}
	for _, row := range rows {
		var (
			id   ID
			want [4]int
		)
		if _, err := fmt.Sscan(row, &id, &want[0], &want[1], &want[2], &want[3]); err != nil {
			t.Fatal(err)
		}
		got := countBags(t, ByID(id))
		if want[1] == 0 {
			got[1], got[3] = 0, 0
		}
		if got != want {
			t.Errorf("%s: got %v, want %v", id, got, want)
		}
	}
}

func TestEachChanceIsTheSolvers(t *testing.T) {
	t.Parallel()
	for _, o := range All() {
		shape := &o.Shapes[Plain]
		last := len(shape.Stages) - 1
		if endsPerfect := last >= 0 && shape.Stages[last].Perfect; !endsPerfect {
			if o.Chance != (Chance{}) {
				t.Errorf("%s has a chance of nothing", o.ID)
			}
			continue
		}
		got, s := Chance{Pattern: o.Chance.Pattern}, perfectclear.New(plainSRS())
		for queue := range queuesOf(t, o.Chance.Pattern).Queues() {
			got.Total++
			if s.Solve(new(tiling.ProblemOf(&shape.Stages[last], shape.Cells(last), moves.Hand{Queue: queue}))) != nil {
				got.Solved++
			}
		}
		if got != o.Chance {
			t.Errorf("%s: got %+v, want %+v", o.ID, got, o.Chance)
		}
	}
}
