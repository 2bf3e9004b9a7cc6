package coach

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"blockfall/game"
	"blockfall/game/versus"
	"blockfall/internal/ai/moves"
	"blockfall/internal/record/imports"
	"blockfall/internal/testkit/importtest"
)

// peoplesReviews reviews each side of the real files that match a pattern, a round at a time.
func peoplesReviews(tb testing.TB, pattern string, each func(name string, r *Review)) {
	tb.Helper()
	for _, path := range importtest.Samples(tb, pattern) {
		f, err := imports.Decode(importtest.ReadFile(tb, path))
		if err != nil || f.Check() != nil {
			continue
		}
		answers := string(importtest.ReadFile(tb, strings.TrimSuffix(path, filepath.Ext(path))+".answers.jsonl"))
		if strings.Contains(answers, `"likely_bot":true`) {
			continue
		}
		for side, name := range f.Players {
			t, err := f.Timeline(versus.Side(side), time.Time{})
			if err != nil {
				tb.Fatal(err)
			}
			if !t.IsMatch() {
				each(name, reviewed(tb, t))
			}
			for round := range t.Rounds {
				each(name, reviewed(tb, t.InRound(round)))
			}
		}
	}
}

// pool is the reviewed pieces of some players.
type pool struct{ pieces, attack, mistakes, inaccuracies, accuracy int }

func (p *pool) add(other pool) {
	p.pieces += other.pieces
	p.attack += other.attack
	p.mistakes += other.mistakes
	p.inaccuracies += other.inaccuracies
	p.accuracy += other.accuracy
}

func poolOf(r *Review) pool {
	counts := r.Counts()
	p := pool{pieces: len(r.Moves), mistakes: counts[Mistake] + counts[Blunder], inaccuracies: counts[Inaccuracy], accuracy: r.Accuracy() * len(r.Moves)}
	for _, lock := range r.Locks {
		p.attack += lock.Clear.Attack
	}
	return p
}

func (p *pool) perPiece(n int) float64 { return float64(n) / float64(max(p.pieces, 1)) }

// BenchmarkPeople reviews real matches, and pools the players by the rows that they attack with for a piece.
// With BLOCKFALL_VERDICTS it also writes every slip, beside its board, to that file.
func BenchmarkPeople(b *testing.B) {
	for b.Loop() {
		players := map[string]*pool{}
		var (
			verdicts          strings.Builder
			unnamed, onTheWay int
		)
		peoplesReviews(b, "*.ttr*", func(name string, r *Review) {
			if players[name] == nil {
				players[name] = &pool{}
			}
			if r.IsMatch() {
				players[name].add(poolOf(r))
			}
			for i := range r.Moves {
				if m := &r.Moves[i]; m.Grade.IsSlip() {
					unnamed += count(m.Reason.Slip == NoReason)
					onTheWay += count(leadsToPerfectClear(r, i))
					verdicts.WriteString(describe(r, i))
				}
			}
		})
		reportPools(b, players)
		b.ReportMetric(float64(unnamed), "slips-with-no-reason")
		b.ReportMetric(float64(onTheWay), "slips-before-a-perfect-clear")
		if path := os.Getenv("BLOCKFALL_VERDICTS"); path != "" {
			if err := os.WriteFile(path, []byte(verdicts.String()), 0o600); err != nil {
				b.Fatal(err)
			}
		}
	}
}

func count(holds bool) int {
	if holds {
		return 1
	}
	return 0
}

func leadsToPerfectClear(r *Review, i int) bool {
	for next := i; next < min(i+len(r.Moves[i].Queue), len(r.Locks)); next++ {
		if r.Locks[next].Clear.Perfect {
			return true
		}
	}
	return false
}

func reportPools(b *testing.B, players map[string]*pool) {
	b.Helper()
	var strong, weak pool
	var rows []string
	for name, p := range players {
		switch attack := p.perPiece(p.attack); {
		case p.pieces == 0:
			continue
		case attack >= 0.65:
			strong.add(*p)
		case attack <= 0.35:
			weak.add(*p)
		}
		rows = append(rows, fmt.Sprintf("%.2f rows a piece, %5d pieces: %4.1f %% mistakes, %4.1f %% inaccuracies, accuracy %.0f (%s)",
			p.perPiece(p.attack), p.pieces, 100*p.perPiece(p.mistakes), 100*p.perPiece(p.inaccuracies), p.perPiece(p.accuracy), name))
	}
	slices.Sort(rows)
	fmt.Println(strings.Join(rows, "\n"))
	for name, p := range map[string]pool{"strong": strong, "weak": weak} {
		b.ReportMetric(float64(p.pieces), name+"-pieces")
		b.ReportMetric(100*p.perPiece(p.mistakes), name+"-%mistakes")
		b.ReportMetric(p.perPiece(p.accuracy), name+"-accuracy")
	}
}

// describe shows a slip as a player sees it, and then the better line and what the player did next.
func describe(r *Review, i int) string {
	m := &r.Moves[i]
	why, better := English.Explain(&m.Verdict, &m.Scene)
	var b strings.Builder
	fmt.Fprintf(&b, "=== %s, %s: %s %s\nPlayed for %s; all spins count: %t. Falling and next: %s. Held: %s. Garbage waiting: %d. Combo %d, back-to-back %d.\n",
		m.Grade, m.Reason.Slip, why, better, m.Aim, m.Rules.Headroom, game.Letters(m.Queue...), m.Held, m.Incoming, m.Chains.Clears, m.Chains.HardClears)
	var actual []Step
	for next := i; next < min(i+7, len(r.Moves)); next++ {
		actual = append(actual, Step{r.Moves[next].Scene, r.Moves[next].Played})
	}
	return b.String() + "The move, and the player's next six:\n" + strip(actual) + "The better line:\n" + strip(m.Steps(&m.Scene))
}

// strip draws steps side by side, each piece in its letter, over its lines and its attack.
func strip(steps []Step) string {
	const rowsBelow = 4
	top, bottom := 0, game.Height
	for i := range steps {
		top = max(top, steps[i].Grid.Top(), int(steps[i].Placement.Y)+4)
		bottom = min(bottom, max(int(steps[i].Placement.Y)-rowsBelow, 0))
	}
	var b strings.Builder
	for y := min(top, 32) - 1; y >= bottom; y-- {
		fmt.Fprintf(&b, "%2d ", y+1)
		for i := range steps {
			b.WriteString(row(&steps[i].Board, steps[i].Placement, y) + "   ")
		}
		b.WriteString("\n")
	}
	b.WriteString("   ")
	for i := range steps {
		_, c := steps[i].After(steps[i].Placement)
		fmt.Fprintf(&b, "%-13s", fmt.Sprintf("%dL %dA %s", c.Rows.Count(), c.Attack, [...]string{"", "mini", "spin"}[c.Spin]))
	}
	return b.String() + "\n"
}

func row(board *moves.Board, p moves.Placement, y int) (text string) {
	for x, cells := range p.Footprint() {
		switch {
		case cells>>y&1 != 0:
			text += p.Kind.String()
		case board[x]>>y&1 != 0:
			text += "#"
		default:
			text += "."
		}
	}
	return text
}
