package snakescreen

import (
	"recess/app/internal/game/action"
	"recess/app/internal/game/snakeonline"
	"recess/app/internal/kit/ui"
	"recess/games/replay"
	"recess/games/snake"
	"recess/widgets/arena"
)

// playOnline lends online play the parts of a match on one keyboard.
func (d *director) playOnline() {
	if d.stage.Session() != nil {
		return
	}
	d.show(mainPage)
	snakeonline.Open(d.stage, snakeonline.Snake{
		Status: matchStatus, Verdict: verdict, Scoreboard: scoreboard, LevelName: levelName, Hear: d.stage.Host.Sound.Snake,
		Keep: func(tape *replay.SnakeRecorder, seat int) {
			d.stage.Keep(matches.Key, matchResult(tape.Game(), seat), tape)
		},
		Hints: func(mode snake.Mode) []ui.KeyHint {
			return setup{config: snake.Config{Mode: mode}}.hints()
		},
		Preview: func(config snake.Config, names []string) action.Run {
			p := newPlay(d.stage, setup{config: config, people: 1}, 0)
			run := p.preview()
			if names != nil {
				run.Status = func() arena.Status { return matchStatus(p.source, names) }
			}
			return run
		},
	})
}
