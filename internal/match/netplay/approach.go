package netplay

import (
	"errors"
	"slices"

	"blockfall/game"
)

// approach is a guest's try at all of an invitation's addresses together. It says nothing of the player.
type approach struct {
	secret   *Secret
	attempts []*attempt
}

// attempt is the try at one address.
type attempt struct {
	wire
	nonce   token // without a secret
	spoke   bool
	failure error
}

func approachTo(network Network, to Invitation) *approach {
	a := &approach{secret: to.Secret}
	for _, address := range to.Addresses {
		a.attempts = append(a.attempts, &attempt{wire: wire{Pipe: network.Dial(address)}})
	}
	return a
}

// update returns the first connection on which the host has proved the secret or, with none, on which a number is settled. It closes the others.
func (a *approach) update(elapsed game.Millis) (*wire, Number) {
	for i, try := range a.attempts {
		if try.failure != nil {
			continue
		}
		if number, isDone := try.update(a.secret, elapsed); isDone {
			a.attempts = slices.Delete(a.attempts, i, i+1)
			a.close()
			return &try.wire, number
		}
		if try.failure != nil {
			try.Close()
		}
	}
	return nil, ""
}

func (t *attempt) update(secret *Secret, elapsed game.Millis) (number Number, isDone bool) {
	binding := t.Binding()
	if binding != nil && !t.spoke {
		t.speak(secret, binding)
	}
	answers, err := t.receiveUpTo(1, elapsed)
	switch {
	case err != nil:
		t.failure = err
	case len(answers) == 0:
		t.failure = t.broken
	case answers[0].Bye != "":
		t.failure = answers[0].Bye.err()
	case !t.spoke || secret == nil && answers[0].Nonce == "":
		t.failure = ErrGarbled
	case secret == nil:
		t.Send(message{Nonce: t.nonce}.line())
		return numberOf(binding, t.nonce, answers[0].Nonce), true
	case answers[0].Proof.is(secret.proof(asHost, binding)):
		return "", true
	default:
		t.failure = ErrWrongCode
	}
	return "", false
}

func (t *attempt) speak(secret *Secret, binding []byte) {
	t.spoke = true
	if secret != nil {
		t.Send(message{Proof: secret.proof(asGuest, binding)}.line())
		return
	}
	t.nonce = newNonce()
	t.Send(message{Commitment: commitmentTo(t.nonce)}.line())
}

// hasFailed reports whether every address has.
func (a *approach) hasFailed() bool {
	return !slices.ContainsFunc(a.attempts, func(t *attempt) bool { return t.failure == nil })
}

// failure returns the one that says most. An address that is still silent counts as one with no answer.
func (a *approach) failure() error {
	for _, known := range []error{ErrSwitchedOff, ErrOlder, ErrNewer, ErrWrongCode, ErrBusy, ErrCodeOnly, ErrGarbled, ErrRefused, ErrNoAnswer, ErrNoSuchHost, ErrNoRoute} {
		for _, t := range a.attempts {
			if errors.Is(t.failure, known) || t.failure == nil && errors.Is(known, ErrNoAnswer) {
				return known
			}
		}
	}
	return ErrLost
}

func (a *approach) close() {
	for _, t := range a.attempts {
		t.Close()
	}
}
