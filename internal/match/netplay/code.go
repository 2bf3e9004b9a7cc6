package netplay

import (
	"encoding/binary"
	"errors"
	"fmt"
	"net/netip"
	"strconv"
	"strings"
)

// A code is an IPv4 address in digits, any port but the usual one, and two digits that check them as
// those of a bank account do. An address on a home network, 192.168.x.y, gives only its last two bytes.
const (
	homeDigits  = 6
	fullDigits  = 10
	portDigits  = 5
	checkDigits = 2
	groupDigits = 4
	homePrefix  = 192<<24 | 168<<16
	checkPrime  = 97
)

// Why a text names no host.
var (
	ErrMistyped  = errors.New("the code has a wrong or a missing digit")
	ErrNoAddress = errors.New("it is neither a code nor an address")
)

// Code returns the code for an address, or nothing if that is not IPv4.
func Code(a netip.AddrPort) string {
	if !a.Addr().Is4() {
		return ""
	}
	number := binary.BigEndian.Uint32(a.Addr().AsSlice())
	digits := fmt.Sprintf("%0*d", fullDigits, number)
	if number>>16 == homePrefix>>16 {
		// The leading 1 spares the player a run of zeros.
		digits = fmt.Sprintf("1%0*d", homeDigits-1, number-homePrefix)
	}
	if a.Port() != DefaultPort {
		digits += fmt.Sprintf("%0*d", portDigits, a.Port())
	}
	digits += fmt.Sprintf("%0*d", checkDigits, checkPrime+1-remainder(digits+"00"))
	var groups []string
	for len(digits) > groupDigits+1 {
		groups, digits = append(groups, digits[:groupDigits]), digits[groupDigits:]
	}
	return strings.Join(append(groups, digits), "-")
}

func remainder(digits string) (rest int) {
	for _, digit := range digits {
		rest = (10*rest + int(digit-'0')) % checkPrime
	}
	return rest
}

// parseCode takes nothing but digits. Whatever Code would not have written is mistyped.
func parseCode(digits string) (netip.AddrPort, error) {
	body, port := digits[:max(len(digits)-checkDigits, 0)], DefaultPort
	if len(body) > fullDigits {
		port, _ = strconv.Atoi(body[len(body)-portDigits:])
		body = body[:len(body)-portDigits]
	}
	number, _ := strconv.ParseUint(body, 10, 64)
	if len(body) == homeDigits {
		number = homePrefix + number%100_000
	}
	address, _ := netip.AddrFromSlice(binary.BigEndian.AppendUint32(nil, uint32(number)))
	a := netip.AddrPortFrom(address, uint16(port))
	if strings.ReplaceAll(Code(a), "-", "") != digits || port == 0 {
		return a, ErrMistyped
	}
	return a, nil
}
