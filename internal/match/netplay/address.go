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
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// hostName matches the name of a computer. One of only digits and dots is a wrong address.
var hostName = regexp.MustCompile(`^(?i)[a-z0-9._-]*[a-z][a-z0-9._-]*$`)

var (
	// codePart matches the start of a code, or a word that is left of one that has lost its start. No computer is likely to have such a name.
	codePart = regexp.MustCompile(`(?:^|[^a-z0-9])` + codePrefix + `[a-z0-9]{16}|^[a-z0-9]{30,}$`)
	// oldCode matches all of a released game's.
	oldCode = regexp.MustCompile(`^[0-9]{8,17}$`)
)

// MostInvitationLetters is room for a code in a long message.
const MostInvitationLetters = 4000

// ParseInvitation reads a code or an address as a person types or pastes it. A code may stand in a message, and be wrapped.
func ParseInvitation(text string) (Invitation, error) {
	if utf8.RuneCountInString(text) > MostInvitationLetters {
		return Invitation{}, ErrNoAddress
	}
	text = strings.TrimFunc(norm.NFKC.String(text), isSurrounding)
	if invitation, found := codeIn(strings.ToLower(text)); found {
		return invitation, nil
	}
	// Taken for a name, the secret would go to a name server.
	if codePart.MatchString(strings.ToLower(text)) {
		return Invitation{}, ErrMistyped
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

// codeIn returns the first run of a text's words that is a whole code.
func codeIn(text string) (_ Invitation, found bool) {
	parts := strings.FieldsFunc(text, func(r rune) bool { return r > unicode.MaxASCII || !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	for first := range parts {
		word := ""
		for _, part := range parts[first:] {
			word += part
			if len(word) > longestCode || !strings.HasPrefix(word, codePrefix) && !strings.HasPrefix(codePrefix, word) {
				break
			}
			if invitation, err := parseCode(word); err == nil {
				return invitation, true
			}
		}
	}
	return Invitation{}, false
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
	// Any one address of a source does.
	networks := map[netip.Prefix]bool{}
	return slices.DeleteFunc(usable, func(a netip.Addr) bool {
		network := sourceOf(a)
		isKnown := networks[network]
		networks[network] = true
		return isKnown
	})
}

// sourceOf returns the addresses that count as one. A computer can have any number of them on its IPv6 network.
func sourceOf(a netip.Addr) netip.Prefix {
	const networkBits = 64
	return netip.PrefixFrom(a, min(networkBits, a.BitLen())).Masked()
}
