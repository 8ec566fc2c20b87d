package lan

import (
	"cmp"
	"math"
	"net/netip"
	"net/url"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/hashicorp/mdns"

	"recess/games/online"
)

const (
	queryTime = 700 * time.Millisecond
	// maxAnswers is the most that one interface's query takes in.
	maxAnswers = 64
)

// Game is a room that someone hosts on the local network.
type Game struct {
	// Name is the host's: short, plain text on one line. It may be empty.
	Name    string
	Address online.Address
}

// Browse asks every local network once, and returns within a second. It finds
// nothing where multicast is blocked. Packets do get lost, so ask again now and then.
func Browse() []Game {
	if !Enabled() {
		return nil
	}
	hushLibrary()
	asked := slices.DeleteFunc(links(), func(l link) bool { return !l.carriesMDNS() })
	if len(asked) == 0 {
		asked = []link{{}} // the system's choice
	}
	answers := make([][]Game, len(asked))
	var queries sync.WaitGroup
	for i, l := range asked {
		queries.Add(1)
		go func() {
			defer queries.Done()
			answers[i] = query(l)
		}()
	}
	queries.Wait()

	games := slices.Concat(answers...)
	slices.SortStableFunc(games, func(a, b Game) int {
		return cmp.Or(cmp.Compare(a.Name, b.Name), cmp.Compare(a.Address.Code, b.Address.Code))
	})
	return slices.CompactFunc(games, func(a, b Game) bool { return a.Address.Code == b.Address.Code })
}

// query keeps to IPv4, since the library gives up at a failed IPv6 send. It
// goes on changing its entries until it returns, so they are read only then.
func query(l link) []Game {
	entries := make(chan *mdns.ServiceEntry, maxAnswers)
	params := &mdns.QueryParam{Service: service, Timeout: queryTime, Entries: entries, DisableIPv6: true}
	if l.address.IsValid() {
		params.Interface = &l.Interface
	}
	if mdns.Query(params) != nil {
		return nil
	}
	close(entries)
	var games []Game
	for entry := range entries {
		if game, ok := gameOf(entry, l.address); ok {
			games = append(games, game)
		}
	}
	return games
}

// gameOf reads an answer that came from a network. The library passes on those for any service.
func gameOf(entry *mdns.ServiceEntry, network netip.Prefix) (Game, bool) {
	var game Game
	host, ok := netip.AddrFromSlice(entry.AddrV4.To4())
	if !ok || !strings.HasSuffix(entry.Name, "."+service+".local.") || entry.Port < 1 || entry.Port > math.MaxUint16 {
		return Game{}, false
	}
	for _, field := range entry.InfoFields {
		switch _, value, _ := strings.Cut(field, "="); {
		case strings.HasPrefix(field, codeKey):
			game.Address.Code, _ = online.ParseCode(value)
		case strings.HasPrefix(field, nameKey):
			name, _ := url.QueryUnescape(value)
			game.Name = online.CleanName(name)
		case strings.HasPrefix(field, addressKey):
			if near, err := netip.ParseAddr(value); err == nil && network.Contains(near) && !network.Contains(host) {
				host = near
			}
		}
	}
	game.Address.Host, game.Address.Port = host.String(), uint16(entry.Port)
	return game, game.Address.Code != ""
}
