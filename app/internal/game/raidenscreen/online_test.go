package raidenscreen

import (
	"testing"

	"fyne.io/fyne/v2"

	"recess/app/internal/apptest"
	"recess/app/internal/kit/text"
	"recess/games/online"
	"recess/games/online/coop"
	"recess/games/online/party"
	"recess/games/raiden"
	"recess/games/replay"
	"recess/internal/testkit"
	"recess/storage"
)

// wing is the app as the host of a room, and a guest called Bob who flies straight up.
type wing struct {
	*apptest.App
	guest  *party.Client
	flight *coop.Flight
	frozen bool
}

func hostWing(t *testing.T, start func() *apptest.App) *wing {
	t.Setenv("RECESS_LAN", "off")
	w := &wing{App: start()}
	t.Cleanup(w.Quit)
	w.Tap(text.Get("online.play"))
	w.Tap(text.Get("online.host"))
	w.await(text.Get("online.copy"))
	w.Tap(text.Get("online.copy"))
	address, err := online.ParseAddress(fyne.CurrentApp().Clipboard().Content())
	if err != nil {
		t.Fatal(err)
	}
	w.guest = online.Join(address, party.Options{Name: "Bob", Games: []party.Game{coop.Game()}})
	t.Cleanup(w.guest.Leave)
	w.await("Bob")
	w.until("the guest is welcomed, and so can ask", func() bool { return len(w.guest.Status().Seats) == 2 })
	w.guest.Choose(int(raiden.Ox))
	w.guest.SetReady(true)
	return w
}

// until lets frames pass for both, some times faster than the network's clock.
func (w *wing) until(what string, reached func() bool) {
	w.T.Helper()
	if !testkit.Await(func() bool {
		for range 6 {
			w.Pass(stepLength)
			w.tickGuest()
		}
		return reached()
	}) {
		w.T.Fatalf("waited in vain until %s; the window shows %q", what, w.Texts())
	}
}

func (w *wing) tickGuest() {
	if w.guest == nil || w.frozen || w.guest.Status().Match == nil {
		return
	}
	w.flight = w.guest.Status().Match.Follower.(*coop.Flight)
	w.flight.Correct()
	w.flight.Step(func() raiden.Input { return raiden.Input{Move: raiden.Point{Y: -raiden.Pixel}} })
}

// await wants the words to fit the window too.
func (w *wing) await(words string) {
	w.T.Helper()
	w.until(words+" shows", func() bool { return w.Shows(words) })
	for _, fault := range w.Overflows() {
		w.T.Errorf("at %q: %s", words, fault)
	}
}

func (w *wing) awaitNoMore(words string) {
	w.T.Helper()
	w.until(words+" is gone", func() bool { return !w.Shows(words) })
}

func TestASortieFromTheLobbyToItsReplay(t *testing.T) {
	w := hostWing(t, func() *apptest.App { return apptest.Start(t, Game()) })
	w.Tap("Set Up…")
	w.Press(fyne.KeyRight, fyne.KeyEscape)
	w.await("Eight missions · Hard")
	w.Tap("Start")
	w.await("This fighter is yours.")
	w.Window.Resize(fyne.NewSize(640, 360))
	w.Press(fyne.KeyX) // too early to count
	w.Hold(fyne.KeyUp)
	w.until("the guest sees the host fly", func() bool { return w.flight.Game().Fighter(0).Pos.Y < 300*raiden.Pixel })
	w.LetGo(fyne.KeyUp)
	if game := w.flight.Game(); game.Fighter(0).Bombs != game.Fighter(1).Bombs || game.Fighter(1).Craft != raiden.Ox {
		t.Errorf("the fighters are %+v and %+v", game.Fighter(0), game.Fighter(1))
	}

	w.frozen = true
	w.await("Waiting for Bob…")
	w.await("A bot flies for Bob")
	w.frozen = false
	w.awaitNoMore("A bot flies for Bob")

	w.Hold(fyne.KeyUp)
	w.await("Bomb to fly on together")
	w.await("Together")
	var kept []storage.Result
	w.until("the flight is in the history", func() bool {
		kept = w.Store.History(storage.List{Game: "raiden", Board: "2/hard-2"}, 0, 2)
		return len(kept) > 0 && w.flight.State().Stage == coop.Over
	})
	data, _ := w.Store.Replay(kept[0].ID)
	stored, err := replay.Decode(data)
	if err != nil {
		t.Fatal(err)
	}
	player, err := replay.PlayRaiden(t.Context(), stored)
	if err != nil || len(kept) != 1 || !kept[0].Unranked || player.Final() != w.flight.Game().Status() {
		t.Fatalf("the history has %+v, whose replay is not the guest's game: %v", kept, err)
	}
	w.Tap(text.Get("replay.watch"))
	w.await(text.Get("raiden.mission-1"))
}

func TestTheSecondFighterIsFlownByAFingerOnAPhone(t *testing.T) {
	w := hostWing(t, func() *apptest.App { return apptest.StartPhone(t, t.TempDir(), fyne.NewSize(390, 844), Game()) })
	w.Tap("More…")
	w.Tap(text.Get("online.stand"))
	w.until("the guest has the first seat", func() bool { return len(w.guest.Status().Seats) == 1 })
	w.await("1 watching")
	w.Tap("More…")
	w.Tap(text.Get("online.sit"))
	w.until("the host has the second", func() bool { return len(w.guest.Status().Seats) == 2 })
	w.awaitNoMore("1 watching")
	w.Tap("Start")
	w.await("Get ready")
	w.awaitNoMore("Get ready")

	from := w.flight.Game().Fighter(1).Pos
	w.Finger(0).Down(fyne.NewPos(100, 740)).MoveTo(fyne.NewPos(140, 740)).Up()
	w.until("the guest sees it follow", func() bool { return w.flight.Game().Fighter(1).Pos.X > from.X+30*raiden.Pixel })
	w.Finger(0).Down(fyne.NewPos(50, 760)).Up()
	w.until("the guest sees its bomb", func() bool { return w.flight.Game().Fighter(1).BlastLeft > 0 })
	w.guest.Leave()
	w.await("BOT 2") // the guest was Player 2, in whichever seat
}
