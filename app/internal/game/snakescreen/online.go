package snakescreen

import (
	"recess/app/internal/game/snakeonline"
	"recess/app/internal/kit/ui"
	"recess/app/internal/screen"
	"recess/games/replay"
	"recess/games/snake"
)

func (d *director) playOnline() { d.tools.Host.Tell(screen.PlayOnline{Game: gameID}) }

// onlinePlay lends a room the parts of a match on one keyboard.
func onlinePlay() *screen.Online {
	return snakeonline.Snake{
		Status: matchStatus, Verdict: verdict, Scoreboard: scoreboard, PackName: packName, LevelName: numberedName,
		Keep: func(host *screen.Host, recorder *replay.SnakeRecorder, seat int) {
			kind().Keep(host, matches.Key, matchResult(recorder.Game(), seat), recorder)
		},
		Hints: func(mode snake.Mode) []ui.KeyHint { return setup{config: snake.Config{Mode: mode}}.hints(0) },
	}.Online()
}
