package raidenscreen

import (
	"context"
	"errors"

	"recess/app/internal/game/action"
	"recess/app/internal/kit/text"
	"recess/app/internal/screen"
	"recess/games/raiden"
	"recess/games/replay"
	"recess/widgets/arena"
)

// noteOf is what a saved game needs beside the game: the practice, if any, that New starts again.
func noteOf(practice raiden.Practice) []byte {
	note := []byte{byte(practice.Mission), 0}
	if practice.BossOnly {
		note[1] = 1
	}
	return note
}

// Resume implements action.Resumer.
func (d *director) Resume(note, saved []byte) (action.Run, screen.Setup, error) {
	recorder, err := replay.ResumeRaiden(saved)
	if err != nil {
		return action.Run{}, nil, err
	}
	if len(note) < 2 {
		return action.Run{}, nil, errors.New(text.Get("replay.damaged"))
	}
	config := raiden.Config{
		Rules: recorder.Game().Rules(), Difficulty: recorder.Game().Status().Difficulty, Fighters: recorder.Game().Players(),
		Practice: raiden.Practice{Mission: int(note[0]), BossOnly: note[1] != 0},
	}
	f := d.newFlight(config, recorder)
	return f.run(recorder.Game().Status().Continues > 0), setup(config), nil
}

func loadReplay(ctx context.Context, r *replay.Replay) (func(*screen.Host) screen.Show, error) {
	player, err := replay.PlayRaiden(ctx, r)
	return func(host *screen.Host) screen.Show { return showReplay(host, player) }, err
}

func showReplay(host *screen.Host, player *replay.RaidenPlayer) screen.Show {
	var show *action.Show
	field := newField(host, player.Game(), host.Sound.Raiden, func() { show.Draw() })
	field.SetStepper(func(...raiden.Input) []raiden.Event {
		if !player.Step() {
			return nil
		}
		return player.Events()
	})
	shown := &notedField{Field: field, notices: newNotices(player.Game())}
	show = action.NewShow(action.ReplayField{
		Player: player, Field: shown, Overlay: shown.notices.layer,
		Status: func() arena.Status { return status(player.Game()) },
		Jumped: func() {
			field.Jump(player.Game())
			shown.notices.game = player.Game()
			shown.notices.update()
		},
	})
	return show
}
