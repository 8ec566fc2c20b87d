//go:build linux

package e2e

import (
	"path/filepath"
	"testing"

	"recess/app/internal/kit/text"
)

// pastime is a turn of the soak. Unlike the way to a place, it follows any number of earlier turns in one run.
type pastime struct {
	name       string
	begin, end step
}

// givingUpUntil waits for a condition, and meanwhile agrees to give up an earlier game.
// Recess asks about one that has lasted ten seconds, as a turn may on a busy machine.
func (g guide) givingUpUntil(what string, holds func() bool) {
	g.t.Helper()
	g.waitUntil(what, func() bool {
		if g.shows(said("panel.give-up-title")) {
			g.take(press("Return"), gone("panel.give-up-title"))
			return false
		}
		return holds()
	})
}

func inPlay(g guide) { g.givingUpUntil("the picture moves", g.moves()) }

func afresh(id text.ID) step {
	return func(g guide) { g.givingUpUntil(said(id)+" shows", func() bool { return g.shows(said(id)) }) }
}

// switchTo waits for the title, since a game shows only once its saved games have been read.
func switchTo(key string, game text.ID) step {
	title := text.Fill("app.title", text.Values{"Game": said(game)})
	return then(press(key), func(g guide) {
		g.waitUntil("the title is "+title, func() bool { return g.xdotool("getactivewindow", "getwindowname") == title })
	})
}

func openFile(t *testing.T, path string) step {
	whole, err := filepath.Abs(path)
	if err != nil {
		t.Fatal(err)
	}
	return then(press("ctrl+o"), see("file.open-title"), func(g guide) { g.xdotool("type", "--delay", "0", "--", whole) }, press("Return"), gone("file.open-title"))
}

func pastimes(t *testing.T) []pastime {
	mines, snake, raiden, stay := switchTo("F6", "mines.name"), switchTo("F7", "snake.name"), switchTo("F8", "raiden.name"), then()
	leave := func(item text.ID) step { return then(gameMenu.choose(item), gone(item)) }
	online := then(hostRoom, playWithBot, inPlay)
	closeRoom := then(gameMenu.choose("online.close-room"), see("online.server"), press("Escape"), gone("online.server"))
	watch := func(file string) step { return then(openFile(t, replays+file+".recess"), see("button.close"), inPlay) }
	return []pastime{
		{"the solver", then(mines, press("ctrl+3"), afresh("mines.prompt-no-guess"), press("ctrl+g"), inPlay), then(press("F2"), afresh("mines.prompt-no-guess"))},
		{"Minesweeper's viewer", watch("mines-format1-rules1-seeded"), stay},
		{"the review", then(click("review.title"), see("review.accuracy"), press("Right", "Right", "o")), leave("review.close")},
		{"a drill", then(mines, assistMenu.choose("lessons.item"), see("lessons.close"), press("Return"), see("lessons.example"), press("F2"), see("lessons.drill"), press("h")), stay},
		{"a position", then(mines, assistMenu.choose("study.item"), see("study.size"), press("Right", "1", "Down", "2")), stay},
		{"a race", then(mines, assistMenu.choose("race.bots"), see("online.set-up"), press("F2"), see("panel.give-up")), leave("panel.leave")},
		{"Minesweeper online", then(mines, assistMenu.choose("race.online"), hostRoom, playWithBot, see("panel.give-up")), closeRoom},
		{"a match", then(snake, gameMenu.choose("snake.match-more"), see("snake.strength"), press("Return"), inPlay, seeReadout("match.round")), stay},
		{"Snake's viewer", watch("snake-format1-rules2-portals-tour"), stay},
		{"Endless", then(snake, gameMenu.choose("endless.more"), see("endless.is"), press("Return"), inPlay, seeReadout("endless.streak")), stay},
		{"the editor", then(gameMenu.choose("editor.library-more"), click("editor.new-more", "snake.level.lagoon"), see("editor.done"), press("r"), inPlay), stay},
		{"Snake online", then(snake, gameMenu.choose("online.play"), online), closeRoom},
		{"Raiden's demo", then(raiden, press("ctrl+2"), see("shared.players"), inPlay), stay},
		{"practice", then(gameMenu.choose("shared.practice-more"), see("raiden.practice-note"), press("Return"), inPlay, see("raiden.rewind")), stay},
		{"Raiden's viewer", watch("raiden-format1-rules2-campaign"), stay},
		{"Raiden online", then(raiden, gameMenu.choose("online.play"), online), closeRoom},
		{
			"the daily challenge",
			then(mines, openDaily, click("raiden.name"), gone("daily.rule"), see("daily.item"), press("Return"), gone("daily.item"), inPlay),
			then(press("F2"), afresh("daily.item")),
		},
	}
}
