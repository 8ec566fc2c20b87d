package server

import (
	"maps"
	"net/http"
	"net/netip"
	"slices"
	"strings"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"recess/games/online/internal/clock"
	"recess/games/online/internal/wire"
)

// clientAddress returns who is behind a request. Each proxy appends its own peer
// to X-Forwarded-For, so the header is believed from its end, as far as the proxies are trusted.
func clientAddress(r *http.Request, trusted []netip.Prefix) netip.Addr {
	peer, _ := netip.ParseAddrPort(r.RemoteAddr) // other kinds of listener share the zero address
	address := peer.Addr().Unmap().WithZone("")
	for _, hop := range slices.Backward(strings.Split(strings.Join(r.Header.Values("X-Forwarded-For"), ","), ",")) {
		forwarded, err := netip.ParseAddr(strings.TrimSpace(hop))
		if err != nil || !slices.ContainsFunc(trusted, func(p netip.Prefix) bool { return p.Contains(address) }) {
			break
		}
		address = forwarded.Unmap().WithZone("")
	}
	return address
}

// gate counts connections, rooms and wrong codes, in all and by address.
type gate struct {
	limits Limits
	clock  clock.Clock
	open   sync.WaitGroup // connections

	mu        sync.Mutex
	closed    bool
	total     usage
	byAddress map[netip.Prefix]*usage
	swept     time.Time
}

type usage struct {
	connections, rooms int
	tries              *rate.Limiter
}

func newGate(limits Limits, c clock.Clock) *gate {
	return &gate{limits: limits, clock: c, byAddress: map[netip.Prefix]*usage{}, swept: c.Now()}
}

// usageOf returns an address's account. Loopback gets a fresh one each time, and so meets no limit.
func (g *gate) usageOf(address netip.Addr) *usage {
	const oneHousehold = 64
	network, _ := address.Prefix(min(address.BitLen(), oneHousehold)) // the length is in range
	u := g.byAddress[network]
	if u == nil {
		u = &usage{tries: rate.NewLimiter(rate.Limit(g.limits.CodeTries)/60, g.limits.CodeTries)}
		if !address.IsLoopback() {
			g.byAddress[network] = u
		}
	}
	return u
}

// sweep forgets the addresses that have nothing on their account.
func (g *gate) sweep() {
	now := g.clock.Now()
	if now.Sub(g.swept) < time.Minute {
		return
	}
	g.swept = now
	maps.DeleteFunc(g.byAddress, func(_ netip.Prefix, u *usage) bool {
		return u.connections == 0 && u.rooms == 0 && u.tries.TokensAt(now) >= float64(u.tries.Burst())
	})
}

func (g *gate) addConnection(from netip.Addr) wire.Reason {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.sweep()
	switch {
	case g.closed:
		return wire.ServerStopped
	case g.total.connections >= g.limits.Connections:
		return wire.ServerFull
	case g.usageOf(from).connections >= g.limits.ConnectionsPerAddress:
		return wire.AddressLimit
	}
	g.total.connections++
	g.usageOf(from).connections++
	g.open.Add(1)
	return ""
}

func (g *gate) removeConnection(from netip.Addr) {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.total.connections--
	g.usageOf(from).connections--
	g.open.Done()
}

func (g *gate) addRoom(from netip.Addr) wire.Reason {
	g.mu.Lock()
	defer g.mu.Unlock()
	switch {
	case g.total.rooms >= g.limits.Rooms:
		return wire.ServerFull
	case g.usageOf(from).rooms >= g.limits.RoomsPerAddress:
		return wire.AddressLimit
	}
	g.total.rooms++
	g.usageOf(from).rooms++
	return ""
}

func (g *gate) removeRoom(from netip.Addr) {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.total.rooms--
	g.usageOf(from).rooms--
}

func (g *gate) mayTry(from netip.Addr) bool {
	g.mu.Lock()
	defer g.mu.Unlock()
	return g.usageOf(from).tries.TokensAt(g.clock.Now()) >= 1
}

// countWrongTry can run into debt, so that tries made at the same moment all count.
func (g *gate) countWrongTry(from netip.Addr) {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.usageOf(from).tries.ReserveN(g.clock.Now(), 1)
}

func (g *gate) counts() (rooms, connections int) {
	g.mu.Lock()
	defer g.mu.Unlock()
	return g.total.rooms, g.total.connections
}

// close lets nobody else in, and waits for the connections to end.
func (g *gate) close() {
	g.mu.Lock()
	g.closed = true
	g.mu.Unlock()
	g.open.Wait()
}
