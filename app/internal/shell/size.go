package shell

import (
	"time"

	"fyne.io/fyne/v2"

	"recess/app/internal/kit/menubar"
	"recess/app/internal/kit/prefs"
	"recess/app/internal/kit/ui"
	"recess/app/internal/screen"
)

const (
	// The smallest page, with the menu bar, a title bar and a task bar, fits a screen that is 360 high.
	minWidth, minHeight = 430, 260
	// minPhoneWidth is less, since a phone has no menu bar.
	minPhoneWidth = 340
	// A page that is lower by nature is given this much, so that few dialogs have to scroll.
	roomyHeight = 430
	// sizeSaveDelay lets a drag of the window's edge end before anything is written.
	sizeSaveDelay = 500 * time.Millisecond
	repaintDelay  = 150 * time.Millisecond
)

// pageSize is a page's size in Fyne's units, as it is stored.
type pageSize struct {
	Width  float32 `json:"width"`
	Height float32 `json:"height"`
}

// sizeSetting is the page's own, since the games have different shapes.
func sizeSetting(id screen.ID, page screen.Page) prefs.Setting[pageSize] {
	return prefs.Setting[pageSize]{Key: string(id) + ".size", Default: pageSize(page.Size())}
}

func (s *Shell) restoreSize() {
	if s.inLobby() {
		s.fit(fyne.Size(sizeSetting(lobbyID, s.lobby).Get(s.host.Settings)).Max(s.lobby.Least()))
		return
	}
	page := s.page
	if annex, ok := s.annex(); ok {
		if size := annex.Size(); !size.IsZero() {
			s.fit(roomy(size))
			return
		}
		page = s.screenOf(s.game())
	}
	size := fyne.Size(sizeSetting(s.id, page).Get(s.host.Settings))
	if size == page.Size() { // and so not the player's choice
		size = roomy(size)
	}
	s.fit(size)
}

func (s *Shell) refit(id screen.ID) {
	resized := s.opened[id]
	sizeSetting(id, resized).Set(s.host.Settings, pageSize(resized.Size()))
	if s.page == resized {
		s.restoreSize()
	}
}

func (s *Shell) fit(page fyne.Size) {
	if ui.OnPhone() {
		return
	}
	const largest = 8192 // a stored size is not trusted to be sane
	size := page.Max(fyne.NewSize(minWidth, minHeight)).Min(fyne.NewSquareSize(largest))
	if s.menuBar != nil {
		size.Height += menubar.Height()
	}
	s.Desktop.Fit(size)
	s.dropSizeSave() // the player did not choose this size
}

func roomy(size fyne.Size) fyne.Size { return size.Max(fyne.NewSize(0, roomyHeight)) }

func (s *Shell) resized() {
	s.saveSizeSoon()
	s.host.Dialogs.Refit()
	// Mesa draws the first frame after a resize at the old size, and an idle window would draw no second one.
	s.cancelRepaint()
	s.cancelRepaint = s.Clock.After(repaintDelay, func() { s.window.Canvas().Refresh(s.pageArea) })
}

func (s *Shell) dropSizeSave() {
	if s.cancelSizeSave != nil {
		s.cancelSizeSave()
		s.cancelSizeSave = nil
	}
}

func (s *Shell) saveSizeSoon() {
	s.dropSizeSave()
	if _, visiting := s.annex(); visiting && !s.inLobby() || s.page == nil || ui.OnPhone() || s.Desktop.Filled() {
		return
	}
	setting, size := sizeSetting(s.id, s.page), pageSize(s.pageArea.Size())
	if s.inLobby() {
		setting = sizeSetting(lobbyID, s.lobby)
	}
	s.pendingSizeSave = func() { setting.Set(s.host.Settings, size) }
	s.cancelSizeSave = s.Clock.After(sizeSaveDelay, s.saveSize)
}

// saveSize writes a changed size now, if one is waiting.
func (s *Shell) saveSize() {
	if s.cancelSizeSave != nil {
		s.dropSizeSave()
		s.pendingSizeSave()
	}
}

// pageLayout gives the page all the room, and tells when that changes.
type pageLayout struct {
	size    fyne.Size
	resized func()
}

func (*pageLayout) MinSize([]fyne.CanvasObject) fyne.Size {
	if ui.OnPhone() {
		return fyne.NewSize(minPhoneWidth, minHeight)
	}
	return fyne.NewSize(minWidth, minHeight)
}

func (l *pageLayout) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	for _, object := range objects {
		object.Resize(size)
	}
	if size != l.size {
		l.size = size
		l.resized()
	}
}
