package minesscreen

import (
	"recess/app/internal/game/minesscreen/lessons"
	"recess/app/internal/kit/text"
	"recess/app/internal/screen"
	"recess/widgets/minefield"
)

// classroom is what the lessons share with the game.
func classroom(host *screen.Host) lessons.Classroom {
	return lessons.Classroom{
		Host: host, Game: gameID, Hint: hintBinding, Sounds: sounds,
		Preferences: func() minefield.Preferences { return preferences(host) },
	}
}

func lessonsCommand(host *screen.Host) screen.Command {
	return screen.Command{Label: text.Get("lessons.item"), Run: func() { lessons.OpenCourse(classroom(host)) }}
}
