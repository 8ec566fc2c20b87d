package minesscreen

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"recess/app/internal/kit/text"
	"recess/app/internal/kit/ui"
	"recess/app/internal/screen"
	"recess/games/mines"
	"recess/widgets/keys"
	"recess/widgets/look"
)

const (
	// wideStrip has room for its buttons beside its text. A narrower one has them under it.
	wideStrip = 700
	// stripWidth is the strip's beside the board, on a page that lies on its side.
	stripWidth = 170
	stripInset = 12
)

// stripHeight holds three lines of text and the buttons. It goes by the width alone, so that the board never moves.
func stripHeight(width float32) float32 {
	const lines, buttons = 54, 28
	switch {
	case ui.OnPhone():
		return lines + thumbRowHeight
	case width < wideStrip:
		return lines + buttons
	default:
		return lines
	}
}

// strip is the line of text beside the board, and the buttons that go with it.
type strip struct {
	label   *ui.Prose
	line    fyne.CanvasObject
	buttons *fyne.Container
	// spare is the one of the buttons that gives way where they are crowded. The menu has it too.
	spare fyne.CanvasObject
	// thumbs takes the place of the buttons in play on a phone, and is otherwise empty.
	thumbs  *fyne.Container
	content *fyne.Container
	// beside is whether the strip stands at the board's right.
	beside bool
}

func newStrip() *strip {
	s := &strip{label: ui.NewProse("", fyne.TextAlignCenter, look.SizeNameSmallText)}
	s.line, s.buttons = ui.Unpadded(s.label), container.NewStack()
	s.thumbs = container.New(ui.Arrange(s.arrangeThumbs))
	s.content = container.New(ui.Arrange(s.arrange), s.line, s.buttons, s.thumbs)
	return s
}

// squat reports whether a page, however narrow, would leave a board next to no height over its words and buttons.
func squat(page fyne.Size) bool {
	const low = 300
	return page.Height < low && page.Width > page.Height
}

// placeIn puts the strip at an edge of the page, and returns the room that is left for the board and any figures.
func (s *strip) placeIn(page fyne.Size, withFigures bool) fyne.Size {
	if s.beside = ui.Sideways(page) || squat(page) && !withFigures; s.beside {
		ui.Place(s.content, page.Width-stripWidth, stripInset, stripWidth-stripInset, page.Height-2*stripInset)
		return page.SubtractWidthHeight(stripWidth, 0)
	}
	height := stripHeight(page.Width)
	const overlap = 6 // the board's own margin
	ui.Place(s.content, stripInset, page.Height-height-overlap, page.Width-2*stripInset, height)
	return page.SubtractWidthHeight(0, height)
}

func (s *strip) arrange(_ []fyne.CanvasObject, size fyne.Size) {
	const gap = 6
	count := len(s.buttons.Objects)
	buttons, room, top := s.fitButtons(size), size, float32(0)
	ui.Place(s.thumbs, 0, 0, size.Width, size.Height)
	switch {
	case len(s.thumbs.Objects) > 0:
		top, room.Height = s.roomAmongThumbs(size)
	case count == 0:
	case ui.OnPhone() || size.Width+2*stripInset < wideStrip:
		ui.Place(s.buttons, 0, size.Height-buttons.Height, size.Width, buttons.Height)
		room.Height -= buttons.Height
	default:
		ui.Place(s.buttons, size.Width-buttons.Width, (size.Height-buttons.Height)/2, buttons.Width, buttons.Height)
		room.Width -= buttons.Width + gap
	}
	s.buttons.Refresh()
	height := ui.HeightAt(s.line, room.Width)
	ui.Place(s.line, 0, top+min((room.Height-height)/2, room.Height-height), room.Width, height)
}

// fitButtons returns the size that the buttons take. Each is as wide as its words need, so that a name has room.
func (s *strip) fitButtons(room fyne.Size) fyne.Size {
	const gap, air = 4, 48
	least := ui.Row(gap).Layout
	if s.buttons.Layout = ui.Flow(gap).Layout; s.beside {
		least = ui.Column(gap).Layout
		s.buttons.Layout = least
	}
	if slices.Contains(s.buttons.Objects, s.spare) {
		s.spare.Show()
		all := least.MinSize(s.buttons.Objects)
		ui.SetShown(s.spare, all.Width <= room.Width && (!s.beside || all.Height+2*gap+ui.HeightAt(s.line, room.Width) <= room.Height))
	}
	return least.MinSize(s.buttons.Objects).AddWidthHeight(air, 0)
}

func (s *strip) show(words string, buttons ...fyne.CanvasObject) {
	if words == s.label.Words() && len(buttons) == 0 && len(s.buttons.Objects)+len(s.thumbs.Objects) == 0 {
		return
	}
	s.label.SetText(words)
	s.buttons.Objects, s.thumbs.Objects = buttons, nil
	s.content.Refresh()
}

func button(label text.ID, tapped func()) fyne.CanvasObject {
	return ui.NewButton(text.Get(label), nil, tapped)
}

// say shows a line, with the buttons that suit the state of the game.
func (s *minesScreen) say(words string) {
	switch status := s.game.Status(); {
	case status.Over():
		s.strip.spare = button("shared.watch", s.watchReplay)
		buttons := []fyne.CanvasObject{
			button("menu.new", s.NewGame), button("mines.retry", s.retry), button("review.title", s.review), s.strip.spare,
		}
		if date, isDaily := s.day(); isDaily {
			buttons[0] = button("daily.short", func() { s.host.Tell(screen.ShowDaily{Date: date}) })
		}
		if status == mines.Lost {
			buttons = append(buttons, button("mines.undo", s.undo))
		} else if s.standing.MadeTheList() {
			buttons = append(buttons, s.host.Heroes.NameButton(s.standing))
		}
		s.strip.show(words+"\n"+figuresLine(s.game.Statistics(), status == mines.Lost), buttons...)
	case s.coach.watching:
		s.strip.show(words, ui.Badged(button("mines.stop", s.toggleWatching), keys.East))
	case ui.OnPad() && status == mines.Ready:
		s.field.ShowCursor()
		legend := s.host.Keyboard(allKeys()).Legend // one for each, so that they stack beside the board
		s.strip.show(words, legend(revealHint), legend(markHint), legend(ui.Hint("mines.hint", hintAction)))
	case !ui.OnPhone():
		s.strip.show(words)
	default:
		s.strip.showThumbs(words, s.thumbRow())
	}
}
