package raidenscreen

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"recess/app/internal/kit/text"
	"recess/app/internal/kit/ui"
	"recess/games/online/coop"
	"recess/games/raiden"
	"recess/widgets/picture"
)

// waitTicks is the longest wait that passes without a word: a sign for less would only flicker.
const waitTicks = raiden.StepsPerSecond / 6

// continueSeconds is where the count to continue starts to show: until then a bomb may be a last try at one.
const continueSeconds = 8

// sign is what a sortie says over its field about the room and the network. Its zero value is nothing.
type sign struct {
	title, note string
	// count is a number of seconds.
	count int
	// pictured shows the craft of a seat.
	pictured bool
	craft    raiden.Craft
	seat     int
	// foot is one small line, where it hides least.
	foot string
}

func (s *sortie) sign() (due sign) {
	state, seconds := s.state, int((s.state.Left+time.Second-1)/time.Second)
	switch {
	case state.Stage >= coop.Over:
		return sign{}
	case state.Stage == coop.Countdown:
		due = sign{title: text.Get("raiden.online.ready"), count: seconds}
		if s.seat >= 0 {
			due.note, due.pictured, due.craft, due.seat = text.Get("raiden.online.yours"), true, s.game.Fighter(s.seat).Craft, s.seat
		}
	case state.Stage == coop.CatchingUp && state.Mends > 0 && state.Agreed < state.Steps:
		due = sign{title: text.Get("raiden.online.catching-up"), note: text.Get("raiden.online.mending")}
	case state.Stage == coop.CatchingUp:
		due = sign{title: text.Get("raiden.online.catching-up")}
	case state.Waited > waitTicks:
		due = s.waitSign()
	case seconds > 0 && seconds <= continueSeconds && s.game.Status().Lost:
		due = sign{title: text.Get("raiden.online.continue"), count: seconds}
		if s.seat >= 0 {
			due.note = text.Get("raiden.online.continue-note")
		}
	}
	if s.seat < 0 {
		due.foot = text.Get("online.you-watch")
	} else if other := 1 - s.seat; state.Manned[s.seat] && !state.Manned[other] && !s.lineup[other].Bot {
		due.foot = text.Fill("raiden.online.bot-flies", text.Values{"Name": s.name(other, sentenceNameRoom)})
	}
	return due
}

func (s *sortie) waitSign() sign {
	switch {
	case s.state.Wait == coop.ForServer:
		return sign{title: text.Get("raiden.online.no-news"), note: text.Get("raiden.online.no-news-note")}
	case s.state.Wait == coop.ForPartner && s.seat >= 0 && s.state.Manned[s.seat]:
		partner := text.Values{"Name": s.name(1-s.seat, sentenceNameRoom)}
		return sign{title: text.Fill("raiden.online.waiting-for", partner), note: text.Get("raiden.online.waiting-note")}
	}
	return sign{title: text.Get("raiden.online.waiting")}
}

// signs shows one sign at a time.
type signs struct {
	layer *fyne.Container
	shown sign
}

func newSigns() *signs {
	s := &signs{}
	s.layer = container.New(ui.Arrange(func(objects []fyne.CanvasObject, size fyne.Size) {
		for i, card := range objects {
			own := card.MinSize()
			top := size.Height*0.52 - own.Height/2
			if i == 0 && s.shown.foot != "" {
				top = size.Height - own.Height - 6
			}
			ui.Place(card, (size.Width-own.Width)/2, top, own.Width, own.Height)
		}
	}))
	return s
}

func (s *signs) show(due sign) {
	if due == s.shown {
		return
	}
	s.shown, s.layer.Objects = due, nil
	line := func(words string, size float32, bold bool) fyne.CanvasObject {
		return ui.NewText(words, ui.Style{Size: size, Bold: bold, Align: fyne.TextAlignCenter})
	}
	if due.foot != "" {
		s.layer.Objects = append(s.layer.Objects, ui.Card(ui.Pad(0, -8, line(due.foot, 13, true))))
	}
	if due.title != "" {
		lines := []fyne.CanvasObject{line(due.title, 20, true)}
		if due.count > 0 {
			lines = append(lines, line(text.Number(due.count), 40, true))
		}
		if due.pictured {
			lines = append(lines, container.NewCenter(picture.New(fyne.NewSquareSize(48), seatPicture(due.craft, due.seat))))
		}
		if due.note != "" {
			lines = append(lines, line(due.note, 13, false))
		}
		s.layer.Objects = append(s.layer.Objects, ui.Card(ui.Pad(10, -2, ui.Column(2, lines...))))
	}
	s.layer.Refresh()
}
