package main

import (
	"context"
	"fmt"
	"io"
	"maps"
	"math"
	"math/rand/v2"
	"slices"
	"strings"

	"blockfall/internal/ai/worth"
	"blockfall/internal/learn/coach"
)

type peopleCommand struct{ folder }

func (c *peopleCommand) Run(out io.Writer) error {
	sides, err := c.reviews()
	if err != nil {
		return err
	}
	cuts, err := cutChecks(sides)
	if err != nil {
		return err
	}
	_, err = io.WriteString(out, cuts+chanceChecks(sides)+strengthChecks(sides)+labelCounts(sides))
	return err
}

// cutChecks cuts each match at a random piece of its first rounds, and counts the grades that change.
func cutChecks(sides []side) (string, error) {
	const longest = 150
	var changed share
	dice := rand.New(rand.NewPCG(1, 1))
	for _, s := range sides {
		cut, err := coach.Of(context.Background(), s.Until(s.Moves[1+dice.IntN(min(len(s.Moves)-1, longest))].Place), 2)
		if err != nil {
			return "", err
		}
		for i := range cut.Moves {
			changed.add(cut.Moves[i].Loss != s.Moves[i].Loss)
		}
	}
	return fmt.Sprintf("Losses that a cut changes, in %d replays: %v\n", len(sides), changed), nil
}

// forecast is the coach's chance before a move, the two heights then, and how the round ended.
type forecast struct{ chance, own, other, won float64 }

func chanceChecks(sides []side) string {
	var all []forecast
	rounds := 0
	for _, s := range sides {
		for _, b := range s.Bouts {
			if b.Won == b.Lost {
				continue
			}
			rounds++
			for i := range b.Moves {
				m := &b.Moves[i]
				f := forecast{chance: float64(m.Chance()) / float64(worth.Certain), own: float64(m.Board.Top()), other: float64(m.Rival.Board.Top())}
				if b.Won {
					f.won = 1
				}
				all = append(all, f)
			}
		}
	}
	var text strings.Builder
	fmt.Fprintf(&text, "Chance to win, over %d pieces of %d rounds, each seen from both sides:\n", len(all), rounds/2)
	var tenths [10]struct{ chance, won, count float64 }
	for _, f := range all {
		t := &tenths[min(int(10*f.chance), 9)]
		t.chance, t.won, t.count = t.chance+f.chance, t.won+f.won, t.count+1
	}
	var byTenth, byPiece float64
	for _, t := range tenths {
		fmt.Fprintf(&text, "  said %2.0f %%, won %2.0f %% of %.0f\n", 100*t.chance/t.count, 100*t.won/t.count, t.count)
		byTenth, byPiece = byTenth+10*math.Abs(t.chance-t.won)/t.count, byPiece+100*math.Abs(t.chance-t.won)/float64(len(all))
	}
	fmt.Fprintf(&text, "  off by %.1f points over the tenths, and %.1f over the pieces\n", byTenth, byPiece)
	fmt.Fprintf(&text, "  Brier score %.4f, and %.4f for a fit of the two heights to these same rounds\n",
		brier(all, func(f forecast) float64 { return f.chance }), brier(all, fitHeights(all)))
	return text.String()
}

func brier(all []forecast, chance func(forecast) float64) (score float64) {
	for _, f := range all {
		score += math.Pow(chance(f)-f.won, 2) / float64(len(all))
	}
	return score
}

// fitHeights is a logistic regression on the two heights, by gradient descent.
func fitHeights(all []forecast) func(forecast) float64 {
	const steps, rate, usual = 2000, 0.1, 10
	var w [3]float64
	terms := func(f forecast) [3]float64 { return [3]float64{1, f.own - usual, f.other - usual} }
	chance := func(f forecast) float64 {
		x := terms(f)
		return 1 / (1 + math.Exp(-w[0]*x[0]-w[1]*x[1]-w[2]*x[2]))
	}
	for range steps {
		var slope [3]float64
		for _, f := range all {
			miss := (f.won - chance(f)) / float64(len(all))
			for i, x := range terms(f) {
				slope[i] += miss * x
			}
		}
		for i := range w {
			w[i] += rate * slope[i]
		}
	}
	return chance
}

// strengthChecks pools the players by the rows that they attack with for a piece.
func strengthChecks(sides []side) string {
	const strongFrom, weakUpTo = 0.65, 0.35
	players := map[string][]coach.Move{}
	for _, s := range sides {
		players[s.name] = append(players[s.name], s.Moves...)
	}
	var strong, weak []coach.Move
	for _, played := range players {
		attack := 0
		for i := range played {
			attack += played[i].Earned.Attack
		}
		if aPiece := float64(attack) / float64(len(played)); aPiece >= strongFrom {
			strong = append(strong, played...)
		} else if aPiece <= weakUpTo {
			weak = append(weak, played...)
		}
	}
	return fmt.Sprintf("Strong players: %s\nWeak players: %s\nAll: %s\n", summary(strong), summary(weak), summary(slices.Concat(slices.Collect(maps.Values(players))...)))
}

func summary(played []coach.Move) string {
	r := coach.Review{Moves: played}
	counts := r.Counts()
	return fmt.Sprintf("mistakes and blunders %v, inaccuracies %v, accuracy %d",
		share{counts[coach.Mistake] + counts[coach.Blunder], len(played)}, share{counts[coach.Inaccuracy], len(played)}, r.Accuracy())
}

func labelCounts(sides []side) string {
	reasons, causes := map[coach.Slip]int{}, map[coach.Cause]int{}
	var misdrops share
	for _, m := range movesOf(sides, func(m *coach.Move) bool { return m.Grade >= coach.Mistake }) {
		reasons[m.Reason.Slip]++
		misdrops.add(m.Misdrop)
	}
	for _, s := range sides {
		for _, b := range s.Bouts {
			if b.Lost {
				causes[b.Why().Cause]++
			}
		}
	}
	return fmt.Sprintf("Reasons for mistakes and blunders: %v\nMisdrops among them: %v\nCauses: %v\n", reasons, misdrops, causes)
}
