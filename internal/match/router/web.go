package router

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"io"
	"net"
	"net/http"
	"net/netip"
	"net/url"
)

// longestAnswer limits an HTTP answer, with its headers. A real description has a few kilobytes.
const longestAnswer = 128 << 10

// onGateway reports whether a URL is plain HTTP to the gateway's own address. A name never is.
func onGateway(u *url.URL, gateway netip.Addr) bool {
	return u.Scheme == "http" && u.User == nil && u.Hostname() == gateway.String()
}

// gatewayClient returns a client that reaches only the gateway, by no proxy, and follows no redirect.
func gatewayClient(gateway netip.Addr) http.Client {
	return http.Client{
		Transport:     gatewayTransport{gateway},
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}
}

// gatewayTransport uses a connection for one request, so that none stays open.
type gatewayTransport struct{ gateway netip.Addr }

func (t gatewayTransport) RoundTrip(request *http.Request) (*http.Response, error) {
	if !onGateway(request.URL, t.gateway) {
		return nil, ErrRefused
	}
	ctx, cancel := context.WithCancel(request.Context())
	defer cancel()
	var dialer net.Dialer
	conn, err := dialer.DialContext(ctx, "tcp4", net.JoinHostPort(t.gateway.String(), cmp.Or(request.URL.Port(), "80")))
	if err != nil {
		return nil, err
	}
	context.AfterFunc(ctx, func() { _ = conn.Close() })

	request = request.Clone(ctx)
	request.Close = true
	if err := request.Write(conn); err != nil {
		return nil, err
	}
	response, err := http.ReadResponse(bufio.NewReader(io.LimitReader(conn, longestAnswer)), request)
	if err != nil {
		return nil, err
	}
	body, err := io.ReadAll(response.Body)
	if err != nil {
		return nil, err
	}
	response.Body = io.NopCloser(bytes.NewReader(body))
	return response, nil
}
