package main

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"runtime"
	"strings"

	"github.com/rivo/uniseg"

	"blockfall/game"
	"blockfall/internal/ai/moves"
	"blockfall/internal/ai/opener"
	"blockfall/internal/ai/worth"
	"blockfall/internal/data/profile"
	"blockfall/internal/data/store"
	"blockfall/internal/learn/coach"
	"blockfall/internal/ui/settings"
	"blockfall/internal/ui/words"
)

type reviewCommand struct {
	File   string         `arg:"" help:"A replay of a falling-block game: ours, or one that import reads."`
	Round  int            `type:"round" help:"In a match, only this round." placeholder:"N"`
	Player int            `type:"player" help:"In a match, whose pieces: 1 or 2." placeholder:"N"`
	Lang   words.Language `type:"language" help:"The language of the sentences: ${languages}." placeholder:"CODE"`
	JSON   bool           `help:"Print one JSON object." name:"json"`
}

// reviewJSON is the output of review --json. Scripts rely on its form.
type reviewJSON struct {
	Accuracy int        `json:"accuracy"`
	Moves    []moveJSON `json:"moves"`
	Time     timeJSON   `json:"time"`
	// Rounds are those of a match.
	Rounds []boutJSON `json:"rounds,omitempty"`
}

type moveJSON struct {
	Number    int         `json:"number"`
	Piece     string      `json:"piece"`
	Grade     string      `json:"grade"`
	Loss      int         `json:"loss"`
	Time      game.Millis `json:"ms"`
	WinChance *float64    `json:"win_chance,omitempty"`
	Misdrop   bool        `json:"misdrop,omitempty"`
	Cells     [][2]int    `json:"cells"`
	Better    *betterJSON `json:"better,omitempty"`
	Reason    coach.Slip  `json:"reason,omitempty"`
	Opener    opener.Name `json:"opener,omitempty"`
	Sentence  string      `json:"sentence,omitempty"`
}

type betterJSON struct {
	Piece string   `json:"piece"`
	Hold  bool     `json:"hold"`
	Cells [][2]int `json:"cells"`
}

func cellsOf(p moves.Placement) (cells [][2]int) {
	piece := p.Piece()
	for c := range piece.Shape().Cells() {
		cells = append(cells, [2]int{piece.At.X + c.X, piece.At.Y + c.Y})
	}
	return cells
}

func (c *reviewCommand) Run(dir dataDir, out io.Writer) error {
	shelf, err := dir.languages(c.Lang)
	if err != nil {
		return err
	}
	wishes := []words.Language{c.Lang}
	var own []*opener.Opener
	if path, err := dir.path(); err == nil {
		stored, _ := settings.Read(store.PeekSettings(path))
		wishes = append(wishes, stored.Language)
		own = profile.PeekOpeners(path).All()
	}
	w := shelf.Words(append(wishes, words.OfSystem()...)...)
	t, err := part{round: c.Round, player: max(c.Player, 1)}.open(c.File)
	if err != nil {
		return err
	}
	r, err := coach.Of(context.Background(), t, runtime.NumCPU(), own...)
	if err != nil {
		return fmt.Errorf("%s: %w", c.File, err)
	}
	if !c.JSON {
		_, err = io.WriteString(out, reviewText(r, w))
		return err
	}
	all := reviewJSON{Accuracy: r.Accuracy(), Moves: make([]moveJSON, len(r.Moves)), Rounds: boutsOf(r, w)}
	all.Time = timeJSON{Faults: r.Timing.Faults, FaultTime: r.Timing.FaultTime, PauseTime: r.Timing.PauseTime}
	for i := range r.Moves {
		m := &r.Moves[i]
		all.Moves[i] = moveJSON{
			Number: m.Number, Piece: m.Played.Kind.String(), Grade: m.Grade.String(),
			Loss: m.Loss, Time: r.Timing.Pieces[i].Took, Cells: cellsOf(m.Played), Reason: m.Reason.Slip, Opener: m.Opener, Misdrop: m.Misdrop,
		}
		if r.IsMatch() {
			all.Moves[i].WinChance = new(float64(m.Chance()) / float64(worth.Certain))
		}
		if m.Grade != coach.Best {
			all.Moves[i].Better = &betterJSON{Piece: m.Better.Kind.String(), Hold: m.Holds(m.Better), Cells: cellsOf(m.Better)}
		}
		if m.Grade.IsSlip() {
			all.Moves[i].Sentence, _ = w.Explain(&m.Verdict, &m.Scene)
		}
	}
	return json.NewEncoder(out).Encode(all)
}

func reviewText(r *coach.Report, w *words.Words) string {
	var b strings.Builder
	if nearer := w.NearerRules(r.Spec); nearer != "" {
		fmt.Fprintln(&b, nearer)
	}
	fmt.Fprintf(&b, "%s %d\n", w.Review.Accuracy, r.Accuracy())
	for grade, count := range r.Counts() {
		fmt.Fprintf(&b, "%6d  %s\n", count, w.Grades[coach.Grade(grade).String()])
	}
	b.WriteString(timeText(r, w) + boutsText(r, w))
	if focus, isWeak := r.Focus(); isWeak {
		fmt.Fprintf(&b, "\n%s: %s\n", w.Review.OneThing, w.HabitTitle(focus))
	}
	for _, m := range r.Shown() {
		why, better := w.Explain(&m.Verdict, &m.Scene)
		heading := []string{fmt.Sprintf(w.Review.Piece, words.Number(m.Number)), words.RoughClock(m.At), w.Grades[m.Grade.String()]}
		if m.Misdrop {
			heading = append(heading, w.Review.Misdrop)
		}
		if r.IsMatch() {
			heading = append(heading, fmt.Sprintf("%s %d %% → %d %%", w.Rounds.Chance, m.AtBest.Percent(), m.AsPlayed.Percent()))
		}
		sentences := strings.Join(strings.Fields(why+" "+better+" "+w.Cost(m, r.Timing.Usual)), " ")
		fmt.Fprintf(&b, "\n%s\n%s\n%s", strings.Join(heading, " · "), sentences, diagram(m, w))
	}
	return b.String()
}

// diagram draws the top of the stack twice, with each placement in its letter.
func diagram(m *coach.Move, w *words.Words) string {
	const rowsBelow = 3
	var b strings.Builder
	both := [...]moves.Placement{m.Played, m.Better}
	var grids [len(both)]game.Grid
	for i, p := range both {
		grids[i].Place(p.Piece().Shape(), p.Piece().At, p.Kind)
	}
	top := max(m.Grid.Top(), grids[0].Top(), grids[1].Top()) - 1
	bottom := max(int(min(m.Played.Y, m.Better.Y))-rowsBelow, 0)
	for y := top; y >= bottom; y-- {
		for _, grid := range grids {
			b.WriteString("    ")
			for x := range game.Width {
				if at := (game.Point{X: x, Y: y}); m.Grid.At(at) != game.Empty {
					b.WriteByte('#')
				} else {
					b.WriteString(grid.At(at).String())
				}
			}
		}
		b.WriteByte('\n')
	}
	fmt.Fprintf(&b, "    %s%s%s\n", w.Review.Yours, strings.Repeat(" ", max(14-uniseg.StringWidth(w.Review.Yours), 1)), w.Review.Suggested)
	return b.String()
}
