package app

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"recess/app/internal/apptest"
	"recess/app/internal/kit/keymap"
	"recess/app/internal/kit/text"
	"recess/app/internal/screen"
	"recess/games/replay"
	"recess/internal/must"
	"recess/storage"
	"recess/widgets/keys"
	"recess/widgets/raidenfield"
)

// secondReleaseFolder is the data folder that the window of version 0.2.0 left on 4 January 2027. It never changes.
// It has a game in every slot, something on every shelf, and results of the modes that came with that version.
const secondReleaseFolder = "testdata/0.2.0"

// inSecondRelease starts on a copy of that folder, and again on one that has only its automatic backup restored.
func inSecondRelease(t *testing.T, test func(dailyApp)) {
	t.Run("folder", func(t *testing.T) {
		dir := t.TempDir()
		must.Succeed(t, os.CopyFS(dir, os.DirFS(secondReleaseFolder)))
		test(startDaily(t, dir))
	})
	t.Run("backup", func(t *testing.T) {
		backup, err := os.Open(filepath.Join(secondReleaseFolder, "backups", "recess-2026-12-30.db"))
		must.Succeed(t, err)
		defer backup.Close()
		dir := t.TempDir()
		store := storage.Open(dir)
		_, err = store.Restore(backup)
		must.Succeed(t, err)
		must.Succeed(t, store.Close())
		test(startDaily(t, dir))
	})
}

// history has a line for each result of a game, and fails for any whose replay does not play to its end.
func history(a *apptest.App, game screen.Game) (lines []string) {
	a.T.Helper()
	for _, board := range a.Store.PlayedBoards(string(game.ID)) {
		for _, result := range a.Store.History(storage.List{Game: string(game.ID), Board: board}, 0, 10) {
			data, _ := a.Store.Replay(result.ID)
			r, err := replay.Decode(data)
			if err == nil {
				_, err = game.Replays.Load(a.T.Context(), r)
			}
			if err != nil {
				a.T.Errorf("%s %s: %v", game.ID, board, err)
			}
			lines = append(lines, fmt.Sprint(game.ID, " ", board, " ", result.Points, " ", result.Time.Truncate(time.Second)))
		}
	}
	return lines
}

func histories(a *apptest.App) (lines []string) {
	a.T.Helper()
	for _, game := range games() {
		lines = append(lines, history(a, game)...)
	}
	slices.Sort(lines)
	return lines
}

var secondReleaseResults = []string{
	"mines 9x9/10/no-guess-hard 0 10s", "mines 9x9/10/safe 0 7s", "mines daily 0 42s", "mines race 0 4s",
	"raiden 2/easy 4500 16s", "raiden 2/hard-2 7450 39s", "raiden 2/rush 3700 23s",
	"snake 2/endless/medium/joined/classic/relaxed 0 13s", "snake daily 0 1s", "snake levels 398 1m2s", "snake match 0 1s",
}

func TestTheSecondReleasesResultsHaveTheirReplaysAndTheirLists(t *testing.T) {
	inSecondRelease(t, func(a dailyApp) {
		if got := histories(a.App); !slices.Equal(got, secondReleaseResults) {
			a.T.Errorf("the results are %q", got)
		}
		if heroes := a.Store.HeroesWithoutFlags(storage.List{Game: "mines", Board: "9x9/10/safe"}); len(heroes) != 1 || heroes[0].Name != "Ann" {
			a.T.Errorf("the heroes without flags are %+v", heroes)
		}
		a.Press(fyne.KeyF8)
		a.Tap(text.Get("panel.start-screen"))
		a.Expect("4500 points")
		a.Choose("Boss Rush")
		a.Expect("3700 points")
	})
}

func TestTheSecondReleasesSettingsAndShelvesAreRead(t *testing.T) {
	inSecondRelease(t, func(a dailyApp) {
		a.Choose("Daily Challenge…")
		a.Expect("1-day streak")
		a.Tap("3")
		a.Expect("42.000 s")

		a.Press(fyne.KeyEscape, fyne.KeyF6, fyne.KeyF1)
		a.Expect("Hint J")
		a.Press(fyne.KeyEscape)
		paceBar := a.Item("Pace Bar").Checked
		a.Choose("Lessons")
		a.Expect("The 1-2-1 0.381 s")
		a.Press(fyne.KeyEscape)
		a.Choose("Race Against Bots…")
		a.Pass(time.Second / 10)
		a.Expect("Ann", "Bot 4")
		a.Press(fyne.KeyF7)

		a.Choose("Levels…")
		a.Expect("Portals", "Fault", "Relaxed")
		a.Tap("Mode")
		a.Expect("3 of 36 stars")
		a.Choose("My Levels…")
		a.Pass(time.Second / 10)
		a.Expect("Crossing")

		a.Press(fyne.KeyF8)
		a.Tap(text.Get("panel.start-screen"))
		a.Expect("Easy", "Ox")
		a.Tap("Practice…")
		a.Expect("Hit boxes ‹ On")
		rebound := slices.ContainsFunc(keymap.Map{Store: a.Store}.BoundButtons(raidenfield.Keys()), func(b keys.Binding) bool {
			return slices.Contains(b.Keys, keys.Key{Name: fyne.KeyDown}) && slices.Contains(b.Buttons, keys.RightTrigger)
		})
		if autofire := a.Item("Autofire").Checked; !paceBar || !autofire || !rebound {
			a.T.Errorf("Pace Bar is %v, Autofire %v, and the trigger flies down: %v", paceBar, autofire, rebound)
		}
	})
}

func TestTheSecondReleasesGamesAreResumedFromEverySlot(t *testing.T) {
	inSecondRelease(t, func(a dailyApp) {
		giveUp := func() {
			a.T.Helper()
			a.Expect("Paused")
			a.Tap("Resume")
			a.Pass(time.Second / 10)
			a.Press(fyne.KeyF2)
			if a.Shows("Give Up") { // which a drill does not ask
				a.Tap("Give Up")
			}
		}
		a.Press(fyne.KeyF6)
		a.Expect("Paused", "This board is known")
		a.Choose("Retry This Board")
		a.Tap("Give Up")
		a.Press(fyne.KeyF2) // which leads to the game in the main slot
		a.Tap("Give Up")
		for key, slots := range map[fyne.KeyName][]string{fyne.KeyF7: {"Resume Practice", "Resume Endless"}, fyne.KeyF8: {"Resume Practice"}} {
			a.Press(key)
			giveUp()
			for _, slot := range slots {
				a.Press(fyne.KeyP)
				a.Tap(text.Get("panel.start-screen"))
				a.Tap(slot)
				giveUp()
			}
		}
		openDaily(a.App, "mines.name")
		a.Expect("Paused", "first try")
		a.Choose("Retry This Board")
		a.Tap("Give Up")
		for _, game := range []text.ID{"snake.name", "raiden.name"} {
			openDaily(a.App, game)
			a.Expect("first try")
			giveUp()
		}

		want := append([]string{
			"mines 16x16/40/fair 0 20s", "mines 5x3/3/fair 0 22s", "mines daily 0 23s",
			"snake 2/two-hands/relaxed 0 12s", "snake 2/portals/two-hands/relaxed 0 11s",
			"snake 2/endless/medium/joined/classic/relaxed 0 12s", "snake daily 0 1s",
			"raiden 2/easy 4300 14s", "raiden 2/easy 3250 12s", "raiden daily 1400 4s",
		}, secondReleaseResults...)
		slices.Sort(want)
		if got := histories(a.App); !slices.Equal(got, want) {
			a.T.Errorf("with the games given up, the results are %q", got)
		}
	})
}
