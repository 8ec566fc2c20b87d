package minesscreen

import (
	"time"

	"recess/app/internal/kit/prefs"
	"recess/app/internal/kit/text"
	"recess/app/internal/kit/ui"
	"recess/app/internal/screen"
	"recess/games/mines"
	"recess/games/replay"
	"recess/widgets/minefield"
)

var (
	questionMarks = prefs.Setting[bool]{Key: "mines.question-marks"}
	clickChords   = prefs.Setting[bool]{Key: "mines.click-chords", Default: true}
	sounds        = prefs.Setting[bool]{Key: "mines.sounds"}
	// cellSize is in Fyne's units, or 0 to fit the window.
	cellSize         = prefs.Setting[int]{Key: "mines.cell-size"}
	tapFlags         = prefs.Setting[bool]{Key: "mines.tap-flags"}
	classicSkin      = prefs.Setting[bool]{Key: "mines.classic-skin"}
	trailSeconds     = prefs.Setting[int]{Key: "mines.trail-seconds", Default: 2}
	holdMilliseconds = prefs.Setting[int]{Key: "mines.hold-ms", Default: 350}
)

func preferences(host *screen.Host) minefield.Preferences {
	return minefield.Preferences{
		CellSize: cellSize.Get(host.Settings), MayTurn: ui.OnPhone(), Touch: ui.OnPhone(),
		HoldDelay: time.Duration(holdMilliseconds.Get(host.Settings)) * time.Millisecond,
		Classic:   classicSkin.Get(host.Settings), NoFlags: noFlags.Get(host.Settings),
		Trail: time.Duration(trailSeconds.Get(host.Settings)) * time.Second,
	}
}

func settingRows(host *screen.Host) []screen.Setting {
	sizes := []screen.Labelled[int]{{Label: text.Get("mines.cell-size-fit")}}
	for _, size := range []int{16, 20, 24, 28, 32, 40, 48, 64} {
		sizes = append(sizes, screen.Labelled[int]{Label: text.Number(size), Value: size})
	}
	rows := []screen.Setting{
		screen.Toggle(host, "mines.sounds", sounds), screen.Choose(host, "mines.cell-size", cellSize, sizes, nil),
		screen.Choose(host, "skin.label", classicSkin, []screen.Labelled[bool]{
			{Label: text.Get("app.name")}, {Label: text.Get("skin.classic"), Value: true},
		}, nil),
		screen.Choose(host, "trail.label", trailSeconds, []screen.Labelled[int]{
			{Label: text.Get("trail.none")},
			{Label: text.Get("trail.recent"), Value: trailSeconds.Default},
			{Label: text.Get("trail.whole"), Value: int(replay.MaxDuration / time.Second)},
		}, nil),
	}
	if !ui.OnPhone() {
		return rows
	}
	var delays []screen.Labelled[int]
	for _, delay := range []int{150, 250, 350, 500, 700} {
		delays = append(delays, screen.Labelled[int]{Label: text.Seconds(time.Duration(delay) * time.Millisecond), Value: delay})
	}
	return append(rows, screen.Choose(host, "mines.hold-delay", holdMilliseconds, delays, nil))
}

func (s *minesScreen) applyOptions() {
	s.recorder.SetOptions(mines.Options{
		QuestionMarks: questionMarks.Get(s.host.Settings), ClickChords: clickChords.Get(s.host.Settings),
	})
}

func (s *minesScreen) SettingsChanged() {
	before := s.Size()
	s.field.SetPreferences(preferences(s.host))
	s.field.TapMarks = tapsFlag(s.host)
	s.dials.readSettings(s.host)
	s.content.Refresh()
	s.callRival()
	if s.Size() != before {
		s.host.Tell(screen.Resized{Game: gameID})
	}
	if s.Paused() {
		s.cover.Show(s.pausePanel())
	}
	s.advise()
}
