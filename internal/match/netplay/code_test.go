package netplay

import (
	"errors"
	"fmt"
	"net"
	"net/netip"
	"slices"
	"strings"
	"testing"
)

func sampleCode(addresses ...string) string {
	var all []netip.AddrPort
	for _, a := range addresses {
		all = append(all, netip.MustParseAddrPort(a))
	}
	return codeFor(Secret{1, 2, 3, 11: 200}, all)
}

func TestACodeGivesItsSecretAndEveryAddressBack(t *testing.T) {
	addresses := []string{"203.0.113.5:50123", "192.168.1.20:48151", "100.64.9.1:48151", "[2001:db8::7]:48151"}
	got, err := ParseInvitation(sampleCode(addresses...))
	if err != nil || !slices.Equal(got.Addresses, addresses) || *got.Secret != (Secret{1, 2, 3, 11: 200}) {
		t.Errorf("got %+v, %v", got, err)
	}
	if first, second := newSecret(), newSecret(); 8*len(first) < 80 || first == second {
		t.Errorf("two secrets are %x and %x", first, second)
	}
}

func TestEveryWrongSwappedOrMissingLetterIsCaughtAndSoIsAnAddressOfNoComputer(t *testing.T) {
	code := sampleCode("192.168.1.20:48151", "[2001:db8::7]:9")
	slips := []string{
		sampleCode("224.0.0.1:1"), sampleCode("255.255.255.255:1"), sampleCode("169.254.1.1:80"), sampleCode("10.0.0.1:0"), sampleCode(),
		sampleCode(slices.Repeat([]string{"10.0.0.1:1"}, MostAddresses+1)...),
	}
	for i := len(codePrefix); i < len(code); i++ {
		slips = append(slips, code[:i]+code[i+1:], code[:max(i, 20)])
		for _, letter := range "abcdefghijklmnopqrstuvwxyz0123456789" {
			slips = append(slips, code[:i]+string(letter)+code[i+1:])
		}
		if i > len(codePrefix) {
			slips = append(slips, code[:i-1]+code[i:i+1]+code[i-1:i]+code[i+1:])
		}
	}
	for _, slip := range slips {
		if _, err := ParseInvitation(slip); slip != code && !errors.Is(err, ErrMistyped) {
			t.Errorf("%s gives %v", slip, err)
		}
	}
}

func TestAnInvitationIsReadAsPeopleTypeOrPasteIt(t *testing.T) {
	const home = "192.168.1.20:48151"
	code := sampleCode(home)
	for text, want := range map[string]string{
		" " + code + "\r\n": home, code[:25] + "\r\n" + code[25:]: home, "“" + code + "”.": home, "`" + code + "`": home, strings.ToUpper(code): home,
		"Join me with " + code + " at 8, ok?": home, "코드는" + code + "입니다": home, code[:20] + "\u200b" + code[20:]: home,
		"\ufeff" + code: home, strings.ReplaceAll(code, "a", "ａ"): home, "192.168.1.20": home, "192.168.1.20:7": "192.168.1.20:7",
		"::1": "[::1]:48151", "[fd00::1]:9": "[fd00::1]:9", "anns-pc.local": "anns-pc.local:48151", "bf-laptop": "bf-laptop:48151",
		"": "", "192.168.1": "", "192.168.1.300": "", "host:0": "", "host:70000": "", "two words": "", "http://host/": "",
	} {
		if got, _ := ParseInvitation(text); strings.Join(got.Addresses, " ") != want {
			t.Errorf("%q: got %+v", text, got)
		}
	}
	for _, old := range []string{"1002-7667", "0167 7721 6705", "1002 – 7667"} {
		if _, err := ParseInvitation(old); !errors.Is(err, ErrOldCode) {
			t.Errorf("%q: got %v", old, err)
		}
	}
}

func TestACodeIsFoundWhereverItIsWrappedAndWhateverComesBeforeIt(t *testing.T) {
	code := sampleCode(slices.Repeat([]string{"[2001:db8::7]:48151"}, MostAddresses)...)
	texts := []string{"not " + code[:30] + " but " + code, "my bf says " + code, strings.Repeat("같이 하실래요? ", 200) + code}
	for i := range code {
		texts = append(texts, "> Join me: "+code[:i]+"\r\n> "+code[i:])
	}
	for _, text := range texts {
		if got, err := ParseInvitation(text); len(got.Addresses) != MostAddresses {
			t.Errorf("%q: got %+v, %v", text, got, err)
		}
	}
}

func TestACodeThatHasLostItsStartIsNotLookedUpAsAName(t *testing.T) {
	code := sampleCode("192.168.1.20:48151")
	for _, text := range []string{code[1:], code[8:], "x" + code, "v" + code[1:]} {
		if got, err := ParseInvitation(text); !errors.Is(err, ErrMistyped) {
			t.Errorf("%s: got %+v, %v", text, got, err)
		}
	}
}

func TestACodeHasTheLikeliestAddressesAndOneOfEachNetwork(t *testing.T) {
	var all []netip.Addr
	for a := range strings.FieldsSeq("127.0.0.1 fe80::1 172.17.0.1 2001:db8::1 2001:db8::2 fd7a::1 100.64.0.9 192.168.1.20") {
		all = append(all, netip.MustParseAddr(a))
	}
	if got := fmt.Sprint(reachable(all)); got != "[192.168.1.20 100.64.0.9 2001:db8::1 fd7a::1 172.17.0.1]" {
		t.Errorf("got %s", got)
	}
}

func FuzzParseInvitation(f *testing.F) {
	f.Add(sampleCode("10.0.0.1:1", "[2001:db8::7]:9"))
	f.Add("[::1]:80")
	f.Fuzz(func(t *testing.T, text string) {
		got, err := ParseInvitation(text)
		if (err == nil) != (len(got.Addresses) > 0) || len(got.Addresses) > MostAddresses {
			t.Errorf("%q gives %+v, %v", text, got, err)
		}
		for _, address := range got.Addresses {
			if _, _, err := net.SplitHostPort(address); err != nil {
				t.Errorf("%q gives %q", text, address)
			}
		}
	})
}
