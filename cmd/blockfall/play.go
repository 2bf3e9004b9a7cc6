package main

import (
	"cmp"
	"context"
	"errors"
	"io"
	"os"
	"os/signal"
	"path/filepath"
	"syscall"

	"blockfall/internal/data/store"
	"blockfall/internal/desktop"
	"blockfall/internal/match/netplay"
	"blockfall/internal/record/fumen"
	"blockfall/internal/record/imports/ttc"
	"blockfall/internal/record/mode"
	"blockfall/internal/ui/words"
)

type playCommand struct {
	Open string `arg:"" optional:"" name:"replay-or-fumen" help:"A replay to watch, ours or another game's, TETR.IO's settings, or a fumen to open in Practice."`

	Mode       flagText       `help:"Start a new game at once: ${modes}." placeholder:"NAME"`
	Variant    flagText       `help:"The variant of that mode, such as daily for the puzzle." placeholder:"NAME"`
	Rules      rulesFlag      `help:"${rules}" placeholder:"NAME|FILE"`
	Challenge  flagText       `help:"Open a level, a lesson, or a challenge that someone wrote." placeholder:"ID|FILE"`
	Seed       *uint64        `type:"seed" help:"The same seed gives the same pieces." placeholder:"N"`
	Level      flagText       `help:"The level to start at. Without --mode, it starts Classic." placeholder:"N"`
	Wins       int            `type:"wins" help:"In Versus, the rounds that win a match." placeholder:"N"`
	Against    flagText       `help:"A bot program to play Versus against. Without --mode, it starts that match." placeholder:"COMMAND"`
	Host       bool           `help:"Host a match for a friend on another computer, and print its code." xor:"network"`
	Internet   bool           `help:"With --host, ask the router for a port, so that the code works from anywhere."`
	Port       *int           `type:"port" help:"The port to host on." placeholder:"N"`
	Join       flagText       `help:"Join a friend who is hosting." placeholder:"CODE|ADDRESS" xor:"network"`
	Lang       words.Language `type:"language" help:"The language, for this run: ${languages}." placeholder:"CODE"`
	Fullscreen bool           `help:"Fill the screen, for this run." xor:"window"`
	Windowed   bool           `help:"Open in a window, for this run." xor:"window"`
}

// interruptible returns a context that a signal ends, so that there is time to tidy up.
func interruptible() (context.Context, context.CancelFunc) {
	return signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
}

func (p *playCommand) Run(dir dataDir, out io.Writer) error {
	err := p.play(dir, out)
	if errors.Is(err, desktop.ErrDesktopGL) {
		return errors.Join(err, desktop.RestartWithGLES())
	}
	return err
}

func (p *playCommand) play(dir dataDir, out io.Writer) error {
	options, err := p.options(dir)
	if err != nil {
		return err
	}
	path, err := dir.path()
	if err != nil {
		return err
	}
	network := new(netplay.TCP)
	defer network.Wait()
	options.Network = networkUnlessOff(network)
	options.Connected = network.InUse
	ctx, stop := interruptible()
	defer stop()
	if p.Host {
		options.Host, err = p.host(ctx, options.Network, *options.Start)
		if err != nil {
			return err
		}
		defer options.Host.Open.Close()
		options.Announce = func() { announce(options.Host.Open, out) }
	}
	select {
	case <-ctx.Done():
		return nil
	default:
	}
	data := store.Open(path)
	defer data.Close()
	return desktop.Run(ctx, data, options)
}

func (p *playCommand) options(dir dataDir) (options desktop.Options, err error) {
	options.Language = p.Lang
	options.Seed = p.Seed
	options.Version = version
	options.Program = string(p.Against)
	if p.Fullscreen || p.Windowed {
		options.Fullscreen = &p.Fullscreen
	}

	if p.Lang != words.System {
		if _, err := dir.languages(p.Lang); err != nil {
			return options, err
		}
	}
	if err := p.checkNetworkFlags(); err != nil {
		return options, err
	}
	options.Join = string(p.Join)
	options.Start, err = p.start(dir)
	if err == nil && p.Challenge != "" {
		if options.Start != nil || p.Open != "" || p.Join != "" {
			return options, usagef("--challenge cannot go with another game")
		}
		_, options.Challenge, err = findChallenge(string(p.Challenge))
	}
	if err != nil || p.Open == "" {
		return options, err
	}
	if options.Start != nil {
		return options, usagef("--mode, --rules and --level start a new game, so they cannot go with %.40q", p.Open)
	}
	if ttc.IsName(p.Open) {
		options.Settings, err = store.ReadFile(p.Open, ttc.Read)
		return options, inFile(p.Open, err)
	}
	if _, statErr := os.Stat(p.Open); statErr != nil && fumen.Mentioned(p.Open) {
		options.Pages, err = decodeFumen(p.Open)
	} else {
		options.Replay, options.Import, err = openAny(p.Open)
		options.ImportName = filepath.Base(p.Open)
	}
	return options, err
}

// start returns the game that the flags ask for, or nil for the menu.
func (p *playCommand) start(dir dataDir) (*mode.Spec, error) {
	match := mode.Versus.Default().Against(mode.Program, 0)
	if p.Host {
		p.Mode, p.Variant = flagText(match.Mode.Name()), flagText(mode.Remote().Variant)
	}
	named, _ := mode.Named(string(p.Mode))
	if p.Against != "" && (p.Mode == "" || named.Default().Kind == mode.MatchKind) {
		p.Mode = flagText(match.Mode.Name())
		p.Variant = cmp.Or(p.Variant, flagText(match.Variant))
	}
	if p.Mode == "" && p.Variant != "" {
		return nil, usagef("--variant needs --mode")
	}
	if p.Mode == "" && p.Level == "" && p.Wins == 0 && p.Rules.flagText == "" {
		return nil, nil
	}
	spec, err := p.Rules.spec(p.Mode, p.Variant, p.Level, dir)
	if err != nil {
		return nil, err
	}
	if spec.IsRemote() && !p.Host {
		return nil, usagef("a network match needs --host or --join")
	}
	if p.Seed != nil && spec.Daily {
		return nil, usagef("--seed does not apply to the daily puzzle, whose seed is the date")
	}
	if p.Wins == 0 {
		return &spec, nil
	}
	if spec.Kind != mode.MatchKind {
		return nil, usagef("--wins needs --mode versus")
	}
	spec.Wins = p.Wins
	return &spec, nil
}
