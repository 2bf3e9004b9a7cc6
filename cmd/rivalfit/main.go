// Rivalfit fits the rivals to people's replays, calibrates and rates the cast, and checks the result.
// docs/rivals.md says in which order.
package main

import (
	"bytes"
	"io"
	"math"
	"os"

	"github.com/alecthomas/kong"
	"github.com/pelletier/go-toml/v2"
)

type commands struct {
	People    peopleCommand    `cmd:"" help:"Measure the people in a folder of TETR.IO matches."`
	Calibrate calibrateCommand `cmd:"" help:"Bring each rival to the figures of its rank."`
	Partners  partnersCommand  `cmd:"" help:"Measure the sparring partners."`
	Rate      rateCommand      `cmd:"" help:"Measure each rival's figures, and fit the ratings."`
	Check     checkCommand     `cmd:"" help:"Print the table of ranks, from other seeds."`
	Sparring  sparringCommand  `cmd:"" help:"Print how near a sparring partner comes to what is asked."`
	Compare   compareCommand   `cmd:"" help:"Print the rhythm of the people who were left out of the fit, beside rivals'."`
	Blind     blindCommand     `cmd:"" help:"Write ten rounds, half of them people's, for a reader to sort."`
}

func main() {
	ctx := kong.Parse(&commands{}, kong.BindTo(os.Stdout, (*io.Writer)(nil)))
	ctx.FatalIfErrorf(ctx.Run())
}

// writeTOML writes data under a comment.
func writeTOML[T any](path, comment string, data T) error {
	text := bytes.NewBufferString(comment)
	if err := toml.NewEncoder(text).Encode(data); err != nil {
		return err
	}
	return os.WriteFile(path, text.Bytes(), 0o600)
}

func round(x float64) int { return int(math.Round(x)) }

// mean is a running mean.
type mean struct{ sum, count float64 }

func (m *mean) add(x float64) { m.sum, m.count = m.sum+x, m.count+1 }

// note counts a case towards a share.
func (m *mean) note(holds bool) {
	m.count++
	if holds {
		m.sum++
	}
}

func (m *mean) value() float64 { return m.sum / max(m.count, 1) }

func (m *mean) percent() int { return round(100 * m.value()) }
