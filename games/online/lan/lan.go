// Package lan hosts a room on the local network, and finds the rooms of others there by mDNS.
//
// With RECESS_LAN=off in the environment, a host listens on loopback alone, and nothing is announced or asked for.
package lan

import (
	"bytes"
	"cmp"
	"io"
	"log"
	"net"
	"net/netip"
	"os"
	"slices"
	"strings"
	"sync"
)

const (
	service     = "_recess._tcp"
	serviceName = service + ".local."
)

var mdnsGroup = netip.MustParseAddrPort("224.0.0.251:5353")

// The starts of the fields of an announcement's TXT record.
const codeKey, nameKey = "code=", "name="

// Enabled reports whether the local network may be used.
func Enabled() bool { return !strings.EqualFold(os.Getenv("RECESS_LAN"), "off") }

// link is a network interface with one of its addresses.
type link struct {
	net.Interface
	address netip.Addr
}

func (l link) carriesMDNS() bool { return l.Flags&net.FlagMulticast != 0 && l.address.Is4() }

// remoteness is least for the address that a neighbour is most likely to reach.
func (l link) remoteness() int {
	virtual := func(prefix string) bool { return strings.HasPrefix(strings.ToLower(l.Name), prefix) }
	switch {
	case l.Flags&net.FlagPointToPoint != 0,
		slices.ContainsFunc([]string{"docker", "br-", "virbr", "vbox", "vmnet", "vethernet", "vmware"}, virtual):
		return 4
	case l.address.IsLinkLocalUnicast():
		return 3
	case l.address.Is6():
		return 2
	case !l.address.IsPrivate():
		return 1
	}
	return 0
}

// listInterfaces is a variable so that a test can refuse as Android does.
var listInterfaces = net.Interfaces

// links returns this machine's addresses, the best first. Android may refuse to list any.
func links() []link {
	var found []link
	interfaces, _ := listInterfaces()
	for _, face := range interfaces {
		if face.Flags&net.FlagRunning == 0 || face.Flags&net.FlagLoopback != 0 {
			continue
		}
		addresses, _ := face.Addrs()
		for _, address := range addresses {
			// A link-local IPv6 address needs the name of the other machine's interface.
			if network, err := netip.ParsePrefix(address.String()); err == nil && (network.Addr().Is4() || network.Addr().IsGlobalUnicast()) {
				found = append(found, link{face, network.Addr()})
			}
		}
	}
	slices.SortStableFunc(found, func(a, b link) int { return cmp.Compare(a.remoteness(), b.remoteness()) })
	return found
}

// routedAddress asks the system which address it would send to the LAN from,
// where interfaces cannot be listed. Connecting a UDP socket sends nothing.
func routedAddress() (netip.Addr, bool) {
	socket, err := net.Dial("udp4", mdnsGroup.String())
	if err != nil {
		return netip.Addr{}, false
	}
	defer socket.Close()
	address := socket.LocalAddr().(*net.UDPAddr).AddrPort().Addr().Unmap()
	return address, address.IsGlobalUnicast()
}

// hushLibrary keeps the mDNS library's complaints about other machines' packets out of the standard log. It has no setting for that.
var hushLibrary = sync.OnceFunc(func() { log.SetOutput(hushed{log.Writer()}) })

type hushed struct{ io.Writer }

func (h hushed) Write(line []byte) (int, error) {
	if bytes.Contains(line, []byte("] mdns: ")) {
		return len(line), nil
	}
	return h.Writer.Write(line)
}
