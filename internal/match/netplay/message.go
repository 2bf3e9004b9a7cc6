package netplay

import (
	"encoding/json"
	"fmt"

	"blockfall/game"
	"blockfall/game/fall"
)

// Version is that of the protocol. It also stands for the rules: two games with one version play every match alike.
const Version = 3

// message is one line of JSON. Every one has the version.
type message struct {
	Version int `json:"blockfall"`

	// A connection begins with a proof from each side, or else with a commitment and two nonces.
	Proof      token `json:"proof,omitempty"`
	Commitment token `json:"commitment,omitempty"`
	Nonce      token `json:"nonce,omitempty"`
	// Secret accepts a guest who had none.
	Secret *Secret `json:"secret,omitempty"`

	Hello   *hello    `json:"hello,omitempty"`   // a guest's next line, once both have the secret
	Waiting *hello    `json:"waiting,omitempty"` // a host's answer, until it accepts
	Emote   Emote     `json:"emote,omitempty"`
	Bye     byeReason `json:"bye,omitempty"`

	// Got is how many numbered messages have come in. By itself it is a sign of life.
	Got int `json:"got,omitempty"`
	// Number counts those that must not be lost, from 1. Each has one of what follows.
	Number int    `json:"n,omitempty"`
	Start  *Terms `json:"start,omitempty"`
	Play   *play  `json:"play,omitempty"`
	Again  bool   `json:"again,omitempty"`
}

type hello struct {
	Name string `json:"name"`
	// Ticket is the guest's secret, with which it gets its seat back after a break.
	Ticket string `json:"ticket,omitempty"`
}

// isWhole reports whether there is a hello, whose ticket is as long as crypto/rand.Text makes it, or a little longer.
func (h *hello) isWhole() bool {
	const leastTicket, mostTicket = 26, 64
	return h != nil && len(h.Ticket) >= leastTicket && len(h.Ticket) <= mostTicket
}

// play is what a player has done since the last one.
type play struct {
	// Time is the sender's clock. No later message has a key before it.
	Time game.Millis `json:"time"`
	// Lead is how far that is past the last Time that the sender has had. The two leads add up to the round trip.
	Lead game.Millis `json:"lead"`
	Keys []key       `json:"keys,omitempty"`
}

// key is a command of the engine, and its time.
type key struct {
	At       game.Millis   `json:"at"`
	Op       fall.Op       `json:"op,omitzero"`
	Button   fall.Button   `json:"button,omitzero"`
	Amount   int           `json:"amount,omitzero"`
	Handling fall.Handling `json:"handling,omitzero"`
}

func (k *key) command() fall.Command {
	return fall.Command{Op: k.Op, Button: k.Button, Amount: k.Amount, Handling: k.Handling}
}

// check refuses all but a player's own commands.
func (k *key) check() error {
	c := k.command()
	if err := c.Check(); err != nil {
		return fmt.Errorf("%w: %w", ErrGarbled, err)
	}
	switch k.Op {
	case fall.OpPress, fall.OpRelease, fall.OpCarry, fall.OpHandling, fall.OpReceive:
		return nil
	default:
		return fmt.Errorf("%w: a player has no command %d", ErrGarbled, k.Op)
	}
}

func (m message) line() []byte {
	m.Version = Version
	// Plain data always encodes.
	text, _ := json.Marshal(m)
	return append(text, '\n')
}

// parse reads a line. Another version may have any shape, so that is looked at first.
func parse(line []byte) (m message, err error) {
	err = json.Unmarshal(line, &m)
	switch {
	case m.Version > Version:
		return m, ErrNewer
	case m.Version > 0 && m.Version < Version:
		return m, ErrOlder
	case err != nil || m.Version != Version:
		return m, ErrGarbled
	default:
		return m, nil
	}
}
