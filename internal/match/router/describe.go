package router

import (
	"context"
	"encoding/xml"
	"io"
	"net/http"
	"net/netip"
	"net/url"
	"strings"

	"github.com/huin/goupnp"
	igd "github.com/huin/goupnp/dcps/internetgateway2"
)

const mostServices = 4

// service is what the three UPnP services that forward ports have in common.
type service interface {
	GetServiceClient() *goupnp.ServiceClient
	GetExternalIPAddressCtx(ctx context.Context) (string, error)
	GetSpecificPortMappingEntryCtx(ctx context.Context, remote string, outside uint16, protocol string) (
		inside uint16, client string, enabled bool, label string, seconds uint32, err error)
	AddPortMappingCtx(ctx context.Context, remote string, outside uint16, protocol string,
		inside uint16, client string, enabled bool, label string, seconds uint32) error
	DeletePortMappingCtx(ctx context.Context, remote string, outside uint16, protocol string) error
}

// describe fetches a description, and returns its services. The library's own fetch goes
// through a global client, which follows redirects and reads without a limit.
func describe(ctx context.Context, location *url.URL, gateway netip.Addr) []service {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, location.String(), nil)
	if err != nil {
		return nil
	}
	client := gatewayClient(gateway)
	response, err := client.Do(request)
	if err != nil {
		return nil
	}
	defer func() { _ = response.Body.Close() }()
	if response.StatusCode != http.StatusOK {
		return nil
	}
	return parseServices(response.Body, location, gateway)
}

// parseServices returns the services of a description that forward ports and are on the gateway.
func parseServices(description io.Reader, location *url.URL, gateway netip.Addr) []service {
	var root goupnp.RootDevice
	if xml.NewDecoder(description).Decode(&root) != nil {
		return nil
	}
	base, err := url.Parse(strings.TrimSpace(root.URLBaseStr))
	if err != nil || !onGateway(base, gateway) {
		base = location
	}
	var services []service
	root.Device.VisitServices(func(s *goupnp.Service) {
		s.ControlURL.Str = strings.TrimSpace(s.ControlURL.Str)
		s.ControlURL.SetURLBase(base)
		if !onGateway(&s.ControlURL.URL, gateway) || len(services) == mostServices {
			return
		}
		client := goupnp.ServiceClient{SOAPClient: s.NewSOAPClient()}
		client.SOAPClient.HTTPClient = gatewayClient(gateway)
		switch strings.TrimSpace(s.ServiceType) {
		case igd.URN_WANIPConnection_1:
			services = append(services, &igd.WANIPConnection1{ServiceClient: client})
		case igd.URN_WANIPConnection_2:
			services = append(services, &igd.WANIPConnection2{ServiceClient: client})
		case igd.URN_WANPPPConnection_1:
			services = append(services, &igd.WANPPPConnection1{ServiceClient: client})
		}
	})
	return services
}
