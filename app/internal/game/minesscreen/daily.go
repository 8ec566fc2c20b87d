package minesscreen

import (
	"time"

	"recess/app/internal/dialog/heroes"
	"recess/app/internal/kit/diary"
	"recess/app/internal/kit/text"
	"recess/app/internal/screen"
	"recess/games/daily"
	"recess/games/mines"
	"recess/storage"
)

var dailyPart = &screen.Daily{
	Describe: func(day daily.Day) string {
		level := day.Mines.Level
		return text.Fill("daily.mines", text.Values{
			"Grade": text.Get(grades[day.Mines.Grade].name), "Columns": text.Number(level.Columns), "Rows": text.Number(level.Rows),
			"Mines": text.Count("unit.mines", int64(level.Mines)),
		})
	},
	Feat: func(_ daily.Day, try diary.Try) string {
		feat := text.Fill("daily.opened", text.Values{"Percent": text.Number(try.Percent)})
		if try.Cleared {
			feat = text.Seconds(time.Duration(try.Millis) * time.Millisecond)
		}
		if try.Helped {
			return text.Fill("daily.helped", text.Values{"Feat": feat})
		}
		return feat
	},
}

// unlisted is a history with no Heroes List.
func unlisted(board string, name text.ID) heroes.List {
	return heroes.List{Key: storage.List{Game: gameID, Board: board, Order: storage.ByTime}, Title: text.Get(name), Unlisted: true}
}

// dailyBoard is the setup of a day's game, whose mines are laid at the first click.
type dailyBoard daily.Mines

func (dailyBoard) Game() screen.ID { return gameID }

func (d dailyBoard) deal(_ uint64, now variant) (*mines.Game, variant) {
	game, _ := variant{Level: d.Level, rule: mines.NoGuess, grade: d.Grade}.deal(d.Seed, now)
	return game, now
}

func (s *minesScreen) day() (daily.Date, bool) { return s.slotName.Day() }

// challenge brings back a day's game that is under way, or else deals it.
func (s *minesScreen) challenge(request screen.Request) {
	date, _ := request.Slot.Day()
	if s.slotName == request.Slot && s.game.Status() == mines.Playing {
		return
	}
	s.restore(request.Slot)
	if waiting, ok := s.waiting[request.Slot]; ok {
		s.leaveGame(request.Slot)
		s.resume(waiting)
		return
	}
	request.Setup = dailyBoard(daily.Of(date).Mines)
	s.Start(request)
}

// layDaily makes any first click open the day's start cell, so that no first try is lost to habit.
func (s *minesScreen) layDaily(date daily.Date) {
	board := daily.Of(date).Mines
	if clicked, _ := s.game.Waiting(); clicked != board.Start {
		s.recorder.StopWaiting()
		if s.game.Tile(board.Start) == mines.Flag {
			s.field.Apply(mines.Mark, board.Start)
		}
		s.field.Apply(mines.Reveal, board.Start)
		return
	}
	layout, err := board.Board()
	if err == nil {
		s.host.Diary().Begin(date, gameID)
		err = s.field.Lay(layout)
	}
	if err != nil {
		panic(err) // the board was made for this very cell
	}
}

// isFirstTry reports whether the game on the field is a daily one that counts.
func (s *minesScreen) isFirstTry() bool {
	date, isDaily := s.day()
	return isDaily && s.host.Diary().Counts(date, gameID)
}

// noteTry enters a daily game in the diary, if it is the first.
func (s *minesScreen) noteTry(date daily.Date) {
	s.counted = s.isFirstTry()
	s.host.Diary().End(date, gameID, diary.Try{
		Cleared: s.game.Status() == mines.Won, Helped: s.game.Helped(), Millis: s.field.Elapsed().Milliseconds(),
		Percent: 100 * s.game.OpenCells() / safeCells(s.game.Level()),
	}, s.host.Clock.Now().Unix())
}

func (s *minesScreen) dailyLine(date daily.Date) string {
	line := screen.TryLine(date, s.isFirstTry() || s.counted)
	switch {
	case s.game.Status() == mines.Won:
		return text.Fill("mines.won", text.Values{"Time": text.Seconds(s.field.Elapsed()), "Rank": line})
	case s.game.Status() == mines.Ready:
		return line + "\n" + text.Fill("daily.mines-start", text.Values{"Takes": text.Get(grades[s.game.Grade()].takes)})
	default:
		return line
	}
}

// SetDailyAside implements screen.Challenger.
func (s *minesScreen) SetDailyAside() {
	if _, isDaily := s.day(); !isDaily {
		return
	}
	s.leaveGame(screen.MainSlot)
	for _, slot := range []screen.SlotName{screen.PracticeSlot, screen.MainSlot} {
		if waiting, ok := s.waiting[slot]; ok {
			s.resume(waiting)
			return
		}
	}
	game, _ := s.variant.deal(s.host.Seeds.Next(), s.variant)
	s.change(sitting{recorder: startRecorder(game)})
}
