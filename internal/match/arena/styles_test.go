package arena

import (
	"context"
	"slices"
	"testing"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/game/versus"
	"blockfall/internal/ai/bot"
	"blockfall/internal/ai/moves"
	"blockfall/internal/ai/opener"
	"blockfall/internal/ai/rival"
	"blockfall/internal/ai/rival/human"
)

// play is what can be seen of a player over some rounds.
type play struct {
	pieces, lines, dug, attack int
	inFours, inSpins, inSmall  int // lines
	atEase, atEaseInFours      int // lines, from a stack that is low and has no hole
	overGarbage                int // pieces that were placed with garbage on the board
	inLongCombos               int // clears from a combo's fifth on
	inSurges                   int // the lengths of the back-to-backs that ended in one
	openers                    int
	firstBag                   game.Millis // the time for it, over all rounds
}

const styleRounds = 8

// watch plays a player against another for up to 80 seconds a round.
func watch(p, against rival.Player, rounds int) (seen play) {
	for seed := range uint64(rounds) {
		var events versus.Events
		a := Between(LeagueRound(), seed, p, against)
		for m := a.Match(); m.Phase() == game.Playing && m.Now() < 80*game.Second; {
			before, from := bot.See(m.Game(versus.First)), len(events[versus.First])
			placed := m.Game(versus.First).Stats().Pieces
			a.Run(context.Background(), finishStride, &events)
			if before.DigRows > 0 {
				seen.overGarbage += m.Game(versus.First).Stats().Pieces - placed
			}
			if own := human.OverGarbage(&before); own.AllHoles() == 0 && before.Board.Top()+before.Incoming <= 10 {
				seen.addAtEase(events[versus.First][from:])
			}
		}
		seen.add(events[versus.First])
	}
	return seen
}

func (p *play) addAtEase(events fall.Events) {
	for _, e := range events {
		lines := e.Clear.Rows.Count()
		p.atEase += lines
		if lines == 4 {
			p.atEaseInFours += lines
		}
	}
}

func (p *play) add(events fall.Events) {
	var built []opener.Move
	var stack moves.Board
	risen, chain := 0, 0
	for _, e := range events {
		if e.Kind == fall.GarbageRose {
			risen += e.Rows
		}
		if !e.IsLock() {
			continue
		}
		if move := moves.Locked(e); len(built) < game.PieceKinds && int(move.Y) >= risen {
			move.Y -= int8(risen)
			built = append(built, opener.Move{Stack: stack, Cells: move.Footprint(), Clears: e.Clear.Rows != 0})
			stack.Lock(move)
			if len(built) == game.PieceKinds {
				p.firstBag += e.Time
			}
		}
		if e.Clear.Rows != 0 {
			if !e.Clear.IsHard() && chain >= 4 {
				p.inSurges += chain
			}
			chain = e.Clear.BackToBack
		}
		p.count(&e.Clear)
	}
	if slices.ContainsFunc(opener.Find(built), func(n opener.Name) bool { return n != "" }) {
		p.openers++
	}
}

func (p *play) count(c *fall.Clear) {
	lines := c.Rows.Count()
	p.pieces, p.lines, p.dug, p.attack = p.pieces+1, p.lines+lines, p.dug+c.Dug, p.attack+c.Attack
	switch {
	case lines == 4:
		p.inFours += lines
	case c.Spin == fall.FullSpin:
		p.inSpins += lines
	default:
		p.inSmall += lines
	}
	if lines > 0 && c.Combo >= 4 {
		p.inLongCombos++
	}
}

// Each style is measured against the same player with none, who is its opponent too.
func TestEachStyleShows(t *testing.T) {
	t.Parallel()
	share := func(part, whole int) int { return 100 * part / max(whole, 1) }
	for style, shows := range map[rival.Style]func(with, without play) bool{
		rival.Skimmer: func(with, without play) bool {
			return share(with.inSmall, with.lines) >= 90 && share(with.lines, with.pieces) > share(without.lines, without.pieces)
		},
		rival.Fours: func(with, without play) bool {
			return share(with.atEaseInFours, with.atEase) >= 80 && with.inFours >= 2*without.inFours
		},
		rival.Digger: func(with, without play) bool {
			return 5*share(with.dug, with.overGarbage) >= 6*share(without.dug, without.overGarbage)
		},
		rival.Spinner: func(with, without play) bool {
			return 2*with.inSpins >= 3*without.inSpins && with.inSpins >= 2*styleRounds
		},
		rival.FourWide: func(with, without play) bool { return with.inLongCombos >= 3*styleRounds+3*without.inLongCombos },
		rival.Opener: func(with, without play) bool {
			return with.openers >= styleRounds-1 && without.openers <= 1 && 10*with.firstBag <= 9*without.firstBag
		},
		rival.Hoarder: func(with, without play) bool { return with.inSurges >= 2*without.inSurges+styleRounds },
	} {
		t.Run(string(style), func(t *testing.T) {
			t.Parallel()
			rounds := styleRounds
			if style == rival.Digger {
				// Everybody digs, and how much varies from round to round.
				rounds *= 3
			}
			for _, r := range rival.Ladder() {
				if r.Player.Style != style {
					continue
				}
				plain := r.Player
				plain.Style = ""
				with, without := watch(r.Player, plain, rounds), watch(plain, plain, rounds)
				if !shows(with, without) {
					t.Errorf("rank %s: %+v, and with no style %+v", r.Rank, with, without)
				}
			}
		})
	}
}
