package netplay

import (
	"encoding/base32"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"net/netip"
	"slices"
	"strings"
)

// A code is one word, so that a double click selects it. After its prefix come, in base 32, the secret,
// each address with its length before it, and a checksum.
const (
	codePrefix    = "bf"
	checksumBytes = 4
	// MostAddresses is how many a code carries.
	MostAddresses = 6
	// longestCode is room for that many of IPv6.
	longestCode = 220
)

// Why a text names no host.
var (
	ErrMistyped  = errors.New("the code is cut short or has a wrong letter")
	ErrOldCode   = errors.New("that code is from an older version of the game, which your friend has to update")
	ErrNoAddress = errors.New("it is neither a code nor an address")
)

// Invitation is where a guest looks for a host.
type Invitation struct {
	Addresses []string
	// Secret is nil for an address that was typed. The two then compare a number instead.
	Secret *Secret
}

func codeLetters() *base32.Encoding {
	return base32.NewEncoding("abcdefghijklmnopqrstuvwxyz234567").WithPadding(base32.NoPadding)
}

func codeFor(secret Secret, addresses []netip.AddrPort) string {
	data := secret[:]
	for _, a := range addresses {
		// It never fails.
		address, _ := a.MarshalBinary()
		data = append(append(data, byte(len(address))), address...)
	}
	return codePrefix + codeLetters().EncodeToString(binary.BigEndian.AppendUint32(data, crc32.ChecksumIEEE(data)))
}

// parseCode takes a word in lower case. Whatever codeFor would not have written is mistyped.
func parseCode(word string) (Invitation, error) {
	data, _ := codeLetters().DecodeString(strings.TrimPrefix(word, codePrefix))
	if len(data) < len(Secret{})+checksumBytes {
		return Invitation{}, ErrMistyped
	}
	secret, rest := Secret(data), data[len(Secret{}):len(data)-checksumBytes]
	var addresses []netip.AddrPort
	for len(rest) > 0 && int(rest[0]) < len(rest) {
		var a netip.AddrPort
		if err := a.UnmarshalBinary(rest[1 : 1+int(rest[0])]); err != nil {
			break
		}
		addresses, rest = append(addresses, a), rest[1+int(rest[0]):]
	}
	if codeFor(secret, addresses) != word || len(addresses) == 0 || len(addresses) > MostAddresses || slices.ContainsFunc(addresses, isNoComputer) {
		return Invitation{}, ErrMistyped
	}
	invitation := Invitation{Secret: &secret}
	for _, a := range addresses {
		invitation.Addresses = append(invitation.Addresses, a.String())
	}
	return invitation, nil
}

func isNoComputer(a netip.AddrPort) bool {
	return !a.Addr().IsGlobalUnicast() && !a.Addr().IsLoopback() || a.Addr().Zone() != "" || a.Port() == 0
}
