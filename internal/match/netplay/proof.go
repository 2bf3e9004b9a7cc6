package netplay

import (
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"fmt"
)

// TLS hides and guards the traffic, but has nobody to vouch for either end. So before anything else is said, each end
// shows that the other end of this very connection is the friend's computer, by the connection's binding. Someone in the
// middle has two connections, whose bindings differ.

// Secret is the part of a code that cannot be guessed.
type Secret [12]byte

func newSecret() (s Secret) {
	// It never fails.
	_, _ = rand.Read(s[:])
	return s
}

// role keeps one side's proof from being sent back as the other's.
type role string

const (
	asGuest role = "guest"
	asHost  role = "host"
)

// token is a proof, a commitment or a nonce, as a message has it.
type token string

func keyedHash(key []byte, text string) []byte {
	mac := hmac.New(sha256.New, key)
	mac.Write([]byte(text))
	return mac.Sum(nil)
}

func (s *Secret) proof(by role, binding []byte) token {
	return token(hex.EncodeToString(keyedHash(s[:], string(by)+string(binding))))
}

func (t token) is(other token) bool { return hmac.Equal([]byte(t), []byte(other)) }

// Without a code, two people compare a number that comes from the binding and a nonce from each side. The guest commits
// to its nonce before it hears the host's, so neither end of a connection can choose what the number will be.

func newNonce() token { return token(rand.Text()) }

func commitmentTo(nonce token) token { return token(fmt.Sprintf("%x", sha256.Sum256([]byte(nonce)))) }

// Number is what both screens show, as two groups of three digits.
type Number string

// numberOf takes the guest's nonce itself. The host has its commitment before it answers, and with that could try nonces until
// the number suits it. The host's is hashed only to give it a fixed length.
func numberOf(binding []byte, guests, hosts token) Number {
	n := binary.BigEndian.Uint64(keyedHash(binding, string(commitmentTo(hosts)+guests))) % 1_000_000
	return Number(fmt.Sprintf("%03d %03d", n/1000, n%1000))
}
