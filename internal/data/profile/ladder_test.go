package profile

import (
	"slices"
	"strconv"
	"testing"

	"blockfall/game"
	"blockfall/internal/ai/rival"
	"blockfall/internal/base/glicko"
	"blockfall/internal/record/replay"
)

// playMatch returns a match to two wins, by a player of some true rating.
func playMatch(dice *game.Rand, truth, rivalRating int) (b Bout) {
	b.RivalRating = rivalRating
	chance := glicko.Rating{Value: float64(truth)}.Chance(glicko.Rating{Value: float64(rivalRating)})
	for max(b.Won, b.Lost) < 2 {
		if float64(dice.Below(1000)) < 1000*chance {
			b.Won++
		} else {
			b.Lost++
		}
	}
	return b
}

func TestARatingSettlesWithinFiveFairMatches(t *testing.T) {
	t.Parallel()
	const players = 2000
	dice, ladder := game.NewRand(1, 0), rival.Ladder()
	var misses []int
	for n := range players {
		rung := n % rival.Count
		// One match's figures are up to 30 % off a player's usual ones.
		off := func(figure int) int { return figure * (70 + dice.Below(61)) / 100 }
		usual, standing := ladder[rung].Figures, Standing{}
		var all bouts
		for match := range settlesAfter {
			b := playMatch(&dice, ladder[rung].Rating, standing.Fair().Rating)
			b.ID, b.Play = replay.ID(strconv.Itoa(match)), Play{Time: 10 * game.Minute, Pieces: off(6 * usual.Pace), Attack: off(usual.Attack)}
			all = all.with(b)
			standing = Standing{Rating: all[match].After, Matches: len(all)}
		}
		found := slices.IndexFunc(ladder[:], func(r rival.Rival) bool { return r.Number == standing.Fair().Number })
		misses = append(misses, max(found-rung, rung-found))
	}
	slices.Sort(misses)
	median, mostPlayers := misses[players/2], misses[players*9/10]
	t.Logf("after five matches the rating is %d rungs off at the median, and %d for nine in ten", median, mostPlayers)
	if median > 1 || mostPlayers > 2 {
		t.Error("that is too far")
	}
}

func TestAMatchIsRatedOnceHoweverOftenItIsNoted(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	p, data := profileIn(t, dir)
	play := Play{Time: game.Minute, Pieces: 69, Attack: 22}
	p.NoteBout(Bout{ID: "1", Rival: 5, Lost: 1, Play: play})
	behind := p.Standing()
	p.NoteBout(Bout{ID: "2", Rival: 5, Won: 2, Play: play})
	p.NoteBout(Bout{ID: "1", Rival: 5, Won: 2, Play: play})
	data.Flush()

	direct, _ := profileIn(t, t.TempDir())
	direct.NoteBout(Bout{ID: "1", Rival: 5, Won: 2, Play: play})
	direct.NoteBout(Bout{ID: "2", Rival: 5, Won: 2, Play: play})
	reopened, _ := profileIn(t, dir)
	if got := reopened.Standing(); got != direct.Standing() || got.Matches != 2 || got.Change <= 0 || got.Value <= behind.Value {
		t.Errorf("got %+v, want %+v", got, direct.Standing())
	}
	if got := reopened.Standing().Figures; got != (rival.Figures{Pace: 115, Attack: 220}) {
		t.Errorf("the figures are %+v", got)
	}
}

func TestDroppingPiecesAtRandomIsRatedBelowEveryRank(t *testing.T) {
	t.Parallel()
	all := bouts{}.with(Bout{RivalRating: 1200, Lost: 2, Play: Play{Time: 8 * game.Second, Pieces: 28}})
	if fair := (Standing{Rating: all[0].After, Matches: 1}).Fair(); fair.Rank != "" {
		t.Errorf("it is rated %.0f, like rank %s", all[0].After.Value, fair.Rank)
	}
}

func TestLosingToTheGentlestRivalLeavesARatingOfZeroAndAFairMatch(t *testing.T) {
	t.Parallel()
	var all bouts
	for _, id := range []replay.ID{"a", "b", "c"} {
		all = all.with(Bout{ID: id, RivalRating: rival.Ladder()[0].Rating, Lost: 2, Play: Play{Time: game.Minute, Pieces: 24}})
		s := Standing{Rating: all[len(all)-1].After, Matches: len(all)}
		if chance := s.PercentAgainst(s.Fair()); s.Points() != 0 || chance < 40 {
			t.Errorf("after %d losses the rating is %d, and the fair rival leaves a chance of %d%%", len(all), s.Points(), chance)
		}
	}
}
