package lobby_test

import (
	"context"
	"io"
	"net"
	"net/http"
	"os"
	"strings"
	"sync"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"recess/app/internal/apptest"
	"recess/app/internal/game/snakescreen"
	"recess/games/online"
	"recess/games/online/party"
	"recess/games/online/server"
	"recess/games/replay"
	"recess/games/snake"
	"recess/storage"
)

func TestMain(m *testing.M) {
	os.Setenv("RECESS_LAN", "off")
	os.Exit(m.Run())
}

// window is the app on the page that Play Online opens.
type window struct{ *apptest.App }

func open(t *testing.T) window {
	w := window{apptest.Start(t, snakescreen.Game())}
	w.Tap("Play Online…")
	t.Cleanup(w.Quit)
	return w
}

// until lets frames pass while the network catches up.
func (w window) until(what string, reached func() bool) {
	w.T.Helper()
	deadline, frames := time.After(30*time.Second), time.Tick(10*time.Millisecond)
	for !reached() {
		select {
		case <-frames:
			w.Pass(2 * time.Second / 60)
		case <-deadline:
			w.T.Fatalf("waited in vain until %s; the window shows %q", what, w.Texts())
		}
	}
}

func (w window) await(words ...string) {
	w.T.Helper()
	for _, word := range words {
		w.until(word+" shows", func() bool { return w.Shows(word) })
	}
}

func (w window) join(address string) {
	w.Tap("Join…")
	w.Tap("Type an Address…")
	w.Type(address)
	w.Press(fyne.KeyReturn)
}

func (w window) useServer(address online.Address) {
	w.Tap("Use a Server…")
	w.Type(strings.TrimSuffix(address.String(), "/TEST"))
	w.Press(fyne.KeyReturn)
}

func (w window) copyAddress() online.Address {
	w.T.Helper()
	w.await("Copy Address")
	w.Tap("Copy Address")
	address, err := online.ParseAddress(fyne.CurrentApp().Clipboard().Content())
	if err != nil || !w.Shows("Room "+address.Code) {
		w.T.Fatalf("copied %v (%v) from %q", address, err, w.Texts())
	}
	return address
}

// other is someone else in the room.
func (w window) other(address online.Address, options online.Options) *online.Client {
	w.T.Helper()
	client := online.Connect(address, options)
	w.T.Cleanup(client.Leave)
	w.until("another player is in", func() bool { return client.Status().Link == online.Connected })
	return client
}

func listen(t *testing.T) (net.Listener, online.Address) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { listener.Close() })
	return listener, online.Address{Host: "127.0.0.1", Port: uint16(listener.Addr().(*net.TCPAddr).Port), Code: "TEST"}
}

func standingServer(t *testing.T, watchers int) (online.Address, context.CancelFunc) {
	listener, address := listen(t)
	limits := server.DefaultLimits()
	limits.Watchers = watchers
	ctx, stop := context.WithCancel(t.Context())
	go server.Serve(ctx, listener, server.Options{Limits: limits, Games: []party.Served{hastySnake()}}) //nolint:errcheck // the clients would fail
	return address, stop
}

// cable leads to a server for as long as it is plugged in.
type cable struct {
	plugged sync.Mutex
	sockets chan net.Conn
}

func layCable(t *testing.T, to online.Address) (*cable, online.Address) {
	listener, address := listen(t)
	c := &cable{sockets: make(chan net.Conn, 100)}
	go func() {
		for near, err := listener.Accept(); err == nil; near, err = listener.Accept() {
			c.plugged.Lock()
			far, err := net.Dial("tcp", strings.TrimSuffix(to.String(), "/TEST"))
			c.plugged.Unlock()
			if err != nil {
				return
			}
			c.sockets <- near
			for _, ends := range [][2]net.Conn{{near, far}, {far, near}} {
				go func() {
					defer ends[0].Close()
					_, _ = io.Copy(ends[0], ends[1]) // it ends with the cut
				}()
			}
		}
	}()
	return c, address
}

func (c *cable) unplug() (plugIn func()) {
	c.plugged.Lock()
	(<-c.sockets).Close()
	return c.plugged.Unlock
}

func TestAHostWhoStartsAloneIsToldWhatIsMissing(t *testing.T) {
	w := open(t)
	w.Tap("Host")
	w.await("needs a second player")
	w.Tap("Start")
	w.await("Waiting for a Second Player…")
}

