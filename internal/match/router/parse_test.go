package router

import (
	"errors"
	"net/http"
	"net/netip"
	"net/url"
	"strings"
	"testing"
)

func TestOnlyAPublicAddressIsTaken(t *testing.T) {
	t.Parallel()
	for want, addresses := range map[error]string{
		nil:        "11.22.33.44 100.63.255.255 100.128.0.0 172.32.0.1 223.255.255.1",
		ErrCarrier: "0.0.0.0 10.0.0.2 172.16.0.2 192.168.0.2 100.64.0.0 100.127.255.255 192.0.0.2 198.18.0.1",
		ErrRefused: "127.0.0.1 0.1.2.3 169.254.1.1 224.0.0.1 240.0.0.1 255.255.255.255 2001:db8::1 ::ffff:11.22.33.44 fe80::1%x",
	} {
		for address := range strings.FieldsSeq(addresses) {
			if got := checkPublic(netip.MustParseAddr(address)); !errors.Is(got, want) {
				t.Errorf("%s: got %v, want %v", address, got, want)
			}
		}
	}
}

func TestTheClientItselfReachesOnlyTheGateway(t *testing.T) {
	t.Parallel()
	client := gatewayClient(spareLoopback())
	request, err := http.NewRequest(http.MethodGet, bystander(t), nil)
	must(t, err)
	if _, err := client.Do(request); !errors.Is(err, ErrRefused) {
		t.Error("got", err)
	}
}

// The fuzz targets only parse, and send nothing.
const fuzzGateway = "127.0.0.2"

func expectOnGateway(t *testing.T, u *url.URL) {
	t.Helper()
	rest, ok := strings.CutPrefix(u.String(), "http://"+fuzzGateway)
	if !ok || rest != "" && !strings.ContainsAny(rest[:1], ":/?#") || u.User != nil {
		t.Errorf("%s was taken", u)
	}
}

func FuzzSearchAnswer(f *testing.F) {
	for _, location := range []string{"http://127.0.0.2:5000/root.xml", "http://127.0.0.2@127.0.0.3/", "https://127.0.0.2", "http://127.0.0.22", "/x"} {
		f.Add(searchAnswer(location))
	}
	f.Fuzz(func(t *testing.T, answer []byte) {
		if location, ok := parseLocation(answer, netip.MustParseAddr(fuzzGateway)); ok {
			expectOnGateway(t, location)
		}
	})
}

func FuzzDescription(f *testing.F) {
	f.Add(descriptionOf("", "", "/a", "b", "/c", "/d", "/e"))
	f.Add(descriptionOf("http://127.0.0.3/", "", "/control", "//127.0.0.3/control", "http://127.0.0.3/", "%"))
	f.Add(descriptionOf("http://127.0.0.2:49000", "", "control", "ftp://127.0.0.2"))
	f.Fuzz(func(t *testing.T, description string) {
		location := &url.URL{Scheme: "http", Host: fuzzGateway + ":5000", Path: "/root.xml"}
		services := parseServices(strings.NewReader(description), location, netip.MustParseAddr(fuzzGateway))
		if len(services) > mostServices {
			t.Errorf("%d services were taken", len(services))
		}
		for _, s := range services {
			expectOnGateway(t, &s.GetServiceClient().SOAPClient.EndpointURL)
		}
	})
}
