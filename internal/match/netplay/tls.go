package netplay

import (
	"context"
	"crypto/ed25519"
	"crypto/rand"
	"crypto/tls"
	"crypto/x509"
	"errors"
	"fmt"
	"io"
	"net"
	"time"
)

// The label and the length of a connection's binding, which is its exported keying material.
const (
	bindingLabel = "EXPORTER-blockfall"
	bindingBytes = 32
)

// plainStart is how the lines of a released game begin, which spoke with no TLS.
const plainStart = `{"blo`

// hostConfig returns one with a new key, whose certificate names nobody and lasts as long as the port is open.
func hostConfig() (*tls.Config, error) {
	public, private, err := ed25519.GenerateKey(rand.Reader)
	if err != nil {
		return nil, err
	}
	certificate, err := x509.CreateCertificate(rand.Reader, new(x509.Certificate), new(x509.Certificate), public, private)
	return &tls.Config{
		MinVersion: tls.VersionTLS13, SessionTicketsDisabled: true,
		Certificates: []tls.Certificate{{Certificate: [][]byte{certificate}, PrivateKey: private}},
	}, err
}

// guestConfig takes any certificate, since it is the proof over the binding that tells the host from anyone else.
func guestConfig() *tls.Config {
	return &tls.Config{MinVersion: tls.VersionTLS13, InsecureSkipVerify: true}
}

// shakeHands makes a connection private, and returns its binding. It closes one that fails.
func shakeHands(ctx context.Context, conn *tls.Conn) ([]byte, error) {
	err := conn.HandshakeContext(ctx)
	if err == nil {
		return new(conn.ConnectionState()).ExportKeyingMaterial(bindingLabel, nil, bindingBytes)
	}
	plain := conn.NetConn()
	defer func() { _ = plain.Close() }()
	if header, isNoTLS := errors.AsType[tls.RecordHeaderError](err); isNoTLS && string(header.RecordHeader[:]) == plainStart {
		tellOlder(plain)
		return nil, ErrOlder
	}
	if failed, isNetwork := errors.AsType[*net.OpError](err); errors.Is(err, io.EOF) || isNetwork && (failed.Op == "read" || failed.Op == "write") {
		return nil, err
	}
	return nil, fmt.Errorf("%w: %w", ErrGarbled, err)
}

// tellOlder sends the one line that is ever plain. It has our version, from which an older game tells its player to update.
func tellOlder(conn net.Conn) {
	_ = conn.SetDeadline(time.Now().Add(farewell))
	_, _ = conn.Write(message{Bye: byeLeft}.line())
	// Closing a socket that has unread bytes would throw that line away.
	_, _ = io.CopyN(io.Discard, conn, mostLineBytes)
}
