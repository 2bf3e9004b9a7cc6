package router

import (
	"net"
	"net/netip"
	"slices"

	"github.com/jackpal/gateway"
)

// network says where a router is looked for. Tests give one that stays on loopback.
type network struct {
	gateway func() (netip.Addr, error)
	// search lists where a UPnP search is sent. Each place is added only if those before it stay silent.
	search func(gateway netip.Addr) []netip.AddrPort
}

func homeNetwork() network { return network{gateway: defaultGateway, search: gatewayThenGroup} }

func defaultGateway() (netip.Addr, error) {
	all, err := gateway.DiscoverGateways()
	if err != nil {
		return netip.Addr{}, err
	}
	for _, ip := range all {
		// A default route into a tunnel has no gateway, and is listed as 0.0.0.0.
		if address, ok := netip.AddrFromSlice(ip.To4()); ok && !address.IsUnspecified() {
			return address, nil
		}
	}
	return netip.Addr{}, ErrNoRouter
}

// gatewayThenGroup ends with UPnP's multicast group, because routers with UPnP 1.0 listen only there.
func gatewayThenGroup(gateway netip.Addr) []netip.AddrPort {
	group := netip.MustParseAddrPort("239.255.255.250:1900")
	return []netip.AddrPort{netip.AddrPortFrom(gateway, group.Port()), group}
}

// ownAddress returns this computer's address as the router sees it. It sends nothing.
func ownAddress(router netip.AddrPort) (netip.Addr, error) {
	conn, err := net.DialUDP("udp4", nil, net.UDPAddrFromAddrPort(router))
	if err != nil {
		return netip.Addr{}, err
	}
	own := conn.LocalAddr().(*net.UDPAddr).AddrPort().Addr().Unmap()
	return own, conn.Close()
}

// checkPublic returns an error unless a router's outside address can be reached from the internet.
func checkPublic(address netip.Addr) error {
	switch {
	case address.IsUnspecified(), address.IsPrivate(), within(address, "100.64.0.0/10", "192.0.0.0/24", "198.18.0.0/15"):
		return ErrCarrier
	case !address.Is4(), !address.IsGlobalUnicast(), within(address, "0.0.0.0/8", "240.0.0.0/4"):
		return ErrRefused
	}
	return nil
}

func within(address netip.Addr, ranges ...string) bool {
	return slices.ContainsFunc(ranges, func(r string) bool { return netip.MustParsePrefix(r).Contains(address) })
}