func TestHostingFromTheLobbyToARematch(t *testing.T) {
	w := open(t)
	w.Tap("Your Name…")
	w.Type("Ann")
	w.Press(fyne.KeyReturn)
	w.Tap("Host")
	address := w.copyAddress()
	var (
		mu    sync.Mutex
		hands = map[snake.Hand]bool{}
	)
	guest := w.other(address, online.Options{Name: strings.Repeat("W", 30), OnStep: func(step online.Step) {
		mu.Lock()
		defer mu.Unlock()
		for _, turn := range step.Turns {
			hands[turn.Hand] = true
		}
	}})
	w.await("Ann (you)", "WWW…", "Not ready", " ms")

	w.Tap("Set Up…")
	w.Press(fyne.KeyRight, fyne.KeyDown, fyne.KeyLeft, fyne.KeyDown, fyne.KeyLeft, fyne.KeyLeft, fyne.KeyEscape)
	w.await("Two Hands, Split · Level 12: Volcano · 1 round")
	w.Tap("Start")
	w.await("Starting When All Are Ready…")
	guest.SetReady(true)
	w.until("the match is on", func() bool { return !w.Shows("Room") })

	w.LoseFocus()
	w.Press(fyne.KeyE, fyne.KeyS, fyne.KeyDown, fyne.KeyRight) // one of each pair is a turn, whatever the heading
	w.until("both hands have steered", func() bool {
		mu.Lock()
		defer mu.Unlock()
		return len(hands) == 2
	})
	for _, key := range []fyne.KeyName{fyne.KeyP, fyne.KeyEscape, fyne.KeyF2} {
		w.Press(key)
		w.Expect("The match goes on")
		w.Press(fyne.KeyEscape)
	}

	w.await("Rematch", "Round 1 of 1") // nobody steers, so it is soon over
	var kept []storage.Result
	w.until("the match is in the history", func() bool {
		kept = w.Store.History(storage.List{Game: "snake", Board: "match"}, 0, 2)
		return len(kept) == 1
	})
	data, _ := w.Store.Replay(kept[0].ID)
	stored, err := replay.Decode(data)
	if err != nil {
		t.Fatal(err)
	}
	if player, err := replay.PlaySnake(t.Context(), stored); err != nil || !player.Final().Finished() || player.Final().Played() != kept[0].Time {
		t.Fatalf("the replay is not the whole match: %v", err)
	}
	w.Press(fyne.KeyReturn)
	guest.SetReady(true)
	w.until("the rematch is on", func() bool { return guest.Status().Match == 2 && !w.Shows("Room") })
	w.Choose("Close Room")
	w.Expect("ends for everyone")
	w.Press(fyne.KeyEscape)
	w.Choose("Close Room") // which is still there
	w.Press(fyne.KeyReturn)
	w.until("the guest hears that the host left", func() bool { return guest.Status().Reason == online.HostLeft })
}

func TestTheHostFillsAndClearsSeatsOnAStandingServer(t *testing.T) {
	w := open(t)
	address, stop := standingServer(t, 1)
	w.Expect("over the internet")
	w.useServer(address)
	guest := w.other(w.copyAddress(), online.Options{Name: "**Bo**"})
	w.await("**Bo**")
	w.Press(fyne.KeyUp, fyne.KeyReturn)
	w.await("Bot 3")
	w.Press(fyne.KeyReturn) // the highlight has stayed on Add Bot
	w.await("Bot 4")

	w.Tap("More…")
	w.Tap("Remove…")
	w.Tap("**Bo**")
	w.until("the guest is removed", func() bool { return guest.Status().Reason == online.Removed })
	w.await("Free seat")
	stop()
	w.await("The Server Stopped")
}

func TestAFifthWatchesTakesASeatAndComesBackAfterADrop(t *testing.T) {
	w := open(t)
	address, _ := standingServer(t, 1)
	var others []*online.Client
	for seat := range snake.MaxPlayers {
		others = append(others, w.other(address, online.Options{Create: seat == 0, Name: strings.Repeat("W", 30)}))
		others[seat].SetReady(true)
	}
	if err := others[0].Configure(online.Settings{Mode: snake.TwoHands, Split: true, Level: snake.Levels, Rounds: 2}); err != nil {
		t.Fatal(err)
	}
	link, through := layCable(t, address)
	w.join(strings.ToLower(through.String()))
	w.await("1 watching", "Take a Seat")
	w.until("all are ready", func() bool { return others[0].Status().CanStart() })
	others[0].Start()
	w.await("You are watching")

	plugIn := link.unplug()
	w.await("Reconnecting…", "more seconds")
	plugIn()
	others[3].Leave()
	w.waitOut("The next round starts")
	w.Tap("Take a Seat")
	w.await("You ")
	others[0].Leave()
	w.await("is the host now")
}

func TestEachRefusalHasItsOwnMessage(t *testing.T) {
	w := open(t)
	address, _ := standingServer(t, 0)
	w.join(address.String())
	w.await("No Such Room", "no room TEST")
	for seat := range snake.MaxPlayers {
		w.other(address, online.Options{Create: seat == 0})
	}
	w.Tap("Try Again")
	w.await("The Room Is Full")
	w.Press(fyne.KeyEscape)

	closed, nowhere := listen(t)
	closed.Close()
	w.join(nowhere.String())
	w.await("No Answer", "firewall")
	w.Press(fyne.KeyEscape)

	newer, elsewhere := listen(t)
	go http.Serve(newer, http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { //nolint:errcheck // it ends with its listener
		http.Error(w, `{"bye": "version"}`, http.StatusServiceUnavailable)
	}))
	w.join(elsewhere.String())
	w.await("Another Version")
	w.Press(fyne.KeyEscape)

	_, mute := listen(t)
	w.join(mute.String())
	w.Expect("Connecting…")
	w.Press(fyne.KeyEscape)
	w.Expect("All the games")
}

func TestAWrongCodeCanBePutRight(t *testing.T) {
	w := open(t)
	address, _ := standingServer(t, 0)
	w.other(address, online.Options{Create: true})
	w.join(address.String() + "X")
	w.await("No Such Room")
	w.Press(fyne.KeyReturn, fyne.KeyEnd, fyne.KeyEnd, fyne.KeyBackspace, fyne.KeyReturn)
	w.await("Room TEST")
}

func TestTheAddressDialogSaysWhatIsMissing(t *testing.T) {
	w := open(t)
	w.join("127.0.0.1:99999")
	w.Expect("from 1 to 65535")
	w.Type("127.0.0.1")
	w.Press(fyne.KeyReturn)
	w.Expect("code as well")
	w.Type("x")
	w.Press(fyne.KeyReturn)
	w.Expect("4 to 12")
}
