package netplay

import (
	"cmp"
	"math"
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

// codeStart matches the start of a code, and of no name that a computer is likely to have. oldCode matches all of a released game's.
var (
	codeStart = regexp.MustCompile(`(?:^|[^a-z0-9])(` + codePrefix + `[a-z0-9]{16})`)
	oldCode   = regexp.MustCompile(`^[0-9]{8,17}$`)
)

// MostInvitationBytes is room for the longest code in a short message.
const MostInvitationBytes = 1000

// ParseInvitation reads a code or an address as a person types or pastes it. A code may stand in a message, and be wrapped.
func ParseInvitation(text string) (Invitation, error) {
	if len(text) > MostInvitationBytes {
		return Invitation{}, ErrNoAddress
	}
	text = strings.TrimFunc(norm.NFKC.String(text), isSurrounding)
	if at := codeStart.FindStringSubmatchIndex(strings.ToLower(text)); at != nil {
		return codeAtStartOf(strings.ToLower(text)[at[2]:])
	}
	if oldCode.MatchString(strings.Join(strings.FieldsFunc(text, isSeparator), "")) {
		return Invitation{}, ErrOldCode
	}
	host, port, err := net.SplitHostPort(text)
	if err != nil {
		host, port = strings.Trim(text, "[]"), strconv.Itoa(DefaultPort)
	}
	if !namesHost(host) || !namesPort(port) {
		return Invitation{}, ErrNoAddress
	}
	return Invitation{Addresses: []string{net.JoinHostPort(host, port)}}, nil
}

// codeAtStartOf joins the first words of a text until they are a whole code.
func codeAtStartOf(text string) (Invitation, error) {
	word := ""
	for part := range strings.FieldsFuncSeq(text, func(r rune) bool { return r > unicode.MaxASCII || !unicode.IsLetter(r) && !unicode.IsDigit(r) }) {
		word += part
		if invitation, err := parseCode(word); err == nil {
			return invitation, nil
		}
	}
	return Invitation{}, ErrMistyped
}

// isSurrounding reports a character that may be pasted before or after an address, such as a quote.
func isSurrounding(r rune) bool {
	return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune("[]:", r)
}

// isSeparator reports a character that may stand between the digits of an old code.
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
	// Containers and virtual machines mostly take addresses that start with 172, so those come last.
	likely := []string{"192.168.", "10.", "100."}
	order := func(a netip.Addr) int {
		switch i := slices.IndexFunc(likely, func(start string) bool { return strings.HasPrefix(a.String(), start) }); {
		case i >= 0:
			return i
		case a.Is4() && a.IsPrivate():
			return math.MaxInt
		default:
			return a.BitLen()
		}
	}
	slices.SortStableFunc(usable, func(a, b netip.Addr) int { return cmp.Compare(order(a), order(b)) })
	// A computer has many addresses on one IPv6 network, and any of them does.
	const networkBits = 64
	networks := map[netip.Prefix]bool{}
	return slices.DeleteFunc(usable, func(a netip.Addr) bool {
		network := netip.PrefixFrom(a, min(networkBits, a.BitLen())).Masked()
		isKnown := networks[network]
		networks[network] = true
		return isKnown
	})
}
