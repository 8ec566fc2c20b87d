package lobby

import (
	"cmp"
	"errors"
	"strings"

	"recess/app/internal/kit/modal"
	"recess/app/internal/kit/prefs"
	"recess/app/internal/kit/text"
	"recess/app/internal/kit/ui"
	"recess/games/online"
)

const dialogWidth = 380

var (
	playerName = prefs.Setting[string]{Key: "online.name"}
	lastJoined = prefs.Setting[string]{Key: "online.joined"}
	lastServer = prefs.Setting[string]{Key: "online.server"}
)

// name is the one given for online play, or else the one of the Heroes Lists.
func (l *Lobby) name() string {
	return online.CleanName(cmp.Or(playerName.Get(l.host.Settings), l.host.Heroes.Name()))
}

func (l *Lobby) askName() {
	stack := l.host.Dialogs
	name := stack.NewEntry(l.name())
	stack.Show(modal.Dialog{
		Title: text.Get("online.name-title"), Body: ui.Column(8, name, smallPrint(text.Get("online.name-is"))),
		Width: 320, Focus: name, Confirm: "button.save", Dismiss: "button.cancel",
		OnConfirm: func() bool {
			playerName.Set(l.host.Settings, online.CleanName(name.Text))
			if l.stay != nil {
				l.stay.client.Rename(l.name())
			}
			l.refresh()
			return true
		},
	})
}

func faultOf(err error) string {
	switch {
	case errors.Is(err, online.ErrBadPort):
		return text.Get("online.bad-port")
	case errors.Is(err, online.ErrBadCode):
		return text.Get("online.bad-code")
	}
	return text.Get("online.bad-host")
}

func (l *Lobby) askAddress(typed string) {
	stack, games := l.host.Dialogs, cmp.Or(l.search, &search{})
	place, code, complain := stack.NewEntry(typed), stack.NewEntry(""), stack.NewComplaint()
	place.PlaceHolder, code.PlaceHolder = text.Get("online.address-example"), text.Get("online.code-hint")
	stack.Show(modal.Dialog{
		Title: text.Get("online.join-title"), Width: dialogWidth, Focus: place, Confirm: "online.join-button", Dismiss: "button.cancel",
		Body: ui.Column(6,
			ui.NewText(text.Get("online.address"), ui.Style{}), place,
			ui.NewText(text.Get("online.code"), ui.Style{}), code, complain.Line,
		),
		OnConfirm: func() bool {
			// A code alone is enough for a game that has been found.
			if only, err := online.ParseCode(place.Text + code.Text); err == nil && games.indexOf(only) >= 0 {
				l.connect(games.games[games.indexOf(only)].Address, false, nil)
				return true
			}
			address, err := online.ParseAddress(place.Text)
			if err != nil {
				return complain.About(place, faultOf(err))
			}
			if address.Code == "" && strings.TrimSpace(code.Text) == "" {
				return complain.About(code, text.Get("online.no-code"))
			}
			if address.Code, err = online.ParseCode(cmp.Or(strings.TrimSpace(code.Text), address.Code)); err != nil {
				return complain.About(code, faultOf(err))
			}
			l.remember(lastJoined, address)
			l.connect(address, false, func() { l.askAddress(address.String()) })
			return true
		},
	})
}

func (l *Lobby) askServer(typed string) {
	stack := l.host.Dialogs
	place, complain := stack.NewEntry(typed), stack.NewComplaint()
	place.PlaceHolder = text.Get("online.server-example")
	stack.Show(modal.Dialog{
		Title: text.Get("online.server-title"), Width: dialogWidth, Focus: place, Confirm: "online.make-room", Dismiss: "button.cancel",
		Body: ui.Column(6,
			ui.Paragraph(text.Get("online.server-is")), ui.Strut(0),
			ui.NewText(text.Get("online.server-address"), ui.Style{}), place, complain.Line,
		),
		OnConfirm: func() bool {
			address, err := online.ParseAddress(place.Text)
			if err != nil {
				return complain.About(place, faultOf(err))
			}
			l.remember(lastServer, address)
			address.Code = cmp.Or(address.Code, online.NewCode())
			l.connect(address, true, func() { l.askServer(place.Text) })
			return true
		},
	})
}

// remember keeps an address for next time, when the room will be another.
func (l *Lobby) remember(setting prefs.Setting[string], address online.Address) {
	address.Code = ""
	setting.Set(l.host.Settings, address.String())
}
