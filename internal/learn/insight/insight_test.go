package insight

import (
	"bytes"
	"encoding/csv"
	"math"
	"slices"
	"strings"
	"testing"

	"blockfall/game"
	"blockfall/internal/learn/coach"
	"blockfall/internal/record/league"
)

// like returns a hundred minutes at a rank's figures.
func like(r league.Rank) Totals {
	attack := int(math.Round(100 * r.APM))
	return Totals{Rounds: 100, Time: 100 * game.Minute, Pieces: int(math.Round(6000 * r.PPS)), Attack: attack, Dug: int(math.Round(60*r.VS)) - attack}
}

func TestARanksOwnFiguresStandAtThatRankInEverySkill(t *testing.T) {
	t.Parallel()
	for _, r := range Scale() {
		for s := range SkillCount {
			if got := s.Place(like(r)).Rank(); got != r.Name {
				t.Errorf("skill %d of %s stands at %s", s, r.Name, got)
			}
		}
		if _, lags := like(r).Weakest(); lags || like(r).Place().Rank() != r.Name {
			t.Errorf("%s is placed at %s, or has a skill that lags: %v", r.Name, like(r).Place().Rank(), lags)
		}
	}
	if low, high := (Totals{}).Place().Rank(), (Totals{Time: game.Second, Pieces: 9, Attack: 9, Dug: 9}).Place().Rank(); low != "D" || high != "X" {
		t.Errorf("the ends of the scale are %s and %s", low, high)
	}
}

func TestTheSkillThatLagsStandsOut(t *testing.T) {
	t.Parallel()
	rank, _ := league.Named("S")
	slow, meek, buried := like(rank), like(rank), like(rank)
	slow.Pieces, slow.Attack = slow.Pieces*2/3, slow.Attack*2/3
	meek.Attack /= 2
	buried.Dug /= 2
	for want, totals := range map[Skill]Totals{Speed: slow, Attack: meek, Digging: buried} {
		if got, lags := totals.Weakest(); got != want || !lags {
			t.Errorf("got skill %d, %v, want %d", got, lags, want)
		}
		totals.Rounds = EnoughRounds - 1
		if _, lags := totals.Weakest(); lags {
			t.Errorf("skill %d lags in too few rounds", want)
		}
	}
}

// reviewedMatch is at rank A's figures, with so many slips of each habit, which all cost the same.
func reviewedMatch(pieces int, slips map[coach.Habit]int) []*Game {
	rank, _ := league.Named("A")
	whole := like(rank)
	part := func(figure int) int { return figure * pieces / whole.Pieces }
	totals := Totals{Rounds: 1, Pieces: pieces, Time: game.Millis(part(int(whole.Time))), Attack: part(whole.Attack), Dug: part(whole.Dug)}
	g := &Game{IsMatch: true, Rounds: []Round{{Totals: totals, Number: 1, First: 1}}, Findings: &Findings{Habits: map[coach.Habit]Slips{}}}
	for h, count := range slips {
		g.Findings.Habits[h] = Slips{Weight: 100 * count, Pieces: slices.Repeat([]int{1}, count), Example: 1}
	}
	return []*Game{g}
}

func TestHabitsAreRankedByHowFarTheyExceedThePeers(t *testing.T) {
	t.Parallel()
	const common, rare = coach.Habit(coach.CoversHole), coach.Habit(coach.WastesI)
	usual := int(6000 * peerRate(reviewedMatch(6000, nil)[0].Totals().Place(), common))
	if usual < 20 {
		t.Fatalf("peers cover only %d holes", usual)
	}
	for name, c := range map[string]struct {
		pieces int
		slips  map[coach.Habit]int
		want   []coach.Habit
	}{
		"the commonest is no worse than the peers'": {6000, map[coach.Habit]int{common: usual, rare: 15}, []coach.Habit{rare}},
		"far over the peers":                        {6000, map[coach.Habit]int{common: 3 * usual, rare: 15}, []coach.Habit{common, rare}},
		"over them by chance alone":                 {6000, map[coach.Habit]int{common: usual + 3}, nil},
		"twice is no habit":                         {200, map[coach.Habit]int{rare: 2}, nil},
		"too few pieces":                            {EnoughPieces - 1, map[coach.Habit]int{rare: 30}, nil},
		"a later version's habit":                   {6000, map[coach.Habit]int{"new": 30}, nil},
	} {
		var got []coach.Habit
		for _, h := range Of(reviewedMatch(c.pieces, c.slips)).Habits {
			got = append(got, h.Habit)
		}
		if !slices.Equal(got, c.want) {
			t.Errorf("%s: got %v, want %v", name, got, c.want)
		}
	}
}

func TestEveryRankHasPeersAndTheyHaveOnlyKnownHabits(t *testing.T) {
	t.Parallel()
	for _, r := range Scale() {
		if peerCounts()[peerKey{r.Name, "pieces"}] < 1000 {
			t.Errorf("%s has too few pieces", r.Name)
		}
	}
	for key := range peerCounts() {
		if key.counted != "pieces" && !coach.Habit(key.counted).IsKnown() {
			t.Errorf("%v is no habit", key)
		}
	}
}

func TestRoundsAreGroupedByOutcomeCauseAndOpener(t *testing.T) {
	t.Parallel()
	won, lost := Totals{Rounds: 1, Won: 1, Pieces: 30}, Totals{Rounds: 1, Lost: 1, Pieces: 20}
	g := &Game{
		IsMatch: true, Rounds: []Round{{won, 1, 1, Won}, {lost, 3, 31, Lost}, {lost, 4, 51, Lost}},
		Findings: &Findings{
			Rounds: []RoundFinding{{Number: 1, Opener: "MKO"}, {3, "MKO", coach.Greed, 44}, {4, "", coach.Greed, 60}},
			Habits: map[coach.Habit]Slips{coach.Misdrops: {Pieces: []int{31}}, coach.Habit(coach.WastesT): {Pieces: []int{30, 51}}},
		},
	}
	s := Of([]*Game{g, {IsMatch: true, Rounds: []Round{{lost, 1, 1, Lost}}}})
	got := []int{
		s.Wins.Pieces, s.Losses.Pieces, s.ReviewedPieces, s.Causes[0].Rounds, s.Causes[0].Moments[0].Piece, s.Openers[0].Won, s.Openers[0].Rounds,
		s.Misdrops[0].Round.Number, s.Decisions[0].Round.Number, s.Decisions[1].Round.Number,
	}
	if want := []int{30, 60, 70, 2, 44, 1, 2, 3, 1, 4}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestANameInCSVIsNeverAFormula(t *testing.T) {
	t.Parallel()
	for name, want := range map[string]string{
		"ada": "ada", "a-b": "a-b", `=HYPERLINK("x")`: `'=HYPERLINK("x")`, "+1": "'+1", "-1": "'-1", "@a": "'@a",
		"a, =1": "a,' =1", "\t=1": "'\t=1", "＝1": "'＝1", "a;=1": "a;'=1", "a,+1": "a,'+1", "a\n=1": "a\n'=1",
	} {
		var out bytes.Buffer
		if err := WriteCSV(&out, []*Game{{File: name, Opponent: name, Rounds: make([]Round, 1)}}); err != nil {
			t.Fatal(err)
		}
		rows, err := csv.NewReader(strings.NewReader(out.String())).ReadAll()
		if err != nil || rows[1][1] != want || rows[1][3] != want {
			t.Errorf("%q became %q, %v", name, rows, err)
		}
	}
}
