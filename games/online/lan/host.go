package lan

import (
	"context"
	"net"
	"net/netip"
	"net/url"
	"strconv"
	"strings"

	"github.com/hashicorp/mdns"

	"recess/games/online"
	"recess/games/online/party"
	"recess/games/online/server"
)

// Host is a server for one room, inside this program.
type Host struct {
	local, shared online.Address
	responders    []*mdns.Server
	stop          context.CancelFunc
	stopped       chan struct{}
}

// Open starts a server, and announces a room with a new code under a player's
// name. The room exists once a client has created it at [Host.Local].
func Open(name string) (*Host, error) { return OpenFor(name, nil) }

// OpenFor is [Open] for some games in the place of those of Recess.
func OpenFor(name string, games []party.Served) (*Host, error) {
	listener, err := listen()
	if err != nil {
		return nil, err
	}
	ctx, stop := context.WithCancel(context.Background())
	h := &Host{stop: stop, stopped: make(chan struct{})}
	go func() {
		defer close(h.stopped)
		// Should the listener fail, the host's own client is told like any other.
		_ = server.Serve(ctx, listener, server.Options{Personal: true, Games: games})
	}()

	h.local = online.Address{Host: "127.0.0.1", Code: online.NewCode()}
	port := listener.Addr().(*net.TCPAddr).Port
	if port != online.DefaultPort {
		h.local.Port = uint16(port)
	}
	h.shared = h.local
	if Enabled() {
		h.announce(online.CleanName(name), port)
	}
	return h, nil
}

// listen takes the usual port, which nobody has to type, or else any.
func listen() (net.Listener, error) {
	host := ""
	if !Enabled() {
		host = "127.0.0.1"
	}
	if listener, err := net.Listen("tcp", net.JoinHostPort(host, strconv.Itoa(online.DefaultPort))); err == nil {
		return listener, nil
	}
	return net.Listen("tcp", net.JoinHostPort(host, "0"))
}

// announce does what it can: where multicast fails, the address can still be typed.
func (h *Host) announce(name string, port int) {
	hushLibrary()
	all := links()
	if len(all) > 0 {
		h.shared.Host = all[0].address.String()
	} else if address, ok := routedAddress(); ok {
		h.shared.Host = address.String()
		h.respond(nil, address, name, port) // the system chooses the interface
	}
	for _, l := range all {
		if l.carriesMDNS() {
			h.respond(&l.Interface, l.address, name, port)
		}
	}
}

func (h *Host) respond(on *net.Interface, address netip.Addr, name string, port int) {
	text := []string{codeKey + h.local.Code, nameKey + url.QueryEscape(name)}
	instance := "recess-" + strings.ToLower(h.local.Code)
	zone, err := mdns.NewMDNSService(instance, service, "", instance+".local.", port, []net.IP{address.AsSlice()}, text)
	if err != nil {
		return
	}
	if responder, err := mdns.NewServer(&mdns.Config{Zone: zone, Iface: on}); err == nil {
		h.responders = append(h.responders, responder)
	}
}

// Local returns the room's address for the host's own client.
func (h *Host) Local() online.Address { return h.local }

// Shared returns the address to pass on. With no network it is the local one.
func (h *Host) Shared() online.Address { return h.shared }

// Close tells the players that the host has left, and returns once the server has stopped.
func (h *Host) Close() {
	for _, responder := range h.responders {
		_ = responder.Shutdown() // it never fails
	}
	h.stop()
	<-h.stopped
}
