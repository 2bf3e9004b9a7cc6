package netplay

import (
	"cmp"
	"net"
	"net/netip"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// hostName matches the name of a computer. One of only digits and dots is a wrong address.
var hostName = regexp.MustCompile(`^(?i)[a-z0-9._-]*[a-z][a-z0-9._-]*$`)

// mostAddressBytes is more than the longest name and a port.
const mostAddressBytes = 300

// ParseAddress returns where to connect to, for a code or an address as a person types or pastes it.
func ParseAddress(text string) (string, error) {
	if len(text) > mostAddressBytes {
		return "", ErrNoAddress
	}
	text = strings.TrimFunc(norm.NFKC.String(text), isSurrounding)
	digits := strings.Join(strings.FieldsFunc(text, isSeparator), "")
	if digits != "" && strings.Trim(digits, "0123456789") == "" {
		a, err := parseCode(digits)
		return a.String(), err
	}
	host, port, err := net.SplitHostPort(text)
	if err != nil {
		host, port = strings.Trim(text, "[]"), strconv.Itoa(DefaultPort)
	}
	if !namesHost(host) || !namesPort(port) {
		return "", ErrNoAddress
	}
	return net.JoinHostPort(host, port), nil
}

// isSurrounding reports a character that may be pasted before or after an address, such as a quote.
func isSurrounding(r rune) bool {
	return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune("[]:", r)
}

// isSeparator reports a character that may stand between the digits of a code.
func isSeparator(r rune) bool { return unicode.In(r, unicode.White_Space, unicode.Dash, unicode.Cf) }

func namesHost(text string) bool {
	_, err := netip.ParseAddr(text)
	return err == nil || hostName.MatchString(text)
}

func namesPort(text string) bool {
	number, err := strconv.ParseUint(text, 10, 16)
	return err == nil && number != 0
}

// reachable returns the addresses that a friend may be able to use, the likeliest first. With no network, that is this computer's own.
func reachable(all []netip.Addr) []netip.Addr {
	usable := slices.DeleteFunc(slices.Clone(all), func(a netip.Addr) bool { return !a.IsGlobalUnicast() })
	if len(usable) == 0 {
		return []netip.Addr{netip.AddrFrom4([4]byte{127, 0, 0, 1})}
	}
	// Containers and virtual machines mostly take addresses that start with 172.
	likely := []string{"192.168.", "10.", "100."}
	order := func(a netip.Addr) int {
		if i := slices.IndexFunc(likely, func(start string) bool { return strings.HasPrefix(a.String(), start) }); i >= 0 {
			return i
		}
		return a.BitLen()
	}
	slices.SortStableFunc(usable, func(a, b netip.Addr) int { return cmp.Compare(order(a), order(b)) })
	return usable
}
