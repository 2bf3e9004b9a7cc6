package netplay

import (
	"errors"
	"net/netip"
	"strings"
	"testing"
	"time"
)

func TestACodeIsShortAndGivesItsAddressBack(t *testing.T) {
	for address, digits := range map[string]int{
		"192.168.1.20:48151": 8, "192.168.255.255:48151": 8, "10.0.0.7:48151": 12, "192.168.0.2:5000": 13, "255.255.255.254:65535": 17,
	} {
		code := Code(netip.MustParseAddrPort(address))
		if got, err := ParseAddress(code); got != address || err != nil || len(strings.ReplaceAll(code, "-", "")) != digits {
			t.Errorf("%s is %s, which gives %s, %v", address, code, got, err)
		}
	}
}

func TestEveryWrongSwappedOrMissingDigitIsCaught(t *testing.T) {
	for _, address := range []string{"192.168.1.20:48151", "10.8.0.3:48151", "100.64.9.1:7000"} {
		code := strings.ReplaceAll(Code(netip.MustParseAddrPort(address)), "-", "")
		var slips []string
		for i := range code {
			slips = append(slips, code[:i]+code[i+1:])
			for digit := range "0123456789" {
				slips = append(slips, code[:i]+string(rune('0'+digit))+code[i+1:])
			}
			if i > 0 {
				slips = append(slips, code[:i-1]+code[i:i+1]+code[i-1:i]+code[i+1:])
			}
		}
		for _, slip := range slips {
			if _, err := ParseAddress(slip); slip != code && !errors.Is(err, ErrMistyped) {
				t.Errorf("%s passes for %s", slip, code)
			}
		}
	}
}

func TestAnAddressIsReadAsPeopleTypeOrPasteIt(t *testing.T) {
	const home = "192.168.1.20:48151"
	code := Code(netip.MustParseAddrPort(home))
	for text, want := range map[string]string{
		" " + code + "\r\n": home, strings.ReplaceAll(code, "-", " "): home, strings.ReplaceAll(code, "-", " – "): home, "“" + code + "”.": home,
		"\ufeff" + code: home, strings.ReplaceAll(code, "1", "１"): home, "192.168.1.20": home, "192.168.1.20:7": "192.168.1.20:7",
		"::1": "[::1]:48151", "[fd00::1]:9": "[fd00::1]:9", "anns-pc.local": "anns-pc.local:48151",
		"": "", "192.168.1": "", "192.168.1.300": "", "host:0": "", "host:70000": "", "two words": "", "http://host/": "",
	} {
		if got, err := ParseAddress(text); err == nil && got != want || err != nil && want != "" {
			t.Errorf("%q: got %q, %v", text, got, err)
		}
	}
}

func FuzzParseAddress(f *testing.F) {
	f.Add("1002-7671")
	f.Add("[::1]:80")
	f.Fuzz(func(t *testing.T, text string) {
		address, err := ParseAddress(text)
		if again, errAgain := ParseAddress(address); err == nil && (errAgain != nil || again != address) {
			t.Errorf("%q gives %q, and that %q, %v", text, address, again, errAgain)
		}
	})
}

// await reads a real connection until it has something to say.
func await(t *testing.T, p Pipe) (string, error) {
	t.Helper()
	for deadline := time.Now().Add(time.Minute); time.Now().Before(deadline); time.Sleep(time.Millisecond) {
		if data, err := p.Receive(); len(data) > 0 || err != nil {
			return string(data), err
		}
	}
	t.Fatal("nothing came")
	return "", nil
}

func TestARealPortOnLoopbackCarriesLastWordsAndNamesItsFailures(t *testing.T) {
	network := &TCP{Interface: "127.0.0.1"}
	listener, err := network.Listen(0)
	if err != nil {
		t.Fatal(err)
	}
	if _, err := network.Listen(listener.Port()); !errors.Is(err, ErrPortInUse) {
		t.Errorf("a second host gets %v", err)
	}
	address := netip.AddrPortFrom(netip.MustParseAddr(network.Interface), uint16(listener.Port())).String()
	guest := network.Dial(address)
	guest.Send([]byte("hello"))
	var host Pipe
	for host == nil {
		host, _ = listener.Accept()
	}
	heard, _ := await(t, host)
	host.Send([]byte("bye"))
	host.Close()
	listener.Close()
	last, _ := await(t, guest)
	if _, err := await(t, guest); heard != "hello" || last != "bye" || err == nil {
		t.Errorf("got %q, %q and %v", heard, last, err)
	}
	guest.Close()
	if _, err := await(t, network.Dial(address)); !errors.Is(err, ErrRefused) {
		t.Errorf("once it is closed: %v", err)
	}
	network.Wait()
}
