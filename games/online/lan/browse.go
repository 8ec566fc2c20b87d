package lan

import (
	"cmp"
	"net"
	"net/netip"
	"net/url"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/miekg/dns"
	"golang.org/x/net/ipv4"

	"recess/games/online"
)

const (
	queryTime = 700 * time.Millisecond
	// maxAnswers is the most that one interface's query takes in.
	maxAnswers     = 64
	maxPacketBytes = 9000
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

// query asks from a port of its own, so that hosts answer to it directly (RFC 6762, section 5.1).
// The library's client is no use here: it fails on a network with no gateway, and hides where an answer came from.
func query(l link) (games []Game) {
	socket, err := net.ListenUDP("udp4", nil)
	if err != nil {
		return nil
	}
	defer socket.Close()
	if l.address.IsValid() && ipv4.NewPacketConn(socket).SetMulticastInterface(&l.Interface) != nil {
		return nil
	}
	question, _ := (&dns.Msg{Question: []dns.Question{{Name: serviceName, Qtype: dns.TypePTR, Qclass: dns.ClassINET}}}).Pack() // a constant
	if _, err := socket.WriteToUDPAddrPort(question, mdnsGroup); err != nil || socket.SetDeadline(time.Now().Add(queryTime)) != nil {
		return nil
	}
	for packet := make([]byte, maxPacketBytes); len(games) < maxAnswers; {
		size, from, err := socket.ReadFromUDPAddrPort(packet)
		if err != nil {
			break
		}
		if game, ok := gameOf(packet[:size], from.Addr()); ok {
			games = append(games, game)
		}
	}
	return games
}

// gameOf reads an answer. Of a host's addresses, the one that it answered from is the one that can be reached.
func gameOf(packet []byte, from netip.Addr) (Game, bool) {
	var answer dns.Msg
	if answer.Unpack(packet) != nil {
		return Game{}, false
	}
	game := Game{Address: online.Address{Host: from.Unmap().String()}}
	for _, record := range slices.Concat(answer.Answer, answer.Extra) {
		if !strings.HasSuffix(record.Header().Name, "."+serviceName) {
			continue
		}
		switch record := record.(type) {
		case *dns.SRV:
			game.Address.Port = record.Port
		case *dns.TXT:
			game.readText(record.Txt)
		}
	}
	return game, game.Address.Port != 0 && game.Address.Code != ""
}

func (g *Game) readText(fields []string) {
	for _, field := range fields {
		if code, ok := strings.CutPrefix(field, codeKey); ok {
			g.Address.Code, _ = online.ParseCode(code)
		} else if escaped, ok := strings.CutPrefix(field, nameKey); ok {
			name, _ := url.QueryUnescape(escaped)
			g.Name = online.CleanName(name)
		}
	}
}
