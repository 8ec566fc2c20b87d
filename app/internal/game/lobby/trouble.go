package lobby

import (
	"slices"

	"fyne.io/fyne/v2"

	"recess/app/internal/kit/text"
	"recess/app/internal/kit/ui"
	"recess/games/online"
)

const (
	// cannotHost is the one reason that comes before there is a client.
	cannotHost online.Reason = "cannot_host"
	replaced   online.Reason = "replaced"
)

// trouble is why the player is not in the room that they asked for.
type trouble struct {
	reason  online.Reason
	address online.Address
	retry   func()
	// retype, if set, asks again for an address that was typed and has led to no room.
	retype func()
}

type explanation struct {
	title, says text.ID
	// final leaves out Try Again.
	final bool
}

var explanations = map[online.Reason]explanation{
	cannotHost:            {"online.cannot-host", "online.cannot-host-says", false},
	online.Unreachable:    {"online.unreachable", "online.unreachable-says", false},
	online.BadCertificate: {"online.certificate", "online.certificate-says", false},
	online.NotAServer:     {"online.not-a-server", "online.not-a-server-says", true},
	online.ConnectionLost: {"online.lost", "online.lost-says", false},
	online.SeatLost:       {"online.seat-lost", "online.seat-lost-says", false},
	online.OtherVersion:   {"online.version", "online.version-says", true},
	online.NoRoom:         {"online.no-room", "online.no-room-says", false},
	online.CodeTaken:      {"online.code-taken", "online.code-taken-says", true},
	online.RoomFull:       {"online.room-full", "online.room-full-says", false},
	online.ServerFull:     {"online.server-full", "online.server-full-says", false},
	online.AddressLimit:   {"online.crowded", "online.crowded-says", false},
	online.TooManyTries:   {"online.tries", "online.tries-says", false},
	replaced:              {"online.replaced", "online.replaced-says", true},
	online.Removed:        {"online.removed", "online.removed-says", true},
	online.HostLeft:       {"online.host-left", "online.host-left-says", true},
	online.RoomIdle:       {"online.closed", "online.idle-says", true},
	online.RoomFault:      {"online.closed", "online.fault-says", true},
	online.ServerStopped:  {"online.stopped", "online.stopped-says", true},
}

func (l *Lobby) fail(t trouble) {
	l.trouble = t
	l.show(troublePage)
}

func (l *Lobby) troublePanel() ui.Panel {
	t := l.trouble
	e, known := explanations[t.reason]
	if !known {
		e = explanation{"online.ended", "online.ended-says", false}
	}
	says := text.Fill(e.says, text.Values{"Address": serverOf(t.address), "Code": t.address.Code})
	panel := ui.Panel{Title: text.Get(e.title), Above: []fyne.CanvasObject{centred(says)}, Back: l.goTo(entrancePage)}
	panel.Options = []ui.Option{{Label: text.Get("button.back"), Run: panel.Back}}
	if !e.final {
		panel.Options = append(panel.Options, ui.Option{Label: text.Get("online.try-again"), Beside: true, Run: t.retry})
	}
	if t.retype != nil {
		panel.Options = slices.Insert(panel.Options, 0, ui.Option{Label: text.Get("online.change-address"), Run: t.retype})
	}
	return panel
}

func (l *Lobby) connectingPanel() ui.Panel {
	cancel := func() { l.exitTo(entrancePage) }
	return ui.Panel{
		Title: text.Get("online.connecting"), Subtitle: shorten(l.stay.address.String(), addressRoom),
		Options: []ui.Option{{Label: text.Get("button.cancel"), Run: cancel}}, Back: cancel,
	}
}
