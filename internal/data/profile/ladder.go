package profile

import (
	"cmp"
	"math"
	"slices"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/ai/rival"
	"blockfall/internal/base/glicko"
	"blockfall/internal/record/mode"
	"blockfall/internal/record/replay"
)

// Bout is a rated match against a rival, as far as it has got.
type Bout struct {
	ID    replay.ID    `json:"id"`
	Rival rival.Number `json:"rival"`
	// RivalRating is kept, so that a later release can rate its rivals anew and change no past result.
	RivalRating int  `json:"rival_rating"`
	Won         int  `json:"won"`
	Lost        int  `json:"lost"`
	Play        Play `json:"play"`

	After glicko.Rating `json:"after"`
}

// Play is what a player did in some rounds.
type Play struct {
	Time   game.Millis `json:"ms"`
	Pieces int         `json:"pieces"`
	Attack int         `json:"attack"`
	Dug    int         `json:"dug"`
}

// PlayOf returns what some figures of the engine say.
func PlayOf(s fall.Stats) Play {
	return Play{Time: s.Time, Pieces: s.Pieces, Attack: s.Attack, Dug: s.Dug}
}

// Figures returns the play as rates.
func (p Play) Figures() rival.Figures {
	return rival.FiguresOf(fall.Stats{Time: p.Time, Pieces: p.Pieces, Attack: p.Attack, Dug: p.Dug})
}

// bouts is the ladder's file, oldest first.
type bouts []Bout

// with returns the bouts with one added or brought up to date, and every rating from there on worked out again.
func (all bouts) with(b Bout) bouts {
	all = slices.Clone(all)
	at := slices.IndexFunc(all, func(other Bout) bool { return other.ID == b.ID })
	if at < 0 {
		at, all = len(all), append(all, b)
	}
	all[at] = b
	for i := at; i < len(all); i++ {
		all[i].After = all.before(i).After(all[i].rounds()...)
		// A beginner's first losses would otherwise give a rating below zero.
		all[i].After.Value = max(all[i].After.Value, 0)
	}
	return all
}

// before returns the rating that a bout began with. The first starts from what its speed and attack
// suggest, since results alone would take an expert dozens of matches to climb.
func (all bouts) before(i int) glicko.Rating {
	if i == 0 {
		return glicko.Guess(ratingLike(all[0].Play.Figures()))
	}
	// People improve, so the rating never sets hard.
	const leastDeviation = 70
	r := all[i-1].After
	r.Deviation = max(r.Deviation, leastDeviation)
	return r
}

func (b *Bout) rounds() (games []glicko.Game) {
	// No match is longer. A file that says so must not cost memory.
	won, lost := min(b.Won, mode.MostWins), min(b.Lost, mode.MostWins)
	for i := range won + lost {
		games = append(games, glicko.Game{Opponent: fixedRating(b.RivalRating), Won: i < won})
	}
	return games
}

// fixedRating returns a rival's rating, which is well known and never moves.
func fixedRating(value int) glicko.Rating { return glicko.Rating{Value: float64(value), Deviation: 30} }

// ratingLike returns the rating at which rivals play with some figures. Attack says twice as much as speed.
func ratingLike(f rival.Figures) float64 {
	ladder := rival.Ladder()
	by := func(figure func(rival.Figures) int) float64 {
		above := slices.IndexFunc(ladder[:], func(r rival.Rival) bool { return figure(r.Figures) > figure(f) })
		if above <= 0 {
			return float64(ladder[(above+len(ladder))%len(ladder)].Rating)
		}
		low, high := ladder[above-1], ladder[above]
		share := float64(figure(f)-figure(low.Figures)) / float64(figure(high.Figures)-figure(low.Figures))
		return float64(low.Rating) + share*float64(high.Rating-low.Rating)
	}
	// Anyone can drop pieces quickly, so speed counts only a little beyond the attack that comes of it.
	const mostAhead = 400
	bySpeed, byAttack := by(func(f rival.Figures) int { return f.Pace }), by(func(f rival.Figures) int { return f.Attack })
	return (min(bySpeed, byAttack+mostAhead) + 2*byAttack) / 3
}

// NoteBout rates a match as it now stands, in place of any earlier state of it.
func (p *Profile) NoteBout(b Bout) {
	b.RivalRating = rival.Of(b.Rival).Rating
	p.ladder.Change(func(all bouts) bouts { return all.with(b) })
}

// Standing is where a player is on the ladder.
type Standing struct {
	glicko.Rating
	Matches int
	Change  int           // that the latest match brought
	Figures rival.Figures // over the latest matches
}

// Standing returns the player's place on the ladder. It has no matches before the first one.
func (p *Profile) Standing() (s Standing) {
	const latest = 10
	all := p.ladder.Get()
	if len(all) == 0 {
		return s
	}
	s.Rating, s.Matches = all[len(all)-1].After, len(all)
	if s.Matches > 1 {
		s.Change = s.Points() - int(math.Round(all[len(all)-2].After.Value))
	}
	var sum Play
	for _, b := range all[max(len(all)-latest, 0):] {
		sum = Play{Time: sum.Time + b.Play.Time, Pieces: sum.Pieces + b.Play.Pieces, Attack: sum.Attack + b.Play.Attack, Dug: sum.Dug + b.Play.Dug}
	}
	s.Figures = sum.Figures()
	return s
}

// Points returns the rating as it is shown.
func (s Standing) Points() int { return int(math.Round(s.Value)) }

// settlesAfter is how many matches a rating takes to mean much.
const settlesAfter = 5

// IsSettled reports whether enough matches have been played to trust the rating.
func (s Standing) IsSettled() bool { return s.Matches >= settlesAfter }

// Fair returns the rival who is nearest in strength, or the gentlest before the first match.
func (s Standing) Fair() rival.Rival {
	ladder := rival.Ladder()
	if s.Matches == 0 {
		return ladder[0]
	}
	return slices.MinFunc(ladder[:], func(a, b rival.Rival) int {
		return cmp.Compare(math.Abs(float64(a.Rating)-s.Value), math.Abs(float64(b.Rating)-s.Value))
	})
}

// PercentAgainst returns how many rounds in a hundred the player can expect to win against a rival. It promises nothing for certain.
func (s Standing) PercentAgainst(r rival.Rival) int {
	return min(max(int(math.Round(100*s.Chance(fixedRating(r.Rating)))), 1), 99)
}
