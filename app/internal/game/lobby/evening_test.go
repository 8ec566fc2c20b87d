package lobby_test

import (
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"recess/app/internal/apptest"
	"recess/app/internal/game/snakescreen"
	"recess/app/internal/kit/prefs"
	"recess/games/online"
	"recess/games/online/party"
	"recess/games/snake"
	"recess/storage"
)

// quickMatch is soon over if nobody steers.
var quickMatch = online.SnakeSettings{Mode: snake.TwoHands, Split: true, Speed: snake.Fast, Level: snake.Levels, Rounds: 1}

// friend is someone else in the room, with today's Recess.
func (w window) friend(address online.Address, name string, create bool) *party.Client {
	w.T.Helper()
	client := online.Join(address, party.Options{Name: name, Create: create, Games: []party.Game{online.Snake()}})
	w.T.Cleanup(client.Leave)
	w.until(name+" is in", func() bool { return client.Status().Link == party.Connected })
	return client
}

// startAsGuest gets ready, and waits for a host's match to have the window.
func (w window) startAsGuest(host *party.Client) {
	w.T.Helper()
	w.await("I Am Ready")
	w.Tap("I Am Ready")
	w.until("the match can start", func() bool { return host.Status().CanStart() })
	host.Start()
	w.until("the match is on", func() bool { return !w.Shows("Room") })
}

// openIn starts the app with something in its store.
func openIn(t *testing.T, fill func(*storage.Store)) window {
	dir := t.TempDir()
	store := storage.Open(dir)
	fill(store)
	if err := store.Close(); err != nil {
		t.Fatal(err)
	}
	w := window{apptest.StartIn(t, dir, snakescreen.Game())}
	t.Cleanup(w.Quit)
	return w
}

func TestAHostSeesWhoWantsARematchHearsPhrasesAndEndsAMatch(t *testing.T) {
	w := openIn(t, func(store *storage.Store) { prefs.Setting[string]{Key: "heroes.name"}.Set(store, "Ann") })
	w.Tap("Play Online…")
	address, _ := standingServer(t, 0)
	w.useServer(address)
	guest := w.friend(w.copyAddress(), "Bo", false)
	w.await("Ann (you)")

	w.Tap("More…")
	w.Tap("Your Name…")
	w.Type("Annie")
	w.Press(fyne.KeyReturn, fyne.KeyEscape)
	w.Tap("Say…")
	w.Tap("Good luck!")
	w.until("the guest has heard both", func() bool { return guest.Status().Seats[0].Name == "Annie" && len(guest.Status().Said) == 1 })
	guest.Say("hello")
	w.await("Bo: Hello!")

	w.Tap("Set Up…")
	w.Press(fyne.KeyRight, fyne.KeyDown, fyne.KeyDown, fyne.KeyLeft, fyne.KeyDown, fyne.KeyDown, fyne.KeyLeft, fyne.KeyLeft, fyne.KeyDown, fyne.KeyLeft, fyne.KeyEscape)
	guest.SetReady(true)
	w.Tap("Start")
	w.waitOut("Rematch")
	w.until("the tally shows a win, and nothing after a draw", func() bool {
		seats := guest.Status().Seats
		return seats[1].Played == 1 && w.Shows("Matches won: ") == (seats[0].Won+seats[1].Won > 0)
	})
	if settings := guest.Status().Settings; settings != quickMatch || w.Shows("wants a rematch") {
		t.Fatalf("after %+v the window shows %q", settings, w.Texts())
	}
	guest.SetReady(true)
	w.await("Bo wants a rematch")
	for _, fault := range w.Overflows() {
		t.Error(fault)
	}

	w.Tap("Watch Replay")
	w.until("the viewer shows", func() bool { return strings.Contains(w.Window.Title(), "Replay") })
	w.Press(fyne.KeyEscape)
	w.Tap("Rematch")
	w.until("the rematch is on", func() bool { return !w.Shows("Watch Replay") })
	w.Press(fyne.KeyEscape)
	w.Tap("End Match")
	w.Press(fyne.KeyReturn)
	w.await("Copy Address", "has ended the match")
	if status := guest.Status(); !status.CutShort || status.Seats[1].Played != 1 {
		t.Errorf("the guest has %+v", status)
	}
}

