package raidenscreen

import (
	"recess/app/internal/game/action"
	"recess/app/internal/kit/diary"
	"recess/app/internal/kit/text"
	"recess/app/internal/screen"
	"recess/games/daily"
	"recess/games/raiden"
	"recess/games/replay"
)

var dailyPart = &screen.Daily{
	Describe: describeDay,
	Feat:     func(_ daily.Day, try diary.Try) string { return text.Count("unit.points", try.Points) },
}

var shortCraftNames = [len(crafts)]text.ID{raiden.Kestrel: "daily.kestrel", raiden.Swift: "daily.swift", raiden.Ox: "daily.ox"}

func describeDay(day daily.Day) string {
	config := day.Raiden
	return text.Fill("daily.raiden", text.Values{
		"Mission": text.Get(missionNames[config.Practice.Mission-1]), "Difficulty": text.Get(modes[modeOf(config)].lists[0]),
		"Fighter": text.Get(shortCraftNames[config.Crafts[0]]),
	})
}

// Challenge implements action.Challenger. To the rules it is a practice, but it has none of the aids.
func (d *director) Challenge(day daily.Day, saved []byte) (action.Run, error) {
	recorder, err := replay.RecordRaiden(raiden.New(day.Raiden))
	if saved != nil {
		recorder, err = replay.ResumeRaiden(saved)
	}
	if err != nil {
		return action.Run{}, err
	}
	f := d.plainFlight(day.Raiden, recorder.Game(), recorder)
	run := f.run(false)
	run.Outcome = func() (action.Outcome, bool) {
		outcome, over := f.outcome()
		if over && !outcome.Result.GameOver {
			outcome.Title = text.Get("daily.cleared")
		}
		return outcome, over
	}
	return run, nil
}
