package tbp

import (
	"os"
	"testing"
	"time"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/ai/bot"
)

// botVariable holds the command of the bot to measure, such as "bin/blockfall bot tbp".
const botVariable = "BLOCKFALL_BOT"

// playThrough has the program play a game with no gravity, for so many pieces or until it tops out. It calls each after every piece.
// It returns the processor time that the program took, with that of its start.
func playThrough(b *testing.B, seed uint64, pieces int, each func(*fall.Game)) (g fall.Game, thought time.Duration) {
	b.Helper()
	command := os.Getenv(botVariable)
	if command == "" {
		b.Skip("this needs " + botVariable)
	}
	program, err := Start(fall.Modern(), command, time.Minute, func() time.Duration { return 0 })
	if err != nil {
		b.Fatal(err)
	}
	defer program.Close()
	rules := fall.Modern()
	rules.Gravity, rules.Locking = fall.NoGravity, fall.LockNever
	g = fall.New(fall.Setup{Rules: rules, Handling: bot.Handling(), Seed: seed})
	pilot := bot.NewPilot(program, game.Second)
	for g.Phase() == game.Playing && g.Stats().Pieces < pieces {
		pilot.Place(&g, &g, nil)
		if program.failure != nil {
			b.Fatalf("seed %d, piece %d: %v", seed, g.Stats().Pieces, program.failure)
		}
		each(&g)
	}
	program.Close()
	ended := program.process.cmd.ProcessState
	return g, ended.UserTime() + ended.SystemTime()
}

// firstSeed is one that no tuning or training has used.
const firstSeed = 7001

func BenchmarkAlone(b *testing.B) {
	const games, pieces = 10, 500
	for b.Loop() {
		var attack, perfectClears int
		var thought time.Duration
		for i := range uint64(games) {
			g, spent := playThrough(b, firstSeed+i, pieces, func(*fall.Game) {})
			attack += g.Stats().Attack
			perfectClears += g.Stats().PerfectClears
			thought += spent
		}
		b.ReportMetric(float64(attack)/(games*pieces), "attack/piece")
		b.ReportMetric(float64(perfectClears)/games, "perfect-clears/game")
		b.ReportMetric(thought.Seconds()*1000/(games*pieces), "cpu-ms/piece")
	}
}

// BenchmarkUnderAttack sends attacks of one to six rows, more and more often, and reports how long the program lasts.
func BenchmarkUnderAttack(b *testing.B) {
	const games, pieces = 20, 1000
	for b.Loop() {
		lasted := 0
		for i := range uint64(games) {
			dice := game.NewRand(firstSeed+i, 9)
			g, _ := playThrough(b, firstSeed+i, pieces, func(g *fall.Game) {
				if dice.Below(1000) < 150+g.Stats().Pieces {
					g.Apply(fall.Receive(1+dice.Below(6)), nil)
				}
			})
			lasted += g.Stats().Pieces
		}
		b.ReportMetric(float64(lasted)/games, "pieces/game")
	}
}