func TestAKilledAppOffersItsRoomAndGetsItsSeatBack(t *testing.T) {
	address, _ := standingServer(t, 1)
	w := open(t)
	host := w.friend(address, "Ann", true)
	w.join(address.String())
	w.startAsGuest(host)
	you := host.Status().Seats[1].ID

	const key = "online.place"
	note, _ := w.Store.Setting(key)
	next := openIn(t, func(store *storage.Store) { store.SetSetting(key, note) })
	next.Expect("Go back to your room?", "room TEST")
	next.Press(fyne.KeyReturn)
	next.await("YOU")
	if seats := host.Status().Seats; len(seats) != 2 || seats[1].ID != you || seats[1].Away {
		t.Errorf("the seats are %+v", seats)
	}
	next.Choose("Leave")
	if left, _ := next.Store.Setting(key); strings.Contains(left, "TEST") {
		t.Errorf("after leaving, the store has %s", left)
	}

	late := openIn(t, func(store *storage.Store) { store.SetSetting(key, note) })
	late.Press(fyne.KeyReturn)
	late.until("it has joined anew", func() bool {
		members := slices.Concat(host.Status().Watchers, host.Status().Seats[1:])
		return len(members) > 0 && !members[0].Bot && members[0].ID > you
	})
}

func TestARoomLivesOnBehindAnotherPageAndComesForwardForItsMatch(t *testing.T) {
	address, _ := standingServer(t, 0)
	w := open(t)
	host := w.friend(address, "Ann", true)
	w.join(address.String())
	w.await("I Am Ready")
	w.Tap("I Am Ready")
	w.Press(fyne.KeyF5)
	w.Choose("Room TEST")
	w.await("Not Ready")
	w.Press(fyne.KeyF6)
	w.Expect("Practice")
	w.until("the match can start", func() bool { return host.Status().CanStart() })
	host.Start()
	w.await("YOU")

	host.Leave()
	w.await("You are the host now")
}

func TestTheHostPlaysALevelOfTheirOwn(t *testing.T) {
	sketch := snake.GatePack.Level(2)
	sketch.Name = "<Mine>"
	w := openIn(t, func(store *storage.Store) { store.PutItem("snake-levels", storage.Item{Key: "a", Data: sketch.File()}) })
	w.Tap("Play Online…")
	w.Tap("Host")
	address := w.copyAddress()
	guest := w.friend(address, "Bo", false)
	w.Tap("Set Up…")
	w.Press(fyne.KeyDown, fyne.KeyLeft)
	w.await("My Levels", "<Mine>")
	w.Press(fyne.KeyEscape)
	w.await("Two Hands · <Mine> · 3 rounds")
	guest.SetReady(true)
	w.Tap("Start")
	w.until("the match is on", func() bool { return guest.Status().Live })
	if name := guest.Status().Match.Follower.(*online.SnakeMatch).View().Game().Board().Name(); name != sketch.Name {
		t.Errorf("the guest plays %q", name)
	}
}

func TestAnOlderGuestIsNamedAsWhyLessIsOnOffer(t *testing.T) {
	w := open(t)
	w.Tap("Host")
	w.other(w.copyAddress(), online.Options{Name: "Bo"})
	w.await("Bo has an older Recess")
	if w.Tap("Set Up…"); w.Shows("Pack") {
		t.Errorf("the window shows %q", w.Texts())
	}
}

func TestOnAReleasedServerTheLobbySaysWhatIsMissing(t *testing.T) {
	address := startReleasedServer(t)
	w := open(t)
	w.Tap("Use a Server…")
	w.Type(address.String())
	w.Press(fyne.KeyReturn)
	w.await("This server runs the first Recess", "Close Room")
	guest := w.friend(address, "Bo", false)
	w.Tap("Set Up…")
	if w.Shows("Pack") || w.Shows("Say") {
		t.Errorf("the window shows %q", w.Texts())
	}
	w.Press(fyne.KeyRight, fyne.KeyDown, fyne.KeyLeft, fyne.KeyDown, fyne.KeyLeft, fyne.KeyLeft, fyne.KeyEscape)
	w.await("Two Hands, Split · Level 12: Volcano · 1 round")
	guest.SetReady(true)
	w.Tap("Start")
	w.await("Rematch", "Round 1 of 1")
	guest.SetReady(true)
	w.await("Bo wants a rematch")
	w.Tap("Rematch")
	w.until("the rematch is on", func() bool { return guest.Status().Match.Number == 2 && !w.Shows("Matches won") })
}
