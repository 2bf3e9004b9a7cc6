package netlab

import (
	"fmt"
	"net/netip"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"time"
)

// firewall is a home router's: all may go out, and only what miniupnpd forwards may come in.
const firewall = `table inet filter {
	chain miniupnpd {}
	chain prerouting_miniupnpd {}
	chain postrouting_miniupnpd {}
	chain forward {
		type filter hook forward priority 0; policy drop;
		iifname "lan" accept
		ct state established,related accept
		jump miniupnpd
	}
	chain prerouting {
		type nat hook prerouting priority -100;
		jump prerouting_miniupnpd
	}
	chain postrouting {
		type nat hook postrouting priority 100;
		jump postrouting_miniupnpd
		oifname "wan" masquerade
	}
}
`

// groupOnly drops searches that are sent to the router's own address.
const groupOnly = `table inet filter {
	chain input {
		type filter hook input priority 0;
		ip daddr %s udp dport 1900 drop
	}
}
`

const settings = `ext_ifname=wan
listening_ip=lan
ipv6_disable=yes
enable_upnp=%s
enable_natpmp=%s
force_igd_desc_v1=%s
secure_mode=yes
min_lifetime=1
lease_file=%s
minissdpdsocket=%s
uuid=00000000-0000-4000-8000-000000000001
allow 1024-65535 192.168.1.0/24 1024-65535
deny 0-65535 0.0.0.0/0 0-65535
`

func (l *Lab) startRouter(options Options) {
	l.t.Helper()
	l.need("a kernel with NAT", run(l.router.Command("nft", "-f", "-"), firewall))
	l.need("forwarding", run(l.router.Command("tee", "/proc/sys/net/ipv4/ip_forward"), "1"))
	if options.IGD1 {
		l.must(run(l.router.Command("nft", "-f", "-"), fmt.Sprintf(groupOnly, l.router.Address)))
	}
	dir := l.t.TempDir()
	l.leases = filepath.Join(dir, "leases")
	if !options.UPnP && !options.NATPMP {
		return
	}

	yes := map[bool]string{true: "yes", false: "no"}
	file := filepath.Join(dir, "settings")
	text := fmt.Appendf(nil, settings, yes[options.UPnP], yes[options.NATPMP], yes[options.IGD1], l.leases, filepath.Join(dir, "none"))
	l.must(os.WriteFile(file, text, 0o600))
	log, err := os.Create(filepath.Join(dir, "log"))
	l.must(err)
	defer log.Close()
	logged := func() string {
		text, _ := os.ReadFile(log.Name())
		return string(text)
	}

	daemon := l.router.Command("miniupnpd", "-d", "-f", file, "-P", filepath.Join(dir, "pid"))
	daemon.Stderr = log
	l.must(daemon.Start())
	l.t.Cleanup(func() {
		_ = daemon.Process.Kill()
		_ = daemon.Wait()
		if l.t.Failed() {
			l.t.Log("miniupnpd:\n" + logged())
		}
	})
	// It opens NAT-PMP's socket after UPnP's.
	port := map[bool]string{true: ":5351 ", false: ":1900 "}[options.NATPMP]
	l.Await("miniupnpd", func() bool {
		sockets, err := l.router.Command("ss", "-lun").Output()
		l.must(err)
		return strings.Contains(string(sockets), port)
	})
}

// Mapping is a TCP port that the router forwards.
type Mapping struct {
	Port    uint16
	To      netip.AddrPort
	Expires time.Time // to the second, or zero if it never does
}

// Mappings returns what the router's kernel forwards now.
func (l *Lab) Mappings() []Mapping {
	l.t.Helper()
	rules, err := l.router.Command("nft", "list", "chain", "inet", "filter", "prerouting_miniupnpd").Output()
	l.must(err)
	var all []Mapping
	for _, rule := range regexp.MustCompile(`dport (\d+) .*dnat .*to (\S+)`).FindAllStringSubmatch(string(rules), -1) {
		port, err := strconv.ParseUint(rule[1], 10, 16)
		l.must(err)
		to, err := netip.ParseAddrPort(rule[2])
		l.must(err)
		all = append(all, Mapping{Port: uint16(port), To: to, Expires: l.expiry(rule[1])})
	}
	return all
}

// expiry reads miniupnpd's file, in which a line is PROTOCOL:PORT:ADDRESS:PORT:EXPIRES:LABEL.
func (l *Lab) expiry(port string) time.Time {
	l.t.Helper()
	leases, err := os.ReadFile(l.leases)
	l.must(err)
	line := regexp.MustCompile(`(?m)^TCP:` + port + `:[^:]+:\d+:([1-9]\d*):`).FindSubmatch(leases)
	if line == nil {
		return time.Time{}
	}
	seconds, err := strconv.ParseInt(string(line[1]), 10, 64)
	l.must(err)
	return time.Unix(seconds, 0)
}
