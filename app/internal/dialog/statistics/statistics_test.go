package statistics_test

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"recess/app/internal/apptest"
	"recess/app/internal/game/minesscreen"
	"recess/app/internal/game/snakescreen"
	"recess/app/internal/kit/modal"
	"recess/app/internal/kit/ui"
	"recess/app/internal/platform/gamepad"
	"recess/games/mines"
	"recess/games/replay"
	"recess/storage"
	"recess/widgets/keys"
)

var beginner = storage.List{Game: "mines", Board: "9x9/10/safe"}

func show(a *apptest.App, width, height float32) {
	a.Window.Resize(fyne.NewSize(width, height))
	a.Choose("Statistics…")
}

func TestFiguresAndHistoryTakeTurnsInTheSmallestWindow(t *testing.T) {
	a := apptest.Start(t, minesscreen.Game())
	for day, game := range []storage.Result{
		{Time: 20 * time.Second, BBBV: 30, SolvedBBBV: 30, Clicks: 40},
		{Time: 10 * time.Second, BBBV: 12, SolvedBBBV: 12, Clicks: 20},
		{Time: time.Second, Lost: true, BBBV: 20, SolvedBBBV: 5, Clicks: 3},
		{Time: 2 * time.Second, Unranked: true},
	} {
		game.When = time.Date(2026, time.March, day+1, 9, 30, 0, 0, time.Local)
		a.Store.AddResult(beginner, game)
	}
	show(a, 340, 430)
	a.Expect("3 Games", "67% Won", "0 Streak", "2 Best streak", "10.000 s Best time", "1.50 Best 3BV/s", "75% Best efficiency",
		"Seconds to win", "2026-03-01", "2026-03-02")
	a.Tap("History")
	a.Expect("Won, not ranked 2026-03-04 09:30 2.000 s", "Lost 2026-03-03 09:30 1.000 s 3BV 5/20")
	if a.Shows("Best time") {
		t.Error("the figures lie under the history")
	}
	a.Tap("Overview")
	a.Expect("Best time")
}

func TestBoardThatWasOnlyLostCanBeChosen(t *testing.T) {
	a := apptest.Start(t, minesscreen.Game())
	a.Store.AddResult(storage.List{Game: "mines", Board: "10x10/20/safe"}, storage.Result{Lost: true})
	a.GainFocus() // as after a game in another window
	show(a, 900, 600)
	a.Expect("0 Games", "– Won", "No games yet.", "Ranked results will be charted here.")
	a.Press(fyne.KeyLeft) // from the first board round to the last
	a.Expect("20 mines", "1 Games", "0% Won", "– Best time", "Lost")
}

func TestKeysReachAndStarTheOldestOfManyGames(t *testing.T) {
	a := apptest.StartIn(t, "", minesscreen.Game())
	a.Press(fyne.KeyEscape) // the notice that nothing is saved
	const games = 250
	for i := range games {
		a.Store.AddResult(beginner, storage.Result{Time: time.Duration(i+1) * time.Second, Lost: true})
	}
	show(a, 340, 430)
	a.Tap("History")
	a.Expect("250.000 s")
	a.Press(fyne.KeyEnd, fyne.KeySpace, fyne.KeyUp, fyne.KeySpace, fyne.KeySpace)
	a.Expect(" 1.000 s")
	if oldest := a.Store.History(beginner, games-2, 2); oldest[0].Starred || !oldest[1].Starred {
		t.Errorf("the oldest games are %+v, want a star on the last alone", oldest)
	}
	if len(a.Texts()) > 100 {
		t.Errorf("%d texts were made for the few lines in sight", len(a.Texts()))
	}
}

