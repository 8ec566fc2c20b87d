package lobby_test

import (
	"net"
	"os/exec"
	"testing"

	"recess/games/online"
	"recess/internal/testkit"
)

// startReleasedServer builds and runs the first release's own recess-cli.
func startReleasedServer(t *testing.T) online.Address {
	testkit.OnlyWhenProving(t, "builds the released program")
	program := testkit.BuildReleased(t, "app/recess-cli")
	free, address := listen(t)
	free.Close()
	server := exec.CommandContext(t.Context(), program, "serve", "--listen", free.Addr().String())
	if err := server.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = server.Wait() }) // it has been killed
	testkit.Eventually(t, "the server listens", func() bool {
		socket, err := net.Dial("tcp", free.Addr().String())
		return err == nil && socket.Close() == nil
	})
	return address
}
