// Package minesscreen is Minesweeper's screen: its levels, options, result line and Heroes Lists.
package minesscreen

import (
	"recess/app/internal/kit/text"
	"recess/app/internal/kit/ui"
	"recess/app/internal/screen"
	"recess/games/replay"
	"recess/widgets/minefield"
)

const gameID = "mines"

// Game describes Minesweeper.
func Game() screen.Game {
	return screen.Game{
		ID: gameID, Name: "mines.name", Tagline: "mines.tagline",
		Poster: minefield.Poster, Keys: allKeys(), Best: best, Settings: settingRows, Read: readFile, Daily: dailyPart, Online: racer().Online(),
		Replays: screen.Replays{Game: replay.Mines.Game(), Load: loadReplay, Measure: measureReplay},
		Open:    func(host *screen.Host) screen.Screen { return open(host) },
		Help: screen.Help{
			Sections: []screen.Section{
				{Heading: "help.rules", Body: "mines.help.rules"},
				{Heading: "mines.help.mouse-title", Body: "mines.help.mouse", Desktop: true},
				{Heading: "mines.help.figures-title", Body: "mines.help.figures"},
				{Heading: "speed.menu", Body: "speed.help"},
				{Heading: "mines.help.assist-title", Body: "mines.help.assist"},
				{Heading: "rules.help-title", Body: "rules.help"},
				{Heading: "race.help-title", Body: "race.help"},
			},
			Touch: "mines.help.touch",
			Keys: []ui.KeyHint{
				cursorHint,
				ui.Hint("keys.leap-vertical", minefield.LeapUp, minefield.LeapDown),
				ui.Hint("keys.leap-sideways", minefield.LeapLeft, minefield.LeapRight),
				revealHint,
				markHint,
				ui.Hint("mines.hint", hintAction),
				ui.Hint("mines.chances", chancesAction),
				ui.Hint("review.item", reviewAction),
				ui.Hint("mines.undo", undoAction),
				ui.Hint("mines.retry-board", retryAction),
				ui.Hint("speed.figures", figuresAction),
				ui.Hint("mines.zoom-in", minefield.ZoomIn),
				ui.Hint("mines.zoom-out", minefield.ZoomOut),
				ui.Hint("mines.zoom-fit", minefield.ZoomFit),
			},
		},
	}
}

var (
	cursorHint = ui.Hint("keys.cursor", minefield.CursorUp, minefield.CursorLeft, minefield.CursorDown, minefield.CursorRight)
	revealHint = ui.Hint("keys.reveal", minefield.Reveal)
	markHint   = ui.Hint("keys.mark", minefield.Mark)
)

// best is the time on the variant last played, or else on any other that was won.
func best(host *screen.Host) (string, bool) {
	last := lastVariant(host)
	for _, v := range append([]variant{last}, listedVariants(host, last)...) {
		list := v.list()
		if result, ok := host.Heroes.Best(list.Key); ok {
			return text.Fill("launcher.result-on", text.Values{"Result": text.Seconds(result.Time), "Board": list.Title}), true
		}
	}
	return "", false
}
