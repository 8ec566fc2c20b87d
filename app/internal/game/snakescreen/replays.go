package snakescreen

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"recess/app/internal/game/action"
	"recess/app/internal/kit/text"
	"recess/app/internal/kit/ui"
	"recess/app/internal/screen"
	"recess/games/replay"
	"recess/games/snake"
	"recess/games/snake/bot"
	"recess/widgets/arena"
	"recess/widgets/snakefield"
)

// note is what a saved game needs beside the game: who has its seats.
func (s setup) note() []byte { return []byte{byte(s.people), byte(s.strength)} }

// Resume implements action.Director.
func (d *director) Resume(note, saved []byte) (action.Run, screen.Setup, error) {
	recorder, err := replay.ResumeSnake(saved)
	if err != nil {
		return action.Run{}, nil, err
	}
	game := recorder.Game()
	if len(note) < 2 || note[0] < 1 || int(note[0]) > game.Players() || bot.Strength(note[1]) > bot.Hard {
		return action.Run{}, nil, errors.New(text.Get("replay.damaged"))
	}
	s := setup{config: game.Config(), people: int(note[0]), strength: bot.Strength(note[1])}
	again := s
	again.config.Rules = snake.LatestRules
	return playOn(d.tools, s, recorder).run(), again, nil
}

// replaySource is a snakefield.Source that takes its steps from a replay.
type replaySource struct {
	*replay.SnakePlayer
	// jumped makes the next tick a step that takes no time.
	jumped bool
}

func (*replaySource) Steer(snake.Turn) {}

func (s *replaySource) Tick() ([]snake.Event, bool) {
	if s.jumped {
		s.jumped = false
		return nil, true
	}
	stepped := s.Advance(time.Second / arena.TicksPerSecond)
	return s.Events(), stepped
}

func loadReplay(ctx context.Context, r *replay.Replay) (func(*screen.Host) screen.Show, error) {
	player, err := replay.PlaySnake(ctx, r)
	return func(host *screen.Host) screen.Show { return showReplay(host, player, r.Player) }, err
}

// recordedNames gives a seat that has no name of its own that of who made the replay, or else its number.
func recordedNames(player *replay.SnakePlayer, maker string) (names []string) {
	recorded := player.Seats()
	for seat := range player.Game().Players() {
		name := ""
		if seat < len(recorded) {
			name = cmp.Or(recorded[seat], maker)
		}
		const captionSize, room = 10, 90
		names = append(names, ui.Shorten(cmp.Or(name, text.Fill("shared.player", text.Values{"Number": text.Number(seat + 1)})), captionSize, room))
	}
	return names
}

// replayStatus leaves out the round's time where a fourth player would find no room beside a phone's viewer.
func replayStatus(source snakefield.Source, names []string) arena.Status {
	const roundTime = 1
	all := status(source, names)
	if ui.OnPhone() && len(names) == snake.MaxPlayers && source.Game().Config().Rounds > 1 {
		return slices.Delete(all, roundTime, roundTime+1)
	}
	return all
}

func showReplay(host *screen.Host, player *replay.SnakePlayer, maker string) screen.Show {
	source := &replaySource{SnakePlayer: player}
	var show *action.Show
	field := snakefield.New(source, nil, func(event snake.Event) {
		playSound(host, player.Game(), event)
		if event.Kind == snake.EventSplit || event.Kind == snake.EventLevelStarted {
			show.StatusChanged()
		}
	})
	show = action.NewShow(action.ReplayField{
		Player: player, Field: field,
		Status: func() arena.Status { return replayStatus(source, recordedNames(player, maker)) },
		Jumped: func() {
			source.jumped = true
			field.Tick()
		},
	})
	return show
}
