package progress

import (
	"fmt"
	"testing"

	"blockfall/game"
	"blockfall/internal/data/store"
	"blockfall/internal/record/mode"
	"blockfall/internal/record/replay"
	"blockfall/internal/ui/board"
	"blockfall/internal/ui/words"
)

func TestAMatchIsChartedInTenthsOfAnAttack(t *testing.T) {
	spec := mode.Versus.Default()
	games := []store.Game{{Key: spec.Key(), Result: replay.Result{Ending: replay.Finished, Attack: 29, Time: 10 * game.Minute}}}
	ch := resultsChart(games, map[string]mode.Spec{spec.Key(): spec}, &board.Kit{Words: words.English.Words()})
	if got := ch.spell(ch.line[0]); got != "2.9" {
		t.Errorf("the best is %s", got)
	}
}

func TestTheChartKeepsTheBestSoFar(t *testing.T) {
	var games []store.Game
	for _, time := range []game.Millis{70, 40, 10, 60, 50} {
		result := replay.Result{Ending: replay.Finished, Time: time}
		if time == 10 {
			result.Ending = replay.ToppedOut
		}
		games = append(games, store.Game{Key: "sprint/40", Result: result})
	}
	ch := resultsChart(games, map[string]mode.Spec{"sprint/40": mode.Sprint.Default()}, &board.Kit{Words: words.English.Words()})
	if got := fmt.Sprint(ch.dots, ch.line); got != "[50 60 40 70] [50 50 40 40]" {
		t.Errorf("got %s", got)
	}
}

func TestARecentAverageIsOfTenGamesOfOneMethod(t *testing.T) {
	samples := []sample{{figure: 90, method: 1, old: true}, {figure: 80, method: 1, old: true}, {figure: 70}}
	for range averagedGames {
		samples = append(samples, sample{figure: 40})
	}
	var ch chart
	ch.plotTrend(samples)
	if got := fmt.Sprint(ch.line[:4], ch.line[11:], ch.old[:3]); got != "[90 85 70 55] [43 40] [true true false]" {
		t.Errorf("got %s", got)
	}
	var mixed chart
	mixed.plotTrend([]sample{{figure: 70}, {figure: 90, method: 1, old: true}})
	if got := mixed.line[mixed.latest()]; got != 70 {
		t.Errorf("the average that is named is %d, of the earlier method", got)
	}
}

func TestAMatchsPaceLeavesOutTheWaitsBetweenRounds(t *testing.T) {
	g := store.Game{Result: replay.Result{Time: 66_600, Wins: [...]int{2, 1}}}
	if got := playingTime(g.Result); got != game.Minute {
		t.Errorf("got %d", got)
	}
}
