package snakescreen

import (
	"recess/app/internal/game/action"
	"recess/app/internal/game/snakeonline"
	"recess/app/internal/kit/ui"
	"recess/app/internal/screen"
	"recess/games/replay"
	"recess/games/snake"
	"recess/widgets/arena"
)

// onlinePlay is the screen.Setup of hosting or joining. The room decides what is played.
type onlinePlay struct{}

func (onlinePlay) Game() screen.ID { return gameID }

func (d *director) playOnline() {
	if !d.online {
		d.tools.Host.Tell(screen.Request{Setup: onlinePlay{}})
	}
}

// join lends online play the parts of a match on one keyboard.
func (d *director) join(display *action.Display) action.Activity {
	d.page, d.online = mainPage, true
	return snakeonline.Open(d.tools, display, snakeonline.Snake{
		Status: matchStatus, Verdict: verdict, Scoreboard: scoreboard, LevelName: levelName, Hear: d.tools.Host.Sound.Snake,
		Keep: func(recorder *replay.SnakeRecorder, seat int) {
			d.tools.Keep(matches.Key, matchResult(recorder.Game(), seat), recorder)
		},
		Hints: func(mode snake.Mode) []ui.KeyHint {
			return setup{config: snake.Config{Mode: mode}}.hints(0)
		},
		Preview: func(config snake.Config, names []string) action.Run {
			p := newPlay(d.tools, setup{config: config, people: 1}, 0)
			run := p.preview()
			if names != nil {
				run.Status = func() arena.Status { return matchStatus(p.source, names) }
			}
			return run
		},
	})
}
