package rival_test

import (
	"slices"
	"testing"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/ai/bot"
	"blockfall/internal/ai/moves"
	"blockfall/internal/ai/opener"
	"blockfall/internal/ai/rival"
	"blockfall/internal/ai/rival/human"
)

// opening returns the opener that a player builds in a game's first bag, if any.
func opening(p rival.Player, seed uint64) opener.Name {
	g, pilot := fall.New(zen(seed)), p.Pilot(fall.ForAttack, seed)
	var built []opener.Move
	for range game.PieceKinds {
		var events fall.Events
		stack := bot.See(&g).Board
		pilot.Place(&g, &g, &events)
		lock := events[slices.IndexFunc(events, fall.Event.IsLock)]
		built = append(built, opener.Move{Stack: stack, Cells: moves.Locked(lock).Footprint(), Clears: lock.Clear.Rows != 0})
	}
	return opener.Find(built)[0]
}

func TestWhoeverKnowsTSpinsOftenStartsWithAPetOpener(t *testing.T) {
	t.Parallel()
	const games = 30
	for _, r := range people() {
		if !slices.Contains(r.Player.Knows, rival.TSpins) || r.Player.Style == rival.Opener || r.Player.Style == rival.FourWide {
			continue
		}
		pets := 0
		for seed := range uint64(games) {
			name := opening(r.Player, seed)
			if slices.ContainsFunc(r.Player.Pets, func(id opener.ID) bool { return opener.ByID(id).Name == name }) {
				pets++
			}
		}
		t.Logf("rank %s: %d of %d", r.Rank, pets, games)
		if pets < games/3 {
			t.Errorf("rank %s starts %d of %d games with one of %v", r.Rank, pets, games, r.Player.Pets)
		}
	}
}

func TestWhoeverSpinsTurnsBothWays(t *testing.T) {
	t.Parallel()
	var players []rival.Player
	for _, r := range people() {
		players = append(players, r.Player)
	}
	for attack := 0; attack <= 700; attack += 50 {
		players = append(players, rival.Sparring(rival.Figures{Pace: 150, Attack: attack}))
	}
	for _, p := range players {
		if oneWay := human.Measured().Manners[p.Manner].OneWay; slices.Contains(p.Knows, rival.TSpins) && oneWay > 50 {
			t.Errorf("%+v turns three times for one in %d %% of cases", p, oneWay)
		}
	}
}
