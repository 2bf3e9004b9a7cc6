// Command blockfall is a desktop block game.
package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/alecthomas/kong"

	"blockfall/internal/desktop/errorbox"
	"blockfall/internal/desktop/startdir"
	"blockfall/internal/record/mode"
	"blockfall/internal/ui/words"
)

// version is set by the Makefile.
var version = "dev"

// Exit statuses.
const (
	exitFailure = 1
	exitUsage   = 2
)

// usageError is a mistake on the command line.
type usageError struct{ error }

func usagef(format string, args ...any) error { return usageError{fmt.Errorf(format, args...)} }

type commandLine struct {
	DataDir dataDir          `help:"Where everything is stored. Default: blockfall in your config folder." placeholder:"DIR"`
	Version kong.VersionFlag `help:"Print the version."`

	Play      playCommand      `cmd:"" default:"withargs" help:"Open the game. This is what happens with no command."`
	Ranks     ranksCommand     `cmd:"" help:"Print the five best games of a mode."`
	Verify    verifyCommand    `cmd:"" help:"Play a replay through the rules again, and print its result."`
	Review    reviewCommand    `cmd:"" help:"Grade each placement of a replay, and explain the slips."`
	Clip      clipCommand      `cmd:"" help:"Draw part of a replay as a GIF, or one moment of it as a PNG."`
	Import    importCommand    `cmd:"" help:"Play a replay from TETR.IO or Jstris through, and print its games."`
	Settings  settingsCommand  `cmd:"" help:"Take your handling and keys over from TETR.IO."`
	Insights  insightsCommand  `cmd:"" help:"Sum up one player's replays, and name their costliest habits."`
	Solve     solveCommand     `cmd:"" help:"Count the queues of a pattern that have a perfect clear."`
	Challenge challengeCommand `cmd:"" help:"List challenges, and play their answers."`
	Bot       botCommand       `cmd:"" help:"Run the bot."`
	Fumen     fumenCommand     `cmd:"" help:"Read and write fumen, the text in which players share boards."`
}

func main() {
	startdir.Restore()
	err := run(os.Args[1:], terminal{out: os.Stdout})
	if err == nil {
		return
	}
	_, _ = fmt.Fprintln(terminal{out: os.Stderr}, "blockfall:", err)
	errorbox.Show(err.Error())
	if _, misused := errors.AsType[usageError](err); misused {
		os.Exit(exitUsage)
	}
	os.Exit(exitFailure)
}

func newParser(line *commandLine, out io.Writer) (*kong.Kong, error) {
	return kong.New(line, append(flagTypes(),
		kong.Name("blockfall"),
		kong.Description("Blockfall, a block game for your desktop.\n\nGive it a replay to watch, ours or one from TETR.IO or Jstris, or a fumen to open in Practice."),
		kong.Vars{
			"version": "blockfall " + version, "modes": strings.Join(mode.Names(), ", "),
			"rules":     "Other rules: guideline, league, or a custom game's name or file.",
			"languages": strings.Join(words.Names(words.BuiltIn()), ", "),
		},
		kong.Help(helpWithPlayFlags),
		kong.BindTo(out, (*io.Writer)(nil)))...)
}

func run(args []string, out io.Writer) error {
	var line commandLine
	parser, err := newParser(&line, out)
	if err != nil {
		return err
	}
	chosen, err := parser.Parse(args)
	if err != nil {
		return usagef("%w (see --help)", err)
	}
	return chosen.Run(line.DataDir)
}

// helpWithPlayFlags lists the game's flags in the main help, since they need no
// command before them.
func helpWithPlayFlags(options kong.HelpOptions, ctx *kong.Context) error {
	if root := ctx.Model.Node; ctx.Selected() == nil {
		root.Flags = append(root.Flags, root.DefaultCmd.Flags...)
	}
	options.Compact = true
	return kong.DefaultHelpPrinter(options, ctx)
}
