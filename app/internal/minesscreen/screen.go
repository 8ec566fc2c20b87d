package minesscreen

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"recess/app/internal/heroes"
	"recess/app/internal/prefs"
	"recess/app/internal/screen"
	"recess/app/internal/text"
	"recess/app/internal/ui"
	"recess/games/mines"
	"recess/storage"
	"recess/widgets/keys"
	"recess/widgets/minefield"
)

var (
	questionMarks = prefs.Setting[bool]{Key: "mines.question-marks"}
	clickChords   = prefs.Setting[bool]{Key: "mines.click-chords", Default: true}
)

// lineHeight is the room under the board for one line of text.
const lineHeight = 26

type minesScreen struct {
	host    *screen.Host
	game    *mines.Game
	field   *minefield.Field
	line    *ui.Text
	cover   *ui.Cover
	content fyne.CanvasObject
}

func open(host *screen.Host) *minesScreen {
	s := &minesScreen{host: host, cover: ui.NewCover(), line: ui.NewText("", ui.Style{Size: 13, Align: fyne.TextAlignCenter})}
	s.deal(lastLevel(host))
	s.field = minefield.New(s.game, host.Clock)
	s.field.OnEvent, s.field.OnFace, s.field.OnResume = s.onEvent, s.NewGame, func() { s.SetPaused(false) }
	s.content = container.New(ui.Arrange(func(_ []fyne.CanvasObject, size fyne.Size) {
		ui.Place(s.field, 0, 0, size.Width, size.Height-lineHeight)
		ui.Place(s.line, 0, size.Height-lineHeight-2, size.Width, lineHeight-4)
		s.cover.Layer().Resize(size)
	}), s.field, s.line, s.cover.Layer())
	return s
}

func (s *minesScreen) Content() fyne.CanvasObject { return s.content }
func (s *minesScreen) Paused() bool               { return s.field.Paused() }
func (s *minesScreen) Attend()                    {}
func (s *minesScreen) Back() bool                 { return false }
func (s *minesScreen) NewGame()                   { s.start(s.game.Level()) }

func (s *minesScreen) Size() fyne.Size {
	return minefield.SizeFor(s.game.Level()).AddWidthHeight(0, lineHeight)
}

// deal makes a game of a level that is known to be playable.
func (s *minesScreen) deal(level mines.Level) {
	game, err := mines.New(level, s.host.Seed())
	if err != nil {
		panic(err)
	}
	s.game = game
	s.applyOptions()
	s.say(text.Get("mines.prompt"), ui.Muted)
}

func (s *minesScreen) start(level mines.Level) {
	s.SetPaused(false)
	s.deal(level)
	s.field.SetGame(s.game)
}

func (s *minesScreen) changeLevel(level mines.Level) {
	changed := level != s.game.Level()
	s.start(level)
	if changed {
		levelSetting.Set(s.host.Settings, boardName(level))
		s.host.Refit()
		s.host.MenuChanged()
	}
}

func (s *minesScreen) say(words string, colour fyne.ThemeColorName) {
	s.line.SetText(words)
	s.line.SetColour(colour)
}

func (s *minesScreen) onEvent(event mines.Event) {
	switch event {
	case mines.Opened:
		s.line.SetText("")
	case mines.Exploded:
		s.say(text.Get("mines.lost"), theme.ColorNameForeground)
	case mines.Cleared:
		took := s.field.Elapsed()
		standing := s.host.Heroes.Record(board(s.game.Level()), storage.Result{Time: took, When: s.host.Clock.Now()})
		s.say(text.Fill("mines.won", text.Values{"Time": text.Seconds(took), "Rank": standing.String()}), theme.ColorNameForeground)
		s.host.Heroes.AskName(standing, text.Seconds(took))
	default:
	}
}

func (s *minesScreen) SetPaused(pause bool) {
	if pause == s.Paused() || s.game.Status().Over() {
		return
	}
	s.field.SetPaused(pause)
	if pause {
		s.cover.Show(screen.PausePanel(s))
	} else {
		s.cover.Clear()
	}
	s.host.MenuChanged()
}

func (s *minesScreen) Interrupt() {
	s.field.ReleaseButtons()
	if s.game.Status() == mines.Playing {
		s.SetPaused(true)
	}
}

func (s *minesScreen) Key(key keys.Key, stroke screen.Stroke) {
	action, _ := s.host.Keys.Bound(minefield.Keys()).Action(key)
	switch {
	case stroke == screen.Pressed && s.Paused():
		s.cover.Press(key)
	case stroke == screen.Pressed:
		s.field.Press(action)
	case stroke == screen.Repeated:
		s.field.Repeat(action)
	}
}

func (s *minesScreen) Levels() (commands []screen.Command) {
	for _, standard := range standardLevels {
		commands = append(commands, screen.Command{
			Label: text.Get(standard.name), Checked: standard.Level == s.game.Level(),
			Run: func() { s.changeLevel(standard.Level) },
		})
	}
	_, standard := standardName(s.game.Level())
	return append(commands, screen.Command{
		Label: text.Get("mines.custom-item"), Checked: !standard,
		Run: func() { askCustom(s.host.Dialogs, s.game.Level(), s.changeLevel) },
	})
}

func (s *minesScreen) Options() []screen.Command {
	toggle := func(label text.ID, setting prefs.Setting[bool]) screen.Command {
		on := setting.Get(s.host.Settings)
		return screen.Command{Label: text.Get(label), Checked: on, Run: func() {
			setting.Set(s.host.Settings, !on)
			s.applyOptions()
		}}
	}
	zoom := func(label text.ID, action keys.Action) screen.Command {
		return screen.Command{Label: text.Get(label), Action: action, Run: func() { s.field.Press(action) }}
	}
	return []screen.Command{
		toggle("mines.question-marks", questionMarks), toggle("mines.click-chords", clickChords), {},
		zoom("mines.zoom-in", minefield.ZoomIn), zoom("mines.zoom-out", minefield.ZoomOut), zoom("mines.zoom-fit", minefield.ZoomFit),
	}
}

func (s *minesScreen) applyOptions() {
	s.game.SetOptions(mines.Options{
		QuestionMarks: questionMarks.Get(s.host.Settings), ClickChords: clickChords.Get(s.host.Settings),
	})
}

func (s *minesScreen) ShowHeroes() {
	levels := listedLevels(s.host, s.game.Level())
	var boards []heroes.Board
	for _, level := range levels {
		boards = append(boards, board(level))
	}
	s.host.Heroes.Show(boards, slices.Index(levels, s.game.Level()), []heroes.Column{
		{Title: "heroes.time", Value: func(r storage.Result) string { return text.Seconds(r.Time) }},
	})
}

func (s *minesScreen) SettingsChanged() { s.applyOptions() }
