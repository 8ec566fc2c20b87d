package snakescreen

import (
	"cmp"
	"time"

	"recess/app/internal/game/action"
	"recess/app/internal/kit/diary"
	"recess/app/internal/kit/text"
	"recess/app/internal/screen"
	"recess/games/daily"
	"recess/games/replay"
	"recess/widgets/arena"
)

var dailyPart = &screen.Daily{Describe: describeDay, Feat: dailyFeat}

// dailyFeat is the time of a level that was cleared, and otherwise the points.
func dailyFeat(day daily.Day, try diary.Try) string {
	if try.Cleared && day.Snake.Length == 0 {
		return text.Seconds(time.Duration(try.Millis) * time.Millisecond)
	}
	return text.Count("unit.points", try.Points)
}

func describeDay(day daily.Day) string {
	config := day.Snake.Config
	if day.Snake.Length > 0 {
		return text.Fill("daily.snake-endless", text.Values{"Length": text.Number(day.Snake.Length)})
	}
	return text.Fill("daily.snake-level", text.Values{"Level": builtInName(config.Pack, config.Level), "Mode": modeName(config.Mode)})
}

// Challenge implements action.Challenger.
func (d *director) Challenge(day daily.Day, saved []byte) (action.Run, error) {
	s := setup{config: day.Snake.Config, people: 1, daily: true}
	p := newPlay(d.tools, s, s.config.Seed)
	if saved != nil {
		recorder, err := replay.ResumeSnake(saved)
		if err != nil {
			return action.Run{}, err
		}
		p = playOn(d.tools, s, recorder)
	}
	run := p.run()
	if day.Snake.Length > 0 {
		run.Status = func() arena.Status {
			return endlessReadouts(p.source, text.Fill("daily.snake-goal", text.Values{"Length": text.Number(day.Snake.Length)}))
		}
	}
	own := run.Outcome
	run.Outcome = func() (action.Outcome, bool) {
		outcome, over := own()
		if outcome.Result.GameOver = !day.Snake.Cleared(p.game); over && !outcome.Result.GameOver {
			outcome.Title = text.Get("daily.cleared")
			outcome.Result.Time = cmp.Or(p.game.Tally().Time, outcome.Result.Time) // a level's is the one that its par goes by
		}
		return outcome, over
	}
	return run, nil
}
