package lan

import (
	"net"
	"net/netip"
	"os"
	"testing"

	"github.com/hashicorp/mdns"
	"github.com/miekg/dns"
	"go.uber.org/goleak"

	"recess/games/online"
	"recess/internal/must"
	"recess/internal/testkit"
)

// roleVariable makes this program one machine of the test between network namespaces.
const roleVariable = "RECESS_TEST_ROLE"

func TestMain(m *testing.M) {
	if os.Getenv(roleVariable) == "" {
		os.Setenv("RECESS_LAN", "off")
	}
	goleak.VerifyTestMain(m)
}

func join(t *testing.T, address online.Address, options online.Options) *online.Client {
	t.Helper()
	client := online.Connect(address, options)
	t.Cleanup(client.Leave)
	testkit.Eventually(t, "the client is in", func() bool { return client.Status().Link == online.Connected })
	return client
}

func TestWithTheLANOffAHostIsOnLoopbackAlone(t *testing.T) {
	listener, err := listen()
	must.Succeed(t, err)
	defer listener.Close()
	if ip := listener.Addr().(*net.TCPAddr).IP; !ip.IsLoopback() {
		t.Errorf("it listens on %v", ip)
	}

	host, err := Open("Ann") // on another port, since the usual one is taken
	must.Succeed(t, err)
	defer host.Close()
	if host.Shared() != host.Local() || host.Local().Port == 0 || len(host.responders) > 0 || Browse() != nil {
		t.Errorf("it is at %v with %d responders", host.Shared(), len(host.responders))
	}
	join(t, host.Local(), online.Options{Create: true})
	guest := join(t, host.Shared(), online.Options{})
	host.Close()
	testkit.Eventually(t, "the guest hears that the host left", func() bool { return guest.Status().Reason == online.HostLeft })
}

func TestOnlySoundAnswersForThisServiceAreGames(t *testing.T) {
	from := netip.MustParseAddr("192.0.2.1")
	answer := func(service string, text ...string) []byte {
		zone, err := mdns.NewMDNSService("x", service, "", "x.local.", 7654, []net.IP{net.IPv4(198, 51, 100, 1)}, text)
		must.Succeed(t, err)
		packet, err := (&dns.Msg{Answer: zone.Records(dns.Question{Name: service + ".local.", Qtype: dns.TypePTR})}).Pack()
		must.Succeed(t, err)
		return packet
	}
	sound := answer(service, "code=ABCD", "name=A%0Ann%1B")
	if got, ok := gameOf(sound, from); !ok || got != (Game{"A nn", online.Address{Host: "192.0.2.1", Port: 7654, Code: "ABCD"}}) {
		t.Errorf("got %+v", got)
	}
	for name, packet := range map[string][]byte{
		"another service": answer("_ipp._tcp", "code=ABCD"),
		"a bad code":      answer(service, "code=../x"),
		"its end cut off": sound[:len(sound)-5],
	} {
		if got, ok := gameOf(packet, from); ok {
			t.Errorf("an answer with %s gave %+v", name, got)
		}
	}
}
