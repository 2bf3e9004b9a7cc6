package main

import (
	"fmt"
	"io"
	"math"
	"os"
	"slices"

	"github.com/pelletier/go-toml/v2"

	"blockfall/game/versus"
	"blockfall/internal/ai/rival"
	"blockfall/internal/match/arena"
)

// castFile is the flag of the commands that rewrite the cast.
type castFile struct {
	Cast string `default:"internal/ai/rival/cast.toml" type:"existingfile"`
}

const castComment = `# The cast, from the weakest, and the sparring partners. player.go says what each parameter is.
# cmd/rivalfit sets Rating, Figures and Tempo, and the Blur and Caution of those who have a rank.

`

// change rewrites the cast.
func (f castFile) change(by func(*rival.Cast)) error {
	text, err := os.ReadFile(f.Cast)
	if err != nil {
		return err
	}
	var cast rival.Cast
	if err := toml.Unmarshal(text, &cast); err != nil {
		return fmt.Errorf("%s: %w", f.Cast, err)
	}
	by(&cast)
	return writeTOML(f.Cast, castComment, &cast)
}

type calibrateCommand struct {
	castFile
	Numbers []rival.Number `arg:"" optional:"" help:"Only these rivals."`
	Steps   int            `default:"12" help:"Of ten rounds each."`
	Settled int            `help:"How many steps the present values count as."`
}

func (c *calibrateCommand) Run(out io.Writer) error {
	return c.change(func(cast *rival.Cast) {
		for i := range cast.Rivals {
			r := &cast.Rivals[i]
			if r.Number == rival.Machine || c.Numbers != nil && !slices.Contains(c.Numbers, r.Number) {
				continue
			}
			late := c.calibrate(r, cast.Rivals[:i])
			f, p := figuresOf(late), &r.Player
			_, _ = fmt.Fprintf(out, "%2d %-2s %-9s blur %3d, caution %3d, tempo %3d: %.2f pps, %5.1f apm, %5.1f VS, %3d pieces a round\n",
				r.Number, r.Rank, p.Style, p.Blur, p.Caution, p.Tempo, f.pps, f.apm, f.vs, late.Pieces/(2*batch*(c.Steps-c.Steps/2)))
		}
	})
}

// batch is the rounds of one step, against an equal and again against lower ranks.
const batch = 10

// knobs are the parameters that are calibrated, between whole numbers.
type knobs struct{ tempo, blur, caution float64 }

// calibrate plays a few rounds at a time, and then moves each knob against its own miss, by less and
// less (Robbins–Monro). It returns the later half's tally against an equal.
func (c *calibrateCommand) calibrate(r *rival.Rival, lower []rival.Rival) (late arena.Tally) {
	p := &r.Player
	want, ranked := published(r.Rank)
	play := beforeGravity
	if ranked {
		play = againstEqual
	}
	k := knobs{float64(p.Tempo), float64(p.Blur), float64(p.Caution)}
	for step := c.Settled; step < c.Settled+c.Steps; step++ {
		seed, gain := calibrationSeeds+uint64(step*batch), 1.5/(float64(step)+2)
		tally := play(*p, seed, batch)
		got := figuresOf(tally)
		k.tempo *= math.Pow(got.pps*100/float64(p.Pace), gain)
		if ranked {
			k.adjust(got, want, surplus(r, lower, tally, step), gain)
		}
		p.Tempo, p.Blur, p.Caution = round(k.tempo), round(k.blur), round(k.caution)
		if step >= c.Settled+c.Steps/2 {
			late = late.Plus(tally)
		}
	}
	return late
}

// surplus plays a rival against a lower rank, and returns by how much it is too strong, as the logarithm of odds.
// The lowest rank has none to play, so it goes by the length of its rounds against an equal.
func surplus(r *rival.Rival, lower []rival.Rival, equals arena.Tally, step int) float64 {
	const (
		lowestRound = 70   // pieces each, about as for the slowest people
		aRank       = 0.48 // which makes 81 % against the rank three below
		attackPower = 3    // by which the odds grow with the attack, where ranks are far apart
		variance    = 0.18 // of a round's result, at such odds
	)
	lower = slices.DeleteFunc(slices.Clone(lower), func(r rival.Rival) bool { return r.Rank == "" })
	if len(lower) == 0 {
		return 2 * math.Log(float64(equals.Pieces)/(2*batch*lowestRound))
	}
	below := min([...]int{3, 2, 3, 1}[step%4], len(lower))
	other := lower[len(lower)-below]
	ours, _ := published(r.Rank)
	theirs, _ := published(other.Rank)
	odds := max(math.Exp(aRank*float64(below)), math.Pow(ours.apm/theirs.apm, attackPower))
	wins := arena.Series(r.Player, other.Player, calibrationSeeds+uint64(step*batch), batch)[versus.First].Wins
	return (float64(wins)/batch - odds/(1+odds)) / variance
}

// adjust lets blur answer for the attack and the VS score, half for each. Caution answers for
// the strength, as far as it can without digging more or less than the VS score has room for.
func (k *knobs) adjust(got, want figures, surplus, gain float64) {
	const (
		blurPower, blurOffset = 1.2, 100 // attack falls about as this power of the blur and the offset
		cautionALogit         = 70
		mostCaution           = 300
		room, stiffness       = 0.10, 15
	)
	// A batch with no attack at all must still give a number.
	miss := func(got, want float64) float64 { return math.Log(max(got/want, 0.1)) }
	attack, vs := miss(got.apm/got.pps, want.apm/want.pps), miss(got.vs/got.pps, want.vs/want.pps)
	k.blur = max((k.blur+blurOffset)*math.Exp(gain*(attack+vs)/2/blurPower)-blurOffset, 0)
	digging := vs - attack
	surplus += stiffness * (digging - min(max(digging, -room), room))
	k.caution = min(max(k.caution-gain*cautionALogit*surplus, 0), mostCaution)
}

type partnersCommand struct {
	castFile
	Rounds int `default:"30"`
}

func (c *partnersCommand) Run(out io.Writer) error {
	return c.change(func(cast *rival.Cast) {
		for i := range cast.Partners {
			partner := &cast.Partners[i]
			p := &partner.Player
			tally := beforeGravity(*p, calibrationSeeds, c.Rounds)
			got := tally.Figures()
			p.Tempo = p.Tempo * got.Pace / p.Pace
			partner.Figures = rival.Figures{Pace: p.Pace, Attack: got.Attack * p.Pace / got.Pace, Dug: got.Dug * p.Pace / got.Pace}
			_, _ = fmt.Fprintf(out, "%.2f rows a piece, %d pieces a round\n", float64(tally.Attack)/float64(tally.Pieces), tally.Pieces/(2*c.Rounds))
		}
	})
}
