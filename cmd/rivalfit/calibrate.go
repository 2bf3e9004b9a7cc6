package main

import (
	"fmt"
	"io"
	"math"
	"os"
	"slices"

	"github.com/pelletier/go-toml/v2"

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
			late := c.calibrate(r)
			f, p := figuresOf(late), &r.Player
			_, _ = fmt.Fprintf(out, "%2d %-2s %-9s blur %3d, caution %3d, tempo %3d: %.2f pps, %5.1f apm, %5.1f VS, %3d pieces a round\n",
				r.Number, r.Rank, p.Style, p.Blur, p.Caution, p.Tempo, f.pps, f.apm, f.vs, late.Pieces/max(2*late.Wins, 1))
		}
	})
}

// usualRound is how many pieces each of two people places in a round, on average. It was 81 in the replays.
const usualRound = 85

// knobs are the parameters that are calibrated, between whole numbers.
type knobs struct{ tempo, blur, caution float64 }

// calibrate plays a rival against an equal, and after each few rounds moves each knob against its own miss,
// by less and less (Robbins–Monro). It returns the tally of the later half.
func (c *calibrateCommand) calibrate(r *rival.Rival) (late arena.Tally) {
	const rounds = 10
	p := &r.Player
	k := knobs{float64(p.Tempo), float64(p.Blur), float64(p.Caution)}
	for step := c.Settled; step < c.Settled+c.Steps; step++ {
		tally := againstEqual(*p, calibrationSeeds+uint64(step*rounds), rounds)
		gain := 1.5 / (float64(step) + 1.5)
		got, pace := figuresOf(tally), float64(p.Pace)/100
		k.tempo *= math.Pow(got.pps/pace, gain)
		if want, ranked := published(r.Rank); ranked {
			k.adjust(got, want, float64(tally.Pieces)/(2*rounds), gain)
		}
		p.Tempo, p.Blur, p.Caution = round(k.tempo), round(k.blur), round(k.caution)
		if step >= c.Settled+c.Steps/2 {
			late = late.Plus(tally)
		}
	}
	return late
}

// adjust lets blur answer for the attack and the VS score, half for each. Caution answers for how long a round
// lasts and for how much is dug in it, so that ranks differ in attack and not in a machine's knack of surviving.
func (k *knobs) adjust(got, want figures, pieces, gain float64) {
	const (
		// Attack falls about as this power of the blur, counted from a little under none.
		blurPower, blurOffset = 0.8, 40
		cautionAnE            = 100 // that makes a round e times as long
		mostCaution           = 300
	)
	// A batch with no attack at all must still give a number.
	miss := func(got, want float64) float64 { return math.Log(max(got/want, 0.1)) }
	attack, vs := miss(got.apm/got.pps, want.apm/want.pps), miss(got.vs/got.pps, want.vs/want.pps)
	k.blur = max((k.blur+blurOffset)*math.Exp(gain*(attack+vs)/2/blurPower)-blurOffset, 0)
	survival := miss(pieces, usualRound) + 3*(vs-attack)
	k.caution = min(max(k.caution-gain*cautionAnE*survival, 0), mostCaution)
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
			tally := againstEqual(*p, calibrationSeeds, c.Rounds)
			got := tally.Figures()
			p.Tempo = p.Tempo * got.Pace / p.Pace
			partner.Figures = rival.Figures{Pace: p.Pace, Attack: got.Attack * p.Pace / got.Pace, Dug: got.Dug * p.Pace / got.Pace}
			_, _ = fmt.Fprintf(out, "%.2f rows a piece, %d pieces a round\n", float64(tally.Attack)/float64(tally.Pieces), tally.Pieces/(2*c.Rounds))
		}
	})
}
