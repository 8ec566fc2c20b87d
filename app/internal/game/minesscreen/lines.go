package minesscreen

import (
	"strconv"

	"recess/app/internal/kit/text"
	"recess/app/internal/kit/ui"
	"recess/games/mines"
	"recess/widgets/minefield"
)

// standingLine is what the line beside the board says while the solver has nothing to add.
func (s *minesScreen) standingLine() string {
	if date, isDaily := s.day(); isDaily {
		return s.dailyLine(date)
	}
	promise, promises := ruleLine(s.game)
	// The grade stays in sight over what is said of help.
	underGrade := func(line text.ID) string {
		if s.game.Grade() == mines.Ungraded || s.game.Status() == mines.Ready {
			return text.Get(line)
		}
		return promise + "\n" + text.Get(line)
	}
	switch status := s.game.Status(); {
	case status == mines.Won:
		return text.Fill("mines.won", text.Values{"Time": text.Seconds(s.field.Elapsed()), "Rank": s.rank()})
	case status == mines.Lost:
		return text.Get("mines.lost")
	case s.coach.watching:
		return underGrade("mines.watching")
	case s.coach.piloting && (status != mines.Ready || !s.game.Known()):
		return underGrade("mines.piloting")
	case s.playedOn:
		return text.Get("review.played-on")
	case s.game.Known():
		return s.knownLine()
	case s.game.Helped():
		return underGrade("mines.helped")
	case promises || status == mines.Playing:
		return promise
	case noFlags.Get(s.host.Settings):
		return text.Get("speed.no-flags-line")
	case s.field.TapMarks:
		return text.Get("mines.prompt-tap-flags")
	case s.variant.rule == mines.NoGuess:
		return text.Get("mines.prompt-no-guess")
	case ui.OnPad():
		return ""
	case ui.OnPhone():
		return text.Get("mines.prompt-touch")
	default:
		return text.Get("mines.prompt") + "\n" + s.keysLine()
	}
}

func (s *minesScreen) keysLine() string {
	keyboard := s.host.Keyboard(minefield.Keys())
	reveal, mark := keyboard.Table.Keys(minefield.Reveal), keyboard.Table.Keys(minefield.Mark)
	if len(reveal) == 0 || len(mark) == 0 {
		return ""
	}
	return text.Fill("mines.prompt-keys", text.Values{"Open": keyboard.Label(reveal[0]), "Flag": keyboard.Label(mark[0])})
}

func (s *minesScreen) rank() string {
	switch {
	case s.game.Known():
		return text.Get("mines.unranked-known")
	case s.game.Helped():
		return text.Get("mines.unranked-helped")
	case s.margin != "" && !s.host.Seeds.Unranked:
		return s.standing.String() + " · " + s.margin
	default:
		return s.standing.String()
	}
}

func chancesLine(exact bool) string {
	if exact {
		return text.Get("mines.chances-exact")
	}
	return text.Get("mines.chances-estimated")
}

// figuresLine gives the figures of a finished game.
func figuresLine(figures mines.Statistics, withTime bool) string {
	speed, efficiency := "–", "–"
	if perSecond, ok := figures.Speed(); ok {
		speed = strconv.FormatFloat(perSecond, 'f', 2, 64)
	}
	if perClick, ok := figures.Efficiency(); ok {
		efficiency = strconv.FormatFloat(100*perClick, 'f', 0, 64)
	}
	bbbv := text.Number(figures.BBBV)
	if figures.SolvedBBBV != figures.BBBV {
		bbbv = text.Number(figures.SolvedBBBV) + "/" + bbbv
	}
	line := text.Fill("mines.figures", text.Values{
		"BBBV": bbbv, "Speed": speed, "Clicks": text.Count("unit.clicks", int64(figures.Clicks.Total())), "Efficiency": efficiency,
	})
	if withTime {
		return text.Seconds(figures.Time) + " · " + line
	}
	return line
}
