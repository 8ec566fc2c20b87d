package lobby_test

import (
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"recess/app/internal/apptest"
	"recess/app/internal/dialog/settings"
	"recess/app/internal/game/snakescreen"
	"recess/app/internal/kit/text"
	"recess/app/internal/platform/gamepad"
	"recess/app/internal/shell"
	"recess/games/online/party"
	"recess/internal/testkit"
	"recess/storage"
)

// The tours of the whole app cannot reach the pages that need other people.
func TestAFullRoomsPagesFitAndAPadReachesThem(t *testing.T) {
	small := func(config *shell.Config) { config.Desktop = apptest.Within(config.Desktop, fyne.NewSize(640, 360)) }
	for _, language := range testkit.Rounds([]text.Language{text.English}, []text.Language{text.English, text.Chinese}) {
		stored := func(t *testing.T) string {
			dir := t.TempDir()
			store := storage.Open(dir)
			if settings.Language.Set(store, language); store.Close() != nil {
				t.Fatal("the store did not close")
			}
			return dir
		}
		t.Run("phone", func(t *testing.T) {
			w := window{apptest.StartPhone(t, stored(t), fyne.NewSize(360, 640), snakescreen.Game())}
			w.spendAnEvening(w.Faults)
		})
		t.Run("desktop", func(t *testing.T) {
			testkit.OnlyWhenProving(t, "plays another match")
			w := window{apptest.StartWith(t, stored(t), small, snakescreen.Game())}
			pad := w.Plug(gamepad.Xbox)
			w.spendAnEvening(func() []string { return append(w.Overflows(), pad.OutOfReach()...) })
		})
	}
}

// spendAnEvening takes over a full room of long names, and checks each page on the way.
func (w window) spendAnEvening(faults func() []string) {
	defer w.Quit()
	tap := func(ids ...text.ID) {
		w.T.Helper()
		for _, id := range ids {
			w.await(text.Get(id))
			for _, fault := range faults() {
				w.T.Errorf("before %s: %s", id, fault)
			}
			w.Tap(text.Get(id))
		}
	}
	address, _ := standingServer(w.T, 2)
	long := strings.Repeat("W", 20)
	friends := []*party.Client{w.friend(address, long, true)}
	tap("online.play", "online.join", "online.type-address")
	w.Type(address.String())
	w.Press(fyne.KeyReturn)
	w.await(text.Get("online.am-ready"))
	for range 4 {
		friends = append(friends, w.friend(address, long, false))
	}
	if err := friends[0].Pick("snake", quickMatch); err != nil {
		w.T.Fatal(err)
	}
	everyoneReady := func() {
		for _, friend := range friends {
			friend.SetReady(true)
		}
	}
	everyoneReady()
	tap("online.am-ready")
	w.until("the match can start", func() bool { return friends[0].Status().CanStart() })
	friends[0].Start()
	w.waitOut(text.Get("online.rematch"))
	everyoneReady()
	w.await(text.Fill("online.want-rematch", text.Values{"Names": ""}))
	tap("online.say", "online.say.well-played", "online.lobby")
	friends[0].Leave()
	tap("online.set-up", "button.back", "online.more", "online.remove", "button.back", "shared.start")
	w.until("the match is on", func() bool { return !w.Shows(text.Get("online.set-up")) })
	friends[1].Say("oops")
	w.await(text.Get("online.say.oops"))
	for _, fault := range faults() {
		w.T.Errorf("with a phrase: %s", fault)
	}
	w.Pass(3 * time.Second)
	w.Press(fyne.KeyP)
	tap("online.back-to-match")
}
