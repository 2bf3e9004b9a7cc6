package netplay

import (
	"fmt"
	"net/netip"
	"testing"
)

func TestOneIPv6NetworkCannotCrowdOutAGuestWhoIsYetToProveTheCode(t *testing.T) {
	callerFrom := func(address string) *caller {
		return &caller{wire: wire{Pipe: deadPipe{}}, from: netip.MustParseAddr(address)}
	}
	guest := callerFrom("2001:db8:1::1")
	callers := []*caller{guest}
	for i := range mostCallers {
		callers = append(callers, callerFrom(fmt.Sprintf("2001:db8:2::%x", i)))
	}
	if left := dropCrowding(callers, nil); len(left) != mostCallers || left[0] != guest {
		t.Errorf("%d are left, and the first is from %s", len(left), left[0].from)
	}
}