func TestWatchOpensTheViewerWhichReturnsToTheHistory(t *testing.T) {
	game, err := mines.NewWithRule(mines.Beginner(), mines.Safe, 1)
	if err != nil {
		t.Fatal(err)
	}
	recorder, err := replay.RecordMines(game)
	if err != nil {
		t.Fatal(err)
	}
	data, err := recorder.Replay("Ann", time.Now()).Encode()
	if err != nil {
		t.Fatal(err)
	}
	for name, watch := range map[string]func(*apptest.App){
		"button": func(a *apptest.App) { show(a, 900, 600); a.Tap("Watch") },
		"key":    func(a *apptest.App) { show(a, 340, 430); a.Tap("History"); a.Press(fyne.KeyReturn) },
	} {
		t.Run(name, func(t *testing.T) {
			a := apptest.Start(t, minesscreen.Game())
			a.Store.AddResult(beginner, storage.Result{Lost: true, Replay: data})
			before := a.Window.Title()
			watch(a)
			a.Pass(time.Second)
			if a.Window.Title() == before || a.Shows("Statistics") {
				t.Errorf("the window is %q, and shows %q", a.Window.Title(), a.Texts())
			}
			a.Press(fyne.KeyEscape)
			a.Expect("Statistics", "Lost")
			if a.Press(fyne.KeySpace); !a.Store.History(beginner, 0, 1)[0].Starred {
				t.Error("the keys are not back on the game that was watched")
			}
		})
	}
}

func TestActionGameShowsItsOwnFigures(t *testing.T) {
	a := apptest.Start(t, snakescreen.Game())
	list := storage.List{Game: "snake", Board: "2/two-hands/normal", Order: storage.ByLevels}
	a.Store.AddResult(list, storage.Result{Levels: 3, Points: 200, Time: time.Minute, GameOver: true})
	a.Store.AddResult(list, storage.Result{Levels: 2, Points: 431, Time: 5 * time.Minute, GameOver: true})
	show(a, 900, 600)
	a.Expect("0% Won", "3 Best levels", "431 Best score", "Game over", "Levels 2 Score 431 · Time 5:00")
}

// addWins adds a win for each number of seconds, oldest first. Those of odd seconds have no flags, and a 3BV of 30 and not 10.
func addWins(a *apptest.App, seconds ...int) {
	for _, s := range seconds {
		bbbv := 10 + 20*(s%2)
		a.Store.AddResult(beginner, storage.Result{
			Time: time.Duration(s) * time.Second, NoFlags: s%2 == 1, BBBV: bbbv, SolvedBBBV: bbbv, Clicks: 40,
		})
	}
}

// choose picks from the drop-down list that shows some option now.
func choose(a *apptest.App, showing, option string) {
	a.T.Helper()
	ui.Walk(a.Canvas().Overlays().Top(), func(object fyne.CanvasObject, _ ui.Spot) {
		if list, ok := object.(*modal.Select); ok && list.Selected == showing {
			list.SetSelected(option)
		}
	})
	a.Expect(option)
}

func expectTimes(a *apptest.App, want string) {
	a.T.Helper()
	_, history, _ := strings.Cut(strings.Join(a.Texts(), " "), "Average of 100")
	var got []string
	for _, match := range regexp.MustCompile(`(\d+)\.000 s`).FindAllStringSubmatch(history, -1) {
		got = append(got, match[1])
	}
	if strings.Join(got, " ") != want {
		a.T.Errorf("the history has the times %q, want %s", got, want)
	}
}

func TestAveragesAreOfTheLatestRankedWins(t *testing.T) {
	a := apptest.Start(t, minesscreen.Game())
	addWins(a, 100, 10, 10, 20, 20, 15)
	a.Store.AddResult(beginner, storage.Result{Time: time.Second, Unranked: true})
	a.Store.AddResult(beginner, storage.Result{Time: time.Second, Lost: true})
	show(a, 900, 600)
	a.Expect("7 Games", "15.000 s 1.00 3BV/s Average of 5", "– Average of 12")
}

