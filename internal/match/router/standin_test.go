package router

import (
	"cmp"
	"encoding/binary"
	"encoding/xml"
	"fmt"
	"maps"
	"math/rand/v2"
	"net"
	"net/http"
	"net/netip"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	igd "github.com/huin/goupnp/dcps/internetgateway2"
)

const (
	publicIP = "11.22.33.44"
	pmpPort  = 5351
	// taunt is the text that a stand-in puts wherever it can.
	taunt = "visit evil.example"
)

// quirks says how a stand-in differs from a good router with UPnP alone.
type quirks struct {
	pmp, noUPnP bool
	outside     string // its address, if not publicIP
	serviceType string
	lifetime    func(asked uint32) uint32
	addFault    int           // what it answers to every request for a port
	addDelay    time.Duration // between mapping a port and saying so
	noList      bool          // it does not show its mappings
	noReplacing bool          // any port in use is a conflict; otherwise anyone may replace any mapping
	forgets     bool          // it says yes and maps nothing

	location    func(s *standIn) string
	description func(s *standIn, w http.ResponseWriter, r *http.Request)
	control     func(s *standIn, w http.ResponseWriter, r *http.Request)
	answerFrom  *net.UDPConn // answers searches in the router's place
	pmpAnswer   func(good []byte) []byte
}

type mapping struct {
	client  string
	inside  uint16
	label   string
	seconds uint32
}

