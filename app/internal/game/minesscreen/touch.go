package minesscreen

import (
	"slices"

	"fyne.io/fyne/v2"

	"recess/app/internal/kit/modal"
	"recess/app/internal/kit/text"
	"recess/app/internal/kit/ui"
	"recess/games/mines"
)

const (
	thumbRowHeight = 64
	thumbGap       = 8
	// thumbButton is the height of Hint and of the flag switch.
	thumbButton = 52
)

// thumbRow is what a phone shows beside a game in play. The map keeps Hint away from the switch that is used blindly.
type thumbRow struct {
	hint, flag *ui.Button
	boardMap   fyne.CanvasObject
}

func (r thumbRow) objects() []fyne.CanvasObject {
	return []fyne.CanvasObject{r.hint, r.boardMap, r.flag}
}

// thumbRow is made once, since a new button would lose a tap that is under way.
func (s *minesScreen) thumbRow() thumbRow {
	if s.thumbs.hint == nil {
		s.thumbs = thumbRow{
			hint:     ui.NewButton(text.Get("mines.hint"), nil, s.warnFirst(s.hint)),
			flag:     ui.NewButton(text.Get("mines.flag-mode"), nil, s.toggleTapFlags),
			boardMap: s.field.Map(),
		}
	}
	s.thumbs.hint.SetLabel(text.Get("mines.hint"))
	s.thumbs.flag.SetLabel(text.Get("mines.flag-mode"))
	s.thumbs.flag.SetOn(s.field.TapMarks)
	s.thumbs.flag.Hidden = noFlags.Get(s.host.Settings)
	return s.thumbs
}

func (s *strip) showThumbs(words string, row thumbRow) {
	if words == s.label.Words() && slices.Equal(s.thumbs.Objects, row.objects()) {
		return
	}
	s.label.SetText(words)
	s.buttons.Objects, s.thumbs.Objects = nil, row.objects()
	s.content.Refresh()
}

// roomAmongThumbs is the part of the strip's height that is left for its text.
func (s *strip) roomAmongThumbs(size fyne.Size) (top, height float32) {
	if s.beside {
		top = ui.FingerSize + thumbGap
		return top, size.Height - top - thumbRowHeight - thumbButton - 2*thumbGap
	}
	return 0, size.Height - thumbRowHeight
}

func (s *strip) arrangeThumbs(objects []fyne.CanvasObject, size fyne.Size) {
	if len(objects) == 0 {
		return
	}
	hint, boardMap, flag := objects[0], objects[1], objects[2]
	if s.beside {
		ui.Place(hint, 0, 0, size.Width, ui.FingerSize)
		ui.Place(boardMap, 0, size.Height-thumbButton-thumbGap-thumbRowHeight, size.Width, thumbRowHeight)
		ui.Place(flag, 0, size.Height-thumbButton, size.Width, thumbButton)
		return
	}
	const hintWidth, flagWidth = 76, 120
	top := size.Height - thumbRowHeight
	ui.Place(hint, 0, top+(thumbRowHeight-thumbButton)/2, hintWidth, thumbButton)
	mapTop := top
	if s.label.Words() == "" {
		mapTop = 2 * thumbGap
	}
	ui.Place(boardMap, hintWidth+thumbGap, mapTop, size.Width-hintWidth-flagWidth-2*thumbGap, size.Height-mapTop)
	ui.Place(flag, size.Width-flagWidth, top+(thumbRowHeight-thumbButton)/2, flagWidth, thumbButton)
}

func (s *minesScreen) toggleTapFlags() {
	s.field.TapMarks = !s.field.TapMarks
	tapFlags.Set(s.host.Settings, s.field.TapMarks)
	if s.game.Status() == mines.Ready {
		s.advise()
	}
	s.thumbs.flag.SetOn(s.field.TapMarks)
}

// warnFirst makes some help ask, on a phone, before it costs a game its rank.
func (s *minesScreen) warnFirst(help func()) func() {
	return func() {
		if !ui.OnPhone() || s.game.Helped() || s.game.Known() || s.game.Status().Over() {
			help()
			return
		}
		s.host.Dialogs.Ask(modal.Question{Title: "mines.help-title", Says: text.Get("mines.help-unranks"), Yes: "mines.help-anyway"}, help)
	}
}

// faceClicked starts a new game. A finger may only have slipped, so it pauses a game that is running.
func (s *minesScreen) faceClicked() {
	if ui.OnPhone() && s.game.Status() == mines.Playing && !s.Paused() {
		s.SetPaused(true)
	} else {
		s.NewGame()
	}
}

// screenLevel fills this phone's screen with cells that a finger can hit. It is no level anywhere else.
func screenLevel() mines.Level {
	windows := fyne.CurrentApp().Driver().AllWindows()
	if !ui.OnPhone() || len(windows) == 0 {
		return mines.Level{}
	}
	return levelToFill(windows[len(windows)-1].Canvas().Size())
}

// levelToFill goes by the whole screen, so that the level and its list are the same however the phone is held.
func levelToFill(screen fyne.Size) mines.Level {
	const (
		sides = 16
		// ends are the system's bars, ours, the counters and the strip.
		ends                = 290
		leastCell, mostCell = 36, 52
		percentMines        = 17
	)
	short, long := min(screen.Width, screen.Height), max(screen.Width, screen.Height)
	cell := min(max(short/11, leastCell), mostCell)
	columns, rows := int((short-sides)/cell), int((long-ends)/cell)
	return mines.Level{Columns: columns, Rows: rows, Mines: columns * rows * percentMines / 100}
}
