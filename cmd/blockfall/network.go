package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"time"

	"blockfall/internal/match/netplay"
	"blockfall/internal/record/mode"
	"blockfall/internal/ui/screen"
)

// routerPoll is how often --internet looks whether the router has answered.
const routerPoll = 20 * time.Millisecond

// networkUnlessOff returns a network on which nothing opens, if the environment asks for that.
func networkUnlessOff(network netplay.Network) netplay.Network {
	if os.Getenv("BLOCKFALL_NO_NETWORK") != "" {
		return netplay.Offline{}
	}
	return network
}

// checkNetworkFlags refuses what cannot go with --host or --join, and a code that is mistyped.
func (p *playCommand) checkNetworkFlags() error {
	otherMode := p.Mode != "" && !strings.EqualFold(string(p.Mode), mode.Remote().Mode.Name())
	otherVariant := p.Variant != "" && !strings.EqualFold(string(p.Variant), mode.Remote().Variant)
	switch {
	case p.Port != nil && !p.Host:
		return usagef("--port needs --host; to join on another port, give ADDRESS:PORT")
	case p.Internet && !p.Host:
		return usagef("--internet needs --host")
	case !p.Host && p.Join == "":
		return nil
	case otherMode || otherVariant || p.Level != "" || p.Against != "" || p.Open != "":
		return usagef("--host and --join play Versus against a friend, so they cannot go with another game")
	case p.Host:
		return nil
	case p.Wins != 0 || p.Rules.flagText != "":
		return usagef("the host chooses --rules and --wins")
	}
	if _, err := netplay.ParseInvitation(string(p.Join)); err != nil {
		return usagef("--join %.16q: %v", string(p.Join), err)
	}
	p.Mode, p.Variant = "", ""
	return nil
}

// host opens the port, and waits for any that it asks the router for.
func (p *playCommand) host(ctx context.Context, network netplay.Network, spec mode.Spec) (*screen.Host, error) {
	open, err := netplay.Open(network, *cmp.Or(p.Port, new(netplay.DefaultPort)))
	if errors.Is(err, netplay.ErrPortInUse) {
		return nil, fmt.Errorf("%w; close the other game or program, or choose another with --port", err)
	}
	if err != nil {
		return nil, fmt.Errorf("cannot host: %w", err)
	}
	open.SetInternet(p.Internet)
	for open.Internet().IsPending() && ctx.Err() == nil {
		time.Sleep(routerPoll)
	}
	return &screen.Host{Spec: spec, Open: open}, nil
}

// announce prints the code and the addresses. The game can be hosted even if nobody reads them.
func announce(open *netplay.Host, out io.Writer) {
	if err := open.Internet().Err; err != nil {
		_, _ = fmt.Fprintln(os.Stderr, "blockfall: the code may not work over the internet:", err)
	}
	_, _ = fmt.Fprintln(out, open.Code())
	for _, address := range open.Addresses() {
		_, _ = fmt.Fprintln(out, address)
	}
}