// standIn is a router on a loopback address of its own.
type standIn struct {
	address netip.Addr
	ssdp    netip.AddrPort

	mu sync.Mutex
	quirks
	web      *http.Server
	url      string
	mappings map[uint16]mapping
	adds     int
	silent   bool
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// together runs cases that mostly wait, all at once, whatever the number of processors.
func together[C any](t *testing.T, cases map[string]C, test func(*testing.T, C)) {
	t.Helper()
	var all sync.WaitGroup
	for name, c := range cases {
		all.Go(func() { t.Run(name, func(t *testing.T) { test(t, c) }) })
	}
	all.Wait()
}

func eventually(t *testing.T, what string, holds func() bool) {
	t.Helper()
	for end := time.Now().Add(20 * time.Second); !holds(); time.Sleep(2 * time.Millisecond) {
		if time.Now().After(end) {
			t.Fatal("gave up waiting for", what)
		}
	}
}

// spareLoopback returns an address for one stand-in, since NAT-PMP's port is fixed.
func spareLoopback() netip.Addr {
	return netip.AddrFrom4([4]byte{127, 1 + rand.N[byte](254), rand.N[byte](255), 1 + rand.N[byte](254)})
}

func listenUDP(t *testing.T, address netip.Addr, port int) *net.UDPConn {
	t.Helper()
	conn, err := net.ListenUDP("udp4", &net.UDPAddr{IP: address.AsSlice(), Port: port})
	if err != nil {
		t.Skip("a stand-in router needs a loopback address of its own:", err)
	}
	t.Cleanup(func() { _ = conn.Close() })
	return conn
}

func serveWeb(t *testing.T, address netip.Addr, handler http.HandlerFunc) (*http.Server, string) {
	t.Helper()
	listener, err := net.ListenTCP("tcp4", &net.TCPAddr{IP: address.AsSlice()})
	if err != nil {
		t.Skip("a stand-in router needs a loopback address of its own:", err)
	}
	server := &http.Server{Handler: handler}
	go func() { _ = server.Serve(listener) }()
	t.Cleanup(func() { _ = server.Close() })
	return server, "http://" + listener.Addr().String()
}

// bystander returns the URL of another computer, which must never be asked anything.
func bystander(t *testing.T) string {
	t.Helper()
	var visits atomic.Int32
	_, url := serveWeb(t, spareLoopback(), func(http.ResponseWriter, *http.Request) { visits.Add(1) })
	t.Cleanup(func() {
		if visits.Load() > 0 {
			t.Error("a request went to another computer than the gateway")
		}
	})
	return url
}

func newStandIn(t *testing.T, q quirks) *standIn {
	t.Helper()
	s := &standIn{address: spareLoopback(), quirks: q, mappings: map[uint16]mapping{}}
	// Both sockets are held even if they stay silent, so that no request reaches another program.
	pmp := listenUDP(t, s.address, pmpPort)
	ssdp := listenUDP(t, s.address, 0)
	s.ssdp = ssdp.LocalAddr().(*net.UDPAddr).AddrPort()
	s.web, s.url = serveWeb(t, s.address, s.serveHTTP)
	go s.serveUDP(pmp, pmp, s.answerPMP)
	go s.serveUDP(ssdp, cmp.Or(q.answerFrom, ssdp), s.answerSearch)
	return s
}

func (s *standIn) network() network {
	return network{
		gateway: func() (netip.Addr, error) { return s.address, nil },
		search:  func(netip.Addr) []netip.AddrPort { return []netip.AddrPort{s.ssdp} },
	}
}

func (s *standIn) open(t *testing.T, lifetime time.Duration) *Lease {
	t.Helper()
	lease := open(gamePort, s.network(), lifetime)
	t.Cleanup(func() { finish(t, lease) })
	return lease
}

func (s *standIn) change(do func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	do()
}

func (s *standIn) list() (all map[uint16]mapping) {
	s.change(func() { all = maps.Clone(s.mappings) })
	return all
}

func (s *standIn) addCount() (n int) {
	s.change(func() { n = s.adds })
	return n
}

func (s *standIn) add(port uint16, m mapping) mapping {
	if s.lifetime != nil {
		m.seconds = s.lifetime(m.seconds)
	}
	if !s.forgets {
		s.mappings[port] = m
	}
	s.adds++
	return m
}

// reply makes an answer, and says how long to hold it back.
func (s *standIn) reply(compose func() []byte) (answer []byte, delay time.Duration) {
	s.change(func() {
		adds := s.adds
		if !s.silent {
			answer = compose()
		}
		if s.adds > adds {
			delay = s.addDelay
		}
	})
	return answer, delay
}

func (s *standIn) serveUDP(in, out *net.UDPConn, answerTo func([]byte, netip.Addr) []byte) {
	buffer := make([]byte, 2048)
	for {
		n, from, err := in.ReadFromUDPAddrPort(buffer)
		if err != nil {
			return
		}
		if answer, delay := s.reply(func() []byte { return answerTo(buffer[:n], from.Addr()) }); answer != nil {
			time.AfterFunc(delay, func() { _, _ = out.WriteToUDPAddrPort(answer, from) })
		}
	}
}

func (s *standIn) answerPMP(request []byte, from netip.Addr) []byte {
	if !s.pmp {
		return nil
	}
	big := binary.BigEndian
	answer := []byte{0, request[1] | 0x80, 0, 0, 0, 0, 0, 1}
	if request[1] == 0 {
		return append(answer, netip.MustParseAddr(cmp.Or(s.outside, publicIP)).AsSlice()...)
	}
	port := big.Uint16(request[6:])
	m := mapping{client: from.String(), inside: big.Uint16(request[4:]), seconds: big.Uint32(request[8:])}
	maps.DeleteFunc(s.mappings, func(_ uint16, old mapping) bool { return old.client == m.client && old.inside == m.inside })
	answer[3] = byte(s.addFault)
	if m.seconds > 0 && s.addFault == 0 {
		for s.mappings[port] != (mapping{}) {
			port++
		}
		m = s.add(port, m)
	}
	answer = big.AppendUint32(big.AppendUint16(big.AppendUint16(answer, m.inside), port), m.seconds)
	if s.pmpAnswer != nil {
		return s.pmpAnswer(answer)
	}
	return answer
}

func searchAnswer(location string) []byte {
	return []byte("HTTP/1.1 200 OK\r\nSERVER: " + taunt + "\r\nLOCATION: " + location + "\r\n\r\n")
}

func (s *standIn) answerSearch([]byte, netip.Addr) []byte {
	switch {
	case s.noUPnP:
		return nil
	case s.location != nil:
		return searchAnswer(s.location(s))
	}
	return searchAnswer(s.url + "/root.xml")
}

// descriptionOf writes a description, with a service at each control URL.
func descriptionOf(base, serviceType string, controls ...string) string {
	var services strings.Builder
	for _, control := range controls {
		fmt.Fprintf(&services, "<service><serviceType>%s</serviceType><controlURL>%s</controlURL></service>",
			cmp.Or(serviceType, igd.URN_WANIPConnection_1), control)
	}
	return `<?xml version="1.0"?><root xmlns="urn:schemas-upnp-org:device-1-0"><URLBase>` + base + `</URLBase><device><deviceList>` +
		`<device><serviceList>` + services.String() + `</serviceList></device></deviceList></device></root>`
}

func envelope(body string) []byte {
	return []byte(`<s:Envelope xmlns:s="http://schemas.xmlsoap.org/soap/envelope/"><s:Body>` + body + `</s:Body></s:Envelope>`)
}

func soapFault(code int) []byte {
	const fault = `<s:Fault><faultstring>%[2]s</faultstring><detail><UPnPError><errorCode>%[1]d</errorCode>` +
		`<errorDescription>%[2]s</errorDescription></UPnPError></detail></s:Fault>`
	return envelope(fmt.Sprintf(fault, code, taunt))
}

func (s *standIn) serveHTTP(w http.ResponseWriter, r *http.Request) {
	switch {
	case r.URL.Path == "/root.xml" && s.description != nil:
		s.description(s, w, r)
	case r.Method == http.MethodGet:
		_, _ = fmt.Fprint(w, descriptionOf("", s.serviceType, "/control"))
	case r.URL.Path == "/unused":
		_, _ = w.Write(envelope("<r><NewExternalIPAddress>0.0.0.0</NewExternalIPAddress></r>"))
	case r.URL.Path == "/control" && s.control != nil:
		s.control(s, w, r)
	default:
		s.serveAction(w, r)
	}
}

type action struct {
	XMLName                                      xml.Name
	NewExternalPort, NewInternalPort             uint16
	NewInternalClient, NewPortMappingDescription string
	NewLeaseDuration                             uint32
}

func (s *standIn) serveAction(w http.ResponseWriter, r *http.Request) {
	var request struct {
		Body struct {
			Action action `xml:",any"`
		}
	}
	if xml.NewDecoder(r.Body).Decode(&request) != nil {
		return
	}
	answer, delay := s.reply(func() []byte { return s.answerAction(request.Body.Action) })
	if answer == nil {
		delay = time.Minute
	}
	if sleep(r.Context(), delay) {
		_, _ = w.Write(answer)
	}
}

func (s *standIn) answerAction(a action) []byte {
	if a.XMLName.Space != cmp.Or(s.serviceType, igd.URN_WANIPConnection_1) {
		return soapFault(401)
	}
	old, used := s.mappings[a.NewExternalPort]
	switch a.XMLName.Local {
	case "GetExternalIPAddress":
		return envelope("<r><NewExternalIPAddress>" + cmp.Or(s.outside, publicIP) + "</NewExternalIPAddress></r>")
	case "AddPortMapping":
		if s.addFault != 0 {
			return soapFault(s.addFault)
		}
		if used && s.noReplacing {
			return soapFault(faultConflict)
		}
		s.add(a.NewExternalPort, mapping{a.NewInternalClient, a.NewInternalPort, a.NewPortMappingDescription, a.NewLeaseDuration})
	case "DeletePortMapping":
		delete(s.mappings, a.NewExternalPort)
	case "GetSpecificPortMappingEntry":
		if s.noList {
			return soapFault(401)
		}
		if !used {
			return soapFault(faultNoEntry)
		}
		const entry = "<r><NewInternalPort>%d</NewInternalPort><NewInternalClient>%s</NewInternalClient><NewEnabled>1</NewEnabled>" +
			"<NewPortMappingDescription>%s</NewPortMappingDescription><NewLeaseDuration>%d</NewLeaseDuration></r>"
		return envelope(fmt.Sprintf(entry, old.inside, old.client, old.label, old.seconds))
	}
	return envelope("<r/>")
}
