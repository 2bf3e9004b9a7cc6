package router

import (
	"bufio"
	"bytes"
	"context"
	"fmt"
	"iter"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"time"
)

const (
	searchAgain     = 250 * time.Millisecond
	longestDatagram = 2048
	mostLocations   = 4
)

// search yields where the gateway says that its UPnP descriptions are, as the answers come.
// The library's search waits out its whole time, does not say who answered, and logs what it is sent.
func search(ctx context.Context, own, gateway netip.Addr, places []netip.AddrPort) iter.Seq[*url.URL] {
	return func(yield func(*url.URL) bool) {
		ctx, cancel := context.WithTimeout(ctx, searchTime)
		defer cancel()
		conn, err := net.ListenUDP("udp4", &net.UDPAddr{IP: own.AsSlice()})
		if err != nil {
			return
		}
		context.AfterFunc(ctx, func() { _ = conn.Close() })

		seen := map[string]bool{}
		for round := 0; ctx.Err() == nil; round++ {
			for _, place := range places[:min(round+1, len(places))] {
				sendSearch(conn, place)
			}
			for answer := range datagrams(conn, gateway, searchAgain<<round) {
				location, ok := parseLocation(answer, gateway)
				if !ok || seen[location.String()] {
					continue
				}
				seen[location.String()] = true
				if !yield(location) || len(seen) == mostLocations {
					return
				}
			}
		}
	}
}

func sendSearch(conn *net.UDPConn, to netip.AddrPort) {
	const request = "M-SEARCH * HTTP/1.1\r\nHOST: %s\r\nMAN: \"ssdp:discover\"\r\nMX: 1\r\n" +
		"ST: urn:schemas-upnp-org:device:InternetGatewayDevice:%d\r\n\r\n"
	for version := 1; version <= 2; version++ {
		_, _ = conn.WriteToUDPAddrPort(fmt.Appendf(nil, request, to, version), to) // Another place may still work.
	}
}

// datagrams yields what one sender sends for a while.
func datagrams(conn *net.UDPConn, sender netip.Addr, length time.Duration) iter.Seq[[]byte] {
	return func(yield func([]byte) bool) {
		end := time.Now().Add(length)
		buffer := make([]byte, longestDatagram)
		// A failed read does not end it: on Windows, a datagram that is too long is one.
		for time.Now().Before(end) && conn.SetReadDeadline(end) == nil {
			n, from, err := conn.ReadFromUDPAddrPort(buffer)
			if err == nil && from.Addr().Unmap() == sender && !yield(buffer[:n]) {
				return
			}
		}
	}
}

// parseLocation reads an answer to a search, and reports whether it points to the gateway.
func parseLocation(answer []byte, gateway netip.Addr) (*url.URL, bool) {
	// Some routers leave out the empty line at the end.
	reader := bufio.NewReader(bytes.NewReader(append(bytes.Clone(answer), "\r\n\r\n"...)))
	response, err := http.ReadResponse(reader, nil)
	if err != nil || response.StatusCode != http.StatusOK {
		return nil, false
	}
	location, err := response.Location()
	if err != nil || !onGateway(location, gateway) {
		return nil, false
	}
	return location, true
}
