package minesscreen

import (
	"recess/app/internal/game/minesscreen/racing"
	"recess/app/internal/kit/ui"
	"recess/app/internal/screen"
	"recess/games/mines"
	"recess/games/replay"
)

// raceList is the board of the history of races.
const raceList = "race"

// racer is what a race shares with the game for one.
func racer() racing.Minesweeper {
	shared := racing.Minesweeper{
		ID: gameID, Sounds: sounds, ClickChords: clickChords, TapFlags: tapFlags, Preferences: preferences, Keep: keepRace,
		KeyHints: []ui.KeyHint{cursorHint, revealHint, markHint},
	}
	for _, level := range standardLevels {
		shared.Levels = append(shared.Levels, level.name)
	}
	for _, grade := range grades[mines.Easy:] {
		shared.Grades = append(shared.Grades, grade.name)
	}
	return shared
}

func keepRace(host *screen.Host, recorder *replay.MinesRecorder) {
	result := resultOf(recorder.Game())
	result.When, result.Unranked, result.Slot = host.Clock.Now(), true, string(screen.NoSlot)
	host.Heroes.Record(unlisted(raceList, "race.history"), result, recorder)
}
