package main

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"os"
	"time"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/game/versus"
	"blockfall/internal/ai/bot"
	"blockfall/internal/ai/moves"
	"blockfall/internal/ai/rival"
	"blockfall/internal/ai/tbp"
	"blockfall/internal/data/store"
	"blockfall/internal/match/arena"
	"blockfall/internal/record/mode"
	"blockfall/internal/record/replay"
	"blockfall/internal/ui/words"
)

type botCommand struct {
	Play  botPlayCommand  `cmd:"" help:"Let the bot play a game alone, without waiting for the clock."`
	Match botMatchCommand `cmd:"" help:"Let two rivals play a match, without waiting for the clock."`
	Duel  duelCommand     `cmd:"" help:"Play our bot against a program that speaks the bot protocol."`
	TBP   tbpCommand      `cmd:"" name:"tbp" help:"Serve the bot to a front end, in the bot protocol, on standard input and output."`
	Perft perftCommand    `cmd:"" help:"Count the ways to place a queue of pieces, and time that."`
}

const (
	endlessPieces = 1000
	maxBotPieces  = 100_000
	// maxPerftQueue is the longest queue to count. It takes about a day.
	maxPerftQueue = 9
)

type botPlayCommand struct {
	Mode     flagText  `help:"Any mode with falling blocks. Default: classic." placeholder:"NAME"`
	Rules    rulesFlag `help:"${rules}" placeholder:"NAME|FILE"`
	Variant  flagText  `help:"The variant of that mode." placeholder:"NAME"`
	Level    flagText  `help:"The level to start at." placeholder:"N"`
	Seed     *uint64   `type:"seed" help:"The same seed gives the same game." placeholder:"N"`
	Pieces   int       `type:"pieces" help:"Stop after so many pieces. Default: the goal, or 1000 if there is none." placeholder:"N"`
	Strength int       `type:"strength" help:"From 1 to 10." default:"10" placeholder:"N"`
	Out      flagText  `help:"Save the replay here." placeholder:"FILE"`
	JSON     bool      `help:"Print one JSON object." name:"json"`
}

func (b *botPlayCommand) Run(dir dataDir, out io.Writer) error {
	spec, err := b.Rules.spec(b.Mode, b.Variant, b.Level, dir)
	if err != nil {
		return err
	}
	if spec.Kind == mode.PuzzleKind {
		return usagef("--mode must have falling blocks, which the puzzle has not")
	}
	if spec.Kind == mode.MatchKind && spec.Opponent != mode.Bot && spec.Opponent != mode.Sparring {
		return usagef("--variant must be a rival's number, from 1 to %d, or sparring; bot duel plays a program", rival.Count)
	}
	pieces := cmp.Or(b.Pieces, maxBotPieces)
	if spec.Goal == (fall.Goal{}) {
		pieces = cmp.Or(b.Pieces, endlessPieces)
	}
	if err := b.Out.checkWritable(); err != nil {
		return err
	}

	play := playAlone
	if spec.Kind == mode.MatchKind {
		play = playMatch
	}
	player := rival.Of(rival.Number(b.Strength)).Player
	return saveAndVerify(out, play(botLabel(spec, rival.Number(b.Strength)), player, seedOrRandom(b.Seed), pieces), b.Out, b.JSON)
}

// botLabel returns the label of a game that a rival plays. That of a match says which.
func botLabel(spec mode.Spec, player rival.Number) replay.Label {
	label := replay.NewLabel(spec, time.Now(), replay.ByBot)
	if label.IsMatch() && player != rival.Machine {
		label.Rival = int(player)
	}
	return label
}

// saveAndVerify writes a game to a file, if one is named, and prints what verify would.
func saveAndVerify(out io.Writer, played *replay.Replay, file flagText, asJSON bool) error {
	if file != "" {
		if err := store.WriteReplay(string(file), played); err != nil {
			return err
		}
	}
	t, err := played.Open()
	if err != nil {
		return err
	}
	return printVerdict(out, t, asJSON)
}

func playAlone(label replay.Label, player rival.Player, seed uint64, pieces int) *replay.Replay {
	recorder := replay.Record(label.Spec.Setup(seed, bot.Handling(), fall.SRS))
	pilot := player.Pilot(label.Spec.Aim, seed)
	g := recorder.Game()
	for g.Phase() == game.Playing && g.Stats().Pieces < pieces && !recorder.Full() {
		pilot.Place(g, recorder, nil)
	}
	return recorder.Replay(label)
}

func playMatch(label replay.Label, player rival.Player, seed uint64, pieces int) *replay.Replay {
	a := arena.Between(label.Spec, seed, player, arena.Opponent(label.Spec))
	a.Finish(context.Background(), func() bool { return a.Match().Totals(versus.First).Pieces < pieces })
	return a.Replay(label)
}

type tbpCommand struct {
	Rules rulesFlag `help:"${rules}" placeholder:"NAME|FILE"`
}

func (c *tbpCommand) Run(dir dataDir, out io.Writer) error {
	spec, err := c.Rules.apply(mode.Zen.Default(), dir)
	if err != nil {
		return err
	}
	// The front end ends the game, so nothing is forgiven.
	spec.Rules.Forgiving = false
	return tbp.Serve(os.Stdin, out, terminal{out: os.Stderr}, version, spec.Rules, bot.FullSkill())
}

type perftCommand struct {
	Queue string `arg:"" help:"Piece letters, such as IOLJSZ."`
	JSON  bool   `help:"Print one JSON object." name:"json"`
}

// perftJSON is the output of bot perft --json. Scripts rely on its form.
type perftJSON struct {
	Nodes          int `json:"nodes"`
	NodesPerSecond int `json:"nodes_per_second"`
}

func (p *perftCommand) Run(out io.Writer) error {
	queue, ok := game.ParsePieces(p.Queue)
	if !ok || len(queue) == 0 || len(queue) > maxPerftQueue {
		return usagef("the queue must be 1 to %d of the letters I, O, T, S, Z, J and L, not %.40q", maxPerftQueue, p.Queue)
	}
	began := time.Now()
	nodes := moves.Perft(queue)
	result := perftJSON{nodes, int(float64(nodes) / max(time.Since(began), time.Microsecond).Seconds())}
	return report(out, p.JSON, result, fmt.Sprintf("%s nodes, %s a second\n", words.Number(result.Nodes), words.Number(result.NodesPerSecond)))
}
