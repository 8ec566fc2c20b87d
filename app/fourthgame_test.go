package app

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"recess/app/internal/apptest"
	"recess/app/internal/example/taps"
	"recess/app/internal/kit/text"
	"recess/app/internal/screen"
	"recess/games/online"
	"recess/games/online/party"
	"recess/games/replay"
	"recess/internal/must"
	"recess/internal/testkit"
)

// fourGames is the whole of the example's registration in the window. That in recess-cli has its tests there.
func fourGames() []screen.Game { return append(games(), tapsGame()) }

func TestAFourthGameNeedsOnlyItsLineInTheList(t *testing.T) {
	a := apptest.Start(t, fourGames()...)
	a.Press(fyne.KeyF9, fyne.KeyReturn, fyne.KeySpace, fyne.KeySpace, fyne.KeyP)
	a.Expect("Paused")
	a.Press(fyne.KeyReturn, fyne.KeySpace)
	a.Pass(2 * time.Second)
	a.Type("Ann")
	a.Press(fyne.KeyReturn)
	a.Expect("Game Over", "3 points")

	for item, words := range map[string][]string{
		"Heroes List…": {"Ann", "3 points"}, "Statistics…": {"taps.usual"}, "How to Play": {"taps.how"},
	} {
		a.Choose(item)
		a.Expect(words...)
		a.Press(fyne.KeyEscape)
	}
	a.Press(fyne.KeyF2, fyne.KeySpace, fyne.KeySpace, fyne.KeySpace)
	a.Pass(2 * time.Second)
	a.Expect("Game Over", "Rank", "Ann") // and no question
	a.Tap("Ann")
	a.Type("Bob")
	a.Press(fyne.KeyReturn)
	a.Expect("Game Over", "Bob")
	a.Press(fyne.KeyF5)
	a.Expect("taps.tagline", "3 points")
}

// exportWatched plays the viewer's replay to its end, and returns it as a file.
func exportWatched(a *apptest.App) (path string) {
	a.T.Helper()
	a.Pass(2 * time.Second)
	a.Expect("0:01 / 0:01")
	path = filepath.Join(a.T.TempDir(), "taps.recess")
	a.Choose("Export as .recess…")
	a.Pass(time.Second)
	a.Type(path)
	a.Press(fyne.KeyReturn)
	a.Pass(time.Second)
	return path
}

// expectTaps plays a file, and compares who made how many taps by its middle and by its end.
func expectTaps(t *testing.T, path, name string, halfway, all byte) {
	t.Helper()
	data, err := os.ReadFile(path)
	must.Succeed(t, err)
	r, err := replay.Games{taps.Recorded()}.Decode(data)
	must.Succeed(t, err)
	player, game, err := taps.Play(t.Context(), r)
	must.Succeed(t, err)
	player.Seek(time.Second)
	atEnd := *game
	if player.Seek(time.Second / 2); r.Player != name || game.Taps != halfway || atEnd.Taps != all || !atEnd.Over() {
		t.Errorf("%q has %+v halfway, and %+v at the end", r.Player, *game, atEnd)
	}
}

func TestAFourthGameIsResumedWatchedAndPassedOnAsAFile(t *testing.T) {
	dir := t.TempDir()
	a := apptest.StartIn(t, dir, fourGames()...)
	a.Press(fyne.KeyF9, fyne.KeyReturn, fyne.KeySpace, fyne.KeySpace)
	a.Pass(time.Second * 3 / 4)
	a.Quit()

	a = apptest.StartIn(t, dir, fourGames()...)
	a.Press(fyne.KeyF9)
	a.Expect("Paused")
	a.Press(fyne.KeyReturn, fyne.KeySpace)
	a.Pass(time.Second / 2) // which a game begun anew would outlast
	a.Type("Ann")
	a.Press(fyne.KeyReturn)
	a.Expect("Game Over", "3 points")
	a.Tap("Watch Replay")
	expectTaps(t, exportWatched(a), "Ann", 2, 3)
	a.Quit()

	a = apptest.StartIn(t, dir, fourGames()...)
	a.Press(fyne.KeyF9)
	a.Choose("Heroes List…")
	a.Window.Canvas().FocusNext()
	a.Press(fyne.KeyReturn)
	fromHistory := exportWatched(a)
	expectTaps(t, fromHistory, "Ann", 2, 3)

	a = apptest.Start(t, fourGames()...)
	a.Drop(fromHistory)
	expectTaps(t, exportWatched(a), "Ann", 2, 3)
	if title := a.Window.Title(); !strings.Contains(title, "taps.name") {
		t.Errorf("the file opened in %q", title)
	}

	a = apptest.Start(t, games()...)
	a.Drop(fromHistory)
	a.Pass(time.Second)
	a.Expect("taps.recess", text.Get("file.unknown"))
}

func TestNoTwoGamesShareTheirKindOfReplay(t *testing.T) {
	owners := map[replay.Kind]screen.ID{}
	for _, game := range fourGames() {
		if kind := game.Replays.Game.Kind; kind != 0 && owners[kind] != "" {
			t.Errorf("%s and %s are both of kind %d", owners[kind], game.ID, kind)
		} else {
			owners[kind] = game.ID
		}
	}
}

func TestAFourthGameGetsARoomThatGoesOnToAnotherGame(t *testing.T) {
	t.Setenv("RECESS_LAN", "off")
	a := apptest.Start(t, fourGames()...)
	defer a.Quit()
	until := func(what string, reached func() bool) {
		t.Helper()
		testkit.Eventually(t, what, func() bool {
			a.Pass(time.Second / 30)
			return reached()
		})
	}
	await := func(words string) { until(words+" shows", func() bool { return a.Shows(words) }) }
	a.Press(fyne.KeyF7)
	a.Tap("Play Online…")
	a.Tap("Host")
	await("Copy Address")
	a.Tap("Copy Address")
	address, err := online.ParseAddress(fyne.CurrentApp().Clipboard().Content())
	if err != nil {
		t.Fatal(err)
	}
	guest := online.Join(address, party.Options{Name: "Bo", Games: []party.Game{online.Snake(), taps.Room()}})
	defer guest.Leave()
	await("Not ready")
	play := func() {
		t.Helper()
		guest.SetReady(true)
		a.Press(fyne.KeyF2)
		until("the match is on", func() bool { return guest.Status().Live && !a.Shows("Room") })
	}

	a.Tap("Game")
	await("first to 2")
	a.Tap("Set Up…")
	a.Press(fyne.KeyRight, fyne.KeyEscape)
	await("first to 3")
	play()
	a.Press(fyne.KeySpace, fyne.KeySpace, fyne.KeySpace)
	await("[3 0]")
	a.Tap("Lobby")
	a.Expect("Matches won: Player\u00a01\u00a0(1) · Bo\u00a0(0)")

	a.Tap("Game")
	await("3 rounds")
	if play(); guest.Status().Match.Game != "snake" || guest.Status().You != 2 || a.Window.Title() != "Snake online – Recess" {
		t.Errorf("the guest has %+v, and the window is %q", guest.Status(), a.Window.Title())
	}
}
