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
// The first release wrote only its first two bytes.
func noteOf(p raiden.Practice) []byte {
	return []byte{byte(p.Mission), byte(indexOf(p.BossOnly)), byte(indexOf(p.MidBoss)), byte(p.BossPhase), byte(p.Power), byte(indexOf(p.SecondGun))}
}

func practiceIn(note []byte) raiden.Practice {
	var n [6]byte
	copy(n[:], note)
	return raiden.Practice{Mission: int(n[0]), BossOnly: n[1] != 0, MidBoss: n[2] != 0, BossPhase: int(n[3]), Power: int(n[4]), SecondGun: n[5] != 0}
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
	config := configOf(recorder.Game())
	config.Practice = practiceIn(note)
	run := d.newFlight(config, recorder.Game(), recorder).run(false)
	config.Rules = raiden.LatestRules
	return run, setup(config), nil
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
	shown := newNotedField(field, player.Game(), func() { show.StatusChanged() })
	show = action.NewShow(action.ReplayField{
		Player: player, Field: &shown, Overlay: shown.notices.layer,
		Status: func() arena.Status { return status(player.Game(), 0) },
		Commands: func() []screen.Command {
			return []screen.Command{{Label: text.Get("raiden.take-over"), Run: func() { host.Tell(takeOver(host, player)) }}}
		},
		Jumped: func() {
			field.Jump(player.Game())
			shown.notices.game = player.Game()
			shown.follow()
		},
	})
	return show
}
