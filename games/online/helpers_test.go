package online

import (
	"context"
	"net"
	"os"
	"sync"
	"testing"

	"go.uber.org/goleak"

	"recess/games/online/server"
	"recess/internal/must"
	"recess/internal/testkit"
)

func TestMain(m *testing.M) {
	os.Setenv("RECESS_LAN", "off")
	goleak.VerifyTestMain(m)
}

func addressOf(listener net.Listener) Address {
	return Address{Host: "127.0.0.1", Port: uint16(listener.Addr().(*net.TCPAddr).Port), Code: "TEST"}
}

func listen(t *testing.T) net.Listener {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	must.Succeed(t, err)
	return listener
}

func startServer(t *testing.T, limits server.Limits) (address Address, stop func()) {
	t.Helper()
	listener := listen(t)
	ctx, cancel := context.WithCancel(context.Background())
	stopped := make(chan error)
	go func() { stopped <- server.Serve(ctx, listener, server.Options{Limits: limits}) }()
	stop = sync.OnceFunc(func() {
		cancel()
		if err := <-stopped; err != nil {
			t.Error(err)
		}
	})
	t.Cleanup(stop)
	return addressOf(listener), stop
}

func connect(t *testing.T, address Address, options Options) *Client {
	client := Connect(address, options)
	t.Cleanup(client.Leave)
	return client
}

func join(t *testing.T, address Address, options Options) *Client {
	t.Helper()
	client := connect(t, address, options)
	testkit.Eventually(t, "the client is in", func() bool { return client.Status().Link == Connected })
	return client
}

func expectEnd(t *testing.T, client *Client, want Reason) {
	t.Helper()
	testkit.Eventually(t, "the client has ended", func() bool { return client.Status().Link == Ended })
	if got := client.Status().Reason; got != want {
		t.Errorf("the client ended with %q, want %q", got, want)
	}
}
