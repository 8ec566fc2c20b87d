package online

import (
	"context"
	"io"
	"log"
	"net"
	"net/http"
	"net/http/httptest"
	"testing"

	"recess/games/online/server"
	"recess/games/snake"
	"recess/games/snake/bot"
	"recess/internal/must"
	"recess/internal/testkit"
)

func TestEachWayNotToGetInHasItsOwnReason(t *testing.T) {
	t.Parallel()
	limits := server.DefaultLimits()
	limits.Watchers, limits.Connections = 0, 6
	address, _ := startServer(t, limits)
	expectEnd(t, connect(t, address, Options{}), NoRoom)
	for seat := range snake.MaxPlayers {
		join(t, address, Options{Create: seat == 0})
	}
	expectEnd(t, connect(t, address, Options{}), RoomFull)

	closed := listen(t)
	closed.Close()
	expectEnd(t, connect(t, addressOf(closed), Options{}), Unreachable)

	for want, answer := range map[Reason]http.HandlerFunc{
		NotAServer:  http.NotFound,
		Unreachable: func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusBadGateway) },
		ServerFull: func(w http.ResponseWriter, _ *http.Request) {
			http.Error(w, `{"bye": "server_full"}`, http.StatusServiceUnavailable)
		},
	} {
		other := httptest.NewServer(answer)
		expectEnd(t, connect(t, addressOf(other.Listener), Options{}), want)
		other.Close()
	}

	selfSigned := httptest.NewUnstartedServer(http.NotFoundHandler())
	selfSigned.Config.ErrorLog = log.New(io.Discard, "", 0)
	selfSigned.StartTLS()
	defer selfSigned.Close()
	address = addressOf(selfSigned.Listener)
	address.TLS = true
	expectEnd(t, connect(t, address, Options{}), BadCertificate)
}

func TestLeavingDoesNotWaitForAServerThatNeverAnswers(t *testing.T) {
	t.Parallel()
	mute := listen(t)
	defer mute.Close()
	client := Connect(addressOf(mute), Options{})
	client.Leave()
	expectEnd(t, client, Left)
}

func TestTheLobbyFollowsTheHostsCommands(t *testing.T) {
	t.Parallel()
	address, stop := startServer(t, server.DefaultLimits())
	host := join(t, address, Options{Name: "Ann", Create: true})
	guest, unwanted := join(t, address, Options{Name: " Bo\n"}), join(t, address, Options{})
	settings := Settings{Mode: snake.Classic, Speed: snake.Relaxed, Level: 4, Rounds: 2}
	must.Succeed(t, host.Configure(settings))
	if host.Configure(Settings{}) == nil {
		t.Error("settings with no level were taken")
	}
	host.Remove(unwanted.Status().You)
	host.AddBot(bot.Hard)
	guest.SetReady(true)
	expectEnd(t, unwanted, Removed)
	testkit.Eventually(t, "the match can start", func() bool {
		s := guest.Status()
		return s.CanStart() && s.Seats[len(s.Seats)-1].Bot
	})

	status := guest.Status()
	seat, _ := status.Seat()
	if s := status.Seats; seat != 1 || s[0].Name != "Ann" || s[1].Name != "Bo" || s[2].Strength != bot.Hard || status.Settings != settings {
		t.Errorf("the guest has seat %d in %+v", seat, status)
	}
	stop()
	expectEnd(t, guest, ServerStopped)
}

func TestAClientComesBackOverARealSocket(t *testing.T) {
	t.Parallel()
	address, _ := startServer(t, server.DefaultLimits())
	sockets := make(chan net.Conn, 10)
	web := &http.Client{Transport: &http.Transport{DialContext: func(ctx context.Context, network, to string) (net.Conn, error) {
		socket, err := (&net.Dialer{}).DialContext(ctx, network, to)
		sockets <- socket
		return socket, err
	}}}
	client := join(t, address, Options{Create: true, HTTP: web})
	(<-sockets).Close()
	testkit.Eventually(t, "it is back", func() bool { return len(sockets) > 0 && client.Status().Link == Connected })
	client.AddBot(bot.Easy)
	testkit.Eventually(t, "it is still the host", func() bool { return len(client.Status().Seats) == 2 })
}
