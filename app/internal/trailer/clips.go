package main

import (
	"context"
	"time"

	"fyne.io/fyne/v2"

	"recess/app/internal/game/minesscreen"
	"recess/app/internal/game/raidenscreen"
	"recess/app/internal/game/snakescreen"
	"recess/app/internal/screen"
	"recess/games/mines"
	"recess/games/mines/race"
	"recess/games/raiden"
	raidenbot "recess/games/raiden/bot"
	"recess/games/replay"
	"recess/games/snake"
	snakebot "recess/games/snake/bot"
)

// clip is a bot's game, and how it is shown. The trailer has the end of it.
type clip struct {
	game   screen.Game
	replay *replay.Replay
	size   fyne.Size
	speed  int
	// rest is how long the trailer goes on after the replay.
	rest time.Duration
}

func clearingABoard() clip {
	const seed, figures = 3, 60 // the viewer's figures lie below the frame
	layout := must(race.Deal(context.Background(), race.Settings{Level: mines.Intermediate(), Grade: mines.Medium}, seed))
	recorder := must(race.Record(layout, must(race.Plan(layout, race.Hard, seed))))
	return clip{
		game: minesscreen.Game(), replay: recorder.Replay("Bot", time.Time{}),
		size: fyne.NewSize(450, height+figures), speed: 4, rest: time.Second,
	}
}

func splitting() clip {
	const seed, level, stepsAfter = 10, 4, 36
	game := must(snake.New(snake.Config{Seed: seed, Mode: snake.TwoHands, Level: level, Rules: snake.LatestRules}))
	recorder, bot := replay.RecordSnake(game), snakebot.New(0, snakebot.Hard, seed)
	for left := stepsAfter; left > 0 && !game.Finished(); {
		for _, turn := range bot.Turns(game) {
			recorder.Steer(turn)
		}
		recorder.Step()
		if game.Standing(0).Split {
			left--
		}
	}
	return clip{game: snakescreen.Game(), replay: recorder.Replay("Bot", time.Time{}), size: fyne.NewSize(640, height), speed: 1}
}

// fightingAMidBoss has one for which the ground stands still, since a scrolling one makes a far larger file.
func fightingAMidBoss() clip {
	const seed, stepsAfter = 1, 110
	game := raiden.New(raiden.Config{
		Seed: seed, Difficulty: raiden.Hard, Rules: raiden.LatestRules, Fighters: 2,
		Crafts: [...]raiden.Craft{raiden.Kestrel, raiden.Swift}, Practice: raiden.Practice{Mission: 1, MidBoss: true, Power: 2},
	})
	recorder := must(replay.RecordRaiden(game))
	first, second := raidenbot.Pilot{Style: raidenbot.Scorer}, raidenbot.Pilot{Player: 1}
	for left := stepsAfter; left > 0 && !game.Status().Over; {
		recorder.Step(first.Input(game), second.Input(game))
		if left < stepsAfter || game.Status().Phase > raiden.BossFight {
			left--
		}
	}
	return clip{game: raidenscreen.Game(), replay: recorder.Replay("Bots", time.Time{}), size: fyne.NewSize(360, height), speed: 1}
}
