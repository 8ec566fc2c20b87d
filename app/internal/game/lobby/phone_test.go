package lobby_test

import (
	"testing"

	"fyne.io/fyne/v2"

	"recess/app/internal/apptest"
	"recess/app/internal/game/snakescreen"
	"recess/app/internal/platform/handset"
)

func TestAPhoneThatHostsStaysAwakeAndHearsMulticastUntilItLeaves(t *testing.T) {
	w := window{apptest.StartPhone(t, t.TempDir(), fyne.NewSize(390, 844), snakescreen.Game())}
	held := func(want bool) func() bool {
		return func() bool { return w.Handset.Held[handset.Awake] == want && w.Handset.Held[handset.Multicast] == want }
	}
	w.Touch("Play Online…", "Host")
	w.await("Copy Address")
	w.until("both locks are held", held(true))
	w.Touch("Close Room")
	w.until("both are released", held(false))
}