func TestHistorySortsAndFilters(t *testing.T) {
	a := apptest.Start(t, minesscreen.Game())
	addWins(a, 12, 15, 8, 31)
	a.Store.AddResult(beginner, storage.Result{Time: time.Second, Lost: true})
	show(a, 900, 600)
	expectTimes(a, "1 31 8 15 12")
	choose(a, "Newest first", "Quickest wins")
	expectTimes(a, "8 12 15 31 1")
	choose(a, "Quickest wins", "Best 3BV/s")
	expectTimes(a, "15 8 31 12 1")
	choose(a, "Any result", "Losses")
	expectTimes(a, "1")
	choose(a, "Losses", "Best of each 3BV")
	expectTimes(a, "8 15")
	a.Expect("3BV 10", "3BV 30")
	a.Tap("No flags")
	expectTimes(a, "15")
	a.Expect("2 Games", "15.000 s Best time")
	a.Tap("Imported")
	a.Expect("0 Games", "No such games.")
}

func TestOnlyThePlayersOwnRankedGamesCountAndOneGivenUpDoes(t *testing.T) {
	a := apptest.Start(t, minesscreen.Game())
	a.Store.AddResult(beginner, storage.Result{Time: time.Minute, When: a.Clock.Now().Add(-time.Hour)})
	expect := func(figures ...string) {
		t.Helper()
		show(a, 900, 600)
		a.Expect(figures...)
		a.Press(fyne.KeyEscape)
	}
	a.Press(fyne.KeySpace, fyne.KeyF2) // a restart in the first seconds
	a.Press(fyne.KeySpace, fyne.KeyH)
	a.Pass(11 * time.Second)
	a.Press(fyne.KeyF2)
	a.Tap("Give Up")
	expect("1 Games", "100% Won", "1 Streak", "Given up, not ranked")

	a.Press(fyne.KeySpace)
	a.Pass(11 * time.Second)
	a.Press(fyne.KeyF2)
	a.Tap("Give Up")
	expect("2 Games", "50% Won", "0 Streak")

	a.Press(fyne.KeySpace, fyne.KeyHome, fyne.KeyPageUp)
	for cell := 0; cell < 81 && !a.Shows("You hit a mine"); cell++ {
		if a.Press(fyne.KeySpace, fyne.KeyRight); cell%9 == 8 {
			a.Press(fyne.KeyHome, fyne.KeyDown)
		}
	}
	expect("3 Games", "Lost")
}

func TestAPadStarsAGameOfTheHistory(t *testing.T) {
	a := apptest.Start(t, minesscreen.Game())
	addWins(a, 12, 15)
	pad := a.Plug(gamepad.Xbox)
	show(a, 340, 430)
	pad.Tap("History")
	pad.Press(keys.DpadDown, keys.West)
	if games := a.Store.History(beginner, 0, 2); games[0].Starred || !games[1].Starred {
		t.Errorf("the games are %+v, want a star on the older", games)
	}
}

func TestANewGameWithOneSafeCellLeftEndsTheStreakHoweverSoon(t *testing.T) {
	a := apptest.Start(t, minesscreen.Game())
	a.Store.AddResult(beginner, storage.Result{Time: time.Minute, When: a.Clock.Now().Add(-time.Hour)})
	game, err := mines.NewWithRule(mines.Beginner(), mines.Safe, a.Seed)
	if err != nil {
		t.Fatal(err)
	}
	a.Press(slices.Repeat([]fyne.KeyName{fyne.KeyUp, fyne.KeyLeft}, 9)...)
	for i := range 81 {
		cell, step := mines.Cell{Column: i % 9, Row: i / 9}, fyne.KeyRight
		if cell.Row%2 == 1 { // the cursor winds through the rows
			cell.Column, step = 8-cell.Column, fyne.KeyLeft
		}
		if i%9 == 8 {
			step = fyne.KeyDown
		}
		if layout, _ := game.Layout(); game.Tile(cell) == mines.Covered && !layout.Mine(cell) {
			if game.Apply(mines.Input{Kind: mines.Reveal, Cell: cell}) == mines.Cleared {
				break
			}
			a.Press(fyne.KeySpace)
		}
		a.Press(step)
	}
	a.Press(fyne.KeyF2)
	show(a, 900, 600)
	bbbv := game.Statistics().BBBV
	a.Expect("2 Games", "0 Streak", fmt.Sprintf("3BV %d/%d", bbbv-1, bbbv))
}
